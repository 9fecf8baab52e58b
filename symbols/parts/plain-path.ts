import type { Path, Point, Segment } from '../../src/runtime/symbols/art';

/**
 * Reads path data that has only absolute M, L, Q and Z. The library's `path` reads all of SVG's,
 * which would cost the play page 4 kB.
 */
export function plainPath(data: string): Path {
  let start: Point = [0, 0];
  return (data.match(/[MLQZ][^MLQZ]*/g) ?? []).map((command): Segment => {
    const [a = NaN, b = NaN, c = NaN, d = NaN] = command.slice(1).split(' ').map(Number);
    if (command.startsWith('M')) return ['M', ...(start = [a, b])];
    if (command.startsWith('Q')) return ['Q', a, b, c, d];
    return command.startsWith('Z') ? ['L', ...start] : ['L', a, b];
  });
}
