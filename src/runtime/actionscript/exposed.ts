/**
 * A movie's objects as a page holds them. Every use enters that movie, whichever ran last, and a change
 * is followed by the scripts that it queued and a new picture.
 */
import { inRealm } from './functions';
import { remove, set } from './objects';
import { hasOwn } from './properties';
import type { Realm } from './realm';
import { type ScriptFunction, isObject } from './value';

const views = new WeakMap<object, object>();
const originals = new WeakMap<object, object>();

/** Does work that may change the movie, whether or not one of its scripts is running. */
export function fromOutside<Result>(realm: Realm, work: () => Result): Result | undefined {
  if (realm.isRunning) return inRealm(realm, work);
  let result: Result | undefined;
  realm.movie.run(() => (result = inRealm(realm, work)));
  return result;
}

export function exposed<Given>(realm: Realm, value: Given): Given {
  // What inherits from JavaScript's own Object is the page's.
  if (!isObject(value) || (value as unknown) instanceof Object) return value;
  const view = views.get(value) ?? new Proxy(value, trapsOf(realm));
  views.set(value, view);
  originals.set(view, value);
  return view as Given;
}

function original(value: unknown): unknown {
  return originals.get(value as object) ?? value;
}

function trapsOf(realm: Realm): ProxyHandler<object> {
  const spelt = (name: string | symbol): string | symbol =>
    typeof name === 'string' ? realm.spell(name) : name;
  const change = (work: () => unknown): unknown => exposed(realm, fromOutside(realm, work));
  return {
    get: (target, name) =>
      inRealm(realm, (): unknown => exposed(realm, Reflect.get(target, spelt(name)))),
    has: (target, name) => inRealm(realm, () => spelt(name) in target) ?? false,
    set: (target, name, value) => (change(() => set(target, name, original(value))), true),
    deleteProperty: (target, name) => change(() => remove(target, name)) === true,
    apply: (target, self, args: unknown[]) =>
      change(() => Reflect.apply(target as ScriptFunction, original(self), args.map(original))),
    // A clip's children can be read by name, but they are not its variables.
    ownKeys: (target) =>
      Reflect.ownKeys(target).filter(
        (name) =>
          !Reflect.getOwnPropertyDescriptor(target, name)?.configurable ||
          (typeof name === 'string' && inRealm(realm, () => hasOwn(target, name))),
      ),
  };
}
