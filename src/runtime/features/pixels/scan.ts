/** Finds how much of each pixel a shape covers. */
import type { Path, Point, Stroke } from '../../symbols/art';
import { type Matrix, apply } from '../../symbols/matrix';

export type Contour = readonly Point[];

/** As many lines across each row of pixels as Flash takes at high quality. */
const LINES = 4;
/** A crossing is kept as a whole number: its place in these parts of a pixel, and its direction. */
const PARTS = 256;
const MOST_CHORDS = 64;

/** A path's contours in the target's pixels, with each curve cut into chords. */
export function contoursOf(path: Path, toTarget: Matrix): Contour[] {
  const contours: Point[][] = [];
  for (const segment of path) {
    if (segment[0] === 'M') contours.push([]);
    const contour = contours.at(-1) ?? [];
    const first = apply(toTarget, [segment[1], segment[2]]);
    if (segment[0] !== 'Q') {
      contour.push(first);
      continue;
    }
    const [start, end] = [contour.at(-1) ?? first, apply(toTarget, [segment[3], segment[4]])];
    const bend = Math.hypot(start[0] - 2 * first[0] + end[0], start[1] - 2 * first[1] + end[1]);
    const chords = Math.min(MOST_CHORDS, Math.ceil(2 * Math.sqrt(bend)) || 1);
    for (let chord = 1; chord <= chords; chord++) {
      const t = chord / chords;
      const along = (axis: 0 | 1): number =>
        (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * first[axis] + t ** 2 * end[axis];
      contour.push([along(0), along(1)]);
    }
  }
  return contours;
}

/** Contours that all turn one way, and together cover a line. Its corners are round. */
export function strokeContours(
  lines: readonly Contour[],
  width: number,
  cap: Stroke['cap'],
): Contour[] {
  const radius = width / 2;
  const sides = Math.min(MOST_CHORDS, 4 + Math.ceil(5 * Math.sqrt(radius)));
  const rim = Array.from({ length: sides }, (_, side): Point => {
    const angle = (2 * Math.PI * side) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const pieces: Contour[] = [];
  for (const line of lines) {
    const last = line.length - 1;
    line.forEach(([x, y], at) => {
      if (last > 0 && (!cap || (at > 0 && at < last)))
        pieces.push(rim.map(([dx, dy]) => [x + dx, y + dy]));
      const [toX, toY] = line[at + 1] ?? [x, y];
      const length = Math.hypot(toX - x, toY - y);
      if (length === 0) return;
      const [dx, dy] = [((toX - x) * radius) / length, ((toY - y) * radius) / length];
      const back = cap === 'square' && at === 0 ? 1 : 0;
      const on = cap === 'square' && at === last - 1 ? 1 : 0;
      pieces.push([
        [x - back * dx + dy, y - back * dy - dx],
        [toX + on * dx + dy, toY + on * dy - dx],
        [toX + on * dx - dy, toY + on * dy + dx],
        [x - back * dx - dy, y - back * dy + dx],
      ]);
    });
  }
  return pieces;
}

/** Visits each pixel of a target that the contours touch, with the share of it that they cover. */
export function scan(
  contours: readonly Contour[],
  isNonZero: boolean,
  { width, height }: { width: number; height: number },
  visit: (x: number, y: number, cover: number) => void,
): void {
  const crossings = crossingsOf(contours, width, height);
  // How the cover changes from each pixel to the next.
  const changes = new Float64Array(width + 2);
  for (let y = 0; y < height; y++) {
    let [left, right] = [width, 0];
    for (let line = y * LINES; line < (y + 1) * LINES; line++) {
      let [winding, wasInside] = [0, false];
      for (const crossing of crossings.get(line)?.sort((a, b) => a - b) ?? []) {
        winding += crossing & 1 ? 1 : -1;
        if (wasInside === ((isNonZero ? winding : winding & 1) !== 0)) continue;
        wasInside = !wasInside;
        const [place, step] = [(crossing >> 1) / PARTS, (wasInside ? 1 : -1) / LINES];
        const x = Math.floor(place);
        changes[x] = (changes[x] as number) + step * (1 - place + x);
        changes[x + 1] = (changes[x + 1] as number) + step * (place - x);
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      }
    }
    for (let x = left, cover = 0; x <= right; x++) {
      cover += changes[x] as number;
      changes[x] = 0;
      if (cover > 0 && x < width) visit(x, y, cover);
    }
  }
}

function crossingsOf(
  contours: readonly Contour[],
  width: number,
  height: number,
): Map<number, number[]> {
  const crossings = new Map<number, number[]>();
  for (const contour of contours) {
    contour.forEach(([x, y], at) => {
      const [toX, toY] = contour[(at + 1) % contour.length] as Point;
      const first = Math.max(0, Math.ceil(Math.min(y, toY) * LINES - 0.5));
      const end = Math.min(height * LINES, Math.ceil(Math.max(y, toY) * LINES - 0.5));
      for (let line = first; line < end; line++) {
        const place = x + ((toX - x) * ((line + 0.5) / LINES - y)) / (toY - y);
        const crossing =
          (Math.round(Math.max(0, Math.min(width, place)) * PARTS) << 1) | +(toY > y);
        if (!crossings.get(line)?.push(crossing)) crossings.set(line, [crossing]);
      }
    });
  }
  return crossings;
}
