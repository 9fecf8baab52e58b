/**
 * The scope chain, for what the translator cannot look up in advance: `with`, `tellTarget`, `eval`,
 * paths, and names that may be a clip's or `_global`'s. A "scope" here is a clip's object, or
 * something that one of this file's functions has made.
 */
import type { Instance } from '../timeline/instance';
import { toText } from './convert';
import { apply } from './functions';
import { get, ownOrNothing, remove, set } from './objects';
import { follow, splitPath, topNamed } from './paths';
import { has, hasOwn } from './properties';
import { running } from './realm';
import { objectOf, ownObjectOf, rootOf } from './stage-objects';
import { boxed } from './built-ins/primitives';
import {
  type ScriptObject,
  type Value,
  bareObject,
  instanceIn,
  isMissing,
  isObject,
  linkOf,
} from './value';

const CHAIN = Symbol('chain');

/** What Flash writes among the traces when it is told to delete a member of a primitive. */
const NOT_AN_OBJECT =
  'Parameters of primitive types are no longer coerced into the required type - Object.';

interface Chain {
  /** What `with` and functions have put in front of the timeline, innermost first. */
  readonly inner: readonly { readonly object: ScriptObject; readonly isWith: boolean }[];
  /** Where variables go that are nowhere else. */
  readonly timeline: ScriptObject;
  /** Set by `tellTarget`, to null if the target was not found. */
  readonly target?: Instance | null;
}

function chainOf(scope: unknown): Chain {
  const object = scope as ScriptObject;
  return linkOf(object) ? { inner: [], timeline: object } : (object[CHAIN] as Chain);
}

function objectsIn({ inner, timeline }: Chain): ScriptObject[] {
  return [...inner.map(({ object }) => object), timeline, running.global];
}

/** The instance on which `play`, `gotoAndStop` and their like act. */
export function targetOf(scope: unknown): Instance | undefined {
  const { target } = chainOf(scope);
  const instance = target === undefined ? running.activation.clip : target;
  return instance && !instance.removed ? instance : undefined;
}

/** An object whose members are a chain's variables. */
function viewOf(chain: Chain): Value {
  return new Proxy(bareObject(), {
    get: (_, name) =>
      typeof name === 'string' ? holderOf(chain, name)?.[name] : name === CHAIN ? chain : undefined,
    set: (_, name, value) => Reflect.set(placeFor(chain, String(name)), name, value),
  });
}

/** `with (object)`. Undefined if the object is, and then Flash skips the block. */
export function withScope(outer: unknown, object: unknown): Value {
  if (isMissing(object)) return undefined;
  const chain = chainOf(outer);
  return viewOf({
    ...chain,
    inner: [{ object: ownOrNothing(boxed(object)), isWith: true }, ...chain.inner],
  });
}

/** Holds those of a function's variables that `with` or `eval` may look for by name. */
export function localScope(outer: unknown, variables: Record<string, unknown> = {}): Value {
  const { inner, timeline } = chainOf(outer);
  const object = Object.assign(bareObject(), variables);
  object[CHAIN] = { inner: [{ object, isWith: false }, ...inner], timeline } satisfies Chain;
  return object;
}

/** `tellTarget (path)`. Where there is no such clip, variables are `_root`'s and actions do nothing. */
export function tellTarget(outer: unknown, path: unknown): Value {
  const { clip } = running.activation;
  const isLost = clip.removed || (path === undefined && running.version >= 7);
  const target = isLost ? undefined : instanceIn(follow(objectOf(clip), toText(path)));
  const fallback = path === undefined ? clip : rootOf(clip);
  return viewOf({
    ...chainOf(outer),
    timeline: objectOf(target ?? fallback),
    target: target ?? null,
  });
}

function holderOf(chain: Chain, name: string): ScriptObject | undefined {
  for (const { object } of chain.inner) if (has(object, name)) return object;
  if (has(chain.timeline, name)) return chain.timeline;
  return name in running.global ? running.global : undefined;
}

function placeFor(chain: Chain, name: string): ScriptObject {
  return chain.inner.find(({ object }) => has(object, name))?.object ?? chain.timeline;
}

