/** ActionScript's conversions, which differ from JavaScript's and among SWF versions. */
import { dotPath } from './addresses';
import { formatNumber, parseNumber } from './numerals';
import { own } from './owned';
import { callAside, running } from './realm';
import {
  BOXED,
  NOTHING,
  SUPER,
  type ScriptObject,
  type Value,
  isFunction,
  isMissing,
  isObject,
  linkOf,
  live,
} from './value';

/** An object keeps its type. */
type Boxed<Given> = [NonNullable<Given>] extends [never]
  ? Value
  : [NonNullable<Given>] extends [object]
    ? NonNullable<Given>
    : Value;

/** Undefined and null are 0 before SWF 7, and NaN from then on. The empty string is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return primitiveToNumber(valueOf(value));
}

/** ActionScript's `int(value)`: cut toward zero, in 32 bits. */
export function toInteger(value: unknown): number {
  return toNumber(value) | 0;
}

/** Undefined is empty before SWF 7, a number has 15 digits at most, and a clip is its path. */
export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'boolean') return String(running.version < 5 ? Number(value) : value);
  if (value === null) return 'null';
  if (!isObject(value)) return running.version < 7 ? '' : 'undefined';
  const link = linkOf(value);
  if (link) return dotPath(link.current());
  const text = typeof value[BOXED] === 'string' ? value[BOXED] : ask(value, 'toString');
  if (typeof text === 'string') return text;
  return typeOf(value) === 'function' ? '[type Function]' : '[type Object]';
}

/** Before SWF 7 a string is true only if it reads as a number other than 0. */
export function toBoolean(value: unknown): boolean {
  if (typeof value !== 'string' || running.version >= 7) return !!value && value !== NOTHING;
  return !!parseNumber(value, running.version);
}

/**
 * Something whose members can be used. A string, number or boolean becomes one of the movie's
 * objects, with ActionScript's methods. Undefined and null become an object that keeps nothing.
 */
export function toObject<Given>(value: Given): Boxed<Given>;
export function toObject(value: unknown): unknown {
  if (typeof value === 'object') return value ?? NOTHING;
  if (typeof value === 'function') return value;
  if (value === undefined) return NOTHING;
  const name =
    typeof value === 'string' ? 'String' : typeof value === 'number' ? 'Number' : 'Boolean';
  const prototype = (running.global[running.spell(name)] as ScriptObject | undefined)?.prototype;
  if (!isObject(prototype)) return NOTHING;
  const box = Object.create(prototype) as ScriptObject;
  box[BOXED] = value;
  if (typeof value === 'string') box.length = value.length;
  return box;
}

/** As `typeof`, which also knows 'null' and 'movieclip'. */
export function typeOf(value: unknown): string {
  if (isMissing(value)) return value === null ? 'null' : 'undefined';
  if (isFunction(value) && value[SUPER]) return 'object';
  return linkOf(value)?.instance.symbol.kind === 'clip' ? 'movieclip' : typeof value;
}

/** What an object's `valueOf` gives, which may be another object. Stage objects are not asked. */
export function valueOf(value: unknown): unknown {
  return isObject(value) && !linkOf(value) ? ask(value, 'valueOf') : value;
}

export function primitiveToNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return parseNumber(value, running.version);
  if (typeof value === 'boolean') return Number(value);
  return running.version < (isObject(value) ? 5 : 7) ? 0 : NaN;
}

/** Calls a method on the player's own account, which never turns to `__resolve`. */
export function ask(object: ScriptObject, name: string): unknown {
  const method = name in live(own(object)) ? object[name] : undefined;
  return isFunction(method) ? callAside(method, object, []) : undefined;
}
