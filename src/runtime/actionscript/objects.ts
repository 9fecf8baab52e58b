/** Making a movie's objects, and reaching their members where a plain `.` or `[]` would not do. */
import { toInteger, toObject, toText } from './convert';
import { noteKey } from './key-order';
import { own } from './owned';
import { deleteOwn, has, storedValue, watchedValue } from './properties';
import { running } from './realm';
import { layerOver } from './stage-layer';
import {
  NOTHING,
  SUPER,
  UNSEEN,
  type ScriptObject,
  type Value,
  bareObject,
  isFunction,
  isObject,
  linkOf,
  live,
  prototypeOf,
} from './value';

/** What `__proto__` reads as, where it was given something that JavaScript cannot inherit from. */
const oddPrototypes = new WeakMap<object, unknown>();
/** The ends of chains that turn to `__resolve`. Scripts never see them. */
const resolvers = new WeakSet<object>();
/** The objects whose `__proto__` a script has made deletable. */
export const loosePrototypes = new WeakSet<object>();

/** `{ … }`: an object of the movie's own. Flash sets the last member first, which `keysOf` shows. */
export function object(members?: Readonly<Record<string, unknown>>): Value {
  const made = bareObject(running.objectPrototype);
  const names = members ? Object.keys(members) : [];
  for (let i = names.length - 1; members && i >= 0; i--) {
    const name = names[i] ?? '';
    if (name.startsWith('__')) set(made, name, members[name]);
    else made[name] = members[name];
  }
  return made;
}

/** `[ … ]`: makes an array one of the movie's own, with ActionScript's methods. */
export function array(elements: unknown[] = []): Value {
  return Object.setPrototypeOf(elements, running.arrayPrototype);
}

/** A copy of a table of plain data, as the movie's own arrays and objects. */
export function fromData(data: unknown): Value {
  if (Array.isArray(data)) return array(data.map(fromData));
  if (!(data instanceof Object)) return data;
  return object(
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, fromData(value)])),
  );
}

/** `target[key]`, for any target and any key. */
export function get<Found = Value>(target: unknown, key: unknown): NoInfer<Found>;
export function get(target: unknown, key: unknown): unknown {
  if (typeof key === 'number' && Array.isArray(target) && (key | 0) === key)
    return target[key] as unknown;
  const name = running.spell(toText(key));
  const holder = ownOrNothing(toObject(target));
  if (name === '__proto__') return getPrototype(holder);
  const found = holder[stageSpelling(holder, name)];
  return isFunction(found) && found[UNSEEN] === true ? running.objectPrototype[name] : found;
}

/** Only the page's objects inherit from JavaScript's `Object`. */
export function ownOrNothing(object: ScriptObject): ScriptObject {
  if (!(object instanceof Object)) return object;
  const owned = own(object);
  return owned instanceof Object ? NOTHING : owned;
}

/** `target[key] = value`, for any target and any key. Returns the value. */
export function set(target: unknown, key: unknown, value: unknown): Value {
  const isIndex = typeof key === 'number' && (key | 0) === key;
  if (isIndex && Array.isArray(target) && (key === target.length || key in target)) {
    return (target[key] = value);
  }
  const written = toText(key);
  if (written === '' || !isObject(target)) return value;
  const holder = ownOrNothing(target);
  if (holder === NOTHING) return value;
  // It may be a loop's counter that is set.
  running.step();
  const name = stageSpelling(holder, isIndex ? written : running.spell(written, true));
  if (name === '__proto__') {
    setPrototype(holder, watchedValue(holder, name, getPrototype(holder), value));
  } else if (name === 'length' && Array.isArray(holder)) {
    holder.length = Math.max(toInteger(value), 0);
  } else {
    if (name === '__resolve') enableResolve();
    noteKey(holder, name, written);
    // A class keeps its prototype.
    if (name === 'prototype') Reflect.set(holder, name, value);
    else holder[name] = value;
  }
  return value;
}

/** `delete target[key]`. Returns whether it was there and could go. */
export function remove(target: unknown, key: unknown): boolean {
  const name = running.spell(toText(key));
  if (!isObject(target) || ownOrNothing(target) !== target) return false;
  if (name !== '__proto__') return deleteOwn(live(target), name);
  if (!loosePrototypes.delete(target)) return false;
  setPrototype(target, undefined);
  return true;
}

export function getPrototype(object: ScriptObject): unknown {
  const prototype = prototypeOf((object[SUPER] as ScriptObject | undefined) ?? live(object));
  if (linkOf(live(object))?.instance.removed) return undefined;
  return prototype && !resolvers.has(prototype) ? prototype : oddPrototypes.get(object);
}

export function setPrototype(object: ScriptObject, prototype: unknown): void {
  const target = live(object);
  if (linkOf(target)?.instance.removed) return;
  oddPrototypes.delete(target);
  // A clip is held by its path, which is nothing to inherit from. Nor does JavaScript allow a circle.
  const isSound = isObject(prototype) && !linkOf(prototype);
  const inherit = (from: ScriptObject | null): boolean =>
    Reflect.setPrototypeOf(target, linkOf(target) ? layerOver(from) : from);
  if (isSound && inherit(prototype)) return;
  inherit(null);
  oddPrototypes.set(target, prototype);
}

/** `_x` and its like ignore case in every version. */
function stageSpelling(holder: ScriptObject, name: string): string {
  if (name.charCodeAt(0) !== 0x5f || !linkOf(holder) || has(holder, name)) return name;
  const lower = name.toLowerCase();
  return running.stageProperties.has(lower) ? lower : name;
}

/** Puts a trap for missing names at the end of every chain. Only movies that use it pay for it. */
function enableResolve(): void {
  if (prototypeOf(running.objectPrototype)) return;
  const resolver = new Proxy(bareObject(), {
    get(_, name, self: ScriptObject): unknown {
      if (typeof name === 'symbol') return undefined;
      for (let holder: object | null = self; holder; holder = prototypeOf(holder)) {
        const resolve = storedValue(holder, '__resolve');
        if (isFunction(resolve)) return resolve.call(self, name);
        if (isObject(resolve) && !linkOf(resolve)) break;
      }
      return undefined;
    },
  });
  resolvers.add(resolver);
  Reflect.setPrototypeOf(running.objectPrototype, resolver);
}
