/** Turns a graph's jumps into nested steps. Values play no part yet: a test is whatever is on the stack. */
import { type Block, type Exit, type Graph, type Region, successorsOf } from './graph';
import { blocksOf, layOut, type Placed } from './layout';

export type Step<Action = unknown, Key = unknown> =
  | { kind: 'actions'; actions: Action[] }
  | { kind: 'if'; actions: Action[]; taken: Step<Action, Key>[]; fall: Step<Action, Key>[] }
  | { kind: 'loop' | 'block'; label: string; body: Step<Action, Key>[] }
  | { kind: 'forIn'; label: string; byName: boolean; key: Key; body: Step<Action, Key>[] }
  | { kind: 'switch'; label: string; cases: { test?: Action[]; body: Step<Action, Key>[] }[] }
  | { kind: 'break' | 'continue'; label: string }
  | { kind: 'end' | 'return' | 'throw' }
  | { kind: 'with'; body: Step<Action, Key>[] }
  | {
      kind: 'try';
      body: Step<Action, Key>[];
      caught: string | number;
      handler?: Step<Action, Key>[];
      finalizer?: Step<Action, Key>[];
    }
  /** An endless loop round a `switch`, with a case for each block. */
  | { kind: 'dispatch'; label: string; cases: Step<Action, Key>[][] }
  | { kind: 'dispatchTo'; label: string; index: number };

/** A `for…in` turned out to be none: the body must be read again without that idiom. */
export class NotAForIn extends Error {}
/** The steps would nest too deeply for the tools that read them: the body must be made flat. */
export class TooDeep extends Error {}

const MAX_DEPTH = 250;

/** The positions from `start` up to `end`, and where running off their end leads. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly follow: Block;
}

interface Scope {
  readonly label: string;
  readonly breaksTo: Block;
  readonly continuesAt?: Block;
}

/** Without a run of its own, a case only jumps to its target. */
interface PlannedCase {
  readonly test?: unknown[];
  readonly target: Block;
  run?: Omit<Run, 'follow'>;
}

/** The steps of one statement, and the position after its last block. */
type Built = [steps: Step[], next: number];

export function structure<Action, Key>(
  graph: Graph<Action, Key>,
  isFlat: boolean,
): Step<Action, Key>[] {
  return new Structurer(graph.end, isFlat).region(graph.region, graph.end) as Step<Action, Key>[];
}

/** Knows the statements round the one being built, and so how to get from it to any block. */
class Structurer {
  /** Counts the jumps to labelled blocks, so that a step can tell whether it holds one. */
  clock = 0;
  private depth = 0;
  private labels = 0;
  private readonly scopes: Scope[] = [];
  private readonly awaited = new Map<Block, { label: string; since: number }>();
  private readonly dispatched = new Map<Block, Step>();
  private readonly destinations = new Map<Block, Block>();
  private readonly heights = new WeakMap<Step, number>();

  constructor(
    private readonly end: Block,
    private readonly isFlat: boolean,
  ) {}

  region(region: Region, follow: Block): Step[] {
    const row = this.isFlat ? undefined : layOut(region);
    if (region.entry.region !== region) return this.goto(region.entry, follow);
    if (!row) return [this.dispatch(region, follow)];
    return new Row(this, row).sequence({ start: 0, end: row.length, follow });
  }

  /** Where a jump to this block ends up, past any blocks that only jump on. */
  destinationOf(start: Block): Block {
    const passed = new Set<Block>();
    let block = start;
    while (block.actions.length === 0 && block.exit.kind === 'goto' && !passed.has(block)) {
      // The block before a `for…in` is not its head: entering there lists the keys anew.
      if (this.destinations.has(block) || block.exit.target.exit.kind === 'nextKey') break;
      passed.add(block);
      block = block.exit.target;
    }
    const destination = this.destinations.get(block) ?? block;
    for (const each of passed) this.destinations.set(each, destination);
    return destination;
  }

  same(a: Block, b: Block | undefined): boolean {
    return b !== undefined && this.destinationOf(a) === this.destinationOf(b);
  }

