import type { Change } from '../plays/changes';
import { childPath } from '../plays/paths';
import { type Fact, type FactList, factOf } from '../plays/state';
import type { FrameResult } from './result';

/** Past these, machines may work a number out differently. */
const DIGITS = 7;
/** A game's maps and tables are most of its state, and seldom change. Each row of them is one fact. */
const ROW = { name: '(items)', leastLength: 6, mostLength: 10_000 };

/** It is told every fact in every frame, and gives those that have changed. */
export class Ledger implements FactList {
  /** How many it has been told in this frame. */
  size = 0;
  private readonly entries = new Map<string, { fact: Fact; frame: number }>();
  private readonly lasting = new Map<string, Fact>();
  private readonly changes: FrameResult['changes'][number][] = [];
  private readonly rows = new WeakMap<object, { items: unknown[]; fact: string }>();
  private frame = 0;

  set(path: string, fact: Fact): void {
    const entry = this.entries.get(path);
    // A variable may have a child's name.
    if (entry?.frame === this.frame) return;
    this.size++;
    if (!entry || (entry.fact !== fact && rounded(entry.fact) !== rounded(fact)))
      this.changes.push([path, rounded(fact)]);
    if (!entry) return void this.entries.set(path, { fact, frame: this.frame });
    entry.fact = fact;
    entry.frame = this.frame;
  }

  setItems(path: string, array: readonly unknown[]): boolean {
    const { length } = array;
    if (length < ROW.leastLength || length > ROW.mostLength) return false;
    let row = this.rows.get(array);
    if (row?.items.length !== length || row.items.some((item, at) => item !== itemOf(array, at))) {
      const items = Array.from({ length }, (_, at) => itemOf(array, at));
      if (items.some((item) => Object(item) === item)) return false;
      row = { items, fact: JSON.stringify(items.map((item) => rounded(factOf(item)))) };
      this.rows.set(array, row);
    }
    this.set(childPath(path, ROW.name), row.fact);
    return true;
  }

  /** For a fact that it need not be told again. */
  setForGood(path: string, fact: Fact): void {
    if (this.lasting.get(path) !== fact) this.changes.push([path, fact]);
    this.lasting.set(path, fact);
  }

  /** Ends the frame. What it has not been told is gone. */
  close(): FrameResult['changes'] {
    const { entries } = this;
    for (const [path, { frame }] of entries) {
      if (entries.size === this.size) break;
      if (frame === this.frame) continue;
      entries.delete(path);
      this.changes.push([path, undefined]);
    }
    this.frame++;
    this.size = 0;
    return this.changes.splice(0);
  }
}

/** For a row, the change of its first item that differs. */
export function narrowed(change: Change): Change {
  if (!change.path.endsWith(ROW.name)) return change;
  const [now = [], before = []] = [change.now, change.before].map(
    (row) => JSON.parse(String(row ?? '[]')) as Fact[],
  );
  const at = (now.length > before.length ? now : before).findIndex(
    (_, index) => now[index] !== before[index],
  );
  return {
    path: `${change.path.slice(0, -ROW.name.length - 1)}[${at}]`,
    now: now[at],
    before: before[at],
  };
}

/** A hole must not be asked of the array's prototype, where a script may answer. */
function itemOf(array: readonly unknown[], at: number): unknown {
  return Object.hasOwn(array, at) ? array[at] : undefined;
}

function rounded(fact: Fact): Fact {
  if (typeof fact !== 'number' || Number.isInteger(fact)) return fact;
  return Number(fact.toPrecision(DIGITS));
}
