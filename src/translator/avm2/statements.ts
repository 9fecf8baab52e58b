/** Turns structured steps into the statements that their author would have written. */
import type { Step } from '../structure/structure';
import { bare } from './fold';
import type { Iteration } from './lift';
import type { Action } from './machine';
import {
  type Expression,
  type Jump,
  type Local,
  type Loop,
  type Statement,
  assignment,
  assignmentIn,
  bodiesOf,
  contains,
  isSameRead,
  literal,
  newLocal,
  opposite,
} from './tree';

type Steps = readonly Step<Action, Iteration>[];

const MOST_UPDATES = 3;

export function statementsOf(steps: Steps, onDispatch: () => void): Statement[] {
  const body = new Builder(onDispatch).list(steps);
  const last = body.at(-1);
  if (last?.kind === 'return' && !last.value) body.pop();
  trimLabels(body);
  return body;
}

/** Whether nothing after these statements can run. */
export function leaves(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (last?.kind === 'if' || last?.kind === 'try') return bodiesOf(last).every(leaves);
  return /^(break|continue|return|throw)$/.test(last?.kind ?? '');
}

function ifStatement(test: Expression, then: Statement[], otherwise: Statement[]): Statement[] {
  if (then.length === 0 && otherwise.length > 0) return ifStatement(opposite(test), otherwise, []);
  return [{ kind: 'if', value: test, then, otherwise }];
}

class Builder {
  /** Every `break` and `continue` so far, by the label of its statement. */
  private readonly jumps = new Map<string, Jump[]>();
  private lastFilled: Statement[] = [];
  private readonly states = new Map<string, Local>();

  constructor(private readonly onDispatch: () => void) {}

  list(steps: Steps): Statement[] {
    const list: Statement[] = [];
    for (const step of steps) {
      for (const statement of this.step(step, list)) list.push(statement);
      if (leaves(list)) break;
    }
    return list;
  }

  private jump(kind: Jump['kind'], label: string): Jump {
    const jump = { kind, label };
    if (!this.jumps.get(label)?.push(jump)) this.jumps.set(label, [jump]);
    return jump;
  }

  /** A test is the last of a block's actions. */
  private step(step: Steps[number], before: Statement[]): Statement[] {
    const valueOf = (action: Statement | undefined): Expression =>
      (action as { value: Expression }).value;
    switch (step.kind) {
      case 'actions':
        this.lastFilled = before;
        return step.actions.map((action) => ({ ...action }));
      case 'if': {
        const test = opposite(valueOf(step.actions.at(-1)));
        const own = step.actions.slice(0, -1).map((action) => ({ ...action }));
        return [...own, ...ifStatement(test, this.list(step.fall), this.list(step.taken))];
      }
      case 'loop':
        return [this.loop(step.label, this.list(step.body), before)];
      case 'block':
        return [{ kind: 'block', label: step.label, body: this.list(step.body) }];
      case 'forIn':
        return [this.forIn(step.label, step.key, this.list(step.body), before)];
      case 'switch': {
        // A labelled block may have come between the switch and its value.
        const value = valueOf(this.lastFilled.pop());
        const cases = step.cases.map(({ test, body }) => ({
          test: test && valueOf(test[0]),
          body: this.list(body),
        }));
        const last = cases.at(-1);
        if (last && !last.test && last.body.length === 0) cases.pop();
        return [{ kind: 'switch', label: step.label, value, cases }];
      }
      case 'break':
      case 'continue':
        return [this.jump(step.kind, step.label)];
      case 'end':
        return [{ kind: 'return' }];
      case 'try': {
        return [
          {
            kind: 'try',
            body: this.list(step.body),
            handler: this.list(step.handler ?? []),
          },
        ];
      }
      case 'dispatch': {
        const state = newLocal('register', 'step');
        this.onDispatch();
        this.states.set(step.label, state);
        const cases = step.cases.map((steps, index) => ({
          test: literal(index),
          body: this.list(steps),
        }));
        const body: Statement[] = [{ kind: 'switch', value: state, cases }];
        return [
          assignment(state, literal(0)),
          { kind: 'loop', label: step.label, init: [], update: [], body },
        ];
      }
      case 'dispatchTo':
        return [
          assignment(this.states.get(step.label) as Local, literal(step.index)),
          this.jump('continue', step.label),
        ];
      default:
        return [];
    }
  }

