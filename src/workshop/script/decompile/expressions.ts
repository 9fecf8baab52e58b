/** What each action does to a stack of expressions. */
import type { Expression, ObjectLiteral, Place } from '../tree';
import { type Action, BytecodeError, type PlaceKind } from './actions';
import { commandOf, literal, variable } from './nodes';
import type { Registers } from './registers';
import type { Stack } from './stack';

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
      const name = stack.pop();
      return { kind: action.op, args: popArguments(stack, machine), name };
    }
    case 'callMethod':
    case 'newMethod': {
      const name = stack.pop();
      const object = stack.pop();
      return { kind: action.op, args: popArguments(stack, machine), object, name };
    }
    case 'array':
    case 'object':
      return collection(action.op, stack, machine);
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
      const bounds = popCount(stack) === 1 ? stack.popMany(4) : [];
      stack.add(commandOf('startDrag', ...bounds, ...lockAndTarget));
      break;
    }
    case 'implements': {
      const constructor = stack.pop();
      const operands = [...popArguments(stack, machine).reverse(), constructor];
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

function popCount(stack: Stack): number {
  const count = stack.pop();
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
function popArguments(stack: Stack, machine: Machine): Expression[] {
  const count = popCount(stack) >>> 0;
  return popList(stack.isGrounded ? Math.min(count, stack.size) : count, stack, machine);
}

function collection(kind: 'array' | 'object', stack: Stack, machine: Machine): Expression {
  const count = popCount(stack);
  if (count < 0 || count >= 2 ** 31) return literal(undefined);
  if (kind === 'array') return { kind, elements: popList(count, stack, machine) };
  machine.spend(count);
  const entries: ObjectLiteral['entries'] = Array.from({ length: count }, () => ({
    value: stack.pop(),
    name: stack.pop(),
  }));
  return { kind, entries: entries.reverse() };
}
