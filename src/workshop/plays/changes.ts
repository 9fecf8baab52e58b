/** How two states differ, and words for it. */
import type { Fact, State } from './state';

export interface Change {
  readonly path: string;
  /** Undefined where there is no such clip or variable. */
  readonly now: Fact | undefined;
  readonly before: Fact | undefined;
}

/** What is inside a clip or an object that only one side has is not listed beside it. */
export function changesBetween(
  before: State,
  now: State,
  isSame: (before: Fact, now: Fact, path: string) => boolean = Object.is,
): Change[] {
  const changes: Change[] = [];
  const lone = new Set<string>();
  const addLone = (change: Change): void => {
    if (!lone.has(holderOf(change.path))) changes.push(change);
    lone.add(change.path);
  };
  for (const [path, fact] of now) {
    const old = before.get(path);
    if (old === undefined) addLone({ path, now: fact, before: old });
    else if (!isSame(old, fact, path)) changes.push({ path, now: fact, before: old });
  }
  for (const [path, fact] of before)
    if (!now.has(path)) addLone({ path, now: undefined, before: fact });
  return changes;
}

/** "`_root.score` is 10, and was 20", or with the name of another side, "…, and 20 in the original". */
export function sentenceOn({ path, now, before }: Change, otherSide?: string): string {
  const [is, was] = [now ?? 'undefined', before ?? 'undefined'];
  return `\`${path}\` is ${is}, and ${otherSide ? `${was} in ${otherSide}` : `was ${was}`}`;
}

function holderOf(path: string): string {
  return path.replace(/(\.[^.[]*|\[\d+\]|\["(?:[^"\\]|\\.)*"\])$/, '');
}
