/** Finds in a graph what compilers write for `?:`, `&&`, `||`, `switch` and `for…in`. */
import type { Budget } from './budget';
import { Folder, bare, count } from './fold';
import { type Exit, type Flow, type FlowGraph, flowsOf, successorsOf } from './lift';
import { MOST_DEPTH, depthOf, forgetDepth } from './machine';
import {
  type Expression,
  type Local,
  assignment,
  assignmentIn,
  contains,
  localsOf,
  newLocal,
  opposite,
  walk,
} from './tree';

function expressionsIn({ actions, exit }: Flow): Expression[] {
  return [...actions.flatMap(({ value }) => value ?? []), ...('value' in exit ? [exit.value] : [])];
}

export function reduce(graph: FlowGraph, budget: Budget, findsForIn: boolean): void {
  const all = flowsOf(graph);
  const roots = all.flatMap(expressionsIn);
  for (const root of roots)
    walk(root, (node) => {
      for (const local of localsOf(node)) if (local.role !== 'slot') local.reads = local.writes = 0;
    });
  for (const root of roots) count(root);
  const reducer = new Reducer(graph, all, budget);
  for (const flow of all) reducer.refold(flow);
  for (const flow of all.toReversed()) reducer.reduce(flow);
  for (const flow of flowsOf(graph)) {
    skipEdges(flow);
    if (findsForIn) findForIn(flow);
    // A loop's test comes last, and jumps back. It is a test for leaving.
    const { exit } = flow;
    if (
      exit.kind === 'branch' &&
      exit.taken.address <= flow.address &&
      exit.taken.address < exit.fall.address
    )
      flow.exit = {
        kind: 'branch',
        value: opposite(exit.value),
        taken: exit.fall,
        fall: exit.taken,
      };
  }
}

/** Past the flow that `lift` has put on each way out, if that holds nothing. */
function past(flow: Flow): Flow {
  return flow.actions.length === 0 && flow.exit.kind === 'goto' && flow.exit.falls
    ? flow.exit.target
    : flow;
}

function skipEdges({ exit }: Flow): void {
  if (exit.kind === 'branch')
    Object.assign(exit, { taken: past(exit.taken), fall: past(exit.fall) });
  if (exit.kind !== 'switch') return;
  exit.fallback = past(exit.fallback);
  for (const one of exit.cases) one.target = past(one.target);
}

const isHasNext = (exit: Exit): boolean =>
  exit.kind === 'branch' && exit.value.kind === 'intrinsic' && exit.value.name === 'hasNext';

class Reducer {
  private readonly entrances = new Map<Flow, number>();

  constructor(
    { catches }: FlowGraph,
    all: readonly Flow[],
    private readonly budget: Budget,
  ) {
    const targets = [
      ...all.flatMap((flow) => [...new Set(successorsOf(flow))]),
      ...catches.values(),
    ];
    for (const target of targets) this.enter(target, 1);
  }

  refold(flow: Flow): void {
    const { actions } = flow;
    flow.actions = [];
    this.append(flow, { ...flow, actions });
  }

  reduce(flow: Flow): void {
    while (this.join(flow) || this.choose(flow) || this.shortCut(flow));
    if (flow.exit.kind === 'switch') this.findCases(flow, flow.exit);
  }

  private enter(flow: Flow, by: number): void {
    this.entrances.set(flow, (this.entrances.get(flow) ?? 0) + by);
  }

  private isPrivate(next: Flow, flow: Flow): boolean {
    return next !== flow && this.entrances.get(next) === 1 && next.guards === flow.guards;
  }

  /** Folds as far as it changes anything: the rest has been folded already. */
  private append(flow: Flow, { actions, exit }: Flow): void {
    const folder = new Folder(flow.actions, this.budget);
    this.budget.spend(actions.length / 16);
    for (const action of actions) folder.add(action);
    flow.exit = exit;
    if ('value' in exit) exit.value = folder.into(exit.value);
  }

  private join(flow: Flow): boolean {
    const { exit } = flow;
    if (exit.kind !== 'goto' || !this.isPrivate(exit.target, flow) || isHasNext(exit.target.exit))
      return false;
    const { target } = exit;
    // An edge takes the place of what it leads to.
    if (flow.actions.length === 0 && exit.falls) Object.assign(flow, { address: target.address });
    this.append(flow, target);
    return true;
  }

  /** The temporary that an arm sets, if that is all that it does. */
  private armOf(arm: Flow, flow: Flow): [Local, Expression, Flow] | undefined {
    const [target, value] = assignmentIn(arm.actions[0])?.operands ?? [];
    const isArm = this.isPrivate(arm, flow) && arm.actions.length === 1 && arm.exit.kind === 'goto';
    if (!isArm || target?.kind !== 'local' || target.role !== 'temporary' || !value)
      return undefined;
    return depthOf(value) < MOST_DEPTH
      ? [target, value, (arm.exit as { target: Flow }).target]
      : undefined;
  }

  private choose(flow: Flow): boolean {
    const { exit } = flow;
    if (exit.kind !== 'branch' || exit.taken === exit.fall) return false;
    const [one, other] = [this.armOf(exit.fall, flow), this.armOf(exit.taken, flow)];
    if (!one || !other || one[0] !== other[0] || one[2] !== other[2]) return false;
    const [local, , target] = one;
    local.writes--;
    this.enter(target, -1);
    const value = this.choice(opposite(exit.value), one[1], other[1]);
    new Folder(flow.actions, this.budget).add(assignment(local, value));
    flow.exit = { kind: 'goto', target };
    return true;
  }

