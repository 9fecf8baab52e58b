import type { Clip } from './clip';
import type { Instance } from './instance';
import { type Span, TIMELINE_DEPTH_OFFSET } from '../symbols/score';

/** A clip loops to the same frame again and again. */
const spansByDepth = new WeakMap<readonly Span[], Map<number, Span>>();

/** Flash parks a lingering clip at the mirror image of its depth, below every real one. */
function parkedDepth(depth: number): number {
  return 2 * TIMELINE_DEPTH_OFFSET - 1 - depth;
}

/** Removes a child. With an unload handler anywhere inside, it lingers until the next tick. */
export function remove(child: Instance): void {
  const family = familyOf(child);
  if (!family.some((member) => member.hasUnloadHandler)) {
    discard(child);
    return;
  }
  child.holder?.list?.park(child, parkedDepth(child.depth));
  child.movie.hasLingering = true;
  for (const member of family) {
    member.lingers = true;
    if (member !== child) member.depth = parkedDepth(member.depth);
    child.movie.noteChange(member);
    member.unload();
  }
}

/** Removes a child at once, and for good. */
export function discard(child: Instance): void {
  const { movie } = child;
  child.holder?.list?.delete(child);
  for (const member of familyOf(child)) {
    member.removed = true;
    if (!member.lingers) member.unload();
    movie.clips.delete(member as Clip);
    for (const plugin of movie.plugins) plugin.removed?.(member);
  }
}

/** A span that ends takes with it whatever is at its depth. */
export function removeEnded(clip: Clip, { depth }: Span): void {
  const child = clip.list.at(depth);
  if (child) remove(child);
}

/** After a rewind, a child below depth 0 stays only if it can pass for the one that belongs there. */
export function removeUnborn(clip: Clip, spans: readonly Span[], frame: number): void {
  const byDepth = spansByDepth.get(spans) ?? new Map(spans.map((span) => [span.depth, span]));
  spansByDepth.set(spans, byDepth);
  const belongs = (child: Instance): boolean => {
    const span = byDepth.get(child.depth);
    if (!span || span.first !== child.span?.first) return false;
    const { poses, first } = span;
    return child.passesFor(span, poses[frame - first], poses[clip._currentframe - first]);
  };
  clip.children.filter((child) => child.depth < 0 && !belongs(child)).forEach(remove);
}

/** Discards what has lingered inside an instance since the last tick. */
export function sweep(holder: Instance): void {
  for (const child of holder.children) {
    if (child.lingers) discard(child);
    sweep(child);
  }
  holder.list?.settle();
}

/** An instance and everything inside it, each child before its parent. */
export function familyOf(instance: Instance, family: Instance[] = []): Instance[] {
  for (const child of instance.dependants) familyOf(child, family);
  family.push(instance);
  return family;
}