  /** A jump to the end of a block that closes a loop's body is a `continue`. */
  private opened(statements: Statement[], label: string): Statement[] {
    const last = statements.at(-1);
    if (last?.kind === 'if')
      Object.assign(last, {
        then: this.opened(last.then, label),
        otherwise: this.opened(last.otherwise, label),
      });
    if (last?.kind !== 'block') return statements;
    for (const jump of this.jumps.get(last.label ?? '') ?? [])
      Object.assign(jump, { kind: 'continue', label });
    return [...statements.slice(0, -1), ...this.opened(last.body, label)];
  }

  /** Makes a `while`, `for` or `do` loop of an endless one. */
  private loop(label: string, body: Statement[], before: Statement[]): Statement {
    const testOf = (statement: Statement | undefined): Expression | undefined => {
      if (statement?.kind !== 'if' || statement.otherwise.length > 0) return undefined;
      const [only] = statement.then;
      return only?.kind === 'break' && only.label === label ? opposite(statement.value) : undefined;
    };
    // Code may move into the loop's head only if no `continue` passes it by.
    const isTailFree = !this.jumps.get(label)?.some(({ kind }) => kind === 'continue');
    const [test, lastTest] = [testOf(body[0]), testOf(body.at(-1))];
    if (!test && lastTest && isTailFree)
      return {
        kind: 'doWhile',
        label,
        body: this.opened(body.slice(0, -1), label),
        value: lastTest,
      };
    const rest = test ? body.slice(1) : body;
    const start = isTailFree ? updateStart(rest, test) : rest.length;
    const update = rest.slice(start).map((each) => (each as { value: Expression }).value);
    const loop: Loop = {
      kind: 'loop',
      label,
      init: [],
      test,
      update,
      body: this.opened(rest.slice(0, start), label),
    };
    const [counter] = assignmentIn(before.at(-1))?.operands ?? [];
    if (
      counter &&
      update.some(({ kind, operands }) => kind === 'assign' && isSameRead(operands[0], counter))
    )
      loop.init = before.splice(-1);
    return loop;
  }

  private forIn(label: string, key: Iteration, body: Statement[], before: Statement[]): Statement {
    const { object, position, item, isEach } = key;
    let value: Expression = object;
    const isSetUp = (statement: Statement | undefined): boolean => {
      const [target, given] = assignmentIn(statement)?.operands ?? [];
      if (given && target === object && object.reads === 1) value = given;
      else if (!given || target !== position || bare(given).kind !== 'literal') return false;
      return true;
    };
    while (isSetUp(before.at(-1))) before.pop();
    return { kind: 'forIn', label, isEach, item, value, body: this.opened(body, label) };
  }
}

/** The update is what a `continue` jumps to, or else a last step of something that the test reads. */
function updateStart(body: Statement[], test: Expression | undefined): number {
  const before = body.findLastIndex(({ kind }) => kind !== 'expression');
  if (body[before]?.kind === 'block' && body.length - before <= MOST_UPDATES + 1) return before + 1;
  const [target, value] = assignmentIn(body.at(-1))?.operands ?? [];
  if (!test || !target || !value) return body.length;
  const reads = (root: Expression): boolean => contains(root, (node) => isSameRead(node, target));
  return reads(test) && reads(value) ? body.length - 1 : body.length;
}

/** Takes away each label that no jump needs, and numbers the rest from 1. */
function trimLabels(body: Statement[]): void {
  const names = new Map<string | undefined, string>();
  const visit = (statements: Statement[], loop?: string, breakable?: string): void => {
    for (const statement of statements) {
      const { kind } = statement;
      const own = statement as { label?: string };
      const { label } = own;
      if (kind === 'break' || kind === 'continue') {
        if (label === (kind === 'break' ? breakable : loop)) delete own.label;
        else names.set(label, (own.label = names.get(label) ?? `label${names.size + 1}`));
        continue;
      }
      const isLoop = kind === 'loop' || kind === 'doWhile' || kind === 'forIn';
      for (const inner of bodiesOf(statement))
        visit(inner, isLoop ? label : loop, isLoop || kind === 'switch' ? label : breakable);
      if (label !== undefined) own.label = names.get(label);
    }
  };
  visit(body);
}
