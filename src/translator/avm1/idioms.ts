/** The shapes that compilers give to `switch`, `for…in` and `a = b = c`, found in a graph. */
import { type Action, isNot, push } from './actions';
import {
  type Block,
  type Case,
  type Exit,
  followersOf,
  type Graph,
  type Key,
  visitBlocks,
} from './graph';

/** Compilers keep a value here for a moment. Every other register is some variable. */
const SCRATCH = 0;
const READ_SCRATCH: Action = { op: 'read', register: SCRATCH };
const STRICT_EQUALS: Action = { op: 'binary', operator: '===' };

function uses(action: Action | undefined, op: 'read' | 'store', register = SCRATCH): boolean {
  return action?.op === op && action.register === register;
}

export function findSwitches(graph: Graph): void {
  visitBlocks(graph, (block) => {
    const first = comparisonClosing(block);
    if (!first) return;
    const isStored = uses(block.actions[first.start - 1], 'store');
    const subjectStart = isStored ? first.start : nameStart(block.actions, first.start);
    if (subjectStart === undefined) return;
    const subject = isStored ? [READ_SCRATCH] : block.actions.slice(subjectStart, first.start);

    const cases: Case[] = [first];
    let rest = first.rest;
    const isOwn = (): boolean => rest.entrances === 1 && rest.region === block.region;
    for (let next; isOwn() && (next = comparisonClosing(rest)); rest = next.rest) {
      if (!areSame(rest.actions.slice(0, next.start), subject)) break;
      cases.push(next);
    }
    if (!isStored && cases.length < 2) return;
    if (isOwn() && rest.actions.length === 0 && rest.exit.kind === 'goto') rest = rest.exit.target;
    block.actions.length = first.start;
    block.exit = { kind: 'switch', cases, fallback: rest };
    if (subject.length === 1) return;
    // Flash MX reads the subject again for each case, which a getter can tell.
    block.actions.splice(subjectStart, Infinity, push(true));
    for (const each of cases) each.test = [...subject, ...each.test, STRICT_EQUALS];
  });
}

function areSame(some: Action[], others: Action[]): boolean {
  const isSame = (action: Action, other: object | undefined): boolean =>
    Object.entries(action).every(([key, value]) => Object.is(value, Reflect.get(other ?? {}, key)));
  return some.length === others.length && some.every((action, at) => isSame(action, others[at]));
}

/** Matches a closing `=== constant` or `=== Some.dotted.name`, and the branch on it. */
function comparisonClosing(block: Block): (Case & { start: number; rest: Block }) | undefined {
  const { actions, exit } = block;
  const last = actions.at(-1);
  if (exit.kind !== 'branch' || last?.op !== 'binary' || last.operator !== '===') return undefined;
  const start = nameStart(actions, actions.length - 1);
  if (start === undefined) return undefined;
  return { test: actions.slice(start, -1), target: exit.taken, start, rest: exit.fall };
}

/** Where the constant, register or dotted name starts whose actions end before `end`. */
function nameStart(actions: Action[], end: number): number | undefined {
  const gets = (index: number, place: string): boolean => {
    const action = actions[index];
    return action?.op === 'get' && action.place === place && actions[index - 1]?.op === 'push';
  };
  let start = end - 1;
  while (gets(start, 'member')) start -= 2;
  if (gets(start, 'variable')) start--;
  const op = actions[start]?.op;
  return op === 'push' || op === 'read' ? start : undefined;
}

/**
 * `for…in` puts null and every key on the stack, and pops them until it meets the null. To leave
 * early, it first drains the rest. Changes nothing unless every enumeration has that shape.
 */
