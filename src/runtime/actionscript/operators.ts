/** The operators whose results differ from JavaScript's. */
import { ask, primitiveToNumber, toInteger, toNumber, toText, valueOf } from './convert';
import { running } from './realm';
import { NOTHING, type Value, isMissing, isObject, linkOf } from './value';

/** Marks the objects that `+` takes as text: dates. */
export const ADDS_AS_TEXT = Symbol('adds as text');

/** `a + b + …`: joins where either side is a string, and else adds. */
export function add(first: unknown, second: unknown, ...more: unknown[]): Value {
  let sum = addTwo(first, second);
  for (let i = 0; i < more.length; i++) sum = addTwo(sum, more[i]);
  return sum;
}

function addTwo(left: unknown, right: unknown): number | string {
  if (typeof left === 'number' && typeof right === 'number') return left + right;
  const b = addend(right);
  const a = addend(left);
  const joins = typeof a === 'string' || typeof b === 'string';
  return joins ? toText(a) + toText(b) : toNumber(a) + toNumber(b);
}

function addend(value: unknown): unknown {
  if (!isObject(value)) return value;
  const result = ask(value, value[ADDS_AS_TEXT] && running.version > 5 ? 'toString' : 'valueOf');
  if (result === undefined && linkOf(value)) return toText(value);
  return isObject(result) ? value : result;
}

/** `a == b`. NaN equals itself, and two clips are equal if their paths are. */
export function equals(a: unknown, b: unknown): boolean {
  // SWF 5 asks even two objects for their values.
  if (running.version > 5) return looselyEquals(a, b);
  const right = valueOf(b);
  return looselyEquals(valueOf(a), right);
}

function looselyEquals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isObject(a) === isObject(b)) {
    if (isMissing(a) || isMissing(b)) return isMissing(a) && isMissing(b);
    if (isObject(a) || typeof a === typeof b) return strictEquals(a, b);
    return primitiveToNumber(a) === primitiveToNumber(b);
  }
  const [object, primitive] = isObject(a) ? [a, b] : [b, a];
  const value = valueOf(object);
  return !isObject(value) && equals(primitive, value);
}

/** `a === b`. NaN equals itself, and two clips are equal if their paths are. */
export function strictEquals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === 'number') return a !== a && b !== b;
  if (a === NOTHING || b === NOTHING) return a === undefined || b === undefined;
  const one = linkOf(a);
  const other = one && linkOf(b);
  if (!one || !other) return false;
  const [first, second] = [one.current() ?? one.instance, other.current() ?? other.instance];
  return first._name === second._name && first.path === second.path;
}

/** `a < b`. It is undefined where a side is NaN. */
export function lessThan(a: unknown, b: unknown): Value {
  if (typeof a === 'number' && typeof b === 'number') return a < b || (a >= b ? false : undefined);
  const left = valueOf(a);
  if (isObject(left) && !linkOf(left)) return false;
  const right = valueOf(b);
  if (isObject(right) && !linkOf(right)) return false;
  if (typeof left === 'string' && typeof right === 'string') return left < right;
  return lessThan(primitiveToNumber(left), primitiveToNumber(right));
}

/** `a > b`. It is undefined where a side is NaN. */
export function greaterThan(a: unknown, b: unknown): Value {
  return lessThan(b, a);
}

/** `a >= b`, which Flash takes as "not less": it is true where a side is NaN. */
export function atLeast(a: unknown, b: unknown): boolean {
  return !lessThan(a, b);
}

/** `a <= b`, which Flash takes as "not greater": it is true where a side is NaN. */
export function atMost(a: unknown, b: unknown): boolean {
  return !lessThan(b, a);
}

/** SWF 4's `a / b`. */
export function divide(a: unknown, b: unknown): Value {
  const divisor = toNumber(b);
  const dividend = toNumber(a);
  return divisor === 0 ? '#ERROR#' : dividend / divisor;
}

/** The global `substring`, which counts from 1. A count below 0 takes the rest. */
export function substring(text: unknown, start: unknown, count: unknown): string {
  const length = toInteger(count);
  const from = Math.max(toInteger(start) - 1, 0);
  return toText(text).slice(from, length < 0 ? undefined : from + length);
}

/** The code of a text's first character, or 0. */
export function ord(text: unknown): number {
  return wholeCharacter(toText(text).charCodeAt(0) || 0);
}

/** The character with a code, or none for 0. */
export function chr(code: unknown): string {
  const unit = toInteger(code) & 0xffff;
  return unit === 0 ? '' : String.fromCharCode(wholeCharacter(unit));
}

/** Half of a surrogate pair becomes the replacement character. */
function wholeCharacter(unit: number): number {
  return unit >= 0xd800 && unit <= 0xdfff ? 0xfffd : unit;
}
