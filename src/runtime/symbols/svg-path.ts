import svgPath from 'svgpath';
import type { Path, Point, Segment } from './art';
import { TWIPS_PER_PIXEL } from './matrix';
import { tersePath } from './terse-path';

const MAX_CURVES_PER_CUBIC = 32;

/** Reads any SVG path data. Arcs and cubic curves become quadratic ones, true to a twip. */
export function path(data: string): Path {
  const terse = tersePath(data);
  if (terse) return terse;
  const parsed = svgPath(data);
  if (parsed.err) throw new Error(`"${data.slice(0, 40)}" is not SVG path data. ${parsed.err}`);
  return segmentsOf(parsed);
}

/** @internal */
export function segmentsOf(parsed: ReturnType<typeof svgPath>): Path {
  const segments: Segment[] = [];
  let start: Point = [0, 0];
  parsed
    .abs()
    .unshort()
    .unarc()
    .iterate((command, _, x, y) => {
      if (command[0] === 'M') segments.push(['M', ...(start = [command[1], command[2]])]);
      else if (command[0] === 'L' || command[0] === 'Q') segments.push(command);
      else if (command[0] === 'H') segments.push(['L', command[1], y]);
      else if (command[0] === 'V') segments.push(['L', x, command[1]]);
      else if (command[0] !== 'C') segments.push(['L', ...start]);
      else {
        const [, x1, y1, x2, y2, x3, y3] = command;
        segments.push(...quadratics([x, x1, x2, x3], [y, y1, y2, y3]));
      }
    });
  return segments;
}

/** One coordinate of a cubic curve's four points. */
type Cubic = readonly [number, number, number, number];

function quadratics(xs: Cubic, ys: Cubic): Segment[] {
  const twist = ([a, b, c, d]: Cubic): number => d - 3 * c + 3 * b - a;
  // One quadratic is off by this much, and cutting it in n divides that by n cubed.
  const error = (Math.sqrt(3) / 36) * Math.hypot(twist(xs), twist(ys));
  const needed = Math.ceil(Math.cbrt(error * TWIPS_PER_PIXEL));
  const count = Math.max(1, Math.min(needed, MAX_CURVES_PER_CUBIC));
  return Array.from({ length: count }, (_, index): Segment => {
    const [from, to] = [index / count, (index + 1) / count];
    // Through the piece's two ends and its middle.
    const control = (cubic: Cubic): number =>
      2 * at(cubic, (from + to) / 2) - (at(cubic, from) + at(cubic, to)) / 2;
    return ['Q', control(xs), control(ys), at(xs, to), at(ys, to)];
  });
}

function at([a, b, c, d]: Cubic, t: number): number {
  const s = 1 - t;
  return s ** 3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t ** 3 * d;
}
