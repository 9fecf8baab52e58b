/** A method's instructions in runs that always go together. Only what can be reached is ever decoded. */
import type { Body, Handler } from './abc';
import type { Budget } from './budget';
import { type Instruction, decode, fallsOn } from './decode';
import { type Flags, changesFlags, flagsOf, settled } from './settle';

/** The `catch` clauses of one `try`. */
export interface Guard {
  readonly from: number;
  readonly to: number;
  readonly handlers: Handler[];
}

export interface Run {
  readonly address: number;
  readonly instructions: Instruction[];
  /** Its last instruction's targets, then the run that it falls into. */
  readonly successors: Run[];
  /** Those that cover it, innermost first. Runs that have the same share the list. */
  readonly guards: readonly Guard[];
}

function guardsOf({ handlers }: Body): Guard[] {
  const guards: Guard[] = [];
  for (const handler of handlers) {
    const { from, to } = handler;
    const last = guards.at(-1);
    if (last?.from === from && last.to === to) last.handlers.push(handler);
    else guards.push({ from, to, handlers: [handler] });
  }
  return guards;
}

function decodeSettled(
  code: Uint8Array,
  address: number,
  isResultUnused: boolean,
  flags: Flags,
): Instruction {
  const first = decode(code, address);
  const isLast =
    first.op === 'getlocal' && isResultUnused && decode(code, first.next).op === 'returnvalue';
  return isLast ? { ...first, op: 'returnvoid' } : settled(code, first, flags);
}

/** By address. A file's code returns the value of its last statement, which nothing wants. */
export function runsOf(
  body: Body,
  budget: Budget,
  isResultUnused: boolean,
  flags = flagsOf(body.code),
): Map<number, Run> {
  const all = guardsOf(body);
  const lists = new Map<string, Guard[]>();
  const guardsAt = (address: number): Guard[] => {
    budget.spend(all.length / 8);
    const covers = ({ from, to }: Guard): boolean => from <= address && address < to;
    const key = all.map((guard) => Number(covers(guard))).join('');
    if (!lists.has(key)) lists.set(key, all.filter(covers));
    return lists.get(key) ?? [];
  };

  const decoded = new Map<number, Instruction>();
  const starts = new Set([0]);
  const met = new Set<Guard>();
  for (const start of starts) {
    const guards = guardsAt(start);
    for (const guard of guards.filter((one) => !met.has(one))) {
      met.add(guard);
      for (const { target } of guard.handlers) starts.add(target);
    }
    for (let address = start; !decoded.has(address);) {
      const instruction = decodeSettled(body.code, address, isResultUnused, flags);
      const { next, targets } = instruction;
      budget.spend(1 + targets.length);
      decoded.set(address, instruction);
      for (const target of targets) starts.add(target);
      if (!fallsOn(instruction)) break;
      address = next;
      if (targets.length === 0 && !decoded.has(next) && guardsAt(next) === guards) continue;
      starts.add(next);
      break;
    }
  }

  if (flags.size > 0 && changesFlags(decoded.values(), flags))
    return runsOf(body, budget, isResultUnused, new Map());

  const runs = new Map<number, Run>();
  for (const address of starts)
    runs.set(address, { address, instructions: [], successors: [], guards: guardsAt(address) });
  for (const run of runs.values()) {
    let last = decoded.get(run.address) as Instruction;
    run.instructions.push(last);
    while (fallsOn(last) && !starts.has(last.next))
      run.instructions.push((last = decoded.get(last.next) as Instruction));
    for (const address of [...last.targets, ...(fallsOn(last) ? [last.next] : [])])
      run.successors.push(runs.get(address) as Run);
  }
  return runs;
}

/** Each run before those that it leads to, but for the way back round a loop. */
export function inFlowOrder<Node>(entry: Node, followersOf: (node: Node) => Node[]): Node[] {
  const order: Node[] = [];
  const seen = new Set([entry]);
  const path = [{ node: entry, rest: followersOf(entry).toReversed() }];
  for (let top; (top = path.at(-1));) {
    const next = top.rest.pop();
    if (next === undefined) order.push((path.pop() ?? top).node);
    else if (!seen.has(next)) {
      seen.add(next);
      path.push({ node: next, rest: followersOf(next).toReversed() });
    }
  }
  return order.reverse();
}

export function handlersOf(run: Run, runs: ReadonlyMap<number, Run>): Run[] {
  return run.guards.flatMap(({ handlers }) =>
    handlers.map(({ target }) => runs.get(target) as Run),
  );
}
