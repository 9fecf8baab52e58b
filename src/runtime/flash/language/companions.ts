/** `Object`, `Function` and `Class`, whose instances are JavaScript's own objects, functions and classes. */
import * as api from '../api';
import { type int, toText } from './convert';
import { EvalError, TypeError, numbered } from './errors';
import { callOn } from './functions';
import { CONSTRUCT, CONVERT } from './hooks';
import { arityOf } from './methods';
import { hasOwn, isEnumerable } from './properties';
import {
  adoptHeirs,
  isInChainOf,
  prototypeOfClass,
  prototypeOfFunction,
  setEnumerable,
  setPrototypeOfFunction,
} from './prototypes';
import { defineClass, isClass, traitsOf, traitsOfValue } from './traits';
import { type Class, type ScriptFunction, type Value, isObject } from './value';

function describe(value: unknown): string {
  if (isClass(value)) return `[class ${traitsOf(value).localName}]`;
  return `[object ${traitsOfValue(value).localName}]`;
}

/** @dynamic */
export class ObjectClass {
  static {
    defineClass(this, api.ObjectClass);
    adoptHeirs(this);
  }

  static [CONSTRUCT](value?: Value): Value {
    return value ?? {};
  }

  static [CONVERT](value?: Value): Value {
    return value ?? {};
  }

  hasOwnProperty(this: Value, name?: Value): boolean {
    return hasOwn(this, toText(name));
  }

  isPrototypeOf(this: Value, value?: Value): boolean {
    return isInChainOf(this, value);
  }

  propertyIsEnumerable(this: Value, name?: Value): boolean {
    return isEnumerable(this, toText(name));
  }

  /** @prototype */
  setPropertyIsEnumerable(this: Value, name: string, enumerable: boolean = true): void {
    if (isObject(this)) setEnumerable(this, name, enumerable);
  }

  /** @prototype */
  toString(this: Value): string {
    return describe(this);
  }

  /** @prototype */
  toLocaleString(this: Value): string {
    return describe(this);
  }

  /** @prototype */
  valueOf(this: Value): Value {
    return this;
  }
}

/** @dynamic */
export class FunctionClass {
  static {
    defineClass(this, api.FunctionClass);
  }

  static [CONSTRUCT](...args: Value[]): ScriptFunction {
    if (args.length === 0) return () => undefined;
    throw numbered(EvalError, 1066, "The form function('function body') is not supported.");
  }

  static [CONVERT](...args: Value[]): ScriptFunction {
    return this[CONSTRUCT](...(args as unknown[]));
  }

  get length(): int {
    return arityOf(this as unknown as ScriptFunction);
  }

  get prototype(): Value {
    return prototypeOfFunction(this as unknown as ScriptFunction);
  }

  set prototype(value: Value) {
    if (value !== null && value !== undefined && !isObject(value))
      throw numbered(TypeError, 1049, 'Prototype objects must be vanilla Objects.');
    setPrototypeOfFunction(this as unknown as ScriptFunction, (value ?? undefined) as object);
  }

  call(this: ScriptFunction, self?: Value, ...args: Value[]): Value {
    return callOn(this, self, args);
  }

  apply(this: ScriptFunction, self?: Value, args?: Value): Value {
    if (args === null || args === undefined) return callOn(this, self, []);
    if (Array.isArray(args)) return callOn(this, self, args);
    const text = 'second argument to Function.prototype.apply must be an array.';
    throw numbered(TypeError, 1116, text);
  }

  /** @prototype */
  toString(this: ScriptFunction): string {
    return 'function Function() {}';
  }

  /** @prototype */
  toLocaleString(this: ScriptFunction): string {
    return 'function Function() {}';
  }
}

/** @dynamic */
export class ClassClass {
  static {
    defineClass(this, api.ClassClass);
  }

  get prototype(): Value {
    return prototypeOfClass(traitsOf(this as unknown as Class));
  }
}
