/** Puts temporaries back into the expressions that use them, where that keeps the order of evaluation. */
import type { Budget } from './budget';
import { type Action, MOST_DEPTH, depthOf, forgetDepth, isStable } from './machine';
import {
  type Assignment,
  type Expression,
  type Local,
  assignmentIn,
  contains,
  isSameRead,
  localsOf,
  walk,
} from './tree';

/** Adds an expression's reads and writes to its variables' counts, or with -1 takes them off. */
export function count(root: Expression, by = 1): void {
  walk(root, (node) => {
    for (const local of localsOf(node)) local.reads += by;
    const [target] = node.kind === 'assign' || node.kind === 'postfix' ? node.operands : [];
    if (target?.kind !== 'local') return;
    target.writes += by;
    if (node.kind === 'assign') target.reads -= by;
  });
}

export function bare(node: Expression): Expression {
  return node.kind === 'coerce' ? bare(node.operands[0]) : node;
}

/** An author's variable always gets a coerced value, and a compiler's does not. */
function temporaryIn(action: Action | undefined): [Local, Expression] | undefined {
  const [target, value] = assignmentIn(action)?.operands ?? [];
  if (target?.kind !== 'local' || !value || target.writes !== 1) return undefined;
  if (target.isPinned || target.startsEmpty) return undefined;
  const isCompilers = target.role === 'register' && !target.name && value.kind !== 'coerce';
  return target.role === 'temporary' || isCompilers ? [target, value] : undefined;
}

function isHarmless(node: Expression): boolean {
  if (node.kind === 'coerce') return node.isChecked === true || bare(node).kind === 'literal';
  return isStable(node) || node.kind === 'local' || node.kind === 'function';
}

/** `a.b.c`, which an author may have written twice. */
function isPath(node: Expression): boolean {
  if (node.kind === 'member') return node.operands.length === 1 && isPath(node.operands[0]);
  return node.kind === 'variable'
    ? node.operands.length === 0
    : isHarmless(node) && node.kind !== 'function';
}

export class Folder {
  constructor(
    readonly actions: Action[],
    private readonly budget: Budget,
  ) {}

  add(action: Action): void {
    const assigned = assignmentIn(action);
    const [target, value] = assigned?.operands ?? [];
    const isOwn = target?.kind === 'local' && target.role !== 'slot' && target.role !== 'with';
    if (isOwn && target.reads === 0 && value && !target.isPinned) {
      target.writes--;
      return this.add({ kind: 'expression', value });
    }
    if (action.kind === 'expression' && isHarmless(action.value)) return count(action.value, -1);
    if (action.value) action.value = this.into(action.value);
    const joined = assigned && (this.postfix(assigned) ?? this.chain(assigned));
    if (joined) return this.add(joined);
    if (assigned) this.compound(assigned);
    this.actions.push(action);
  }

  /** Gives an expression that comes next, with the temporaries just before it inside. */
  into(root: Expression): Expression {
    const top: Expression = { kind: 'array', operands: [root] };
    for (let last; (last = temporaryIn(this.actions.at(-1))); this.actions.pop()) {
      const [local, value] = last;
      if (local.reads !== 1 || this.place(top, local, value, depthOf(value)) !== true) break;
      local.reads = local.writes = 0;
    }
    return top.operands[0] as Expression;
  }

  /** True if it has put the value in, false if something that matters comes first, and else undefined. */
  private place(
    node: Expression,
    local: Local,
    value: Expression,
    depth: number,
  ): boolean | undefined {
    const operands: Expression[] = node.operands;
    const isLazy = node.kind === 'logical' || node.kind === 'conditional' || node.kind === 'filter';
    for (const [at, operand] of operands.entries()) {
      this.budget.spend(1 / 16);
      // A target or a callee is only found after the other operands have been evaluated.
      const isReference =
        at === 0 &&
        /^(assign|call|new|delete)$/.test(node.kind) &&
        /^(member|variable|slot)$/.test(operand.kind);
      const isTarget = at === 0 && (node.kind === 'assign' || node.kind === 'postfix');
      let result: boolean | undefined;
      if (operand === local && !isTarget) {
        // A member that is called keeps its object, and one in a temporary does not.
        result = depth < MOST_DEPTH && !(at === 0 && node.kind === 'call');
        if (result) operands[at] = value;
      } else if (operand.kind === 'local') {
        if (!isTarget && this.mayChange(operand, value)) result = false;
      } else {
        result = this.place(operand, local, value, depth + 1);
        if (result === undefined && !isReference && !isHarmless(operand)) result = false;
      }
      if (result) forgetDepth(node);
      if (result !== undefined || isLazy) return result ?? false;
    }
    return undefined;
  }

  private mayChange(local: Local, value: Expression): boolean {
    if (local.role === 'slot') return true;
    if (local.role === 'temporary' && local.writes === 1) return false;
    return contains(value, (node) => {
      this.budget.spend(1 / 16);
      return (node.kind === 'assign' || node.kind === 'postfix') && node.operands[0] === local;
    });
  }

  /** `t = x; x = t + 1` is `t = x++`. */
  private postfix({ operands: [target, value] }: Assignment): Action | undefined {
    const [local, read] = temporaryIn(this.actions.at(-1)) ?? [];
    const step = bare(value);
    if (
      !local ||
      !read ||
      step.kind !== 'unary' ||
      (step.operator !== '++' && step.operator !== '--')
    )
      return undefined;
    const source = bare(step.operands[0]);
    if (!isSameRead(bare(read), target) || !target.operands.every(isStable)) return undefined;
    if (source !== local && (source !== target || target.kind !== 'local')) return undefined;
    this.actions.pop();
    count(value, -1);
    if (target.kind !== 'local') count(read, -1);
    const type = value.kind === 'coerce' ? value.type : undefined;
    const postfix: Expression = {
      kind: 'postfix',
      operator: step.operator,
      type,
      operands: [target],
    };
    return { kind: 'expression', value: { kind: 'assign', operands: [local, postfix] } };
  }

  /** `t = v; x = t`, with one more use of `t` to come, is `t = (x = v)`. */
  private chain(assigned: Assignment): Action | undefined {
    const [local, value] = temporaryIn(this.actions.at(-1)) ?? [];
    const [target, given] = assigned.operands;
    const type = given.kind === 'coerce' ? given.type : undefined;
    if (!local || !value || local.reads !== 2 || (type ? given.operands[0] : given) !== local)
      return undefined;
    const isReady = (operand: Expression): boolean =>
      isStable(operand) &&
      operand !== local &&
      !(operand.kind === 'local' && this.mayChange(operand, value));
    if (!target.operands.every(isReady) || depthOf(value) >= MOST_DEPTH) return undefined;
    if (target.kind === 'local' && (target.role === 'temporary' || target.role === 'with'))
      return undefined;
    this.actions.pop();
    local.reads--;
    const inner: Expression = { ...assigned, type, operands: [target, value] };
    return { kind: 'expression', value: { kind: 'assign', operands: [local, inner] } };
  }

  /** `t = a.b; t.c = t.c + 1` is `a.b.c++`. */
  private compound({ operands: [target, value] }: Assignment): void {
    const read = bare(bare(value).operands[0] ?? value);
    if (target.kind !== 'member' || read === target || !isSameRead(target, read)) return;
    for (let last; (last = temporaryIn(this.actions.at(-1))); this.actions.pop()) {
      const [local, path] = last;
      const at = target.operands.indexOf(local);
      if (local.reads !== 2 || at < 0 || read.operands[at] !== local || !isPath(path)) return;
      target.operands[at] = (read.operands as Expression[])[at] = path;
      count(path);
    }
  }
}