  private choice(test: Expression, then: Expression, otherwise: Expression): Expression {
    const isNegated = test.kind === 'unary' && test.operator === '!';
    const [tested, ifTrue, ifFalse] = isNegated
      ? [test.operands[0], otherwise, then]
      : [test, then, otherwise];
    const left =
      tested.kind === 'coerce' && tested.type.local === 'Boolean' ? tested.operands[0] : tested;
    if (left.kind === 'local' && (left === ifTrue || left === ifFalse)) {
      left.reads--;
      if (left === ifTrue) return { kind: 'logical', operator: '||', operands: [left, ifFalse] };
      return { kind: 'logical', operator: '&&', operands: [left, ifTrue] };
    }
    return { kind: 'conditional', operands: [test, then, otherwise] };
  }

  /** A test that leads to another, with which it shares a target. */
  private shortCut(flow: Flow): boolean {
    const { exit } = flow;
    if (exit.kind !== 'branch' || isHasNext(exit)) return false;
    const { fall, taken } = exit;
    const inner = fall.exit;
    if (
      inner.kind !== 'branch' ||
      isHasNext(inner) ||
      fall.actions.length > 0 ||
      !this.isPrivate(fall, flow)
    )
      return false;
    const isOr = past(inner.taken) === past(taken);
    if ((!isOr && past(inner.fall) !== past(taken)) || fall === taken) return false;
    if (Math.max(depthOf(exit.value), depthOf(inner.value)) >= MOST_DEPTH) return false;
    this.enter(past(taken), -1);
    const [second, shared, rest] = isOr
      ? [inner.value, inner.taken, inner.fall]
      : [opposite(inner.value), inner.fall, inner.taken];
    const value: Expression = isOr
      ? opposite({
          kind: 'logical',
          operator: '&&',
          operands: [opposite(exit.value), opposite(second)],
        })
      : opposite({ kind: 'logical', operator: '||', operands: [exit.value, second] });
    flow.exit = isOr
      ? { kind: 'branch', value, taken: shared, fall: rest }
      : { kind: 'branch', value, taken: rest, fall: shared };
    // The one way that is left to the shared target may now be the only one.
    if (this.isPrivate(shared, flow)) this.reduce(shared);
    return true;
  }

  /** A `switch` compares its value with each case to get a number, and jumps by that. */
  private findCases(flow: Flow, exit: Extract<Exit, { kind: 'switch' }>): void {
    const targetOf = (index: Expression): Flow | undefined =>
      index.kind === 'literal' && typeof index.value === 'number'
        ? (exit.cases[index.value]?.target ?? exit.fallback)
        : undefined;
    const cases: typeof exit.cases = [];
    let subject: Expression | undefined;
    let rest = bare(exit.value);
    while (rest.kind === 'conditional') {
      const [test, then, otherwise] = rest.operands;
      if (test.kind !== 'binary' || !/^[=!]==$/.test(test.operator)) return;
      const [hit, miss] = test.operator === '===' ? [then, otherwise] : [otherwise, then];
      subject ??= test.operands.findLast(({ kind }) => kind === 'local');
      const target = targetOf(bare(hit));
      if (!target || !subject || !test.operands.includes(subject)) return;
      cases.push({ test: test.operands[test.operands[1] === subject ? 0 : 1], target });
      rest = bare(miss);
    }
    const fallback = targetOf(rest);
    if (!fallback || subject?.kind !== 'local' || subject.role === 'slot') return;
    subject.reads -= cases.length - 1;
    if (subject.writes === 1 && !subject.name && subject.role === 'register')
      Object.assign(subject, { role: 'temporary' });
    const value = new Folder(flow.actions, this.budget).into(subject);
    flow.exit = { kind: 'switch', value, cases, fallback };
  }
}

function findForIn(flow: Flow): void {
  const { exit } = flow;
  if (exit.kind !== 'branch' || !isHasNext(exit) || flow.actions.length > 0) return;
  const [object, position] = exit.value.operands as [Local, Local];
  const isStep = (node: Expression): boolean =>
    node.kind === 'intrinsic' &&
    /At$/.test(node.name) &&
    node.operands[0] === object &&
    node.operands[1] === position;
  const first = expressionsIn(exit.taken).find((root) => contains(root, isStep));
  if (object.writes !== 1 || position.writes !== 1 || position.reads !== (first ? 2 : 1)) return;
  if (first && isStep(first) && exit.taken.actions[0]?.value !== first) return;
  const item = newLocal('item');
  let isEach = true;
  if (first && isStep(first)) exit.taken.actions.shift();
  else if (first)
    walk(first, (node) => {
      const at = (node.operands as Expression[]).findIndex(isStep);
      if (at < 0) return;
      isEach = (node.operands[at] as { name: string }).name === 'valueAt';
      (node.operands as Expression[])[at] = item;
      forgetDepth(node);
    });
  if (first) object.reads--;
  flow.exit = {
    kind: 'nextKey',
    key: { object, position, item, isEach },
    body: exit.taken,
    done: exit.fall,
  };
}
