/** The shapes that compilers give to `switch`, `for…in` and `a = b = c`, found in a graph. */
import { type Action, isNot } from './actions';
import { type Block, type Case, followersOf, type Graph, type Key, visitBlocks } from './graph';

/** Compilers keep a value here for a moment. Every other register is some variable. */
const SCRATCH = 0;

function uses(action: Action | undefined, op: 'read' | 'store', register = SCRATCH): boolean {
  return action?.op === op && action.register === register;
}

export function findSwitches(graph: Graph): void {
  visitBlocks(graph, (block) => {
    const first = caseAtEndOf(block);
    if (!first || !uses(block.actions[first.start - 1], 'store')) return;
    const cases: Case[] = [first];
    let rest = first.rest;
    const isOwn = (): boolean => rest.entrances === 1 && rest.region === block.region;
    while (isOwn() && uses(rest.actions[0], 'read')) {
      const next = caseAtEndOf(rest);
      if (next?.start !== 1) break;
      cases.push(next);
      rest = next.rest;
    }
    if (isOwn() && rest.actions.length === 0 && rest.exit.kind === 'goto') rest = rest.exit.target;
    block.actions.length = first.start;
    block.exit = { kind: 'switch', cases, fallback: rest };
  });
}

/** Matches a closing `=== constant` or `=== Some.dotted.name`, and the branch on it. */
function caseAtEndOf({
  actions,
  exit,
}: Block): (Case & { start: number; rest: Block }) | undefined {
  const last = actions.at(-1);
  if (exit.kind !== 'branch' || last?.op !== 'binary' || last.operator !== '===') return undefined;
  const gets = (index: number, place: string): boolean => {
    const action = actions[index];
    return action?.op === 'get' && action.place === place && actions[index - 1]?.op === 'push';
  };
  let start = actions.length - 2;
  while (gets(start, 'member')) start -= 2;
  if (gets(start, 'variable')) start--;
  const head = actions[start];
  if (head?.op !== 'push' && head?.op !== 'read') return undefined;
  return { test: actions.slice(start, -1), target: exit.taken, start, rest: exit.fall };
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
    if (repeats && actions.length === 3 && testsForNull(actions, 0) && isNot(actions[2])) {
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
  return exit.kind === 'switch' && exit.cases.some(({ test }) => uses(test[0], 'read'));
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
