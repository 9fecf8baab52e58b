import type { Clip } from './clip';
import type { Instance } from './instance';
import { type Span, TIMELINE_DEPTH_OFFSET, scoreOf } from './score';

/** Flash parks a lingering clip at the mirror image of its depth, below every real one. */
function parkedDepth(depth: number): number {
  return 2 * TIMELINE_DEPTH_OFFSET - 1 - depth;
}

/** Removes a child. With an unload handler anywhere inside, it lingers until the next tick. */
export function remove(child: Instance): void {
  const family = familyOf(child);
  if (!family.some((member) => isClip(member) && member.handles('unload'))) {
    discard(child);
    return;
  }
  child._parent?.list.park(child, parkedDepth(child.depth));
  for (const member of family) {
    member.lingers = true;
    if (member !== child) member.depth = parkedDepth(member.depth);
    if (isClip(member)) member.queueEvent('unload');
  }
}

/** Removes a child at once, and for good. */
export function discard(child: Instance): void {
  child._parent?.list.delete(child);
  for (const member of familyOf(child)) {
    member.removed = true;
    if (!isClip(member)) continue;
    if (!member.lingers) member.queueEvent('unload');
    member.movie.clips.delete(member);
  }
}

/** On the way forward, each span that ends takes with it whatever is at its depth. */
export function removeEnded(clip: Clip, from: number, to: number): void {
  const { frames } = scoreOf(clip.symbol);
  for (let frame = Math.max(from, 1); frame < to; frame++) {
    for (const span of frames[frame - 1]?.spans ?? []) {
      const child = span.last === frame && clip.list.at(span.depth);
      if (child) remove(child);
    }
  }
}

/** After a rewind, a child below depth 0 stays only if it can pass for the one that belongs there. */
export function removeUnborn(clip: Clip, spans: readonly Span[], frame: number): void {
  const belongs = (child: Instance): boolean => {
    const span = spans.find(({ depth }) => depth === child.depth);
    if (!span || span.first !== child.span?.first) return false;
    if (isClip(child)) return true;
    if (child.symbol !== span.placement.symbol) return false;
    // Art that has moved since is made anew, which can lift it above a lingering clip.
    const [then, now] = [frame, clip._currentframe].map((at) => span.poses[at - span.first]);
    return child.symbol.kind === 'button' || JSON.stringify(then) === JSON.stringify(now);
  };
  clip.children.filter((child) => child.depth < 0 && !belongs(child)).forEach(remove);
}

/** Discards what has lingered inside a clip since the last tick. */
export function sweep(clip: Clip): void {
  clip.list.hasParked = false;
  for (const child of [...clip.children]) {
    if (child.lingers) discard(child);
    if (isClip(child)) sweep(child);
  }
}

/** An instance and everything inside it, each child before its parent. */
export function familyOf(instance: Instance): Instance[] {
  return [...(isClip(instance) ? instance.children.flatMap(familyOf) : []), instance];
}

export function isClip(instance: Instance): instance is Clip {
  return instance.symbol.kind === 'clip';
}
