/**
 * Where a shape lies about its origin. Editors move a drawing when its page is resized, and a new
 * drawing knows nothing of the old one, so this is kept outside the SVG.
 */
import type { Point, Shape } from '../../runtime/symbols/art';
import { type Bounds, NO_BOUNDS, boundsOf, union } from '../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, toTwip } from '../../runtime/symbols/matrix';

/** Beside the SVG files: the `Place` of each, by its name. */
export const PLACES_FILE = 'places.json';
/** The id of an unseen rectangle that moves with the drawing, and so marks its place in the SVG. */
export const MARK_ID = 'nine-stones-place';

export type Sides = readonly [left: number, top: number, right: number, bottom: number];

export interface Place {
  /** The mark, or else the page, is fitted into this. */
  readonly box: Sides;
  /** Those that the SWF stated. They hold for as long as the drawing fills its box. */
  readonly bounds?: Sides;
  /** The symbol's name, if it is not the file's. */
  readonly name?: string;
}

/** Editors round what they save, so lengths that are this near are taken for the same. */
const SAME_LENGTH = 0.11;
const SAME_SCALE = 1e-4;

export function sidesOf({ left, top, right, bottom }: Bounds): Sides {
  return [left, top, right, bottom];
}

export function boundsFrom([left, top, right, bottom]: Sides): Bounds {
  return { left, top, right, bottom };
}

/** Every point of a path, control points included. */
export function pointsOf(path: Shape['path']): Point[] {
  const points: Point[] = [];
  for (const segment of path) {
    points.push([segment[1], segment[2]]);
    if (segment[0] === 'Q') points.push([segment[3], segment[4]]);
  }
  return points;
}

/** A box that holds all of some art, and is a pixel wide and high at least. */
export function boxRound(art: readonly Shape[]): Sides {
  const hull = art
    .map(({ path, stroke }) => boundsOf(pointsOf(path), stroke ? Math.max(1, stroke.width) / 2 : 0))
    .reduce(union, NO_BOUNDS);
  if (art.length === 0) return [0, 0, 1, 1];
  const { left, top, right, bottom } = hull;
  return [
    toTwip(left),
    toTwip(top),
    toTwip(Math.max(right, left + 1)),
    toTwip(Math.max(bottom, top + 1)),
  ];
}

export function fillsBox(art: readonly Shape[], box: Sides): boolean {
  return boxRound(art).every((side, at) => Math.abs(side - (box[at] as number)) < SAME_LENGTH);
}

/** Takes one box into another, as SVG's `preserveAspectRatio` says: by default whole, and in the middle. */
export function fitted(from: Bounds, to: Bounds, aspect = 'xMidYMid'): Matrix {
  const [width, height] = [from.right - from.left, from.bottom - from.top];
  let [a, d] = [(to.right - to.left) / width, (to.bottom - to.top) / height];
  if (!aspect.includes('none')) a = d = aspect.includes('slice') ? Math.max(a, d) : Math.min(a, d);
  const shareOf = (axis: string): number =>
    aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5;
  const tx = to.left - from.left * a + (to.right - to.left - width * a) * shareOf('x');
  const ty = to.top - from.top * d + (to.bottom - to.top - height * d) * shareOf('Y');
  return { a, b: 0, c: 0, d, tx, ty };
}

/** As `fitted`, but what is of the right size already is only moved, so that its numbers stay exact. */
export function fittedInPlace(from: Bounds, box: Sides): Matrix {
  const matrix = fitted(from, boundsFrom(box));
  if (Math.abs(matrix.a - 1) > SAME_SCALE) return matrix;
  const [left, top, right, bottom] = box;
  const shift = (twice: number): number => Math.round(twice * 5000) / 10_000 + 0;
  const tx = shift(left + right - from.left - from.right);
  return { ...IDENTITY, tx, ty: shift(top + bottom - from.top - from.bottom) };
}
