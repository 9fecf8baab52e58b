/** What operators make of constants, in the plain cases that protectors use. Elsewhere, nothing. */
import { parseNumber } from '../../runtime/actionscript/numerals';
import type { BinaryOperator, Primitive } from '../tree';
import type { Action } from './actions';

type Result = number | boolean | undefined;

const ON_NUMBERS: Partial<Record<BinaryOperator, (a: number, b: number) => Result>> = {
  numberAdd: (a, b) => a + b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => (a < 0 ? undefined : a >>> b),
  numberEquals: (a, b) => a === b,
  '==': (a, b) => a === b,
  numberLess: (a, b) => a < b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
};

/** Before SWF 7 a string is as true as the number that it spells. */
export function truthOf(value: Primitive, version: number): boolean {
  return Boolean(typeof value === 'string' && version < 7 ? parseNumber(value, version) : value);
}

export function arityOf(action: Action): number {
  if (action.op === 'intrinsic') return action.arity;
  return action.op === 'binary' ? 2 : 1;
}

/** Never NaN or an infinity, on which the versions differ. */
export function fold(
  action: Action,
  [first, second]: readonly Primitive[],
  version: number,
): Result {
  const result =
    action.op === 'binary' ? ofTwo(action.operator, first, second) : ofOne(action, first, version);
  return typeof result === 'number' && !Number.isFinite(result) ? undefined : result;
}

function ofTwo(operator: BinaryOperator, left: Primitive, right: Primitive): Result {
  if (typeof left === 'string' && typeof right === 'string') {
    return ['eq', '==', '==='].includes(operator) ? left === right : undefined;
  }
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a === undefined || b === undefined) return undefined;
  if (operator === '===') return typeof left === typeof right ? a === b : undefined;
  return ON_NUMBERS[operator]?.(a, b);
}

function ofOne(action: Action, operand: Primitive, version: number): Result {
  const name = action.op === 'unary' ? action.operator : action.op === 'intrinsic' && action.name;
  if (name === '!') return !truthOf(operand, version);
  if (typeof operand === 'string') {
    const code = operand.charCodeAt(0);
    return (name === 'ord' || name === 'mbord') && code < 0x80 ? code : undefined;
  }
  const number = numberOf(operand);
  if (number === undefined) return undefined;
  if (name === 'increment') return number + 1;
  if (name === 'decrement') return number - 1;
  return name === 'Number' ? number : undefined;
}

function numberOf(value: Primitive): number | undefined {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}
