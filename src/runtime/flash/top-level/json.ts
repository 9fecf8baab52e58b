import * as api from '../api';
import {
  type ScriptFunction,
  type ScriptObject,
  SyntaxError,
  TypeError,
  callOn,
  defineClass,
  get,
  isClass,
  isObject,
  has,
  keysOf,
  numbered,
  toText,
  typeOf,
} from '../language';
import { elementsOf } from './elements';
import { fieldsOf } from './fields';

const native = globalThis.JSON;

export class JSON {
  static {
    defineClass(this, api.JSON);
  }

  static parse(text: string, reviver: ScriptFunction | null = null): ScriptObject {
    try {
      const value: unknown = native.parse(text ?? '');
      if (!reviver) return value;
    } catch {
      throw numbered(SyntaxError, 1132, 'Invalid JSON parse input.');
    }
    return (
      native.parse(text, function (this: object, key, value): unknown {
        return callOn(reviver, this, [key, value]);
      }) ?? null
    );
  }

  /** The replacer is a function of a key and a value, or an array of the names to keep. */
  static stringify(value: ScriptObject, ...options: unknown[]): string {
    const [replacer, space] = options;
    if (
      options.length > 0 &&
      replacer !== null &&
      typeof replacer !== 'function' &&
      !Array.isArray(replacer)
    ) {
      const text =
        'Replacer argument to JSON stringifier must be an array or a two parameter function.';
      throw numbered(TypeError, 1131, text);
    }
    const data = dataOf({ '': value as unknown }, '', replacer, new Set());
    return native.stringify(data ?? null, null, isObject(space) ? '' : (space as string));
  }
}

/** A property as plain data, in which JavaScript finds nothing of a script's to call. */
function dataOf(holder: object, key: string, replacer: unknown, open: Set<object>): unknown {
  let value: unknown = get(holder, key);
  if (typeOf(value) === 'xml') value = 'XML';
  if (isObject(value) && has(value, 'toJSON')) {
    const toJSON: unknown = get(value, 'toJSON');
    if (typeof toJSON === 'function') value = callOn(toJSON, value, [key]);
  }
  if (typeof replacer === 'function') value = callOn(replacer, holder, [key, value]);
  if (!isObject(value)) return value;
  if (typeof value === 'function' && !isClass(value)) return undefined;

  if (open.has(value))
    throw numbered(TypeError, 1129, 'Cyclic structure cannot be converted to JSON string.');
  open.add(value);
  const memberData = (name: string): unknown => dataOf(value, name, replacer, open);
  const data = Array.isArray(value)
    ? Array.from(value, (_, index) => memberData(String(index)))
    : Object.fromEntries(namesOf(value, replacer).map((name) => [name, memberData(name)]));
  open.delete(value);
  return data;
}

function namesOf(value: object, replacer: unknown): string[] {
  const names: unknown[] = Array.isArray(replacer)
    ? elementsOf(replacer).filter((name) => has(value, name))
    : [...fieldsOf(value).map(({ name }) => name), ...keysOf(value)];
  return names.map(toText);
}
