/** Makes a graph of statements of a method's runs. Where ways meet, what their stacks differ in is a temporary. */
import { Damage } from '../../swf/read/limits';
import { ANY } from './abc';
import { type Guard, type Run, handlersOf, inFlowOrder } from './blocks';
import type { Instruction } from './decode';
import { type Action, Machine, type Setting, type State } from './machine';
import { type Expression, type Local, assignment, binary, newLocal } from './tree';

export interface Flow {
  /** For the order of the source. */
  readonly address: number;
  readonly guards: readonly Guard[];
  actions: Action[];
  exit: Exit;
}

export interface Iteration {
  readonly object: Local;
  readonly position: Local;
  readonly item: Local;
  readonly isEach: boolean;
}

export type Exit =
  | { kind: 'goto'; target: Flow; falls?: boolean }
  | { kind: 'branch'; value: Expression; taken: Flow; fall: Flow }
  | {
      kind: 'switch';
      value: Expression;
      cases: { test: Expression; target: Flow }[];
      fallback: Flow;
    }
  | { kind: 'nextKey'; key: Iteration; body: Flow; done: Flow }
  /** `return` follows a `return` or `throw` statement. */
  | { kind: 'end' | 'return' };

export interface FlowGraph {
  readonly entry: Flow;
  /** For each `try`, the flow that takes what is thrown, and leads to the tests that choose a handler. */
  readonly catches: ReadonlyMap<Guard, Flow>;
}

/** A loop changes what is on the stack: the method must be read again, knowing that. */
export class StackChanges extends Error {
  constructor(readonly address: number) {
    super();
  }
}

export function successorsOf({ exit }: Flow): Flow[] {
  switch (exit.kind) {
    case 'goto':
      return [exit.target];
    case 'branch':
      return [exit.fall, exit.taken];
    case 'switch':
      return [...exit.cases.map(({ target }) => target), exit.fallback];
    case 'nextKey':
      return [exit.body, exit.done];
    default:
      return [];
  }
}

export function flowsOf({ entry, catches }: FlowGraph): Flow[] {
  return inFlowOrder(entry, (flow) => [
    ...flow.guards.flatMap((guard) => catches.get(guard) ?? []),
    ...successorsOf(flow),
  ]);
}

/** One way into a run: an empty flow that will hold the assignments to its temporaries. */
interface Arrival extends State {
  readonly edge: Flow;
}

