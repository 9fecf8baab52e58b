/**
 * The stack while a list of steps is read. Values and statements stand in one list, in the order in
 * which they run. A value stays an expression unless a statement comes between it and its use.
 */
import type { Expression, Local, Statement } from '../tree';
import { compoundOf, isSameRead } from '../walk';
import { assignment, commandOf, literal } from './nodes';

/** What the stacks of one body share. */
export interface Traffic {
  /** Whether no value that goes on the run-time stack is ever used, so that there need be none. */
  readonly isIdle: boolean;
  pushes: number;
  usedPops: number;
  discards: number;
  newTemporary(): Local;
  isTemporary(local: Local): boolean;
}

interface Slot {
  value?: Expression;
  statement?: Statement;
  height?: number;
}

/** Deeper expressions are split up, because printers and type checkers recurse. */
const MAX_HEIGHT = 100;

const POP: Expression = { kind: 'intrinsic', name: 'pop', operands: [] };

export class Stack {
  private readonly slots: Slot[] = [];
  private readonly values: Slot[] = [];
  /** The height of the tallest expression popped for the node that is being made. */
  private operandHeight = 0;

  /** Below the outermost stack there is only what it has itself put on the run-time stack. */
  constructor(
    private readonly traffic: Traffic,
    private readonly isOutermost = false,
  ) {}

  get size(): number {
    return this.values.length;
  }

  /** Whether there is certainly nothing below the values that it holds. */
  get isGrounded(): boolean {
    return this.traffic.isIdle || (this.isOutermost && this.traffic.pushes === 0);
  }

  /** `arms` are the other stacks from which its operands came. */
  push(value: Expression, ...arms: Stack[]): void {
    let height = this.operandHeight + 1;
    for (const arm of arms) height = Math.max(height, arm.operandHeight + 1);
    this.operandHeight = 0;
    const slot = height > MAX_HEIGHT ? { value: this.hold(value) } : { value, height };
    this.slots.push(slot);
    this.values.push(slot);
  }

  pop(): Expression {
    const slot = this.values.pop();
    if (!slot?.value) return this.underflow();
    const { value, height = 0 } = slot;
    if (slot === this.slots.at(-1)) {
      this.slots.pop();
      this.operandHeight = Math.max(this.operandHeight, height);
      return value;
    }
    slot.value = undefined;
    if (this.isFixed(value)) return value;
    const temporary = this.traffic.newTemporary();
    slot.statement = assignment(temporary, value);
    return temporary;
  }

  popIfFixed(): Expression | undefined {
    const top = this.values.at(-1)?.value;
    return top && this.isFixed(top) ? this.pop() : undefined;
  }

  /** The top values, the deepest first. */
  popMany(count: number): Expression[] {
    return Array.from({ length: count }, () => this.pop()).reverse();
  }

  discard(): void {
    const slot = this.values.pop();
    if (slot?.value) {
      const effect = effectOf(slot.value);
      slot.value = undefined;
      if (slot === this.slots.at(-1)) {
        this.slots.pop();
        if (effect) this.add(effect);
      } else {
        slot.statement = effect;
      }
    } else if (!this.isGrounded) {
      this.traffic.discards++;
      this.add({ kind: 'expression', expression: POP });
    }
  }

  /** Evaluates a value now, and gives an expression that can be used any number of times, later. */
  hold(value: Expression): Expression {
    if (this.isFixed(value)) return value;
    const temporary = this.traffic.newTemporary();
    this.add(assignment(temporary, value));
    return temporary;
  }

  add(statement: Statement): void {
    this.operandHeight = 0;
    if (!this.mergeAsPostfix(statement)) this.slots.push({ statement });
  }

  /** Moves every value to the run-time stack, for code that will look for it there. */
  flush(): void {
    for (const slot of this.values.splice(0)) {
      if (!slot.value) continue;
      this.traffic.pushes++;
      slot.statement = this.traffic.isIdle ? effectOf(slot.value) : commandOf('push', slot.value);
      slot.value = undefined;
    }
  }

  /** An empty stack of the same body. */
  sibling(): Stack {
    return new Stack(this.traffic);
  }

  /** Hands the waiting values, and all that came after them, to the stack of a labelled block. */
  split(): Stack {
    const inner = this.sibling();
    const [first] = this.values;
    for (const slot of first ? this.slots.splice(this.slots.lastIndexOf(first)) : [])
      inner.slots.push(slot);
    for (const slot of this.values.splice(0)) inner.values.push(slot);
    return inner;
  }

  /** Ends the list, and gives its statements. */
  close(): Statement[] {
    this.flush();
    return this.slots.flatMap(({ statement }) => statement ?? []);
  }

  private underflow(): Expression {
    if (this.isGrounded) return literal(undefined);
    this.traffic.usedPops++;
    return this.hold(POP);
  }

  /** Whether it gives the same whenever it is evaluated. */
  isFixed(value: Expression): boolean {
    if (value.kind === 'local') return this.traffic.isTemporary(value);
    return value.kind === 'literal' || value.kind === 'preloaded';
  }

  /** `i` on the stack and then the statement `i++` is the expression `i++`. */
  private mergeAsPostfix(statement: Statement): boolean {
    const top = this.slots.at(-1);
    if (!top?.value || statement.kind !== 'expression') return false;
    const { expression } = statement;
    if (expression.kind !== 'assign' || !isSameRead(top.value, expression.target)) return false;
    const operator = compoundOf(expression)?.operator;
    if (operator !== 'increment' && operator !== 'decrement') return false;
    top.value = { kind: 'postfix', operator, target: expression.target };
    return true;
  }
}

/** What is left to do of a value that nothing uses. */
function effectOf(value: Expression): Statement | undefined {
  if (['literal', 'local', 'preloaded', 'function'].includes(value.kind)) return undefined;
  if (value.kind !== 'postfix') return { kind: 'expression', expression: value };
  const { operator, target } = value;
  return assignment(target, { kind: 'unary', operator, operand: target });
}