  /** The steps that lead to `target`, from a place where doing nothing leads to `follow`. */
  goto(target: Block, follow?: Block): Step[] {
    if (this.same(target, follow)) return [];
    for (const { label, breaksTo, continuesAt } of this.scopes.toReversed()) {
      if (this.same(target, breaksTo)) return [{ kind: 'break', label }];
      if (this.same(target, continuesAt)) return [{ kind: 'continue', label }];
    }
    if (this.same(target, this.end)) return [{ kind: 'end' }];
    const dispatch = this.dispatched.get(target);
    if (dispatch) return [dispatch];
    const awaited = this.awaited.get(target) ?? { label: this.newLabel(), since: ++this.clock };
    this.awaited.set(target, awaited);
    return [{ kind: 'break', label: awaited.label }];
  }

  /** Wraps those of a sequence's steps that jump to `target`, which comes next, in a labelled block. */
  arriveAt(target: Block, steps: { step: Step; clock: number }[], began: number): void {
    const awaited = this.awaited.get(target);
    if (!awaited || awaited.since <= began) return;
    this.awaited.delete(target);
    const first = steps.findLastIndex(({ clock }) => clock < awaited.since) + 1;
    const body = steps.splice(first).map(({ step }) => step);
    const step: Step = { kind: 'block', label: awaited.label, body };
    const height = body.reduce((most, each) => Math.max(most, this.heights.get(each) ?? 0), 0) + 1;
    if (height * (this.depth + 1) > MAX_DEPTH) throw new TooDeep();
    this.heights.set(step, height);
    steps.push({ step, clock: this.clock });
  }

  /** Builds with none of the outer jumps to `target` in sight, so that its own end inside it. */
  apart(target: Block, build: () => Step[]): Step[] {
    if (++this.depth > MAX_DEPTH) throw new TooDeep();
    const outer = this.awaited.get(target);
    this.awaited.delete(target);
    const steps = build();
    if (outer) this.awaited.set(target, outer);
    this.depth--;
    return steps;
  }

  within<Result>(scope: Omit<Scope, 'label'>, build: (label: string) => Result): Result {
    const label = this.newLabel();
    this.scopes.push({ ...scope, label });
    const result = build(label);
    this.scopes.pop();
    return result;
  }

  /** A block's steps with a jump for each way out, which is always possible. */
  plainSteps({ actions, exit }: Block, follow?: Block): Step[] {
    const own: Step = { kind: 'actions', actions };
    switch (exit.kind) {
      case 'goto':
        return [own, ...this.goto(exit.target, follow)];
      case 'branch': {
        if (this.same(exit.taken, follow)) {
          return [{ kind: 'if', actions, taken: [], fall: this.goto(exit.fall, follow) }];
        }
        const taken = this.goto(exit.taken);
        return [{ kind: 'if', actions, taken, fall: [] }, ...this.goto(exit.fall, follow)];
      }
      case 'switch': {
        const cases = exit.cases.map(({ test, target }) => ({ test, body: this.goto(target) }));
        const label = this.newLabel();
        return [own, { kind: 'switch', label, cases }, ...this.goto(exit.fallback, follow)];
      }
      case 'with': {
        const body = this.region(exit.body, exit.after);
        return [own, { kind: 'with', body }, ...this.goto(exit.after, follow)];
      }
      case 'try':
        return [own, this.tryStep(exit), ...this.goto(exit.after, follow)];
      case 'nextKey':
        throw new NotAForIn();
      default:
        return [own, { kind: exit.kind }];
    }
  }

  private tryStep({
    body,
    caught,
    handler,
    finalizer,
    after,
  }: Extract<Exit, { kind: 'try' }>): Step {
    return {
      kind: 'try',
      body: this.region(body, after),
      caught,
      handler: handler && this.region(handler, after),
      finalizer: finalizer && this.region(finalizer, after),
    };
  }

  private dispatch(region: Region, follow: Block): Step {
    const [entry, ...others] = blocksOf(region);
    const blocks = [entry ?? region.entry, ...others.sort((a, b) => a.address - b.address)];
    return this.within({ breaksTo: follow }, (label) => {
      blocks.forEach((block, index) => {
        this.dispatched.set(block, { kind: 'dispatchTo', label, index });
      });
      const cases = blocks.map((block) => this.plainSteps(block));
      return { kind: 'dispatch', label, cases };
    });
  }

  private newLabel(): string {
    return `label${++this.labels}`;
  }
}

/** Finds the statements in one region's row of blocks. Each takes a run with only one way in. */
class Row {
  private readonly places = new Map<Block, Placed>();
  /** For each destination, the positions of the blocks that lead to it, rising. */
  private readonly arrivals = new Map<Block, number[]>();

