/** Late-bound access: traits first, then hooks or dynamic properties, then the prototypes. */
import { toText, uint } from './convert';
import { ReferenceError, notAFunction, nullReference, numbered } from './errors';
import { callOn } from './functions';
import {
  ABSENT,
  DELETE,
  type Exotic,
  GET,
  HAS,
  HOOKS_FIRST,
  INVOKE,
  KEYS,
  SET,
  VALUES,
} from './hooks';
import { bind, callMethod } from './methods';
import { Insider, Name, findMember, isPublic, plainKey } from './names';
import { inheritsFrom, isDynamic, putDynamic, storeOf } from './prototypes';
import { type Member, isClass, traitsOf, traitsOfValue } from './traits';
import { coerce } from './types';
import { type Value, isObject, isPlain } from './value';

type Fields = Record<string, unknown>;

const LAST_INDEX = 2 ** 32 - 2;

function present(target: unknown): Exotic {
  if (target === null || target === undefined) throw nullReference(target);
  return target;
}

function memberOf(target: unknown, key: unknown): Member | undefined {
  if (typeof key === 'number') return undefined;
  const name = typeof key === 'string' ? key : plainKey(key);
  const own = isClass(target) ? findMember(traitsOf(target).statics, name) : undefined;
  return own ?? findMember(traitsOfValue(target).members, name);
}

/** The key for a hook. */
function bare(key: unknown): unknown {
  return plainKey(key instanceof Insider ? key.key : key);
}

/** The name of a dynamic property. Those are all public. */
function nameOf(key: unknown): string | undefined {
  const name = bare(key);
  if (!(name instanceof Name)) return toText(name);
  return isPublic(name) && !name.isAttribute ? name.localName : undefined;
}

function isIndex(name: string): boolean {
  return String(uint(name)) === name && Number(name) <= LAST_INDEX;
}

/** A companion's accessors are on its own prototype. */
function isApart(target: unknown, { holder, field }: Member): boolean {
  return !!holder.table.isCompanion && !(isClass(target) && holder.statics.open.has(field));
}

function refusal(id: number, text: string, target: unknown, key: unknown): ReferenceError {
  const name = bare(key);
  const owner = (isClass(target) ? traitsOf(target) : traitsOfValue(target)).name;
  const words = text.replace('%', () => (name instanceof Name ? name.toString() : toText(name)));
  return numbered(
    ReferenceError,
    id,
    words.replace(/@(?=[^@]*$)/, () => owner),
  );
}

function read(target: unknown, member: Member): unknown {
  if (member.kind === 'method') return bind(target, member);
  if (member.gives === undefined)
    throw refusal(1077, 'Illegal read of write-only property % on @.', target, member.name);
  if (!isApart(target, member)) return (target as Fields)[member.field];
  return Reflect.get(member.holder.type.prototype as object, member.field, target);
}

function write(target: unknown, member: Member, value: unknown): void {
  const { kind, takes, holder, field, name } = member;
  if (kind === 'method') throw refusal(1037, 'Cannot assign to a method % on @.', target, name);
  if (takes === undefined)
    throw refusal(1074, 'Illegal write to read-only property % on @.', target, name);
  const coerced = coerce(value, takes, holder);
  if (!isApart(target, member)) (target as Fields)[field] = coerced;
  else Reflect.set(holder.type.prototype as object, field, coerced, target);
}

function isLength(target: unknown, name: string | undefined): target is { length: number } {
  return name === 'length' && (typeof target === 'string' || Array.isArray(target));
}

/** The object that holds an own element or dynamic property of that name. */
function holderOf(target: unknown, name: string): Fields | undefined {
  if (!isObject(target)) return undefined;
  const store = Array.isArray(target) && isIndex(name) ? target : storeOf(target);
  return store && Object.hasOwn(store, name) ? (store as Fields) : undefined;
}

/** A dynamic property of the object or of its prototypes, or `ABSENT`. */
function lookUp(target: unknown, name: string | undefined): unknown {
  if (name === undefined) return ABSENT;
  if (isLength(target, name)) return target.length;
  for (let next = target; next !== undefined; next = inheritsFrom(next)) {
    const holder = holderOf(next, name);
    if (holder) return holder[name];
  }
  return ABSENT;
}

function notFound(target: unknown, key: unknown): ReferenceError {
  return refusal(1069, 'Property % not found on @ and there is no default value.', target, key);
}

/** `target[key]`. */
export function get(target: unknown, key: unknown): Value {
  const hooks = present(target);
  if (typeof key === 'string' && isPlain(target as object) && Object.hasOwn(hooks, key))
    return (target as Fields)[key];
  if (typeof key === 'number' && Array.isArray(target) && !hooks[GET] && key in target)
    return target[key];
  const first: unknown = hooks[HOOKS_FIRST] && hooks[GET] ? hooks[GET](bare(key)) : ABSENT;
  if (first !== ABSENT) return first;
  const member = memberOf(target, key);
  if (member) return read(target, member);
  const hooked: unknown = !hooks[HOOKS_FIRST] && hooks[GET] ? hooks[GET](bare(key)) : ABSENT;
  const found = hooked === ABSENT ? lookUp(target, nameOf(key)) : hooked;
  if (found !== ABSENT) return found;
  if (isDynamic(target)) return undefined;
  throw notFound(target, key);
}

