import { type Color, type Path, type Point, type Shape, line } from '../../src/runtime/symbols/art';
import { mapPath } from '../../src/runtime/symbols/paths';
import { plainPath } from './plain-path';

const BOWL = 'M8 -5Q8 -10 4 -10Q0 -10 0 -5Q0 0 4 0Q8 0 8 -5';
const ARCH = 'M0 0L0 -10M0 -6Q1 -10 4.5 -10Q8 -10 8 -6L8 0';

/** Each letter's width and pen strokes. The baseline is at 0, and small letters reach -10. */
const LETTERS: Readonly<Record<string, readonly [width: number, strokes: string]>> = {
  ' ': [2, ''],
  '-': [4, 'M0 -5L4 -5'],
  '1': [4, 'M0 -12L4 -15L4 0'],
  '2': [9, 'M0.3 -12Q1 -15 4.5 -15Q8.6 -15 8.6 -11.2Q8.6 -8.6 5 -5.2L0 0L9 0'],
  N: [10, 'M0 0L0 -15L10 0L10 -15'],
  P: [9, 'M0 0L0 -15L4 -15Q9 -15 9 -10.5Q9 -6 4 -6L0 -6'],
  S: [
    10,
    'M9 -13Q7.5 -15 5 -15Q0.5 -15 0.5 -11.3Q0.5 -8.7 5 -7.7Q10 -6.6 10 -3.8Q10 0 5 0Q1.5 0 0 -2.2',
  ],
  T: [10, 'M0 -15L10 -15M5 -15L5 0'],
  a: [8, `${BOWL}M8 -10L8 0`],
  b: [8, `${BOWL}M0 -15L0 0`],
  c: [7, 'M7 -8.7Q6 -10 4.2 -10Q0 -10 0 -5Q0 0 4.2 0Q6 0 7 -1.3'],
  d: [8, `${BOWL}M8 -15L8 0`],
  e: [8, 'M0.3 -5L8 -5.4Q8 -10 4.2 -10Q0 -10 0 -5Q0 0 4.4 0Q6.2 0 7.4 -1'],
  f: [5.5, 'M2 0L2 -12Q2 -15.5 6 -15M-0.5 -9.5L5.5 -9.5'],
  g: [8, `${BOWL}M8 -10L8 1Q8 5.5 4 5.5Q2 5.5 0.8 4.4`],
  i: [0, 'M0 0L0 -9.5M0 -14.8L0 -15'],
  k: [7, 'M0 0L0 -15M6.5 -10L0 -4.5M2.5 -6L7 0'],
  l: [1.5, 'M0 -15L0 -2.5Q0 0 2 0'],
  m: [
    13,
    'M0 0L0 -10M0 -6Q1 -10 3.7 -10Q6.5 -10 6.5 -6L6.5 0M6.5 -6Q7.5 -10 10.2 -10Q13 -10 13 -6L13 0',
  ],
  n: [8, ARCH],
  o: [8, BOWL],
  p: [8, `${BOWL}M0 -10L0 5`],
  r: [5, 'M0 0L0 -10M0 -5.5Q1 -10.3 5.5 -10'],
  s: [
    7,
    'M6.4 -9Q5.4 -10 3.5 -10Q0.3 -10 0.3 -7.5Q0.3 -5.7 3.5 -5.1Q7 -4.4 7 -2.5Q7 0 3.5 0Q1.2 0 0 -1.2',
  ],
  t: [5.5, 'M2 -13.5L2 -3Q2 0.4 5.5 0M-0.5 -10L5.5 -10'],
  u: [8, 'M8 -10L8 0M8 -4Q7 0 3.5 0Q0 0 0 -4L0 -10'],
  v: [8, 'M0 -10L4 0L8 -10'],
  w: [13, 'M0 -10L3 0L6.5 -9L10 0L13 -10'],
  y: [8, 'M0 -10L4.2 -0.5M8 -10L3.3 3Q2.5 5.2 0.3 5'],
};
const GAP = 4.6;
const PEN = 2.9;
const OUTLINE_PEN = 6;

export interface LetteringStyle {
  /** The height of a small letter, in pixels. */
  readonly size: number;
  readonly color: Color;
  readonly outline?: Color;
}

/** Words as strokes, centred on a point of their baseline: the same everywhere, with no font. */
export function lettering(words: string, [x, y]: Point, style: LetteringStyle): Shape[] {
  const scale = style.size / 10;
  let pen = 0;
  const strokes = [...words].flatMap((character) => {
    const letter = LETTERS[character];
    if (!letter) throw new Error(`The lettering has no "${character}"`);
    const left = pen;
    pen += letter[0] + GAP;
    return mapPath(plainPath(letter[1]), (px, py) => [px + left, py]);
  });
  const placed = (drop: number): Path =>
    mapPath(strokes, (px, py) => [x + (px - (pen - GAP) / 2) * scale, y + (py + drop) * scale]);
  const face = line(placed(0), style.color, PEN * scale);
  const { outline } = style;
  if (!outline) return [face];
  return [...[1.2, 0].map((drop) => line(placed(drop), outline, OUTLINE_PEN * scale)), face];
}
