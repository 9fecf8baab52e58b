/** SVG's colours and gradients as Flash's. */
import type { XmlElement } from '@rgrove/parse-xml';
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Color, Fill, RadialGradient, Stops } from '../../runtime/symbols/art';
import { channelsOf, colorFrom } from '../../runtime/symbols/color';
import { IDENTITY, type Matrix, concat } from '../../runtime/symbols/matrix';
import { MAX_GRADIENT_STOPS } from '../../runtime/symbols/validate';
import { compact, unless } from '../../swf/read/tidy';
import { type Axis, type SvgDocument, childrenOf, matrixFrom, shareOf, tagOf } from './document';
import { type PaintServer, type Painted, fromUnitBox } from './paint-server';
import type { Style } from './styles';

extend([names]);

export function colorIn(
  document: SvgDocument,
  element: XmlElement,
  text: string,
  style: Style,
  opacity: number,
): Color {
  const color = colord(
    /^currentcolor$/i.test(text) ? (style.color ?? 'black') : text.replace(/\s+icc-color.*/, ''),
  );
  if (!color.isValid()) document.refuse(element, `has "${text}" for a colour: write it as #rrggbb`);
  const { r, g, b, a } = color.toRgb();
  return colorFrom([r, g, b, Math.round(255 * a * opacity)]);
}

export function opacityIn(text: string | undefined): number {
  return Math.max(0, Math.min(1, shareOf(text, 1)));
}

export function gradientOf(
  document: SvgDocument,
  server: PaintServer,
  painted: Painted,
): Fill | undefined {
  const { element, attributes } = server;
  const stops = stopsOf(document, server, painted.opacity);
  if (stops.length === 0) return undefined;
  const isInUserSpace = attributes.gradientUnits === 'userSpaceOnUse';
  const length = (name: string, axis: Axis, usual: string): number =>
    isInUserSpace
      ? document.length(element, attributes[name] ?? usual, axis)
      : shareOf(attributes[name] ?? usual, 0);
  const space = isInUserSpace ? painted.matrix : concat(painted.matrix, fromUnitBox(painted.box()));
  const own = attributes.gradientTransform;
  const matrix = own ? concat(space, matrixFrom(own)) : unless(IDENTITY, space);
  const spread = (['reflect', 'repeat'] as const).find((one) => one === attributes.spreadMethod);
  if (tagOf(element) === 'linearGradient') {
    const from = [length('x1', 'x', '0%'), length('y1', 'y', '0%')] as const;
    const to = [length('x2', 'x', '100%'), length('y2', 'y', '0%')] as const;
    return compact({ kind: 'linear' as const, from, to, matrix, stops, spread });
  }
  const [x, y, radius] = [
    length('cx', 'x', '50%'),
    length('cy', 'y', '50%'),
    length('r', 'both', '50%'),
  ];
  const dx = attributes.fx === undefined ? 0 : length('fx', 'x', '') - x;
  const dy = attributes.fy === undefined ? 0 : length('fy', 'y', '') - y;
  const radial: RadialGradient = { kind: 'radial', center: [x, y], radius, matrix, stops, spread };
  if (dy === 0) return compact({ ...radial, focus: dx / radius || undefined });
  // Flash's focus lies on the gradient's own x axis, so that is turned to point at it.
  const reach = Math.hypot(dx, dy);
  const turn: Matrix = {
    a: dx / reach,
    b: dy / reach,
    c: -dy / reach,
    d: dx / reach,
    tx: x,
    ty: y,
  };
  return compact({
    ...radial,
    center: [0, 0] as const,
    focus: reach / radius,
    matrix: concat(matrix ?? IDENTITY, turn),
  });
}

function stopsOf(document: SvgDocument, { content }: PaintServer, opacity: number): Stops {
  const inherited = document.styles.of(content);
  let reached = 0;
  const stops = childrenOf(content)
    .filter((stop) => tagOf(stop) === 'stop')
    .map((stop): Stops[number] => {
      const style = document.styles.of(stop, inherited);
      reached = Math.max(reached, Math.min(1, shareOf(style.offset, 0)));
      const alpha = opacity * opacityIn(style['stop-opacity']);
      return [reached, colorIn(document, stop, style['stop-color'] ?? 'black', style, alpha)];
    });
  // Illustrator eases a gradient with many stops. Those that say least go.
  while (stops.length > MAX_GRADIENT_STOPS) {
    const losses = stops.slice(2).map((_, at) => lossWithoutMiddle(stops.slice(at, at + 3)));
    stops.splice(1 + losses.indexOf(Math.min(...losses)), 1);
  }
  return stops;
}

function lossWithoutMiddle(three: Stops): number {
  const [from = 0, at = 0, to = 0] = three.map(([offset]) => offset);
  const [first = [], middle = [], last = []] = three.map(([, color]) => [...channelsOf(color)]);
  const share = (at - from) / (to - from || 1);
  const errors = middle.map(
    (value, channel) => value - (first[channel] ?? 0) * (1 - share) - (last[channel] ?? 0) * share,
  );
  return Math.hypot(...errors) * (to - from);
}