/** The object that a path leads to from the first scope in which it leads anywhere. */
export function followInScope(
  scope: unknown,
  path: string,
  isWanted: (object: ScriptObject) => boolean = () => true,
): ScriptObject | undefined {
  for (const start of objectsIn(chainOf(scope))) {
    const object = follow(start, path, true);
    if (object && isWanted(object)) return object;
  }
  return undefined;
}

/** A variable's value, and the object on which it was found. */
function find(scope: unknown, written: unknown): [value: unknown, holder?: ScriptObject] {
  const text = toText(written);
  const [path, last] = splitPath(text);
  const name = canonical(last);
  if (path !== undefined) {
    const holder =
      path === ''
        ? undefined
        : followInScope(scope, path, (at) => has(at, name) || name === '__proto__');
    return [holder && get(holder, name), holder];
  }
  if (running.version >= 5) {
    if (name === 'this') return [running.activation.self];
    const clip = text.includes('/') ? followInScope(scope, text) : undefined;
    if (clip) return [clip];
  }
  const holder = holderOf(chainOf(scope), name);
  return [holder ? get(holder, name) : running.version >= 5 ? topNamed(name) : undefined, holder];
}

function canonical(name: string): string {
  const isStageProperty = name.startsWith('_') && running.stageProperties.has(name.toLowerCase());
  return isStageProperty ? name.toLowerCase() : running.spell(name);
}

/** `eval(name)`: a variable by its name, or by a path such as `/hero:speed` or `_root.hero.speed`. */
export function getVariable<Found = Value>(scope: unknown, name: unknown): NoInfer<Found>;
export function getVariable(scope: unknown, name: unknown): unknown {
  const [value] = find(scope, name);
  // SWF 4's variables cannot hold a clip.
  return running.version < 5 && linkOf(value) ? undefined : value;
}

/** `set(name, value)`. Returns the value. */
export function setVariable(scope: unknown, name: unknown, value: unknown): Value {
  const [path, last] = splitPath(toText(name));
  const holder =
    path === undefined ? placeFor(chainOf(scope), canonical(last)) : followInScope(scope, path);
  return set(holder, last, value);
}

/** `var name = value`. With no value, a variable that is there already keeps its own. */
export function declareVariable(scope: unknown, written: unknown, ...value: [unknown?]): void {
  const { inner, timeline } = chainOf(scope);
  const text = toText(written);
  const name = running.spell(text, true);
  if (splitPath(text)[0] !== undefined && inner.every(({ isWith }) => isWith)) {
    if (value.length > 0 || getVariable(scope, text) === undefined)
      setVariable(scope, text, value[0]);
  } else if (value.length > 0 || !has(inner[0]?.object ?? timeline, name)) {
    const holder = inner.find(({ object, isWith }) => !isWith || hasOwn(object, name));
    set(holder?.object ?? timeline, text, value[0]);
  }
}

/** `delete name`. Returns whether it was there and could go. */
export function deleteVariable(scope: unknown, written: unknown): boolean {
  const [path, name] = splitPath(toText(written));
  const holder: unknown =
    path === undefined ? holderOf(chainOf(scope), canonical(name)) : getVariable(scope, path);
  if (!isMissing(holder) && !isObject(holder)) running.movie.trace(NOT_AN_OBJECT);
  return remove(holder, name);
}

/** `name(…)`, whose `this` is the object on which the name is found. */
export function callFunction<Result = Value>(
  scope: unknown,
  name: unknown,
  ...args: unknown[]
): NoInfer<Result>;
export function callFunction(scope: unknown, name: unknown, ...args: unknown[]): unknown {
  const [callee, holder] = find(scope, name);
  return apply(callee, holder ?? chainOf(scope).timeline, args);
}

/** The clip on whose timeline the running function was defined. */
export function homeClip(): Value {
  return ownObjectOf(running.activation.home);
}

/** The clip on which the running function acts. In SWF 5 that depends on how it was called. */
export function runningClip(): Value {
  return objectOf(running.activation.clip);
}