export function findForIns(graph: Graph): void {
  const starts: Block[] = [];
  const drains: Block[] = [];
  let enumerations = 0;
  visitBlocks(graph, (block) => {
    splitOffKeyTest(block);
    const { actions, exit } = block;
    enumerations += actions.filter(({ op }) => op === 'enumerate').length;
    if (actions.at(-1)?.op === 'enumerate') starts.push(block);
    const repeats = exit.kind === 'branch' && exit.taken === block;
    // A `return` may drain from under its value.
    const test = actions[0]?.op === 'swap' ? actions.slice(1, 5) : actions;
    if (repeats && test.length === 3 && testsForNull(test, 0) && isNot(test[2])) {
      drains.push(block);
    }
  });
  if (enumerations === 0 || starts.filter(leadsToKeyTest).length !== enumerations) return;
  for (const start of starts) {
    const enumerate = start.actions.pop();
    if (start.exit.kind !== 'goto' || enumerate?.op !== 'enumerate') continue;
    const header = start.exit.target;
    const [store] = header.actions;
    if (header.exit.kind !== 'branch' || store?.op !== 'store') continue;
    const { fall: body, taken: done } = header.exit;
    const key = { register: store.register };
    header.actions = [];
    header.exit = { kind: 'nextKey', byName: enumerate.byName, key, body, done };
  }
  for (const drain of drains) {
    if (drain.exit.kind !== 'branch') continue;
    drain.actions = [];
    drain.exit = { kind: 'goto', target: drain.exit.fall };
  }
}

function testsForNull(actions: Action[], at: number): boolean {
  const [value, test] = actions.slice(at, at + 2);
  const isNull = value?.op === 'push' && (value.value === null || value.value === undefined);
  return isNull && test?.op === 'binary' && test.operator === '==';
}

function isKeyTest(actions: Action[]): boolean {
  return actions.length === 3 && actions[0]?.op === 'store' && testsForNull(actions, 1);
}

function leadsToKeyTest({ actions, exit, region }: Block): boolean {
  if (actions.at(-1)?.op !== 'enumerate' || exit.kind !== 'goto') return false;
  const { target } = exit;
  return target.region === region && target.exit.kind === 'branch' && isKeyTest(target.actions);
}

/** Nothing jumps back to the test of a loop that always leaves early, so it is no block of its own. */
function splitOffKeyTest(block: Block): void {
  const test = block.actions.slice(-3);
  if (block.actions.at(-4)?.op !== 'enumerate' || !isKeyTest(test)) return;
  const header: Block = { ...block, actions: test, entrances: 1 };
  block.actions.length -= test.length;
  block.exit = { kind: 'goto', target: header };
}

/**
 * For Flash Player 6, Flash gives a function the use of the shared registers: it pushes them first,
 * and every `return` jumps to code that pops them back. Here each body has registers of its own.
 */
export function dropRegisterSaving(graph: Graph): void {
  const { entry } = graph.region;
  const saved: number[] = [];
  for (const action of entry.entrances === 1 ? entry.actions : []) {
    if (action.op !== 'read' || saved.includes(action.register)) break;
    saved.push(action.register);
  }
  const blocks: Block[] = [];
  if (saved.length > 0) visitBlocks(graph, (block) => blocks.push(block));
  const [last, other] = blocks.filter(
    ({ exit }) => exit.kind === 'return' || leadsTo(exit, graph.end),
  );
  if (!last || other) return;

  const hasValue = last.exit.kind === 'return';
  if (hasValue && !uses(last.actions.at(-1), 'read')) return;
  const closing = hasValue ? last.actions.slice(0, -1) : last.actions;
  const restored = hasValue ? [...saved, SCRATCH] : saved;
  const restores = restored.every(
    (register, index) =>
      uses(closing.at(-2 * index - 2), 'store', register) &&
      closing.at(-2 * index - 1)?.op === 'pop',
  );
  if (!restores) return;
  last.actions = closing.slice(0, -2 * restored.length);
  entry.actions = entry.actions.slice(saved.length);
  if (!hasValue || last.actions.length > 0) return;
  for (const block of blocks) if (leadsTo(block.exit, last, false)) block.exit = { kind: 'return' };
}

