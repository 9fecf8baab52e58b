/**
 * Makes TypeScript's own classes a movie's: their methods become its functions, and their chains end in
 * its `Object`. A class belongs to its module, so two copies of a movie take turns with it, and each
 * finds the statics and the prototype as it left them.
 */
import { addMembers } from './classes';
import {
  CONSTRUCT,
  MODULE_CLASS,
  blankOf,
  construct,
  fn,
  markConstructed,
  runConstructor,
} from './functions';
import { get, object, set } from './objects';
import { HIDDEN, type Snapshot, changeFlags, defineValue, restore, snapshotOf } from './properties';
import { type Realm, running } from './realm';
import { objectOf } from './stage-objects';
import { type ScriptFunction, type ScriptObject, isObject } from './value';

/** A class as its module declares it. */
export type ModuleClass = abstract new (...args: never[]) => object;

type Class = ScriptFunction & ScriptObject & { prototype: ScriptObject };

interface Declaration {
  readonly base: Class | string;
  readonly statics: PropertyDescriptorMap;
  readonly members: PropertyDescriptorMap;
  holder?: Realm;
}

const declarations = new WeakMap<object, Declaration>();
const builtInNames = new WeakMap<object, string>();
/** What each movie has made of the classes that another has now. */
const setAside = new WeakMap<Realm, Map<Class, [Snapshot, Snapshot]>>();
/** Flash runs a constructor on an object that is already there, such as a clip. This is that object. */
let adoptee: { readonly target: unknown; readonly self: unknown } | undefined;

export function nameBuiltIn(builtIn: object, name: string): void {
  builtInNames.set(builtIn, name);
}

export function isClass(value: object): boolean {
  return (
    Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false &&
    Function.prototype.toString.call(value).startsWith('class')
  );
}

/** Gives a class to the running movie. */
export function adoptClass(given: ModuleClass): void {
  const made = given as unknown as Class;
  const declared = declarationOf(made);
  if (declared.holder === running) return;
  if (typeof declared.base !== 'string') adoptClass(declared.base as unknown as ModuleClass);
  if (declared.holder)
    asideFor(declared.holder).set(made, [snapshotOf(made), snapshotOf(made.prototype)]);
  declared.holder = running;
  running.classes.add(given);
  const [statics, members] = asideFor(running).get(made) ?? [];
  if (statics && members) return void [restore(made, statics), restore(made.prototype, members)];

  const base = baseOf(declared);
  restore(made, { prototype: base });
  restore(made.prototype, { prototype: base.prototype });
  const isDerived = declared.base !== 'Object';
  defineValue(made.prototype, 'constructor', isDerived ? base : made, HIDDEN);
  if (isDerived) defineValue(made.prototype, '__constructor__', base, HIDDEN);
  addMembers(made.prototype, declared.members);
  addMembers(made, declared.statics);
  made[MODULE_CLASS] = made;
  made[CONSTRUCT] = fn(function (this: unknown, ...args: unknown[]): void {
    const outer = adoptee;
    adoptee = { target: made, self: this };
    try {
      Reflect.construct(made, args);
    } finally {
      adoptee = outer;
    }
  });
}

/** What one of Flash's classes does under JavaScript's `new`, or under a subclass's `super`. */
export function constructAs(target: unknown, builtIn: ScriptFunction, args: unknown[]): unknown {
  const made = target as Class;
  if (made instanceof Object) adoptClass(made as unknown as ModuleClass);
  const given = adoptee?.target === made ? adoptee : undefined;
  if (given) adoptee = undefined;
  const self = given ? given.self : markConstructed(blankOf(made), made);
  const result = runConstructor(builtIn, self, args, 1);
  return made === builtIn && isObject(result) ? result : self;
}

interface Exposure {
  /** ActionScript 2 hides a class's members from `for…in`. */
  readonly isEnumerable?: boolean;
  /** Statics of its base that scripts must not find on it: in Flash a class inherits none. */
  readonly lacks?: readonly string[];
}

/** Puts a class where scripts look for it, such as `_global.shop.Order`. */
export function exposeClass(given: ModuleClass, path: string, exposure: Exposure = {}): void {
  const { isEnumerable = false, lacks = [] } = exposure;
  const { prototype } = given as unknown as Class;
  const [start, ...steps] = path.split('.');
  const name = steps.pop();
  const top = start === '_root' ? objectOf(running.movie.root) : running.global;
  const owner = steps.reduce<unknown>(
    (outer, step): unknown => get(outer, step) ?? set(outer, step, object()),
    top,
  );
  set(owner, name, given);
  for (const key of lacks) defineValue(given, key, undefined, HIDDEN);
  for (const key of isEnumerable ? [] : Object.keys(prototype))
    changeFlags(prototype, key, HIDDEN, 0);
}

/** `Class.prototype = new Base(…)`: the base's constructor runs on the prototype, before that has its own methods. */
export function inheritInstance(given: ModuleClass, ...args: unknown[]): void {
  const made = given as unknown as Class;
  const declared = declarationOf(made);
  const { properties } = snapshotOf(made.prototype);
  const base = baseOf(declared);
  restore(made.prototype, { prototype: base.prototype });
  construct(base, made.prototype, args);
  addMembers(made.prototype, declared.members);
  const isHidden = Object.values(properties ?? {}).every(({ enumerable }) => !enumerable);
  for (const key of isHidden ? Object.keys(made.prototype) : [])
    changeFlags(made.prototype, key, HIDDEN, 0);
}

function asideFor(realm: Realm): Map<Class, [Snapshot, Snapshot]> {
  const aside = setAside.get(realm) ?? new Map<Class, [Snapshot, Snapshot]>();
  setAside.set(realm, aside);
  return aside;
}

function baseOf({ base }: Declaration): Class {
  return typeof base === 'string'
    ? (running.prototypes.get(base)?.constructor as unknown as Class)
    : base;
}

/** To be asked first while the class is still as its module made it. */
function declarationOf(made: Class): Declaration {
  const known = declarations.get(made);
  if (known) return known;
  const parent = Object.getPrototypeOf(made) as Class;
  const base = builtInNames.get(parent) ?? (isClass(parent) ? parent : undefined);
  if (!base)
    throw new TypeError(
      `The class ${made.name} must extend Object or MovieClip from nine-stones/globals, or a class that does`,
    );
  const declaredIn = (holder: object): PropertyDescriptorMap =>
    Object.fromEntries(
      Object.entries(Object.getOwnPropertyDescriptors(holder)).filter(
        ([name]) => name !== 'constructor',
      ),
    );
  const declaration = { base, statics: declaredIn(made), members: declaredIn(made.prototype) };
  declarations.set(made, declaration);
  return declaration;
}
