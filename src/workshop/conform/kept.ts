import type { Point } from '../../runtime/timeline/art';
import type { Clip } from '../../runtime/timeline/clip';
import type { Movie } from '../../runtime/timeline/movie';
import { DEPTHS, type Plan } from './plan';
import { playPort } from './play-port';

/** Where we part from Ruffle on purpose. docs/conform.md gives the reasons. */
export const KEPT = {
  edge: 'the pointer lay so near an edge that rounding decides',
  goneGoto: 'the unload script of a clip that was already gone moved its playhead',
  goneChild: 'a clip that was being unloaded lost a child, and scripts could still find it',
};
export type Kept = keyof typeof KEPT;

/** Ruffle rounds to a twentieth of a pixel at each level of nesting, and we do not. */
const EDGE_MARGIN = 0.15;

/** The first of those situations that a plan gets into, if any. */
export function keptDifferenceIn(plan: Plan): Kept | undefined {
  let kept: Kept | undefined;
  playPort(plan, (movie, { action, owner, point = movie.pointer.point } = {}) => {
    const isGoto = action?.kind === 'global' && !/^(play|stop)$/.test(action.method);
    if (isGoto && owner?.removed) kept ??= 'goneGoto';
    if (point && isOnAnEdge(movie, point)) kept ??= 'edge';
    if ([...movie.clips].some(listsGoneChild)) kept ??= 'goneChild';
  });
  return kept;
}

function listsGoneChild(clip: Clip): boolean {
  const { hasParked, byDepth, items } = clip.list;
  const listed = [
    ...(hasParked ? byDepth.values() : items),
    ...DEPTHS.map((depth) => byDepth.get(depth)),
  ];
  return listed.some((child) => child?.removed);
}

function isOnAnEdge({ root }: Movie, point: Point): boolean {
  const [x, y] = point;
  const corners = [-EDGE_MARGIN, EDGE_MARGIN].flatMap((dx): Point[] => [
    [x + dx, y - EDGE_MARGIN],
    [x + dx, y + EDGE_MARGIN],
  ]);
  return corners.some((corner) => root.targetAt(...corner) !== root.targetAt(x, y));
}
