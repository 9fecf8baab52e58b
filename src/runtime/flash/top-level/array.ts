import * as api from '../api';
import {
  CONSTRUCT,
  CONVERT,
  RangeError,
  type ScriptFunction,
  type Value,
  defineClass,
  type int,
  numbered,
  toText,
  type uint,
} from '../language';
import { clampIndex, elementsOf, filtered, hasAnswer, localeTextOf, mapped } from './elements';
import { RETURNINDEXEDARRAY, type Sorting, sortedIndices, sortingBy, sortingOn } from './sorting';

/** @dynamic */
export class ArrayClass {
  static {
    defineClass(this, api.ArrayClass);
  }

  static readonly CASEINSENSITIVE: uint = 1;
  static readonly DESCENDING: uint = 2;
  static readonly UNIQUESORT: uint = 4;
  static readonly RETURNINDEXEDARRAY: uint = 8;
  static readonly NUMERIC: uint = 16;

  static [CONSTRUCT](...args: unknown[]): Value[] {
    const [length] = args;
    if (args.length !== 1 || typeof length !== 'number') return args;
    if (length >>> 0 === length) return new Array<Value>(length);
    throw numbered(RangeError, 1005, `Array index is not a positive integer (${length}).`);
  }

  static [CONVERT](...args: unknown[]): Value[] {
    return ArrayClass[CONSTRUCT](...args);
  }

  /** @same */
  push(this: Value[], ...items: unknown[]): uint {
    return Array.prototype.push.apply(this, items);
  }

  /** @same */
  pop(this: Value[]): Value {
    return Array.prototype.pop.call(this);
  }

  /** @same */
  shift(this: Value[]): Value {
    return Array.prototype.shift.call(this);
  }

  /** @same */
  unshift(this: Value[], ...items: unknown[]): uint {
    return Array.prototype.unshift.apply(this, items);
  }

  /** @same */
  reverse(this: Value[]): Value[] {
    return Array.prototype.reverse.call(this);
  }

  /** @same */
  concat(this: Value[], ...others: unknown[]): Value[] {
    return ([] as unknown[]).concat(this, ...others);
  }

  /** @same */
  slice(this: Value[], start: number = 0, end: number = 4294967295): Value[] {
    return elementsOf(this, clampIndex(start, this.length), clampIndex(end, this.length));
  }

  /** @same */
  splice(this: Value[], start?: number, count?: number, ...items: unknown[]): Value[] {
    if (start === undefined) return undefined as never;
    const from = clampIndex(start, this.length);
    const size = clampIndex(Math.max(0, count ?? Infinity), this.length - from);
    const removed = elementsOf(this, from, from + size);
    Array.prototype.splice.call(this, from, size, ...items);
    return removed;
  }

  insertAt(this: Value[], index: int, element: Value): void {
    Array.prototype.splice.call(this, index, 0, element);
  }

  removeAt(this: Value[], index: int): Value {
    return Array.prototype.splice.call(this, index, 1)[0];
  }

  /** @same */
  indexOf(this: Value[], element: Value, from: int = 0): int {
    return Array.prototype.indexOf.call(this, element, from);
  }

  /** @same 1 */
  lastIndexOf(this: Value[], element: Value, from: int = 2147483647): int {
    return Array.prototype.lastIndexOf.call(this, element, clampIndex(from, this.length));
  }

  /** @same */
  join(this: Value[], separator: string = ','): string {
    return join(this, separator);
  }

  every(this: Value[], test: ScriptFunction | null, self: Value = null): boolean {
    return !hasAnswer(false, this, test, self);
  }

  some(this: Value[], test: ScriptFunction | null, self: Value = null): boolean {
    return hasAnswer(true, this, test, self);
  }

  filter(this: Value[], test: ScriptFunction | null, self: Value = null): Value[] {
    return filtered(this, test, self);
  }

  map(this: Value[], change: ScriptFunction | null, self: Value = null): Value[] {
    return mapped(this, change, self);
  }

  forEach(this: Value[], visit: ScriptFunction | null, self: Value = null): void {
    mapped(this, visit, self);
  }

  /** @helper */
  sort(this: Value[], ...how: unknown[]): Value {
    return sort(this, ...how);
  }

  /** @helper */
  sortOn(this: Value[], names: Value, options?: Value): Value {
    return sortOn(this, names, options);
  }

  /** @prototype @same */
  toString(this: Value[]): string {
    return join(this, ',');
  }

  /** @prototype */
  toLocaleString(this: Value[]): string {
    return localeTextOf(this);
  }
}

/** `list.sort(…)`: the list, or its indices in order, or 0 if `UNIQUESORT` meets a tie. */
export function sort(list: Value[], ...how: unknown[]): Value {
  return rearrange(list, sortingBy(list, how));
}

/** `list.sortOn(…)`, which gives what `sort` does. */
export function sortOn(list: Value[], names: Value, options?: Value): Value {
  return rearrange(list, sortingOn(names, options));
}

function rearrange(list: unknown[], sorting: Sorting): unknown[] | 0 {
  const values = elementsOf(list);
  const indices = sortedIndices(values, sorting);
  if (!indices || sorting.options & RETURNINDEXEDARRAY) return indices ?? 0;
  const holes = indices.map((from) => !(from in list) && values[from] === undefined);
  for (const [to, from] of indices.entries()) {
    if (holes[to]) Reflect.deleteProperty(list, to);
    else list[to] = values[from] as unknown;
  }
  return list;
}

function join(list: Value[], separator: string): string {
  return elementsOf(list)
    .map((element) => toText(element ?? ''))
    .join(separator);
}