  constructor(
    private readonly flow: Structurer,
    private readonly row: Placed[],
  ) {
    for (const placed of row) {
      this.places.set(placed.block, placed);
      for (const next of successorsOf(placed.block)) {
        const destination = flow.destinationOf(next);
        const known = this.arrivals.get(destination);
        if (!known?.push(placed.position)) this.arrivals.set(destination, [placed.position]);
      }
    }
  }

  sequence(run: Run, openLoop?: Placed): Step[] {
    const { flow } = this;
    return flow.apart(run.follow, () => {
      const began = flow.clock;
      const steps: { step: Step; clock: number }[] = [];
      for (let at = run.start, placed; at < run.end && (placed = this.row[at]);) {
        flow.arriveAt(placed.block, steps, began);
        const clockBefore = flow.clock;
        const [built, next] = this.statement(placed, run, placed !== openLoop);
        for (const step of built) {
          steps.push({ step, clock: step.kind === 'actions' ? clockBefore : flow.clock });
        }
        at = next;
      }
      flow.arriveAt(run.follow, steps, began);
      return steps.map(({ step }) => step);
    });
  }

  /** What runs after the blocks before this position. */
  private after(position: number, run: Run): Block {
    return (position < run.end ? this.row[position]?.block : undefined) ?? run.follow;
  }

  private positionOf(block: Block): number {
    return this.places.get(block)?.position ?? Infinity;
  }

  private statement(placed: Placed, run: Run, mayLoop: boolean): Built {
    const { block, position } = placed;
    const { exit } = block;
    if (exit.kind === 'nextKey') return this.forIn(placed, exit, run);
    if (mayLoop && placed.loopEnd !== undefined) return this.loop(placed, run);
    if (exit.kind === 'switch') return this.switch(placed, exit, run);
    const built = exit.kind === 'branch' ? this.if(placed, exit, run) : undefined;
    return built ?? [this.flow.plainSteps(block, this.after(position + 1, run)), position + 1];
  }

  /** Code that ends in `break` may come after the last jump back, but before the head's way out. */
  private loopEnd(head: Placed, run: Run): number {
    const least = head.loopEnd ?? head.position + 1;
    const { kind } = head.block.exit;
    if (kind !== 'branch' && kind !== 'nextKey') return least;
    const wayOut = Math.max(...successorsOf(head.block).map((next) => this.positionOf(next)));
    const end = Math.min(wayOut, head.reach, run.end);
    const leavesFromHead = this.flow.same(this.after(end, run), this.wayOutOf(head));
    return kind === 'nextKey' || leavesFromHead ? Math.max(least, end) : least;
  }

  private wayOutOf({ block: { exit } }: Placed): Block | undefined {
    return exit.kind === 'branch' ? exit.taken : undefined;
  }

  private loop(head: Placed, run: Run): Built {
    const end = this.loopEnd(head, run);
    const scope = { breaksTo: this.after(end, run), continuesAt: head.block };
    const step = this.flow.within(scope, (label): Step => {
      const body = this.sequence({ start: head.position, end, follow: head.block }, head);
      return { kind: 'loop', label, body };
    });
    return [[step], end];
  }

  private forIn(head: Placed, exit: Extract<Exit, { kind: 'nextKey' }>, run: Run): Built {
    const { byName, key, done } = exit;
    const start = head.position + 1;
    const end = this.loopEnd(head, run);
    const doneAt = this.positionOf(done);
    const isRegular = head.sources.length === 1 && this.positionOf(exit.body) === start;
    if (!isRegular || (doneAt >= head.position && doneAt < end)) throw new NotAForIn();
    const step = this.flow.within({ breaksTo: done, continuesAt: head.block }, (label): Step => {
      const body = this.sequence({ start, end, follow: head.block });
      return { kind: 'forIn', label, byName, key, body };
    });
    return [[step, ...this.flow.goto(done, this.after(end, run))], end];
  }

  /** The end of the arm that starts at a position, if one block alone leads there. */
  private armEnd(start: number, run: Run): number | undefined {
    const placed = this.row[start];
    const isArm = placed && start < run.end && placed.sources.length === 1;
    return isArm ? Math.min(placed.reach, run.end) : undefined;
  }

