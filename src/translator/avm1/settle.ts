/**
 * Settles the tests that can only go one way, so that the code on their other side is never read.
 * A protector's maze of such tests, with its state in a planted variable, comes down to one jump.
 */
import { type Action, push } from './actions';
import type { Budget } from './budget';
import { type Code, type Decoded, decode, type Pool, type Span, textWork } from './decode';
import type { Source } from './graph';
import { type Planted, type Position, type Reader, Rehearsal } from './rehearsal';

/** All that is left of a stretch of code, and where it leads. */
export interface Shortcut extends Position {
  readonly actions: Action[];
}

/** A movie's planted variables and functions. */
export interface Plants {
  /** Whether they must stay, because other code names one of them. */
  readonly areKept: boolean;
  readonly dropped: Set<string>;
}

class Exhausted extends Error {}

/** Settles one body. */
export class Settler implements Reader {
  private readonly settled = new Set<number>();
  private readonly open = new Set<number>();
  /** Where a rehearsal has passed without meeting a test. One that started there would not either. */
  private readonly fruitless = new Set<number>();
  /** Those of the present rehearsal, which passes most of them many times. */
  private readonly records = new Map<Pool, Map<number, Decoded>>();
  private readonly code: Code;

  constructor(
    private readonly source: Source,
    readonly version: number,
    private readonly budget: Budget,
    private readonly plants: Plants,
  ) {
    const spend = (work: number): void => {
      if (!budget.take(work)) throw new Exhausted();
    };
    this.code = { bytes: source.bytes, decodeString: source.decodeString, spend };
  }

  /** Notes a test that some way reaches with a value that is not known. It is never settled again. */
  leaveOpen(address: number): void {
    this.open.add(address);
  }

  /**
   * Whether a test was settled on one way to it and left open on another, as in `if (a || 1)`.
   * That is right but tangled, so the body is best read again.
   */
  get wasHasty(): boolean {
    return [...this.settled].some((address) => this.open.has(address));
  }

  /** Nothing, unless the code from here decides some test by itself. */
  shortcutFrom(start: Position, span: Span): Shortcut | undefined {
    if (this.fruitless.has(start.address)) return undefined;
    this.records.clear();
    const steps = this.stepsWorthTaking(new Rehearsal(this, span, start));
    if (steps === 0) return undefined;
    const run = new Rehearsal(this, span, start);
    for (let count = 0; count < steps; count++) if (!run.step()) return undefined;
    for (const address of run.tests) this.settled.add(address);

    const actions = [...run.planted].flatMap(([name, planted]) => {
      if (this.plants.areKept || !run.used.has(name)) return this.replant(name, planted);
      this.plants.dropped.add(name);
      return [];
    });
    for (const action of run.stack) actions.push(action);
    for (const action of actions) {
      this.source.spend(1 + (action.op === 'push' ? textWork(action.value) : 0));
    }
    return { ...run.position, actions };
  }

  recordAt({ address, pool }: Position): Decoded | undefined {
    if (this.open.has(address)) return undefined;
    const known = this.records.get(pool) ?? new Map<number, Decoded>();
    this.records.set(pool, known);
    this.budget.cover(address);
    try {
      const record = known.get(address) ?? this.decode(address, pool);
      known.set(address, record);
      this.code.spend(record.kind === 'actions' ? record.actions.length + 1 : 1);
      return record;
    } catch (error) {
      if (error instanceof Exhausted) return undefined;
      throw error;
    }
  }

  private decode(address: number, pool: Pool): Decoded {
    const record = decode(this.code, address, pool);
    if (record.kind !== 'pool') return record;
    return { ...record, strings: this.source.poolAt(address, record) };
  }

  /** Up to the last test, and on through whole statements, such as the maze's last change of state. */
  private stepsWorthTaking(run: Rehearsal): number {
    let [steps, decisions] = [0, 0];
    const passed = new Set([run.position.address]);
    for (let count = 1; run.step(); count++) {
      if (run.decisions > decisions || (decisions > 0 && run.stack.length === 0)) {
        [steps, decisions] = [count, run.decisions];
        passed.clear();
      }
      passed.add(run.position.address);
    }
    for (const address of passed) this.fruitless.add(address);
    return steps;
  }

  private replant(name: string, planted: Planted): Action[] {
    if ('header' in planted) {
      return [
        { op: 'function', name, function: this.source.functionOf(planted.header, planted.pool) },
      ];
    }
    const store: Action = planted.declares
      ? { op: 'var', hasValue: true }
      : { op: 'set', place: 'variable' };
    return [push(name), push(planted.value), store];
  }
}
