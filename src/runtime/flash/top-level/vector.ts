import * as api from '../api';
import {
  ABSENT,
  APPLY_TYPE,
  CONVERT,
  type Class,
  DELETE,
  GET,
  HAS,
  HOOKS_FIRST,
  KEYS,
  RangeError,
  SET,
  type ScriptFunction,
  VALUES,
  type Value,
  cast,
  defineClass,
  get,
  type int,
  numbered,
  toText,
  traitsOf,
  uint,
} from '../language';
import { clampIndex, elementsOf, filtered, hasAnswer, localeTextOf, mapped } from './elements';
import { IntClass, NumberClass, UintClass } from './numbers';
import { RETURNINDEXEDARRAY, sortedIndices, sortingBy } from './sorting';

const ELEMENT = Symbol('element');

/** What a vector keeps of JavaScript's arrays. */
interface Elements<T> extends Iterable<T> {
  [index: number]: T;
  readonly length: uint;
}
const Elements = Array as unknown as new <T>() => Elements<T>;

/** An array of one type, with no holes. `newVector` and `toVector` make one. */
export class Vector<T> extends Elements<T> {
  static {
    defineClass(this, api.Vector);
  }

  static readonly [ELEMENT]: Class | null = null;
  /** JavaScript's methods give plain arrays. */
  static readonly [Symbol.species] = Array;

  static [APPLY_TYPE](element: Class | null): Class {
    return vectorOf(element);
  }

  static [CONVERT](source: Value): Value {
    if (source instanceof this) return source;
    if (source === null || typeof source !== 'object') return cast(source ?? '', this);
    const length = uint(get(source, 'length'));
    return new this().#filledWith(Array.from({ length }, (_, at): unknown => get(source, at)));
  }

  /** Its length cannot change. */
  fixed: boolean = false;

  constructor(length: uint = 0, fixed: boolean = false) {
    super();
    this.#resize(length);
    this.fixed = fixed;
  }

  push(...items: T[]): uint {
    this.#mustBeFree();
    return this.#filledWith(items).length;
  }

  pop(): T {
    this.#mustBeFree();
    return (this.length > 0 ? Array.prototype.pop.call(this) : this.#nothing) as T;
  }

  shift(): T {
    this.#mustBeFree();
    return (this.length > 0 ? Array.prototype.shift.call(this) : this.#nothing) as T;
  }

  unshift(...items: T[]): uint {
    this.#mustBeFree();
    this.#splice(0, 0, items);
    return this.length;
  }

  insertAt(index: int, element: T): void {
    this.#mustBeFree();
    this.#splice(index, 0, [element]);
  }

  removeAt(index: int): T {
    this.#mustBeFree();
    if (Math.max(0, index) >= this.length) throw outOfRange(index, this.length);
    return this.#splice(index, 1, [])[0] as T;
  }

  /** Flash lets this change the length of a fixed vector. */
  splice(start: int, count: int = 2147483647, ...items: T[]): Vector<T> {
    const from = clampIndex(start, this.length);
    return this.#another(this.#splice(from, clampIndex(count, this.length - from), items));
  }

  slice(start: int = 0, end: int = 2147483647): Vector<T> {
    const { length } = this;
    return this.#another(elementsOf(this, clampIndex(start, length), clampIndex(end, length)));
  }

  concat(...others: unknown[]): Vector<T> {
    const joined = this.#another(this);
    for (const other of others) joined.#filledWith(cast(other, Vector) as Vector<T>);
    return joined;
  }

  reverse(): Vector<T> {
    Array.prototype.reverse.call(this);
    return this;
  }

  /** By a function of two elements, or by `Array`'s options. */
  sort(how: Value): Vector<T> {
    const [sorting, values] = [sortingBy(this, [how]), [...this]];
    const indices = sortedIndices(values, sorting);
    if (!(sorting.options & RETURNINDEXEDARRAY))
      indices?.forEach((from, to) => (this[to] = values[from] as T));
    return this;
  }

  indexOf(element: Value, from: int = 0): int {
    return Array.prototype.indexOf.call(this, this.#sought(element), from);
  }

  lastIndexOf(element: Value, from: int = 2147483647): int {
    const start = clampIndex(from, this.length);
    return Array.prototype.lastIndexOf.call(this, this.#sought(element), start);
  }

  every(test: ScriptFunction | null, self: Value = null): boolean {
    return !hasAnswer(false, this, test, self);
  }

  some(test: ScriptFunction | null, self: Value = null): boolean {
    return hasAnswer(true, this, test, self);
  }

  filter(test: ScriptFunction | null, self: Value = null): Vector<T> {
    return this.#another(filtered(this, test, self));
  }

  map(change: ScriptFunction | null, self: Value = null): Vector<T> {
    const results = this.#another(mapped(this, change, self));
    results.#resize(this.length);
    return results;
  }

  forEach(visit: ScriptFunction | null, self: Value = null): void {
    mapped(this, visit, self);
  }

  join(separator: string = ','): string {
    return Array.from(this, (element) => toText(element)).join(separator);
  }

  override toString(): string {
    return this.join();
  }

  override toLocaleString(): string {
    return localeTextOf(this);
  }

  get [Symbol.isConcatSpreadable](): boolean {
    return false;
  }

  get [HOOKS_FIRST](): boolean {
    return true;
  }

  [GET](key: Value): Value {
    if (key === 'length') return this.length;
    const index = numberIn(key);
    if (index === undefined) return ABSENT;
    if (!(index in this)) throw outOfRange(index, this.length);
    return this[index];
  }

  [SET](key: Value, value: Value): Value {
    if (key === 'length') {
      this.#mustBeFree();
      return this.#resize(uint(value));
    }
    const index = numberIn(key);
    if (index === undefined) return ABSENT;
    const element = this.#coerce(value);
    if (!(index in this) && (this.fixed || index !== this.length))
      throw outOfRange(index, this.length);
    this[index] = element;
  }

  [HAS](key: Value): boolean {
    return key === 'length' || (numberIn(key) ?? -1) in this;
  }

  [DELETE](): boolean {
    return true;
  }

  [KEYS](): Value[] {
    return Array.from(this, (_, index) => index);
  }

  [VALUES](): Iterable<Value> {
    return this;
  }

  /** What an empty one gives for its last element. */
  get #nothing(): 0 | undefined {
    return isNumeric(elementTypeOf(this)) ? 0 : undefined;
  }

  #sought(value: unknown): unknown {
    return isNumeric(elementTypeOf(this)) ? this.#coerce(value) : value;
  }

  #coerce(value: unknown): T {
    const type = elementTypeOf(this);
    return (type ? cast(value, type) : value) as T;
  }

  #mustBeFree(): void {
    if (this.fixed) throw numbered(RangeError, 1126, 'Cannot change the length of a fixed Vector.');
  }