export function lift(
  runs: ReadonlyMap<number, Run>,
  setting: Setting,
  changing: ReadonlySet<number>,
): FlowGraph {
  const flows = new Map<Run, Flow>();
  for (const run of runs.values()) flows.set(run, emptyFlow(run.address, run.guards));
  const arrivals = new Map<Run, Arrival[]>();
  const begun = new Map<Run, State>();
  const merged = new Set<Expression>();
  const catches = new Map<Guard, Flow>();

  function pass({ edge, stack }: Arrival, run: Run, state: State): void {
    if (stack.length !== state.stack.length)
      throw new Damage('its stack has two heights in one place');
    setting.budget.spend(stack.length);
    const moves = state.stack.flatMap((value, at) =>
      value === stack[at] ? [] : [[value, stack[at]] as [Local, Expression]],
    );
    if (moves.some(([target]) => !merged.has(target))) throw new StackChanges(run.address);
    // Round a loop, one temporary may be another's source.
    const isTangled = moves.some(([, value]) => moves.some(([target]) => target === value));
    const staged = moves.map(([target, value]): [Local, Expression] => {
      if (!isTangled) return [target, value];
      const copy = newLocal('temporary');
      edge.actions.push(assignment(copy, value));
      return [target, copy];
    });
    edge.actions.push(...staged.map(([target, value]) => assignment(target, value)));
  }

  function edgeTo(run: Run, from: Flow, state: State, address: number): Flow {
    const edge = emptyFlow(address, from.guards);
    edge.exit = { kind: 'goto', target: flows.get(run) as Flow, falls: true };
    const known = begun.get(run);
    if (known) pass({ ...state, edge }, run, known);
    else if (!arrivals.get(run)?.push({ ...state, edge })) arrivals.set(run, [{ ...state, edge }]);
    return edge;
  }

  function begin(run: Run): State {
    const ways = arrivals.get(run) ?? [];
    const [first = { stack: [], scopes: [] }] = ways;
    const stack = first.stack.map((value, at) => {
      if (!changing.has(run.address) && ways.every((way) => way.stack[at] === value)) return value;
      const temporary = Object.assign(newLocal('temporary'), { writes: 2 });
      merged.add(temporary);
      return temporary;
    });
    const state = { stack, scopes: first.scopes };
    begun.set(run, state);
    for (const way of ways) pass(way, run, state);
    return state;
  }

  function open(guard: Guard): void {
    const caught = Object.assign(newLocal('register', 'error'), { isPinned: true });
    const targets = guard.handlers.map(({ target }) => runs.get(target) as Run);
    const { address, guards } = targets[0] as Run;
    let flow = emptyFlow(address, guards);
    const actions = [assignment(caught, { kind: 'intrinsic', name: 'caught', operands: [] })];
    catches.set(guard, { address, guards: [], actions, exit: { kind: 'goto', target: flow } });
    for (const [at, { type }] of guard.handlers.entries()) {
      const run = targets[at] as Run;
      const value: Expression = { kind: 'coerce', type, isChecked: true, operands: [caught] };
      const fall = edgeTo(run, flow, { stack: [value], scopes: [] }, run.address);
      if (type === ANY) return void (flow.exit = { kind: 'goto', target: fall });
      const taken = emptyFlow(targets[at + 1]?.address ?? run.address, guards);
      const test = binary('is', caught, { kind: 'type', type, operands: [] });
      flow.exit = {
        kind: 'branch',
        value: { kind: 'unary', operator: '!', operands: [test] },
        taken,
        fall,
      };
      flow = taken;
    }
    flow.actions.push({ kind: 'throw', value: caught });
    flow.exit = { kind: 'return' };
    Object.assign(flow, { address: flow.address - 0.5 });
  }

  const first = runs.get(0) as Run;
  const lastAddress = [...runs.keys()].reduce((a, b) => Math.max(a, b));
  for (const run of inFlowOrder(first, (one) => [...handlersOf(one, runs), ...one.successors])) {
    for (const guard of run.guards) if (!catches.has(guard)) open(guard);
    const flow = flows.get(run) as Flow;
    const machine = new Machine(setting, begin(run));
    const last = run.instructions.at(-1) as Instruction;
    const isChoice = last.targets.length > 0 && last.op !== 'jump';
    for (const [at, instruction] of run.instructions.entries())
      if (instruction !== last || !(isChoice || last.op === 'returnvoid'))
        machine.run(instruction, run.instructions[at + 1]);
    const value = !isChoice
      ? undefined
      : last.op === 'lookupswitch'
        ? machine.pop()
        : machine.test(last.op);
    machine.settle();
    const edges = new Map(
      [...new Set(run.successors)].map((next) => [next, edgeTo(next, flow, machine, last.address)]),
    );
    const targets = run.successors.map((next) => edges.get(next) as Flow);
    flow.actions = machine.actions;
    flow.exit = exitOf(last, value, targets);
    if (last.op !== 'returnvoid') continue;
    if (run.address === lastAddress) flow.exit = { kind: 'end' };
    else flow.actions.push({ kind: 'return' });
  }
  return {
    entry: { ...emptyFlow(-1, []), exit: { kind: 'goto', target: flows.get(first) as Flow } },
    catches,
  };
}

function emptyFlow(address: number, guards: readonly Guard[]): Flow {
  return { address, guards, actions: [], exit: { kind: 'end' } };
}

function exitOf(
  { op }: Instruction,
  value: Expression | undefined,
  [first, ...rest]: Flow[],
): Exit {
  if (!first) return { kind: 'return' };
  if (!value) {
    if (first.exit.kind === 'goto') first.exit.falls = op !== 'jump';
    return { kind: 'goto', target: first };
  }
  if (op !== 'lookupswitch') return { kind: 'branch', value, taken: first, fall: rest[0] ?? first };
  const cases = rest.map((target, index) => ({
    test: { kind: 'literal', value: index, operands: [] } satisfies Expression,
    target,
  }));
  return { kind: 'switch', value, cases, fallback: first };
}
