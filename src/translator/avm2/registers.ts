/** Splits registers into variables: a compiler uses one register for many, and an author one name. */
import type { Pools } from './abc';
import { type Run, handlersOf } from './blocks';
import type { Budget } from './budget';
import type { Instruction } from './decode';
import { type Local, newLocal } from './tree';

export interface Registers {
  /** For each instruction that names registers, their variables. */
  readonly named: ReadonlyMap<Instruction, Local[]>;
  /** By register, the variables whose first values are read. */
  readonly atEntry: ReadonlyMap<number, Local>;
  /** What a debugging build calls each register. */
  readonly names: ReadonlyMap<number, string>;
}

/** A set of values that some read cannot tell apart. */
interface Web {
  parent?: Web;
  readonly register: number;
  local?: Local;
}

function rootOf(web: Web): Web {
  let root = web;
  while (root.parent) root = root.parent;
  for (let next = web, parent; (parent = next.parent); next = parent) next.parent = root;
  return root;
}

function unite(a: Web | undefined, b: Web | undefined): void {
  if (a && b && rootOf(a) !== rootOf(b)) rootOf(a).parent = rootOf(b);
}

function readsOf({ op, operands }: Instruction): readonly number[] {
  return /^(getlocal|hasnext2|(in|de)clocal)/.test(op) ? operands : [];
}

/** For each run, the registers whose values on entering it may be read. */
function liveIn(runs: ReadonlyMap<number, Run>, budget: Budget): Map<Run, Map<number, Web>> {
  const live = new Map([...runs.values()].map((run) => [run, new Map<number, Web>()]));
  const sources = new Map([...runs.values()].map((run) => [run, [] as [Run, isThrow: boolean][]]));
  const written = new Map<Run, Set<number>>();
  const pending: [Run, number][] = [];
  for (const run of runs.values()) {
    const own = new Set<number>();
    written.set(run, own);
    for (const instruction of run.instructions) {
      for (const register of readsOf(instruction))
        if (!own.has(register)) pending.push([run, register]);
      if (instruction.op === 'setlocal') own.add(instruction.operands[0] ?? 0);
    }
    for (const next of run.successors) sources.get(next)?.push([run, false]);
    for (const next of handlersOf(run, runs))
      budget.spend(sources.get(next)?.push([run, true]) && 1);
  }
  for (let next; (next = pending.pop());) {
    const [run, register] = next;
    budget.spend();
    if (live.get(run)?.has(register)) continue;
    live.get(run)?.set(register, { register });
    for (const [source, isThrow] of sources.get(run) ?? [])
      if (isThrow || !written.get(source)?.has(register)) pending.push([source, register]);
  }
  return live;
}

export function splitRegisters(
  runs: ReadonlyMap<number, Run>,
  pools: Pools,
  budget: Budget,
): Registers {
  const live = liveIn(runs, budget);
  const webs = new Map<Instruction, Web[]>();
  const names = new Map<number, string>();
  for (const run of runs.values()) {
    const current = new Map(live.get(run));
    const handlers = handlersOf(run, runs).map((handler) => live.get(handler));
    const flowInto = (next: Map<number, Web> | undefined): void => {
      budget.spend(next?.size);
      for (const [register, web] of next ?? []) unite(current.get(register), web);
    };
    handlers.forEach(flowInto);
    for (const instruction of run.instructions) {
      const [register = 0, name = 0, debugged = 0] = instruction.operands;
      if (instruction.op === 'debug') names.set(debugged + 1, pools.strings[name] ?? '');
      if (instruction.op === 'setlocal') {
        current.set(register, { register });
        budget.spend(handlers.length);
        for (const handler of handlers) unite(current.get(register), handler?.get(register));
      }
      const used = instruction.op === 'setlocal' ? [register] : readsOf(instruction);
      if (used.length > 0)
        webs.set(
          instruction,
          used.map((one) => current.get(one) as Web),
        );
    }
    for (const next of run.successors) flowInto(live.get(next));
  }

  const localOf = (web: Web): Local =>
    (rootOf(web).local ??= newLocal('register', names.get(web.register)));
  const named = new Map([...webs].map(([instruction, own]) => [instruction, own.map(localOf)]));
  for (const [{ op }, locals] of named)
    for (const local of locals) {
      if (op === 'hasnext2') local.isPinned = true;
      else if (op !== 'getlocal') local.writes++;
    }
  const first = live.get(runs.get(0) as Run) ?? [];
  return {
    named,
    names,
    atEntry: new Map([...first].map(([register, web]) => [register, localOf(web)])),
  };
}
