import type { Clip } from '../../runtime/timeline/clip';
import { isOnAnEdge } from '../lockstep/edges';
import { DEPTHS, type Plan } from './plan';
import { playPort } from './play-port';

/** Where we part from Ruffle on purpose. docs/conform.md gives the reasons. */
export const KEPT = {
  edge: 'the pointer lay so near an edge that rounding decides',
  goneGoto: 'the unload script of a clip that was already gone moved its playhead',
  goneChild: 'a clip that was being unloaded lost a child, and scripts could still find it',
};
export type Kept = keyof typeof KEPT;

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
