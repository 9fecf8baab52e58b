import { CLIP_EVENTS } from '../../runtime/symbols/symbol';
import { Button } from '../../runtime/timeline/button';
import type { Clip } from '../../runtime/timeline/clip';
import type { Feature } from '../../runtime/timeline/feature';
import type { Instance } from '../../runtime/timeline/instance';
import { familyOf } from '../../runtime/timeline/removal';
import { isOnAnEdge } from '../lockstep/edges';
import { DEPTHS, type Plan } from './plan';
import { playPort } from './play-port';

/** Where we part from Ruffle on purpose. docs/accuracy.md gives the reasons. */
export const KEPT = {
  edge: 'the pointer lay so near an edge that rounding decides',
  evicted: 'a clip that was already gone ran its unload script',
  goneChild: 'a clip that was being unloaded lost a child, and scripts could still find it',
  hiddenButton: 'a clip that acts as a button held a hidden button',
  rootLoad: 'frame 1 gave _root an onLoad',
  loadedOver:
    'a clip that was loaded into had a drawing or certain handlers, or was moved, stopped or copied',
  oldPoint: 'a script met the pointer, or what it dragged, while it moved',
};
export type Kept = keyof typeof KEPT;

/** The first of those situations that a plan gets into, if any. */
export async function keptDifferenceIn(plan: Plan): Promise<Kept | undefined> {
  let kept: Kept | undefined;
  let [isMoving, hasDragged] = [false, false];
  const loadedInto = new Set<Clip>();
  const loads: Feature = {
    start: () => ({
      emptying(clip) {
        loadedInto.add(clip);
        const wasMoved = clip.span !== undefined && clip.ownedByScript;
        if (wasMoved || clip.art.length > 0 || familyOf(clip).some((one) => one.hasUnloadHandler))
          kept ??= 'loadedOver';
      },
      created(made) {
        const isLike = (clip: Instance): boolean =>
          clip.holder === made.holder && clip.placement.onClipEvent === made.placement.onClipEvent;
        if (made.symbol.name === 'empty' && [...loadedInto].some(isLike)) kept ??= 'loadedOver';
      },
    }),
  };
  await playPort(plan, (movie, moment) => {
    movie.use(loads);
    const { line = '', point = movie.pointer.point } = moment;
    if (moment.point) isMoving = true;
    if (moment.isStepOver) isMoving = false;
    if (moment.script?.clip.removed) kept ??= 'evicted';
    if (movie.ticks === 0 && movie.root.member('onLoad')) kept ??= 'rootLoad';
    hasDragged ||= line.startsWith('startDrag');
    if (isMoving && /^(readMouse|\w+Drag)\b/.test(line)) kept ??= 'oldPoint';
    if (isMoving && hasDragged && moment.script) kept ??= 'oldPoint';
    if ([...loadedInto].some(standsStillInRuffle)) kept ??= 'loadedOver';
    if (point && isOnAnEdge(movie, point)) kept ??= 'edge';
    if (point && [...movie.clips].some(holdsHiddenButton)) kept ??= 'hiddenButton';
    if ([...movie.clips].some(listsGoneChild)) kept ??= 'goneChild';
  });
  return kept;
}

/** Ruffle never begins a SWF that is stopped first, and gives a picture's clip no more events. */
function standsStillInRuffle(clip: Clip): boolean {
  const holdsSwf = clip.symbol === clip.library.definition.root;
  if (holdsSwf) return clip._currentframe === 0 && !clip.isPlaying;
  return CLIP_EVENTS.some((event) => event !== 'load' && clip.handles(event));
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
