/** Holds a play's result to the accepted one, moment by moment. */
import { type Change, changesBetween } from '../plays/changes';
import type { Moment } from '../plays/follow';
import type { Fact } from '../plays/state';
import { narrowed } from './ledger';
import type { FrameResult, Result } from './result';
import { mediumOf } from './watcher';

/** The first time that a value, or what a frame sends out, is not as it was. */
export interface Finding {
  readonly frame: FrameResult;
  readonly change?: Change;
  readonly event?: { readonly now: string | undefined; readonly before: string | undefined };
}

export interface Comparison {
  /** The earliest first. */
  readonly findings: readonly Finding[];
  /** Whether both results have the same frames, whatever is in them. */
  readonly isInStep: boolean;
  /** The frame from which all is as it was, to the end. */
  readonly sameFrom: FrameResult | undefined;
}

const MOST_FINDINGS = 500;

export function compare(accepted: Result, result: Result): Comparison {
  const [before, now] = [new Map<string, Fact>(), new Map<string, Fact>()];
  /** The paths at which the two differ, and those of them that have not been listed yet. */
  const [differing, unlisted] = [new Set<string>(), new Set<string>()];
  const listed = new Set<string>();
  const apply = (state: Map<string, Fact>, { changes }: FrameResult): void => {
    for (const [path, fact] of changes) {
      if (fact === undefined) state.delete(path);
      else state.set(path, fact);
      const [one, other] = [before.get(path), now.get(path)];
      // Whether art or a sound is used at all shows in the drawings and the events.
      const isSame =
        one === other ||
        ((one === undefined || other === undefined) && mediumOf(path) !== undefined);
      differing[isSame ? 'delete' : 'add'](path);
      unlisted[isSame || listed.has(path) ? 'delete' : 'add'](path);
    }
  };
  const findings: Finding[] = [];
  let [next, matched] = [0, 0];
  let sameFrom: FrameResult | undefined;
  for (const frame of result.frames) {
    apply(now, frame);
    let old: FrameResult | undefined;
    for (let one; (one = accepted.frames[next]) && order(one, frame) <= 0; next++)
      apply(before, (old = one));
    if (!old || order(old, frame) !== 0) {
      sameFrom = undefined;
      continue;
    }
    matched++;
    const event = firstUnlike(old.events, frame.events);
    sameFrom = event || differing.size > 0 ? undefined : (sameFrom ?? frame);
    if (findings.length >= MOST_FINDINGS) continue;
    if (event && !listed.has(JSON.stringify(event))) findings.push({ frame, event });
    if (event) listed.add(JSON.stringify(event));
    if (unlisted.size === 0) continue;
    // A holder's path is shorter than any inside it.
    const paths = [...unlisted].sort((a, b) => a.length - b.length);
    for (const change of changesBetween(only(paths, before), only(paths, now)))
      findings.push({ frame, change: narrowed(change) });
    for (const path of paths) listed.add(path);
    unlisted.clear();
  }
  const isInStep = matched === accepted.frames.length && matched === result.frames.length;
  return { findings, isInStep, sameFrom: next === accepted.frames.length ? sameFrom : undefined };
}

export function isSame({ findings, isInStep }: Comparison): boolean {
  return isInStep && findings.length === 0;
}

export function order(a: Moment, b: Moment): number {
  return a.step - b.step || a.wait - b.wait;
}

function firstUnlike(before: readonly string[], now: readonly string[]): Finding['event'] {
  const longer = before.length > now.length ? before : now;
  const at = longer.findIndex((_, index) => before[index] !== now[index]);
  return at < 0 ? undefined : { now: now[at], before: before[at] };
}

function only(paths: readonly string[], state: ReadonlyMap<string, Fact>): Map<string, Fact> {
  return new Map(
    paths.flatMap((path) => (state.has(path) ? [[path, state.get(path) as Fact]] : [])),
  );
}
