/** The paths of SVG's basic shapes. */
import type { XmlElement } from '@rgrove/parse-xml';
import svgPath from 'svgpath';
import type { Path, Point, Segment } from '../../runtime/symbols/art';
import { IDENTITY, type Matrix, toTwip } from '../../runtime/symbols/matrix';
import { mapPath } from '../../runtime/symbols/paths';
import { segmentsOf } from '../../runtime/symbols/svg-path';
import { tersePath } from '../../runtime/symbols/terse-path';
import { isSame } from '../../swf/read/tidy';
import { type Axis, type SvgDocument, numbersIn, tagOf } from './document';
import type { Style } from './styles';

export const OUTLINED = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;

/** An element's path after a matrix. Curves are cut up after it, so they are true at the size shown. */
export function outlineOf(
  document: SvgDocument,
  element: XmlElement,
  style: Style,
  matrix: Matrix,
): Path {
  const data = dataOf(document, element, style);
  const untouched = isSame(matrix, IDENTITY) && asImported(data);
  if (untouched) return untouched;
  const parsed = svgPath(data);
  if (parsed.err) document.refuse(element, `has path data that cannot be read. ${parsed.err}`);
  const { a, b, c, d, tx, ty } = matrix;
  const isAtStart = (x: number, y: number): boolean =>
    Math.hypot(x - start[0], y - start[1]) < 0.01;
  let start: Point = [0, 0];
  parsed
    .abs()
    .unshort()
    .unarc()
    .matrix([a, b, c, d, tx, ty])
    .iterate((command, _, x, y) => {
      if (command[0] === 'M') start = [command[1], command[2]];
      return /z/i.test(command[0]) && isAtStart(x, y) ? [] : undefined;
    });
  return segmentsOf(parsed);
}

/** On the grid that Flash keeps all points on. */
export function inTwips(path: Path): Path {
  return mapPath(path, (x, y) => [toTwip(x), toTwip(y)]);
}

/** The quick way, for data as `writeSvg` left it: each loop comes back to its start before its Z. */
function asImported(data: string): Path | undefined {
  const segments: Segment[][] = [];
  for (const piece of data.split(/(?<=Z)/)) {
    const run = tersePath(piece.replace('Z', ''));
    const start = run?.findLast(([command]) => command === 'M');
    if (!run || (piece.endsWith('Z') && !isSame(start?.slice(1), run.at(-1)?.slice(-2))))
      return undefined;
    segments.push(run);
  }
  return segments.flat();
}

function dataOf(document: SvgDocument, element: XmlElement, style: Style): string {
  const length = (name: string, axis: Axis): number => document.length(element, style[name], axis);
  const radii = (): Point => [
    length(style.rx ? 'rx' : 'ry', 'x'),
    length(style.ry ? 'ry' : 'rx', 'y'),
  ];
  const tag = tagOf(element);
  if (tag === 'path') return element.attributes.d ?? '';
  if (tag === 'line')
    return `M${length('x1', 'x')} ${length('y1', 'y')}L${length('x2', 'x')} ${length('y2', 'y')}`;
  if (tag === 'polyline' || tag === 'polygon') {
    const numbers = numbersIn(style.points);
    numbers.length -= numbers.length % 2;
    return numbers.length > 0 ? `M${numbers.join(' ')}${tag === 'polygon' ? 'Z' : ''}` : '';
  }
  if (tag === 'rect') {
    const { left, top, right, bottom } = document.boxOf(element, style);
    if (right <= left || bottom <= top) return '';
    const [across, down] = radii();
    const [rx, ry] = [Math.min(across, (right - left) / 2), Math.min(down, (bottom - top) / 2)];
    if (rx <= 0 || ry <= 0) return `M${left} ${top}H${right}V${bottom}H${left}Z`;
    const arc = `A${rx} ${ry} 0 0 1`;
    return (
      `M${left + rx} ${top}H${right - rx}${arc} ${right} ${top + ry}V${bottom - ry}${arc} ${right - rx} ${bottom}` +
      `H${left + rx}${arc} ${left} ${bottom - ry}V${top + ry}${arc} ${left + rx} ${top}Z`
    );
  }
  const [x, y] = [length('cx', 'x'), length('cy', 'y')];
  const [rx, ry] = tag === 'circle' ? [length('r', 'both'), length('r', 'both')] : radii();
  const half = `A${rx} ${ry} 0 0 1`;
  return rx > 0 && ry > 0 ? `M${x + rx} ${y}${half} ${x - rx} ${y}${half} ${x + rx} ${y}Z` : '';
}
