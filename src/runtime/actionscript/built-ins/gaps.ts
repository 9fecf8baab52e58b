/**
 * A built-in that does less here than in Flash says so where it is defined. The import's report reads
 * these marks, and tells the movie's owner of each use.
 */
import { running } from '../realm';
import type { ScriptObject } from '../value';
import { type Members, define } from './define';

/** What such a built-in cannot do. */
export type Gap =
  'data' | 'devices' | 'links' | 'loading' | 'otherMovies' | 'page' | 'settings' | 'supplied';

const gaps = new WeakMap<object, Map<string, Gap>>();

export const nothing = (): undefined => undefined;

/** A mark on a class or a lone object stands for all its members. */
export function markGap(gap: Gap, owner: ScriptObject, ...names: string[]): void {
  const marks = gaps.get(owner) ?? new Map<string, Gap>();
  for (const name of names) marks.set(running.spell(name), gap);
  gaps.set(owner, marks);
}

/** As `define`, for members that only keep a script going. */
export function defineStandIns(
  gap: Gap,
  owner: ScriptObject,
  members: Members,
  flags?: number,
): void {
  define(owner, members, flags);
  markGap(gap, owner, ...Object.getOwnPropertyNames(members));
}

export function gapOf(owner: ScriptObject, name: string): Gap | undefined {
  return gaps.get(owner)?.get(name);
}
