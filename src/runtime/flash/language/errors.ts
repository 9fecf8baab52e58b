/** `Error` and its kin. The language throws these itself, with Flash's numbers. */
import * as api from '../api';
import { type int, toText } from './convert';
import { CONVERT } from './hooks';
import { defineClass, isForeign } from './traits';
import { NULL, type Value } from './value';

/** @dynamic */
export class Error extends globalThis.Error {
  static {
    defineClass(this, api.Error);
  }

  override name: Value = 'Error';
  override message: Value;
  readonly #id: int;

  constructor(message: Value = '', id: Value = 0) {
    super();
    this.message = message as unknown;
    this.#id = (id as number) | 0;
  }

  static [CONVERT](message?: Value, id?: Value): Error {
    return new this(message, id);
  }

  get errorID(): int {
    return this.#id;
  }

  /** Only Flash's debugging player gave one. */
  getStackTrace(): string {
    return NULL;
  }

  /** @prototype */
  override toString(): string {
    const message = toText(this.message);
    return message === '' ? toText(this.name) : `${toText(this.name)}: ${message}`;
  }
}

/** @dynamic */
export class ArgumentError extends Error {
  static {
    defineClass(this, api.ArgumentError);
  }
  override name: Value = 'ArgumentError';
}

/** @dynamic */
export class DefinitionError extends Error {
  static {
    defineClass(this, api.DefinitionError);
  }
  override name: Value = 'DefinitionError';
}

/** @dynamic */
export class EvalError extends Error {
  static {
    defineClass(this, api.EvalError);
  }
  override name: Value = 'EvalError';
}

/** @dynamic */
export class RangeError extends Error {
  static {
    defineClass(this, api.RangeError);
  }
  override name: Value = 'RangeError';
}

/** @dynamic */
export class ReferenceError extends Error {
  static {
    defineClass(this, api.ReferenceError);
  }
  override name: Value = 'ReferenceError';
}

/** @dynamic */
export class SecurityError extends Error {
  static {
    defineClass(this, api.SecurityError);
  }
  override name: Value = 'SecurityError';
}

/** @dynamic */
export class SyntaxError extends Error {
  static {
    defineClass(this, api.SyntaxError);
  }
  override name: Value = 'SyntaxError';
}

/** @dynamic */
export class TypeError extends Error {
  static {
    defineClass(this, api.TypeError);
  }
  override name: Value = 'TypeError';
}

/** @dynamic */
export class URIError extends Error {
  static {
    defineClass(this, api.URIError);
  }
  override name: Value = 'URIError';
}

/** @dynamic */
export class UninitializedError extends Error {
  static {
    defineClass(this, api.UninitializedError);
  }
  override name: Value = 'UninitializedError';
}

/** @dynamic */
export class VerifyError extends Error {
  static {
    defineClass(this, api.VerifyError);
  }
  override name: Value = 'VerifyError';
}

/** An error as Flash words it: `Error #2006: The supplied index is out of bounds.` */
export function numbered<Kind>(
  kind: new (message: string, id: number) => Kind,
  id: number,
  text: string,
): Kind {
  return new kind(`Error #${id}: ${text}`, id);
}

/** An argument that must not be null. */
export function required<Type>(value: Type | null | undefined, parameter: string): Type {
  if (value !== null && value !== undefined) return value;
  throw numbered(TypeError, 2007, `Parameter ${parameter} must be non-null.`);
}

export function nullReference(value: null | undefined): TypeError {
  return value === null
    ? numbered(TypeError, 1009, 'Cannot access a property or method of a null object reference.')
    : numbered(TypeError, 1010, 'A term is undefined and has no properties.');
}

export function notAFunction(name = 'value'): TypeError {
  return numbered(TypeError, 1006, `${name} is not a function.`);
}

/**
 * What a `catch` gets. Typed code leaves null references to JavaScript, whose errors become Flash's
 * here. Any other error of JavaScript's is no script's to see, and is thrown on.
 */
export function caught(thrown: unknown): Value {
  if (!isForeign(thrown)) return thrown;
  const { name, message } = thrown as globalThis.Error;
  if (name === 'TypeError') {
    if (/ is not a function/.test(message)) return notAFunction();
    const [absent] = /\b(null|undefined)\b/.exec(message) ?? [];
    if (absent) return nullReference(absent === 'null' ? null : undefined);
  }
  if (/call stack size|too much recursion/.test(message))
    return numbered(Error, 1023, 'Stack overflow occurred.');
  throw thrown;
}
