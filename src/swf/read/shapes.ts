import type { MorphSymbol } from '../../runtime/features/morphs';
import type { Shape } from '../../runtime/symbols/art';
import { type Bounds, artBounds } from '../../runtime/symbols/geometry';
import { toTwip } from '../../runtime/symbols/matrix';
import type { GraphicSymbol } from '../../runtime/symbols/symbol';
import { NON_ZERO_WINDING, Tag } from '../format';
import { type Contour, fillContours, pathOf, strokeContours } from './contours';
import { Cursor } from './cursor';
import { type Edge, pairEdges, readEdges } from './edges';
import type { Library } from './library';
import { overhangsBitmap } from './overhang';
import { StyleReader, type Styles, bothEnds } from './styles';
import type { RawTag } from './tags';
import { compact } from './tidy';

const SHAPE_TAGS: readonly number[] = [
  Tag.DefineShape,
  Tag.DefineShape2,
  Tag.DefineShape3,
  Tag.DefineShape4,
];

/** Measuring is slow, and beside so much path data a box is no clutter. */
const MOST_SEGMENTS_MEASURED = 100;

export function readShape({ code, body }: RawTag, name: string, library: Library): GraphicSymbol {
  const input = new Cursor(body);
  const version = SHAPE_TAGS.indexOf(code) + 1;
  const stated = input.rectangle();
  let isNonZero = false;
  if (version === 4) {
    input.rectangle();
    isNonZero = (input.u8() & NON_ZERO_WINDING) !== 0;
  }
  const lose = lossesOf(name, library);
  const reader = new StyleReader(input, { version, isMorph: false }, library, lose);
  const styles = [reader.read()];
  const lists = readEdges(input, library.file.budget, () => styles.push(reader.read()));
  const art = lists.flatMap((edges, at) => paint(edges, styles[at] as Styles, isNonZero)(0));
  if (art.some(overhangsBitmap)) lose('A bitmap ends at its edge, and is not smeared beyond it.');
  return compact({ kind: 'graphic', name, art, bounds: fits(stated, art) ? undefined : stated });
}

export function readMorph({ code, body }: RawTag, name: string, library: Library): MorphSymbol {
  const input = new Cursor(body);
  const version = code === Tag.DefineMorphShape2 ? 4 : 3;
  bothEnds(() => input.rectangle());
  if (version === 4) {
    bothEnds(() => input.rectangle());
    input.u8();
  }
  // The offset of the end's edges, which some writers get wrong. They follow the start's anyway.
  input.u32();
  const lose = lossesOf(name, library);
  const styles = new StyleReader(input, { version, isMorph: true }, library, lose).read();
  const [starts, ends] = bothEnds(() => readEdges(input, library.file.budget).flat());
  const [from, to] = bothEnds(paint(pairEdges(starts, ends), styles, false));
  return { kind: 'morph', name, from, to };
}

function lossesOf(name: string, { file }: Library): (detail: string) => void {
  return (detail) => file.note('drawing', `symbol "${name}"`, detail);
}

/** One set of styles as shapes, at either end of a tween: the fills in order, then the strokes. */
function paint(
  edges: readonly Edge[],
  styles: Styles,
  isNonZero: boolean,
): (end: 0 | 1) => Shape[] {
  const fills = inOrder(fillContours(edges, isNonZero), styles.fills);
  const strokes = inOrder(strokeContours(edges), styles.strokes);
  // Where the top fill and the bottom stroke have one outline, they are one shape.
  const isOutlined = haveSameEdges(fills.at(-1)?.contours, strokes[0]?.contours);
  const outline = isOutlined ? strokes.shift() : undefined;
  return (end) => [
    ...fills.map(({ contours, style }, index) =>
      compact<Shape>({
        kind: 'shape',
        path: pathOf(contours, end),
        fill: style[end],
        stroke: index === fills.length - 1 ? outline?.style[end] : undefined,
        nonZero: isNonZero || undefined,
      }),
    ),
    ...strokes.map(({ contours, style }): Shape => ({
      kind: 'shape',
      path: pathOf(contours, end),
      stroke: style[end],
    })),
  ];
}

function inOrder<Style>(
  contoursByStyle: ReadonlyMap<number, Contour[]>,
  styles: readonly (Style | undefined)[],
): { contours: Contour[]; style: Style }[] {
  return styles.flatMap((style, index) => {
    const contours = contoursByStyle.get(index + 1);
    return style && contours ? [{ contours, style }] : [];
  });
}

function haveSameEdges(some: readonly Contour[] = [], others: readonly Contour[] = []): boolean {
  const edges = new Set(some.flat().map((step) => step.edge));
  const steps = others.flat();
  return edges.size === steps.length && steps.every((step) => edges.has(step.edge));
}

/** Whether a stated box is known to say no more than the art does. */
function fits(stated: Bounds, art: readonly Shape[]): boolean {
  const sides = ['left', 'top', 'right', 'bottom'] as const;
  if (art.length === 0) return sides.every((side) => stated[side] === 0);
  if (art.reduce((sum, { path }) => sum + path.length, 0) > MOST_SEGMENTS_MEASURED) return false;
  const own = artBounds(art);
  return sides.every((side) => toTwip(own[side]) === stated[side]);
}
