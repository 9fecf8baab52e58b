/** What a class such as `Dictionary` or `XML` has in place of ordinary dynamic properties. */
import type { Name } from './names';
import type { Class, Value } from './value';

export const GET = Symbol('get');
export const SET = Symbol('set');
export const HAS = Symbol('has');
export const DELETE = Symbol('delete');
export const INVOKE = Symbol('invoke');
export const KEYS = Symbol('keys');
export const VALUES = Symbol('values');
export const EQUALS = Symbol('equals');
export const ADD = Symbol('add');
export const TYPE_OF = Symbol('typeof');
export const HOOKS_FIRST = Symbol('hooks first');
export const TO_NAME = Symbol('to name');
export const CONSTRUCT = Symbol('construct');
export const CONVERT = Symbol('convert');
export const APPLY_TYPE = Symbol('apply type');

/** What a hook gives to leave the matter to the ordinary rules. */
export const ABSENT = Symbol('absent');

/** A key comes as the script gave it, or as a `Name`. */
export interface Exotic {
  /** `GET` and `SET` come before the traits, and not after them. */
  readonly [HOOKS_FIRST]?: boolean;
  readonly [TYPE_OF]?: string;
  [GET]?(key: Value): Value;
  [SET]?(key: Value, value: Value): unknown;
  [HAS]?(key: Value): boolean;
  [DELETE]?(key: Value): boolean;
  [INVOKE]?(key: Value, args: Value[]): Value;
  [KEYS]?(): Iterable<Value>;
  [VALUES]?(): Iterable<Value>;
  /** A boolean, or `ABSENT`. */
  [EQUALS]?(other: Value): unknown;
  [ADD]?(other: Value): Value;
  [TO_NAME]?(): Name;
}

export interface ExoticClass {
  /** In place of `new`. */
  [CONSTRUCT]?(...args: Value[]): Value;
  /** What calling the class does, in place of a cast. */
  [CONVERT]?(...args: Value[]): Value;
  [APPLY_TYPE]?(element: Class | null): Class;
}