function leadsTo(exit: Exit, target: Block, mayFall = true): boolean {
  return exit.kind === 'goto' && exit.target === target && (mayFall || !exit.falls);
}

/** Takes the scratch register out wherever it only carries a value to the next action or two. */
export function dropScratch(graph: Graph): void {
  const needing = blocksThatNeedScratch(graph);
  if (!needing) return;
  const isNeededAfter = (block: Block): boolean =>
    casesReadScratch(block) || followersOf(block).some((follower) => needing.has(follower));
  visitBlocks(graph, (block) => {
    const { exit } = block;
    if (exit.kind === 'nextKey' && exit.body.entrances === 1 && !needing.has(exit.done)) {
      exit.key = takeKey(exit.body, exit.key, isNeededAfter(exit.body)) ?? exit.key;
    }
    block.actions = withoutScratch(block.actions, isNeededAfter(block));
  });
}

function casesReadScratch({ exit }: Block): boolean {
  return exit.kind === 'switch' && exit.cases.some(({ test }) => needsScratch(test, false));
}

function needsScratch(actions: Action[], isNeededAfter: boolean): boolean {
  const first = actions.find((action) => uses(action, 'read') || uses(action, 'store'));
  return first ? first.op === 'read' : isNeededAfter;
}

/** The blocks that may read it before they write it; undefined if a `throw` could lead to one. */
function blocksThatNeedScratch(graph: Graph): Set<Block> | undefined {
  const needing = new Set<Block>();
  const sources = new Map<Block, Block[]>();
  const handlers: (Block | undefined)[] = [];
  visitBlocks(graph, (block) => {
    if (needsScratch(block.actions, casesReadScratch(block))) needing.add(block);
    const { exit } = block;
    if (exit.kind === 'try') {
      handlers.push(
        exit.finalizer?.entry,
        exit.caught === SCRATCH ? undefined : exit.handler?.entry,
      );
    }
    const setsKey =
      exit.kind === 'nextKey' && 'register' in exit.key && exit.key.register === SCRATCH;
    if (!needsScratch(block.actions, true)) return;
    for (const follower of setsKey ? [exit.done] : followersOf(block)) {
      if (!sources.get(follower)?.push(block)) sources.set(follower, [block]);
    }
  });
  for (const block of needing) sources.get(block)?.forEach((source) => needing.add(source));
  return handlers.some((entry) => entry && needing.has(entry)) ? undefined : needing;
}

/** The body of a `for…in` begins by copying the key to the author's variable. */
function takeKey(body: Block, key: Key, isNeededAfter: boolean): Key | undefined {
  const [first, second, third] = body.actions;
  const rest = body.actions.slice(3);
  if (!('register' in key) || key.register !== SCRATCH || needsScratch(rest, isNeededAfter)) {
    return undefined;
  }
  let taken: Key | undefined;
  if (uses(first, 'read') && second?.op === 'store' && third?.op === 'pop') {
    taken = { register: second.register };
  } else if (first?.op === 'push' && typeof first.value === 'string' && uses(second, 'read')) {
    const declares = third?.op === 'var' && third.hasValue;
    const sets = third?.op === 'set' && third.place === 'variable';
    if (declares || sets) taken = { name: first.value, declares };
  }
  if (taken) body.actions = rest;
  return taken;
}

function withoutScratch(actions: Action[], isNeededAfter: boolean): Action[] {
  const kept: Action[] = [];
  let isNeeded = isNeededAfter;
  for (let index = actions.length - 1, action; (action = actions[index]); index--) {
    const before = actions[index - 1];
    const isLastRead = uses(action, 'read') && !isNeeded;
    if (isLastRead && before?.op === 'set' && uses(actions[index - 2], 'store')) {
      kept.push({ ...before, keeps: true });
      index -= 2;
    } else if (uses(action, 'store')) {
      if (isNeeded) kept.push(action);
      isNeeded = false;
    } else {
      kept.push(action);
      isNeeded ||= isLastRead;
    }
  }
  return kept.reverse();
}
