import type { Point } from '../../runtime/symbols/art';
import type { Movie } from '../../runtime/timeline/movie';

/** Ruffle rounds to a twentieth of a pixel at each level of nesting, and we do not. */
const EDGE_MARGIN = 0.15;
const NUDGES = [0, 0.5, -0.5];

/** Whether a point lies so near a button's edge that rounding decides if it hits. */
export function isOnAnEdge({ root }: Movie, [x, y]: Point): boolean {
  const target = root.targetAt(x, y);
  const sides = [-EDGE_MARGIN, EDGE_MARGIN];
  return sides.some((dx) => sides.some((dy) => root.targetAt(x + dx, y + dy) !== target));
}

/** The point itself, or one within half a pixel, that both players must take in the same way. */
export function clearOfEdges(movie: Movie, point: Point): Point {
  const [x, y] = point;
  const near = NUDGES.flatMap((dx) => NUDGES.map((dy): Point => [x + dx, y + dy]));
  return near.find((one) => !isOnAnEdge(movie, one)) ?? point;
}
