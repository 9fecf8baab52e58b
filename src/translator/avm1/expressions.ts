/** What each action does to a stack of expressions. */
import type { Expression, ObjectLiteral, Place, Switch } from '../tree';
import { type Action, BytecodeError, type PlaceKind } from './actions';
import { assignment, commandOf, literal, variable } from './nodes';
import type { Registers } from './registers';
import type { Stack } from './stack';

const NOTHING = literal(undefined);
const MAX_COMPUTED_COUNT = 8;

export interface Machine {
  readonly registers: Registers;
  readonly spend: (work: number) => void;
  /** Called when keys go on the run-time stack. */
  readonly onKeys: () => void;
}

export function perform(action: Action, stack: Stack, machine: Machine): void {
  const value = resultOf(action, stack, machine);
  if (value) stack.push(value);
}

function resultOf(action: Action, stack: Stack, machine: Machine): Expression | undefined {
  switch (action.op) {
    case 'push':
      return literal(action.value);
    case 'read':
      return machine.registers.read(action.register);
    case 'store':
      if (!machine.registers.has(action.register)) return undefined;
      return {
        kind: 'assign',
        value: stack.pop(),
        target: machine.registers.localOf(action.register),
      };
    case 'unary':
      return { kind: 'unary', operator: action.operator, operand: stack.pop() };
    case 'binary': {
      const right = stack.pop();
      return { kind: 'binary', operator: action.operator, left: stack.pop(), right };
    }
    case 'intrinsic':
      return { kind: 'intrinsic', name: action.name, operands: stack.popMany(action.arity) };
    case 'get':
      return popPlace(action.place, stack);
    case 'set': {
      const value = stack.pop();
      const expression: Expression = {
        kind: 'assign',
        target: popPlace(action.place, stack),
        value,
      };
      if (action.keeps) return expression;
      stack.add({ kind: 'expression', expression });
      return undefined;
    }
    case 'delete': {
      const name = stack.pop();
      if (action.place === 'variable') return { kind: 'delete', target: variable(name) };
      return { kind: 'delete', target: { kind: 'member', object: stack.pop(), name } };
    }
    case 'call':
    case 'new': {
      const kind = action.op;
      return counted(stack, machine, 1, (count, from, [name = NOTHING]) => {
        return { kind, args: popArguments(count, from, machine), name };
      });
    }
    case 'callMethod':
    case 'newMethod': {
      const kind = action.op;
      return counted(stack, machine, 2, (count, from, [object = NOTHING, name = NOTHING]) => {
        return { kind, args: popArguments(count, from, machine), object, name };
      });
    }
    case 'array':
    case 'object':
      return counted(stack, machine, 0, (count, from) =>
        collection(action.op, count, from, machine),
      );
    case 'function':
      if (action.name === '') return action.function;
      stack.add({ kind: 'functionDeclaration', name: action.name, function: action.function });
      return undefined;
    default:
      performForEffect(action, stack, machine);
      return undefined;
  }
}

function performForEffect(action: Action, stack: Stack, machine: Machine): void {
  switch (action.op) {
    case 'command':
      stack.add(commandOf(action.name, ...stack.popMany(action.arity)));
      break;
    case 'var': {
      const value = action.hasValue ? stack.pop() : undefined;
      stack.add({ kind: 'var', name: stack.pop(), ...(value && { value }) });
      break;
    }
    case 'enumerate': {
      const operand = stack.pop();
      stack.flush();
      stack.add(commandOf('pushKeys', action.byName ? variable(operand) : operand));
      machine.onKeys();
      break;
    }
    case 'startDrag': {
      const lockAndTarget = stack.popMany(2);
      const bounds = countOf(stack.pop()) === 1 ? stack.popMany(4) : [];
      stack.add(commandOf('startDrag', ...bounds, ...lockAndTarget));
      break;
    }
    case 'implements': {
      const constructor = stack.pop();
      const operands = [
        ...popArguments(countOf(stack.pop()), stack, machine).reverse(),
        constructor,
      ];
      stack.add({ kind: 'command', name: 'implements', operands });
      break;
    }
    case 'pop':
      stack.discard();
      break;
    case 'duplicate': {
      const value = stack.hold(stack.pop());
      stack.push(value);
      stack.push({ ...value });
      break;
    }
    case 'swap':
      swap(stack);
  }
}

function swap(stack: Stack): void {
  const top = stack.pop();
  const below = stack.pop();
  // A literal can be evaluated at any time, so the other need not be held.
  const isFree = top.kind === 'literal' || below.kind === 'literal';
  const heldBelow = isFree ? below : stack.hold(below);
  stack.push(top);
  stack.push(heldBelow);
}

function popPlace(kind: PlaceKind, stack: Stack): Place {
  const last = stack.pop();
  if (kind === 'variable') return variable(last);
  if (kind === 'member') return { kind, object: stack.pop(), name: last };
  return { kind, target: stack.pop(), index: last };
}

/**
 * Makes a node whose count lies under `above` other operands. A count that is known only at run
 * time gives a `switch`, with a case for each small count.
 */
function counted(
  stack: Stack,
  { registers }: Machine,
  above: number,
  make: (count: number, from: Stack, operands: Expression[]) => Expression,
): Expression {
  const [count = NOTHING, ...operands] = stack.popMany(above + 1);
  if (count.kind === 'literal') return make(countOf(count), stack, operands);
  stack.flush();
  const value = stack.hold({ kind: 'intrinsic', name: 'int', operands: [count] });
  const held = operands.map((operand) => stack.hold(operand));
  const result = registers.newTemporary();
  const cases = Array.from(
    { length: MAX_COMPUTED_COUNT + 1 },
    (_, each): Switch['cases'][number] => {
      const arm = stack.sibling();
      arm.add(assignment(result, make(each, arm, held)));
      return { test: literal(each), body: [...arm.close(), { kind: 'break' }] };
    },
  );
  const refusal = literal(`A computed count of values is not from 0 to ${MAX_COMPUTED_COUNT}`);
  stack.add({
    kind: 'switch',
    value,
    cases: [...cases, { body: [{ kind: 'throw', value: refusal }] }],
  });
  return result;
}

function countOf(count: Expression): number {
  if (count.kind !== 'literal') {
    throw new BytecodeError('it works out how many values an action takes only as it runs');
  }
  return Math.trunc(Number(count.value)) || 0;
}

function popList(count: number, stack: Stack, machine: Machine): Expression[] {
  machine.spend(count);
  return Array.from({ length: count }, () => stack.pop());
}

/** A call takes no more arguments than the stack holds. */
function popArguments(wanted: number, stack: Stack, machine: Machine): Expression[] {
  const count = wanted >>> 0;
  return popList(stack.isGrounded ? Math.min(count, stack.size) : count, stack, machine);
}

function collection(kind: Action['op'], count: number, stack: Stack, machine: Machine): Expression {
  if (count < 0 || count >= 2 ** 31) return literal(undefined);
  if (kind === 'array') return { kind, elements: popList(count, stack, machine) };
  machine.spend(count);
  const entries: ObjectLiteral['entries'] = Array.from({ length: count }, () => ({
    value: stack.pop(),
    name: stack.pop(),
  }));
  return { kind: 'object', entries: entries.reverse() };
}