  #resize(length: number): void {
    const blank = (this.#nothing ?? (elementTypeOf(this) ? null : undefined)) as T;
    while (this.length < length) this[this.length] = blank;
    (this as { length: number }).length = length;
  }

  #filledWith(values: Iterable<unknown>): this {
    for (const value of values) {
      const element = this.#coerce(value);
      this[this.length] = element;
    }
    return this;
  }

  #another(values: Iterable<unknown>): Vector<T> {
    return new (this.constructor as typeof Vector<T>)().#filledWith(values);
  }

  #splice(start: number, count: number, items: T[]): unknown[] {
    const elements = items.map((item) => this.#coerce(item));
    return Array.prototype.splice.call(this, start, count, ...elements);
  }
}

const classes = new WeakMap<object, typeof Vector>();

/** The class `Vector.<element>`. Null stands for `*`. */
export function vectorOf(element: Class | null): typeof Vector {
  const known = classes.get(element ?? Vector);
  if (known) return known;
  const name = element ? traitsOf(element).qualifiedName : '*';
  // Any vector of objects is a `Vector.<*>`, and no vector of numbers is.
  const base = !element || isNumeric(element) ? Vector : vectorOf(null);
  const made = class<T> extends base<T> {
    static override readonly [ELEMENT] = element;
  };
  defineClass(made, { name: `__AS3__.vec.Vector.<${name}>` });
  classes.set(element ?? Vector, made);
  return made;
}

/** `new Vector.<element>(length, fixed)`. */
export function newVector<T = Value>(element: Class | null, length = 0, fixed = false): Vector<T> {
  return new (vectorOf(element))<T>(length, fixed);
}

/** `Vector.<element>(source)`, and `new <element>[…]`. */
export function toVector<T = Value>(element: Class | null, source: Value): Vector<T> {
  return vectorOf(element)[CONVERT](source) as Vector<T>;
}

export function elementTypeOf(vector: Vector<unknown>): Class | null {
  return (vector.constructor as typeof Vector)[ELEMENT];
}

function isNumeric(type: Class | null): boolean {
  return type === IntClass || type === UintClass || type === NumberClass;
}

/** Any number is meant as an index, though it be none. */
function numberIn(key: unknown): number | undefined {
  if (typeof key === 'number') return key;
  return typeof key === 'string' && /^-?\d/.test(key) && !Number.isNaN(+key) ? +key : undefined;
}

function outOfRange(index: number, length: number): Error {
  return numbered(RangeError, 1125, `The index ${index} is out of range ${length}.`);
}
