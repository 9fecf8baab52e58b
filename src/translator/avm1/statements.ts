/** Reads nested steps with a stack of expressions, which gives statements, `?:`, `&&` and `||`. */
import type { Expression, Jump, Local, Statement, Switch, Variable } from '../tree';
import { isSameRead } from '../walk';
import { type Action, isNot } from './actions';
import { type Machine, perform } from './expressions';
import type { Key } from './graph';
import { asTest, assignment, commandOf, literal, opposite, variable } from './nodes';
import type { Registers } from './registers';
import { Stack, type Traffic } from './stack';
import { NotAForIn, type Step as AnyStep } from '../structure/structure';
import { ifStatement, type Jumps, loopStatement, tidyList } from '../structure/tidy';

type Step = AnyStep<Action, Key>;
type StepOf<Kind> = Extract<Step, { kind: Kind }>;

export class StatementReader implements Traffic, Machine {
  pushes = 0;
  usedPops = 0;
  discards = 0;
  /** Whether some region became a `switch` in a loop. */
  dispatches = false;
  private jumpCount = 0;
  private readonly jumps: Jumps = new Map();
  private readonly dispatchStates = new Map<string, Local>();

  constructor(
    readonly registers: Registers,
    readonly spend: (work: number) => void,
    readonly isIdle: boolean,
  ) {}

  newTemporary(): Local {
    return this.registers.newTemporary();
  }

  isTemporary(local: Local): boolean {
    return this.registers.isTemporary(local);
  }

  readonly onKeys = (): void => {
    this.pushes++;
    this.usedPops++;
  };

  get stackUses(): number {
    return this.pushes + this.usedPops + this.discards;
  }

  body(steps: Step[]): Statement[] {
    const statements = tidyList(this.read(steps, new Stack(this, true)).close());
    const last = statements.at(-1);
    if (last?.kind === 'return' && isSameRead(last.value, literal(undefined))) statements.pop();
    return statements;
  }

  private list(steps: Step[]): Statement[] {
    return tidyList(this.read(steps).close());
  }

  private read(steps: Step[], stack = new Stack(this)): Stack {
    for (const step of steps) this.step(step, stack);
    return stack;
  }

  private run(actions: Action[], stack: Stack): Stack {
    for (const action of actions) perform(action, stack, this);
    return stack;
  }

  /** Values may wait on the stack across a statement, unless it jumps or reaches below its own. */
  private nest(stack: Stack, build: () => Statement | undefined): void {
    const before = this.stackUses + this.jumpCount;
    const statement = build();
    if (this.stackUses + this.jumpCount !== before) stack.flush();
    if (statement) stack.add(statement);
  }

  private step(step: Step, stack: Stack): void {
    switch (step.kind) {
      case 'actions':
        this.run(step.actions, stack);
        return;
      case 'if':
        return isShortCut(step) ? this.shortCut(step, stack) : this.branch(step, stack);
      case 'loop':
        return this.nest(stack, () => loopStatement(step.label, this.list(step.body), this.jumps));
      case 'block': {
        const body = tidyList(this.read(step.body, stack.split()).close());
        return stack.add({ kind: 'block', label: step.label, body });
      }
      case 'forIn':
        return this.forIn(step, stack);
      case 'switch': {
        const value = stack.pop();
        return this.nest(stack, () => this.switch(step, value));
      }
      case 'with': {
        const object = stack.pop();
        return this.nest(stack, () => ({ kind: 'with', object, body: this.list(step.body) }));
      }
      case 'try':
        return this.nest(stack, () => this.try(step));
      case 'dispatch':
        return this.dispatch(step, stack);
      case 'dispatchTo':
        stack.add(assignment(this.stateOf(step.label), literal(step.index)));
        return this.jump({ kind: 'continue', label: step.label }, stack);
      case 'break':
      case 'continue':
        return this.jump({ ...step }, stack);
      default: {
        const value = step.kind === 'end' ? literal(undefined) : stack.pop();
        stack.add({ kind: step.kind === 'throw' ? 'throw' : 'return', value });
        while (stack.size > 0) stack.discard();
      }
    }
  }

  private jump(jump: Jump & { label: string }, stack: Stack): void {
    this.jumpCount++;
    if (!this.jumps.get(jump.label)?.push(jump)) this.jumps.set(jump.label, [jump]);
    stack.flush();
    stack.add(jump);
  }

  private branch(step: StepOf<'if'>, stack: Stack): void {
    const test = opposite(this.run(step.actions, stack).pop());
    const before = this.stackUses + this.jumpCount;
    // A typed `catch`, and some compilers' `switch`, test a copy of a value that the arms then use.
    const copy = step.actions.some(({ op }) => op === 'duplicate') ? stack.popIfFixed() : undefined;
    const readArm = (steps: Step[]): Stack => {
      const arm = new Stack(this);
      if (copy) arm.push({ ...copy });
      return this.read(steps, arm);
    };
    const [fall, taken] = [readArm(step.fall), readArm(step.taken)];
    const isSealed = this.stackUses + this.jumpCount === before;
    if (isSealed && fall.size === 1 && taken.size === 1) {
      this.conditional(test, fall, taken, stack);
      return;
    }
    const statement = ifStatement(test, tidyList(fall.close()), tidyList(taken.close()));
    if (this.stackUses + this.jumpCount !== before) stack.flush();
    stack.add(statement);
  }

