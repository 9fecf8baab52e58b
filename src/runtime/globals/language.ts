/** The types of ActionScript's own classes. */
import type { Value } from '../actionscript/value';

/** A function of which nothing more is known. */
export type Callable = (...args: Value[]) => Value;

export interface BuiltInClass {
  prototype: Value;
}

/** What every object of a movie inherits. */
export interface FlashObject {
  toString(): string;
  toLocaleString(): string;
  valueOf(): Value;
  /** @since 6 */
  addProperty(name: string, getter: Callable, setter: Callable | null): boolean;
  /** @since 6 */
  watch(name: string, watcher: Callable, data?: unknown): boolean;
  /** @since 6 */
  unwatch(name: string): boolean;
  /** @since 6 */
  hasOwnProperty(name: string): boolean;
  /** @since 6 */
  isPropertyEnumerable(name: string): boolean;
  /** @since 6 */
  isPrototypeOf(value: unknown): boolean;
}

export interface ObjectClass extends BuiltInClass {
  new (): FlashObject;
  /** Gives the clips of an exported symbol a class. */
  registerClass(symbol: string, constructor: unknown): boolean;
}

export interface FlashFunction extends FlashObject {
  call(self: unknown, ...args: unknown[]): Value;
  apply(self: unknown, args?: unknown): Value;
}

export interface FunctionClass extends BuiltInClass {
  new (): FlashFunction;
}

/** Flash's methods. An array also has JavaScript's others, which the movie's own scripts never see. */
export interface FlashArray extends FlashObject {
  length: number;
  push(...elements: unknown[]): number;
  pop(): Value;
  shift(): Value;
  unshift(...elements: unknown[]): number;
  slice(start?: number, end?: number): Value;
  splice(start: number, count?: number, ...elements: unknown[]): Value;
  concat(...more: unknown[]): Value;
  join(separator?: string): string;
  reverse(): Value;
  sort(compareOrOptions?: Callable | number, options?: number): Value;
  sortOn(field: unknown, options?: unknown): Value;
}

export interface ArrayClass extends BuiltInClass {
  new (...elements: unknown[]): FlashArray;
  readonly CASEINSENSITIVE: number;
  readonly DESCENDING: number;
  readonly UNIQUESORT: number;
  readonly RETURNINDEXEDARRAY: number;
  readonly NUMERIC: number;
}

export interface FlashString extends FlashObject {
  readonly length: number;
  charAt(index: number): string;
  charCodeAt(index: number): number;
  concat(...more: unknown[]): string;
  indexOf(sought: string, from?: number): number;
  lastIndexOf(sought: string, from?: number): number;
  slice(start: number, end?: number): string;
  split(separator?: string, limit?: number): string[];
  substr(start: number, length?: number): string;
  substring(start: number, end?: number): string;
  toLowerCase(): string;
  toUpperCase(): string;
}

export interface StringClass extends BuiltInClass {
  new (value?: unknown): FlashString;
  fromCharCode(...codes: number[]): string;
}

export interface FlashNumber extends FlashObject {
  toString(radix?: number): string;
}

export interface NumberClass extends BuiltInClass {
  new (value?: unknown): FlashNumber;
  readonly MAX_VALUE: number;
  readonly MIN_VALUE: number;
  readonly NaN: number;
  readonly NEGATIVE_INFINITY: number;
  readonly POSITIVE_INFINITY: number;
}

export interface FlashBoolean extends FlashObject {
  valueOf(): Value;
}

export interface BooleanClass extends BuiltInClass {
  new (value?: unknown): FlashBoolean;
  (value: unknown): boolean;
}

/** `random` rolls the movie's own dice. An argument is converted as Flash converts it. */
export interface MathObject extends FlashObject {
  readonly E: number;
  readonly LN2: number;
  readonly LN10: number;
  readonly LOG2E: number;
  readonly LOG10E: number;
  readonly PI: number;
  readonly SQRT1_2: number;
  readonly SQRT2: number;
  abs(x: Numeric): number;
  acos(x: Numeric): number;
  asin(x: Numeric): number;
  atan(x: Numeric): number;
  atan2(y: Numeric, x: Numeric): number;
  ceil(x: Numeric): number;
  cos(x: Numeric): number;
  exp(x: Numeric): number;
  floor(x: Numeric): number;
  log(x: Numeric): number;
  max(a: Numeric, b: Numeric): number;
  min(a: Numeric, b: Numeric): number;
  pow(base: Numeric, power: Numeric): number;
  random(): number;
  round(x: Numeric): number;
  sin(x: Numeric): number;
  sqrt(x: Numeric): number;
  tan(x: Numeric): number;
}

/** A number, or the lack of one, which Flash's own functions and properties put up with. */
export type Numeric = number | null | undefined;

export interface Date extends FlashObject {
  getTime(): number;
  getTimezoneOffset(): number;
  getYear(): number;
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
  getDay(): number;
  getHours(): number;
  getMinutes(): number;
  getSeconds(): number;
  getMilliseconds(): number;
  getUTCYear(): number;
  getUTCFullYear(): number;
  getUTCMonth(): number;
  getUTCDate(): number;
  getUTCDay(): number;
  getUTCHours(): number;
  getUTCMinutes(): number;
  getUTCSeconds(): number;
  getUTCMilliseconds(): number;
  setTime(time: number): number;
  setYear(...parts: number[]): number;
  setFullYear(...parts: number[]): number;
  setMonth(...parts: number[]): number;
  setDate(date: number): number;
  setHours(...parts: number[]): number;
  setMinutes(...parts: number[]): number;
  setSeconds(...parts: number[]): number;
  setMilliseconds(milliseconds: number): number;
  setUTCFullYear(...parts: number[]): number;
  setUTCMonth(...parts: number[]): number;
  setUTCDate(date: number): number;
  setUTCHours(...parts: number[]): number;
  setUTCMinutes(...parts: number[]): number;
  setUTCSeconds(...parts: number[]): number;
  setUTCMilliseconds(milliseconds: number): number;
}

export interface DateClass extends BuiltInClass {
  new (...parts: number[]): Date;
  UTC(...parts: number[]): number;
}

export interface Error extends FlashObject {
  message: string;
  name: string;
}

export interface ErrorClass extends BuiltInClass {
  new (message?: string): Error;
}

/** What calls the methods of its listeners. */
export interface Broadcaster extends FlashObject {
  _listeners: Value;
  addListener(listener: object): boolean;
  removeListener(listener: object): boolean;
  broadcastMessage(method: string, ...args: unknown[]): boolean | undefined;
}

export interface AsBroadcasterObject extends Broadcaster {
  initialize(target: object): void;
}