/** `target[key] = value`, which gives the value as it was before any coercion. */
export function set<Given>(target: unknown, key: unknown, value: Given): Given {
  const hooks = present(target);
  if (hooks[HOOKS_FIRST] && hooks[SET] && hooks[SET](bare(key), value) !== ABSENT) return value;
  const member = memberOf(target, key);
  if (member) write(target, member, value);
  else if (hooks[HOOKS_FIRST] || !hooks[SET] || hooks[SET](bare(key), value) === ABSENT)
    setDynamic(target, key, value);
  return value;
}

function setDynamic(target: unknown, key: unknown, value: unknown): void {
  const name = nameOf(key);
  if (Array.isArray(target) && name === 'length') target.length = uint(value);
  else if (name === undefined || !isDynamic(target))
    throw refusal(1056, 'Cannot create property % on @.', target, key);
  else if (Array.isArray(target) && isIndex(name)) target[Number(name)] = value;
  else putDynamic(target, name, value);
}

/** `target[key](...args)`. */
export function invoke(target: unknown, key: unknown, ...args: unknown[]): Value {
  const hooks = present(target);
  const member = memberOf(target, key);
  if (member?.kind === 'method') return callMethod(target, member, args);
  const result: unknown = !member && hooks[INVOKE] ? hooks[INVOKE](bare(key), args) : ABSENT;
  if (result !== ABSENT) return result;
  // A string or a number has no dynamic properties, yet Flash says only that there is no function.
  const callee: unknown = isObject(target) ? get(target, key) : lookUp(target, nameOf(key));
  if (typeof callee !== 'function') throw notAFunction(nameOf(key));
  return callOn(callee, target, args);
}

/** `target.hasOwnProperty(key)`. */
export function hasOwn(target: unknown, key: unknown): boolean {
  const hooks = present(target);
  if (hooks[HOOKS_FIRST] && hooks[HAS]?.(bare(key))) return true;
  if (memberOf(target, key)) return true;
  if (!hooks[HOOKS_FIRST] && hooks[HAS]?.(bare(key))) return true;
  if (hooks[HAS] && isObject(bare(key))) return false;
  const name = nameOf(key);
  return name !== undefined && (isLength(target, name) || holderOf(target, name) !== undefined);
}

/** `key in target`. */
export function has(target: unknown, key: unknown): boolean {
  if (hasOwn(target, key)) return true;
  if (present(target)[HAS] && isObject(key)) return false;
  return lookUp(inheritsFrom(target), nameOf(key)) !== ABSENT;
}

export function isEnumerable(target: unknown, name: string): boolean {
  const hooks = present(target);
  if (hooks[HAS]) return !hooks[HOOKS_FIRST] && hooks[HAS](name);
  const holder = holderOf(target, name);
  return !!holder && Object.prototype.propertyIsEnumerable.call(holder, name);
}

/** `delete target[key]`. */
export function remove(target: unknown, key: unknown): boolean {
  const hooks = present(target);
  if (!hooks[HOOKS_FIRST] && memberOf(target, key)) return false;
  if (hooks[DELETE]) return hooks[DELETE](bare(key));
  if (!isObject(target)) throw refusal(1120, 'Cannot delete property % on @.', target, key);
  const name = nameOf(key);
  if (name === undefined || isLength(target, name) || !isDynamic(target)) return false;
  const holder = holderOf(target, name);
  return !holder || Reflect.deleteProperty(holder, name);
}

/** Each enumerable property, with its holder. One that is deleted on the way is passed over. */
function* entriesOf(target: unknown): Generator<[Fields, string]> {
  for (let next = target; next !== undefined && next !== null; next = inheritsFrom(next)) {
    const holders = [Array.isArray(next) && next, isObject(next) && storeOf(next)];
    for (const holder of holders.filter(Boolean) as Fields[]) {
      if (Array.isArray(holder)) yield* elementsOf(holder);
      else
        for (const name of Object.keys(holder))
          if (Object.hasOwn(holder, name)) yield [holder, name];
    }
  }
}

/** A loop meets the elements that are added as it goes. */
function* elementsOf(array: unknown[]): Generator<[Fields, string]> {
  const holder = array as unknown as Fields;
  let index = 0;
  for (; index in array; index++) yield [holder, String(index)];
  if (index >= array.length) return;
  for (const name of Object.keys(array))
    if (isIndex(name) && Number(name) > index && name in array) yield [holder, name];
}

/** `for (key in target)`. */
export function* keysOf(target: unknown): Iterable<Value> {
  const keys = (target as Exotic | null | undefined)?.[KEYS]?.();
  if (keys) return void (yield* keys);
  for (const [, name] of entriesOf(target)) yield isIndex(name) ? Number(name) : name;
}

/** `for each (value in target)`. */
export function* valuesOf(target: unknown): Iterable<Value> {
  const values = (target as Exotic | null | undefined)?.[VALUES]?.();
  if (values) return void (yield* values);
  for (const [holder, name] of entriesOf(target)) yield holder[name];
}

/** The steps of a loop that bytecode spells out in a way that is no `for…in`. Positions count from 1. */
export function nextIndex(target: unknown, position: unknown): number {
  return uint(position) < [...keysOf(target)].length ? uint(position) + 1 : 0;
}

export function keyAt(target: unknown, position: unknown): Value {
  return [...keysOf(target)][uint(position) - 1];
}

export function valueAt(target: unknown, position: unknown): Value {
  return [...valuesOf(target)][uint(position) - 1];
}