  /** Each arm leaves one value. Flash puts the arm for true second, after the jump. */
  private conditional(test: Expression, yes: Stack, no: Stack, stack: Stack): void {
    const [ifYes, ifNo] = [yes.pop(), no.pop()];
    const [then, otherwise] = [yes.close(), no.close()];
    if (stack.isFixed(ifYes) && isSameRead(ifYes, ifNo)) {
      stack.add(ifStatement(test, tidyList(then), tidyList(otherwise)));
      stack.push(ifYes);
    } else if (then.length + otherwise.length > 0) {
      const result = this.newTemporary();
      then.push(assignment(result, ifYes));
      otherwise.push(assignment(result, ifNo));
      stack.add(ifStatement(test, then, otherwise));
      stack.push(result);
    } else if (test.kind === 'unary' && test.operator === '!') {
      stack.push(
        { kind: 'conditional', test: test.operand, then: ifNo, otherwise: ifYes },
        yes,
        no,
      );
    } else {
      stack.push({ kind: 'conditional', test, then: ifYes, otherwise: ifNo }, yes, no);
    }
  }

  /** The left value is copied and tested; one way keeps it, and the other pops it and goes on. */
  private shortCut(step: StepOf<'if'>, stack: Stack): void {
    const isAnd = isNot(step.actions.at(-1));
    const left = this.run(step.actions.slice(0, isAnd ? -2 : -1), stack).pop();
    const before = this.stackUses + this.jumpCount;
    const arm = this.read(withoutFirstAction(step.fall));
    const right = arm.size === 1 && this.stackUses + this.jumpCount === before && arm.pop();
    const rest = arm.close();
    if (right && rest.length === 0) {
      stack.push({ kind: 'logical', operator: isAnd ? '&&' : '||', left, right }, arm);
      return;
    }
    const result = this.newTemporary();
    const test = isAnd ? asTest(result) : opposite(result);
    stack.add(assignment(result, left));
    if (right) {
      stack.add(ifStatement(test, [...rest, assignment(result, right)], []));
      stack.push(result);
    } else {
      this.pushes++;
      stack.flush();
      stack.add(ifStatement(test, rest, this.isIdle ? [] : [commandOf('push', result)]));
    }
  }

  private forIn(step: StepOf<'forIn'>, stack: Stack): void {
    const operand = stack.pop();
    this.nest(stack, () => {
      const before = this.stackUses;
      const body = this.list(step.body);
      // The keys are on the same stack, so a body that disturbs it changes which keys come.
      if (this.stackUses !== before) throw new NotAForIn();
      const { label, key } = step;
      return {
        kind: 'forIn',
        label,
        object: step.byName ? variable(operand) : operand,
        key: this.placeOf('name' in key ? key.name : key.register),
        declares: 'name' in key && key.declares,
        body,
      };
    });
  }

  private switch({ label, cases }: StepOf<'switch'>, value: Expression): Switch {
    const built = cases.map(({ test, body }) => ({
      ...(test && { test: this.run(test, new Stack(this)).pop() }),
      body: this.list(body),
    }));
    const last = built.at(-1);
    if (last && !last.test && last.body.length === 0) built.pop();
    return { kind: 'switch', label, value, cases: built };
  }

  private try({ body, caught, handler, finalizer }: StepOf<'try'>): Statement {
    return {
      kind: 'try',
      body: this.list(body),
      ...(handler && { handler: { caught: this.placeOf(caught), body: this.list(handler) } }),
      ...((finalizer ?? !handler) && { finalizer: this.list(finalizer ?? []) }),
    };
  }

  private dispatch({ label, cases }: StepOf<'dispatch'>, stack: Stack): void {
    this.dispatches = true;
    const value = this.stateOf(label);
    stack.add(assignment(value, literal(0)));
    this.nest(stack, () => {
      const built = cases.map((steps, index) => ({ test: literal(index), body: this.list(steps) }));
      return { kind: 'loop', label, update: [], body: [{ kind: 'switch', value, cases: built }] };
    });
  }

  private stateOf(label: string): Local {
    const state = this.dispatchStates.get(label) ?? this.newTemporary();
    this.dispatchStates.set(label, state);
    return { ...state };
  }

  private placeOf(name: string | number): Variable | Local {
    return typeof name === 'string' ? variable(literal(name)) : this.registers.localOf(name);
  }
}

function isShortCut({ actions, taken, fall }: StepOf<'if'>): boolean {
  const copy = actions.at(isNot(actions.at(-1)) ? -2 : -1);
  const [first] = fall;
  const pops = first !== undefined && 'actions' in first && first.actions[0]?.op === 'pop';
  return copy?.op === 'duplicate' && taken.length === 0 && pops;
}

function withoutFirstAction(steps: Step[]): Step[] {
  return steps.map((step, index) =>
    index === 0 && 'actions' in step ? { ...step, actions: step.actions.slice(1) } : step,
  );
}
