/**
 * How built-in objects are written. Members are given as an ordinary object: its methods, getters,
 * setters and constants become the movie's, hidden from `for…in` as Flash's own are.
 */
import { CONSTRUCT, adoptFunction, givePrototype, haltIfRemoved } from '../functions';
import { constructAs } from '../module-classes';
import { array } from '../objects';
import { HIDDEN, PERMANENT, defineAccessor, defineValue } from '../properties';
import { type Realm, running } from '../realm';
import { NOTHING, type ScriptFunction, type ScriptObject, bareObject, isObject } from '../value';

/** Adds something to a new movie's world. List it in `index.ts` or `optional.ts`. */
export type BuiltIn = (realm: Realm) => void;

/** `this` is whatever object the script called it on, and arguments are whatever it gave. */
export type Members = object & ThisType<ScriptObject>;

type Native = (this: ScriptObject, ...args: never[]) => unknown;

export interface ClassDefinition {
  /** What `new` does to `this`. If it returns an object, `new` gives that. */
  readonly construct?: Native;
  /** What calling it without `new` does. */
  readonly call?: Native;
  readonly members?: Members;
  readonly statics?: Members;
  /** The name of a built-in class that is already defined. */
  readonly extends?: string;
  /** Where it goes, if not on `_global`. */
  readonly owner?: ScriptObject;
  /** The kind of symbol whose instances are of this class. */
  readonly kind?: string;
  readonly prototype?: ScriptObject;
}

/** A function that scripts may hold. If it returns plain objects or arrays, they become the movie's. */
export function native(work: Native): ScriptFunction & ScriptObject {
  const made = adoptFunction(function (this: unknown, ...args: unknown[]): unknown {
    if (new.target) return constructAs(new.target, made, args);
    const result: unknown = Reflect.apply(work, this ?? NOTHING, args);
    if (running.isRunning) {
      running.step();
      haltIfRemoved();
    }
    return typeof result === 'object' ? adopt(result) : result;
  });
  return made;
}

/** Makes plain objects and arrays the movie's, with all that they hold. Others of the page's are refused. */
export function adopt(value: unknown): unknown {
  if (!(value instanceof Object)) return value;
  if (Array.isArray(value)) return array(value.map(adopt));
  if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const made = bareObject(running.objectPrototype);
  for (const [name, member] of Object.entries(value)) {
    defineValue(made, running.spell(name, true), adopt(member));
  }
  return made;
}

/** Adds members to an object. The flags are those of `properties.ts`, such as `HIDDEN | SINCE[6]`. */
export function define(target: ScriptObject, members: Members, flags = HIDDEN | PERMANENT): void {
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    const name = running.spell(key, true);
    const { get, set, value } = member as { get?: Native; set?: Native; value?: unknown };
    if (get) {
      defineAccessor(target, name, { getter: native(get), setter: set && native(set), flags });
    } else {
      const isMethod = value instanceof Function;
      defineValue(target, name, isMethod ? native(value as Native) : adopt(value), flags);
    }
  }
}

/** A lone object such as `Key`, on `_global` or on another owner. */
export function defineObject(name: string, members: Members, owner = running.global): ScriptObject {
  const made = bareObject(running.objectPrototype);
  define(made, members);
  define(owner, { [name]: made }, HIDDEN);
  return made;
}

/** Returns the class. Its prototype stays in `realm.prototypes` under its name. */
export function defineBuiltInClass(name: string, definition: ClassDefinition): ScriptObject {
  const { construct, call = () => undefined, owner = running.global, kind } = definition;
  const inherited = running.prototypes.get(definition.extends ?? '') ?? running.objectPrototype;
  const prototype = definition.prototype ?? bareObject(inherited);
  const constructor = givePrototype(native(call), prototype);
  if (construct) constructor[CONSTRUCT] = native(construct);
  define(prototype, definition.members ?? {});
  define(constructor, definition.statics ?? {});
  define(owner, { [name]: constructor }, HIDDEN);
  running.prototypes.set(name, prototype);
  if (kind !== undefined) running.stageClasses.set(kind, name);
  return constructor;
}

/** The prototype of a built-in class that is already defined, to `define` more members on. */
export function prototypeNamed(name: string): ScriptObject {
  const prototype = running.prototypes.get(name);
  if (!isObject(prototype)) throw new Error(`There is no built-in class ${name} yet`);
  return prototype;
}
