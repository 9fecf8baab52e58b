/** Gives statements the forms that their author would have written. None of it changes their meaning. */
import type { Expression, Jump, Loop, Place, Statement } from '../tree';
import { bodiesOf, compoundOf, isSameRead, textOf, walk } from '../walk';
import { opposite, variable } from '../avm1/nodes';

/** Every `break` and `continue` so far, by the label of the statement that it belongs to. */
export type Jumps = Map<string, Jump[]>;

export function ifStatement(
  test: Expression,
  then: Statement[],
  otherwise: Statement[],
): Statement {
  if (then.length > 0 || otherwise.length === 0) return { kind: 'if', test, then, otherwise };
  return { kind: 'if', test: opposite(test), then: otherwise, otherwise: [] };
}

/** Makes a `while`, `for` or `do` loop of an endless one. */
export function loopStatement(label: string, body: Statement[], jumps: Jumps): Statement {
  const testOf = (statement: Statement | undefined): Expression | undefined => {
    if (statement?.kind !== 'if' || statement.otherwise.length > 0) return undefined;
    const [only] = statement.then;
    return only?.kind === 'break' && only.label === label ? opposite(statement.test) : undefined;
  };
  // Code may move into the loop's head only if no `continue` passes it by.
  const isTailFree = !jumps.get(label)?.some(({ kind }) => kind === 'continue');
  /** A jump to the end of a block that closes the body is a `continue`. */
  const opened = (statements: Statement[]): Statement[] => {
    const last = statements.at(-1);
    if (last?.kind === 'if')
      Object.assign(last, { then: opened(last.then), otherwise: opened(last.otherwise) });
    if (last?.kind !== 'block') return statements;
    for (const jump of jumps.get(last.label ?? '') ?? [])
      Object.assign(jump, { kind: 'continue', label });
    return [...statements.slice(0, -1), ...opened(last.body)];
  };

  const firstTest = testOf(body[0]);
  const lastTest = testOf(body.at(-1));
  if (!firstTest && lastTest && isTailFree) {
    return { kind: 'doWhile', label, body: opened(body.slice(0, -1)), test: lastTest };
  }
  const rest = firstTest ? body.slice(1) : body;
  const isEndless = !firstTest || (firstTest.kind === 'literal' && firstTest.value === true);
  const loop: Loop = { kind: 'loop', label, update: [], body: rest };
  if (!isEndless) loop.test = firstTest;
  const start = isTailFree ? updateStart(rest, firstTest) : rest.length;
  if (start === rest.length) return loop;
  loop.update = rest
    .slice(start)
    .flatMap((each) => (each.kind === 'expression' ? each.expression : []));
  loop.body = opened(rest.slice(0, start));
  return loop;
}

const MAX_UPDATES = 3;

/** The update is what a `continue` jumps to, or else a last step of something that the test reads. */
function updateStart(body: Statement[], test: Expression | undefined): number {
  const before = body.findLastIndex(({ kind }) => kind !== 'expression');
  if (body[before]?.kind === 'block' && body.length - before <= MAX_UPDATES + 1) return before + 1;
  const last = body.at(-1);
  if (!test || last?.kind !== 'expression' || last.expression.kind !== 'assign') return body.length;
  const isCounter = compoundOf(last.expression) && reads(test, last.expression.target);
  return isCounter ? body.length - 1 : body.length;
}

function reads(expression: Expression, place: Place): boolean {
  let found = false;
  walk(expression, (node) => {
    found ||= node.kind === place.kind && isSameRead(node, place);
    return node.kind !== 'function';
  });
  return found;
}

export function tidyList(statements: Statement[]): Statement[] {
  const list: Statement[] = [];
  let told: number | undefined;
  let isRetargeted = false;
  for (const statement of statements) {
    if (statement.kind === 'loop') takeInit(statement, list);
    const target = targetOf(statement);
    const isReset = target !== undefined && textOf(target) === '';
    if (isReset && told !== undefined && closeTellTarget(list, told)) {
      [told, isRetargeted] = [undefined, false];
      continue;
    }
    if (target) {
      // A block ends with the target that it found, and a reset goes back to the script's own clip.
      told = isReset || isRetargeted ? undefined : list.length;
      isRetargeted = !isReset;
    }
    list.push(statement);
    if (['break', 'continue', 'return', 'throw'].includes(statement.kind)) break;
  }
  return list;
}

function takeInit(loop: Loop, before: Statement[]): void {
  const init = before.at(-1);
  const [update] = loop.update;
  if (update?.kind !== 'assign' || loop.init) return;
  const declared = init?.kind === 'var' && variable(init.name);
  const assigned =
    init?.kind === 'expression' && init.expression.kind === 'assign' && init.expression.target;
  const counter = declared || assigned;
  if (!counter || !isSameRead(counter, update.target)) return;
  if (init?.kind !== 'var' && init?.kind !== 'expression') return;
  loop.init = init;
  before.pop();
}

function targetOf(statement: Statement | undefined): Expression | undefined {
  const isSetTarget = statement?.kind === 'command' && statement.name === 'setTarget';
  return isSetTarget ? statement.operands[0] : undefined;
}

function closeTellTarget(list: Statement[], start: number): boolean {
  const target = targetOf(list[start]);
  const body = list.slice(start + 1);
  if (!target || leaves(body, new Set())) return false;
  list.splice(start, Infinity, { kind: 'tellTarget', target, body });
  return true;
}

function leaves(statements: Statement[], inner: Set<string | undefined>): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'return' || statement.kind === 'throw') return true;
    if (statement.kind === 'break' || statement.kind === 'continue')
      return statement.label !== undefined && !inner.has(statement.label);
    if ('label' in statement) inner.add(statement.label);
    return bodiesOf(statement).some((body) => leaves(body, inner));
  });
}

/** Takes away each label that no jump needs, and numbers the rest from 1. */
export function trimLabels(body: Statement[]): void {
  const names = new Map<string | undefined, string>();
  const visit = (statements: Statement[], loop?: string, breakable?: string): void => {
    for (const statement of statements) {
      const { kind } = statement;
      const label = 'label' in statement ? statement.label : undefined;
      if (kind === 'break' || kind === 'continue') {
        if (!label || label === (kind === 'break' ? breakable : loop)) delete statement.label;
        else names.set(label, (statement.label = names.get(label) ?? `label${names.size + 1}`));
        continue;
      }
      const isLoop = kind === 'loop' || kind === 'doWhile' || kind === 'forIn';
      for (const inner of bodiesOf(statement)) {
        visit(inner, isLoop ? label : loop, isLoop || kind === 'switch' ? label : breakable);
      }
      if (!('label' in statement)) continue;
      if (names.has(label)) statement.label = names.get(label);
      else delete statement.label;
    }
  };
  visit(body);
}
