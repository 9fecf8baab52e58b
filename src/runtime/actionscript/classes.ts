/** Inheritance: `super`, `extends`, `implements`, `instanceof`, and ActionScript 2's classes. */
import { toObject } from './convert';
import { adoptFunction, apply, fn, invoke, runConstructor } from './functions';
import { set, setPrototype } from './objects';
import { own } from './owned';
import { HIDDEN, assignInherited, defineAccessor, defineValue, storedValue } from './properties';
import { running } from './realm';
import {
  NOTHING,
  SUPER,
  type ScriptFunction,
  type ScriptObject,
  type Value,
  bareObject,
  isFunction,
  isObject,
  live,
  prototypeOf,
} from './value';

/** By a class's prototype, the prototypes of the interfaces that it implements. */
const interfaces = new WeakMap<object, unknown[]>();
/** The name under which a method was last found, which saves looking through a whole chain. */
const methodNames = new WeakMap<object, string>();

/** `subclass extends superclass`: gives the subclass a new prototype. */
export function extend(subclass: unknown, superclass: unknown): void {
  const prototype = bareObject();
  setPrototype(prototype, (toObject(superclass) as ScriptObject).prototype);
  defineValue(prototype, 'constructor', superclass, HIDDEN);
  defineValue(prototype, '__constructor__', superclass, HIDDEN);
  set(subclass, 'prototype', prototype);
}

/** `constructor implements …`, which only `instanceOf` and `cast` notice. */
export function implement(constructor: unknown, ...implemented: unknown[]): void {
  const prototype = classPrototype(constructor);
  if (running.version < 7 || !isObject(prototype) || interfaces.has(prototype)) return;
  interfaces.set(prototype, implemented.map(classPrototype).filter(isObject));
}

/** `value instanceof constructor`. */
export function instanceOf(value: unknown, constructor: unknown): boolean {
  const wanted = classPrototype(constructor);
  if (!isObject(value) || !isObject(wanted)) return false;
  const candidates = new Set<unknown>();
  for (let link = prototypeOf(live(own(value))); link; link = prototypeOf(link))
    candidates.add(link);
  for (const candidate of candidates) {
    for (const implemented of interfaces.get(candidate as object) ?? [])
      candidates.add(implemented);
  }
  return candidates.has(wanted);
}

/** ActionScript 2's `Class(value)`: the value if it is of that class, and else null. */
export function cast<Result = Value>(constructor: unknown, value: unknown): NoInfer<Result> {
  return (instanceOf(value, constructor) ? value : null) as Result;
}

function classPrototype(constructor: unknown): unknown {
  return isObject(constructor) ? storedValue(constructor, 'prototype') : undefined;
}

/**
 * The running function's `super`. Call it for the superclass's constructor, or call its methods.
 * Flash goes by how far up from `this` the function was found, not by where it was written.
 */
export function superOf(self: unknown): Value {
  if (!isObject(self)) return adoptFunction(() => undefined);
  const level = running.activation.level || levelOf(running.activation.callee, self);
  let home: ScriptObject | null = self;
  for (let up = 0; up < level && home; up++) home = prototypeOf(home);
  const above = home && prototypeOf(home);

  const callConstructor = (...args: unknown[]): unknown => {
    const constructor = home && '__constructor__' in home ? home.__constructor__ : undefined;
    return runConstructor(constructor, self, args, level + 1);
  };
  return new Proxy(adoptFunction(callConstructor), {
    get(_, name): unknown {
      if (name === SUPER) return above ?? NOTHING;
      if (!above || typeof name === 'symbol') return undefined;
      const member: unknown = Reflect.get(above, name, self);
      if (!isFunction(member)) return member;
      let found = level + 1;
      for (let at: object | null = above; at && !Object.hasOwn(at, name); found++)
        at = prototypeOf(at);
      return adoptFunction((...args: unknown[]) => apply(member, self, args, found));
    },
    set(_, name, value): boolean {
      assignInherited(above, self, String(name), value);
      return true;
    },
    has: (_, name) => name in (above ?? NOTHING),
  });
}

function levelOf(method: ScriptFunction | undefined, self: ScriptObject): number {
  if (!method) return 1;
  const lastName = methodNames.get(method);
  const guesses = [() => (lastName === undefined ? [] : [lastName]), Object.getOwnPropertyNames];
  for (const namesIn of guesses) {
    let level = 0;
    for (let holder: object | null = self; holder; holder = prototypeOf(holder), level++) {
      const at = holder;
      const name = namesIn(at).find(
        (key) => Object.getOwnPropertyDescriptor(at, key)?.value === method,
      );
      if (name === undefined) continue;
      methodNames.set(method, name);
      return Math.max(level, 1);
    }
  }
  return 1;
}

/**
 * An ActionScript 2 class, from one in JavaScript's syntax. As in ActionScript, its constructor is
 * the method that has the class's name: Flash runs constructors on clips that already exist, which
 * JavaScript's own cannot do. `base` is the superclass, or an object that is to be the prototype.
 */
export function defineClass(name: string, base: unknown, members: new () => object): Value {
  const { [name]: first, ...methods } = Object.getOwnPropertyDescriptors(
    members.prototype as object,
  );
  const constructor = fn((first?.value ?? (() => undefined)) as ScriptFunction) as ScriptObject;
  if (isFunction(base)) extend(constructor, base);
  else if (base !== undefined) constructor.prototype = base;
  Reflect.deleteProperty(methods, 'constructor');
  addMembers(toObject(constructor.prototype), methods);
  addMembers(constructor, Object.getOwnPropertyDescriptors(members));
  return constructor;
}

export function addMembers(target: ScriptObject, members: PropertyDescriptorMap): void {
  for (const [name, member] of Object.entries(members)) {
    const { value, get: read, set: write } = member as Record<string, ScriptFunction | undefined>;
    // JavaScript's own `name`, `length` and `prototype` are not writable.
    if (member.writable) set(target, name, isFunction(value) ? fn(value) : value);
    if (!read && !write) continue;
    // Compiled code calls them by these names, and takes a setter's result from the getter.
    function writeAndRead(this: unknown, assigned: unknown): unknown {
      write?.call(this, assigned);
      return invoke(this, `__get__${name}`);
    }
    const getter = read && (set(target, `__get__${name}`, fn(read)) as ScriptFunction);
    const setter = write && (set(target, `__set__${name}`, fn(writeAndRead)) as ScriptFunction);
    defineAccessor(target, running.spell(name, true), {
      getter: getter ?? (() => undefined),
      setter,
      flags: 0,
    });
  }
}
