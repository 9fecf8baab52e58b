/** A movie's functions: making, calling and constructing them, and how a running one ends early. */
import type { Instance } from '../timeline/instance';
import { toObject, toText } from './convert';
import { array, get, set } from './objects';
import { own } from './owned';
import { HIDDEN, defineValue } from './properties';
import { type Realm, running, withoutHalting } from './realm';
import {
  NOTHING,
  type ScriptFunction,
  type ScriptObject,
  type Value,
  bareObject,
  instanceIn,
  isFunction,
  isMissing,
  isObject,
  live,
} from './value';

/** On a built-in class, what `new` runs. It may return an object to take the new one's place. */
export const CONSTRUCT = Symbol('construct');

/** On a class of the project's modules, the class itself. */
export const MODULE_CLASS = Symbol('module class');

/** `function (…) { … }`: a function of the movie's own, with its `call`, `apply` and `prototype`. */
export function fn(body: (this: Value, ...args: Value[]) => unknown): Value {
  const realm = running;
  const home = realm.activation.clip;
  const { swf } = realm;
  function callee(this: unknown, ...args: unknown[]): unknown {
    if (running !== realm || !realm.isRunning) {
      return runScript(realm, body.name || 'function', () => Reflect.apply(callee, this, args));
    }
    if (realm.swf !== swf) return realm.within(swf, () => Reflect.apply(callee, this, args));
    const caller = realm.activation;
    const self = this ?? NOTHING;
    // SWF 5 has no closures: a function runs on the clip on which it is called.
    const clip = home.removed || realm.version < 6 ? (instanceIn(self) ?? caller.clip) : home;
    const level = realm.pending?.callee === callee ? realm.pending.level : 0;
    realm.pending = undefined;
    realm.step();
    if (caller.depth + 1 >= swf.limits.depth) checkDepth(body.name);
    realm.activation = {
      clip,
      home,
      self,
      callee,
      caller,
      depth: caller.depth + 1,
      level,
    };
    let result: unknown;
    try {
      result = realm.movie.queue.runFor(clip, body, self, args);
    } finally {
      realm.activation = caller;
    }
    haltIfRemoved();
    return result;
  }
  return givePrototype(adoptFunction(callee), bareObject(realm.objectPrototype));
}

/** `function name(…) { … }` on a timeline: gives the clip each function under its name. */
export function defineFunctions(
  clip: unknown,
  functions: Readonly<Record<string, Parameters<typeof fn>[0]>>,
): void {
  for (const [name, body] of Object.entries(functions)) set(clip, name, fn(body));
}

/** Cuts a fresh JavaScript function off from JavaScript's `Function`, and makes it the movie's. */
export function adoptFunction(fresh: (...args: never[]) => unknown): ScriptFunction & ScriptObject {
  Reflect.deleteProperty(fresh, 'name');
  Reflect.deleteProperty(fresh, 'length');
  return Object.setPrototypeOf(fresh, running.functionPrototype) as ScriptFunction & ScriptObject;
}

export function givePrototype<F extends ScriptObject>(constructor: F, prototype: ScriptObject): F {
  defineValue(prototype, 'constructor', constructor, HIDDEN);
  (constructor as ScriptObject).prototype = prototype;
  return constructor;
}

export function checkDepth(name: string): void {
  const { depth } = running.swf.limits;
  if (running.activation.depth + 1 < depth) return;
  throw running.runaway(`went ${depth} calls deep${name ? ` in ${name}` : ''}`);
}

export function haltIfRemoved(): void {
  running.movie.queue.haltIfRemoved();
}

/**
 * How the player starts anything of a movie's: a script, a handler, a listener, a timer. What a
 * script throws and does not catch ends that script alone. `name` is for error messages.
 */
export function runScript<Result>(
  realm: Realm,
  name: string,
  work: () => Result,
  clip: Instance = realm.movie.root,
  self?: unknown,
): Result | undefined {
  if (realm.isStopped) return undefined;
  return realm.enter(name, clip, self, () => {
    try {
      return work();
    } catch (error) {
      if (error instanceof Error) throw error;
      realm.movie.trace(`Warning: Uncaught exception, ${describe(error)}`);
      return undefined;
    }
  });
}

/** Does work for the timeline among a movie's objects, whether or not one of its scripts is running. */
export function inRealm<Result>(realm: Realm, work: () => Result): Result | undefined {
  return running === realm && realm.isRunning ? work() : runScript(realm, 'of a property', work);
}

