import { Button } from '../../runtime/timeline/button';
import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import { familyOf } from '../../runtime/timeline/removal';
import { isOnAnEdge } from '../lockstep/edges';
import { DEPTHS, type Plan } from './plan';
import { playPort } from './play-port';

/** Where we part from Ruffle on purpose. docs/accuracy.md gives the reasons. */
export const KEPT = {
  edge: 'the pointer lay so near an edge that rounding decides',
  goneGoto: 'the unload script of a clip that was already gone moved its playhead',
  goneChild: 'a clip that was being unloaded lost a child, and scripts could still find it',
  hiddenButton: 'a clip that acts as a button held a hidden button',
  bystander: 'a drag passed over a button that holds clips',
  rootLoad: 'frame 1 gave _root an onLoad',
  oldPoint: 'a script asked where the pointer was while it moved',
};
export type Kept = keyof typeof KEPT;

/** The first of those situations that a plan gets into, if any. */
export function keptDifferenceIn(plan: Plan): Kept | undefined {
  let kept: Kept | undefined;
  let isMoving = false;
  playPort(plan, (movie, moment) => {
    const { action, owner, point = movie.pointer.point } = moment ?? {};
    if (moment?.point) isMoving = true;
    if (moment?.isStepOver) isMoving = false;
    if (movie.ticks === 0 && movie.root.onLoad) kept ??= 'rootLoad';
    if (action?.kind === 'use') {
      if (isMoving && /readMouse|Drag/.test(action.use)) kept ??= 'oldPoint';
    }
    const isGoto = action?.kind === 'global' && !/^(play|stop)$/.test(action.method);
    if (isGoto && owner?.removed) kept ??= 'goneGoto';
    if (point && isOnAnEdge(movie, point)) kept ??= 'edge';
    if (point && [...movie.clips].some(holdsHiddenButton)) kept ??= 'hiddenButton';
    if (movie.pointer.isDown && familyOf(movie.root).some(isPassedOver)) kept ??= 'bystander';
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

function holdsHiddenButton(clip: Clip): boolean {
  return clip.actsAsButton && familyOf(clip).some((one) => one instanceof Button && !one._visible);
}

function isPassedOver(instance: Instance): boolean {
  const isLit = instance instanceof Button && instance.list && instance.state !== 'up';
  return Boolean(isLit) && instance.movie.pointer.isPassingOver(instance);
}
