/* eslint-disable @typescript-eslint/no-explicit-any */

/** ActionScript's `*`. */
export type Value = any;
/** ActionScript's `Object`: anything but undefined. */
export type ScriptObject = any;
/** ActionScript's `Function`. */
export type ScriptFunction = (...args: Value[]) => Value;
/** ActionScript's `Class`. An interface is one too. */
export type Class<Instance = Value> = abstract new (...args: Value[]) => Instance;

/** The null of any class or of `String`, whose types do not mention it. */
export const NULL = null as never;

export function isObject(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/** Whether it is what `{}` makes. */
export function isPlain(value: object): value is Record<string, unknown> {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