function describe(thrown: unknown): string {
  try {
    return toText(thrown);
  } catch (error) {
    caught(error);
    return '[type Object]';
  }
}

/** For a `catch` block: the value that a script threw. The player's own errors go on up. */
export function caught(error: unknown): Value {
  if (error instanceof Error) throw error;
  return error;
}

/** Stops an endless loop after some seconds, with an error that names the script. */
export function guard(): void {
  running.step();
}

/** Calls a value if it is a function. `level` is as in `Activation`. */
export function apply(callee: unknown, self: unknown, args: unknown[], level = 0): unknown {
  if (!isFunction(callee)) return undefined;
  // JavaScript lets a class be called only with `new`.
  if (callee[MODULE_CLASS] === callee) return apply(callee[CONSTRUCT], self, args, level);
  if (level > 0) running.pending = { callee, level };
  return Reflect.apply(callee, self ?? NOTHING, args);
}

/** Calls a handler or a listener's method for the player, which never turns to `__resolve`. */
export function notify(target: unknown, name: string, args: unknown[] = []): unknown {
  const key = running.spell(name);
  if (!isObject(target) || !(key in live(target))) return undefined;
  return withoutHalting(() => apply(target[key], target, args));
}

/** `callee(…)`, which does nothing where that is no function. */
export function call<Result = Value>(callee: unknown, ...args: unknown[]): NoInfer<Result> {
  return apply(callee, NOTHING, args) as Result;
}

/** `target[name](…)`, which does nothing where that is no function. With an empty name it calls the target. */
export function invoke<Result = Value>(
  target: unknown,
  name: unknown,
  ...args: unknown[]
): NoInfer<Result>;
export function invoke(target: unknown, name: unknown, ...args: unknown[]): unknown {
  if (isMissing(target)) return undefined;
  const key = name === undefined ? '' : toText(name);
  if (key === '') return apply(target, NOTHING, args);
  const holder = toObject(target) as ScriptObject;
  return apply(get(holder, key), holder, args);
}

/** `new constructor(…)`. It is undefined where that is no function. */
export function create<Made = Value>(constructor: unknown, ...args: unknown[]): NoInfer<Made>;
export function create(given: unknown, ...args: unknown[]): unknown {
  const constructor = own(given);
  if (!isFunction(constructor)) return undefined;
  const self = blankOf(constructor);
  const result = construct(constructor, self, args);
  return result !== undefined && Object.hasOwn(constructor, CONSTRUCT) ? result : self;
}

/** A new object for a constructor to run on. */
export function blankOf(constructor: ScriptObject): object {
  const prototype = isObject(constructor.prototype) ? constructor.prototype : null;
  return (
    extendsArray(prototype) ? Object.setPrototypeOf([], prototype) : bareObject(prototype)
  ) as object;
}

export function markConstructed(self: object, constructor: ScriptFunction): object {
  defineValue(self, '__constructor__', constructor, HIDDEN);
  if (running.version < 7) defineValue(self, 'constructor', constructor, HIDDEN);
  return self;
}

/** Runs a constructor on an object that is already there. */
export function construct(constructor: ScriptFunction, self: object, args: unknown[]): unknown {
  return runConstructor(constructor, markConstructed(self, constructor), args, 1);
}

export function runConstructor(
  constructor: unknown,
  self: unknown,
  args: unknown[],
  level: number,
): unknown {
  const isBuiltIn = isFunction(constructor) && Object.hasOwn(constructor, CONSTRUCT);
  return apply(isBuiltIn ? constructor[CONSTRUCT] : constructor, self, args, level);
}

/** Whether its constructor will reach `Array`'s through `super()`, and so needs a real array. */
function extendsArray(prototype: object | null): boolean {
  for (let link = prototype; link && !Array.isArray(link); link = Reflect.getPrototypeOf(link)) {
    if (link === running.arrayPrototype) return true;
  }
  return false;
}

/** The running function's `arguments`: an array, with `callee` and `caller`. */
export function argumentsOf(given: IArguments): Value {
  const list = array([...(given as Iterable<unknown>)]) as ScriptObject;
  defineValue(list, 'callee', running.activation.callee, HIDDEN);
  defineValue(list, 'caller', running.activation.caller?.callee ?? null, HIDDEN);
  return list;
}