  private if(placed: Placed, exit: Extract<Exit, { kind: 'branch' }>, run: Run): Built | undefined {
    const start = placed.position + 1;
    const isSwapped = this.positionOf(exit.taken) === start;
    const [near, far] = isSwapped ? [exit.taken, exit.fall] : [exit.fall, exit.taken];
    const middle = this.positionOf(near) === start ? this.armEnd(start, run) : undefined;
    if (middle === undefined || near === far) return undefined;

    const elseEnd = this.positionOf(far) === middle ? this.armEnd(middle, run) : undefined;
    const hasElse = elseEnd !== undefined && this.leadsTo(this.after(elseEnd, run), start, middle);
    const end = hasElse ? elseEnd : middle;
    const follow = this.after(end, run);
    if (!hasElse && !this.flow.same(far, follow)) return undefined;

    const first = this.sequence({ start, end: middle, follow });
    const second = this.sequence({ start: middle, end, follow });
    const [taken, fall] = isSwapped ? [first, second] : [second, first];
    return [[{ kind: 'if', actions: placed.block.actions, taken, fall }], end];
  }

  /** Whether some block from `start` up to `end` leads to the target. */
  private leadsTo(target: Block, start: number, end: number): boolean {
    const positions = this.arrivals.get(this.flow.destinationOf(target)) ?? [];
    let [low, high] = [0, positions.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((positions[middle] ?? Infinity) < start) low = middle + 1;
      else high = middle;
    }
    return (positions[low] ?? Infinity) < end;
  }

  private switch(placed: Placed, exit: Extract<Exit, { kind: 'switch' }>, run: Run): Built {
    const cases: PlannedCase[] = exit.cases.map(({ test, target }) => ({ test, target }));
    const fallbackAt = this.positionOf(exit.fallback);
    const before = cases.findLastIndex(({ target }) => this.positionOf(target) <= fallbackAt);
    cases.splice(before + 1, 0, { target: exit.fallback });
    const end = this.planCases(cases, placed, this.switchEnd(placed, run));

    const breaksTo = this.after(end, run);
    const step = this.flow.within({ breaksTo }, (label): Step => {
      const built = cases.map(({ test, target, run: own }, index) => {
        const follow = cases[index + 1]?.target ?? breaksTo;
        const body = own ? this.sequence({ ...own, follow }) : this.flow.goto(target, follow);
        return { test, body };
      });
      return { kind: 'switch', label, cases: built };
    });
    return [[{ kind: 'actions', actions: placed.block.actions }, step], end];
  }

  /**
   * Gives each case the blocks that can stand under it, and says where the last of them end.
   * Nothing may lead to a case's first block but its own labels and the case just above.
   */
  private planCases(cases: PlannedCase[], { position }: Placed, limit: number): number {
    const groups = cases.filter(({ target }, index) => target !== cases[index + 1]?.target);
    const groupCounts = new Map<Block, number>();
    for (const { target } of groups) groupCounts.set(target, (groupCounts.get(target) ?? 0) + 1);
    let end = position + 1;
    groups.forEach((group, index) => {
      const first = this.places.get(group.target);
      if (first?.position !== end || end >= limit || groupCounts.get(group.target) !== 1) return;
      const above = groups[index - 1]?.run?.start ?? end;
      if (first.sources.some((source) => source !== position && source < above)) return;
      group.run = { start: end, end: Math.min(first.reach, limit) };
      end = group.run.end;
    });
    return end;
  }

  /** Where the cases' `break` leads: the first block from the last case on that an earlier case jumps to. */
  private switchEnd(placed: Placed, run: Run): number {
    const limit = Math.min(placed.reach, run.end);
    const starts = successorsOf(placed.block).map((target) => this.positionOf(target));
    const lastStart = starts.reduce((most, at) => (at < limit ? Math.max(most, at) : most), 0);
    const last = this.row[lastStart];
    if (!last || lastStart <= placed.position || starts.some((at) => at >= limit)) return limit;
    const breaksHere = last.sources.some((source) => {
      const exit = this.row[source]?.block.exit;
      const fallsHere = source === lastStart - 1 && (exit?.kind !== 'goto' || exit.falls);
      return source !== placed.position && !fallsHere;
    });
    const end = Math.min(last.reach, limit);
    const breaksLater = this.leadsTo(this.after(end, run), placed.position + 1, lastStart);
    return breaksLater && !breaksHere ? end : lastStart;
  }
}
