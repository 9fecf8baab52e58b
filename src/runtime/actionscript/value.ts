/** What scripts handle, and the marks by which the runtime knows the special objects among it. */
import type { Instance } from '../timeline/instance';

/**
 * Whatever a script can hold. It stands where `import` could not tell more: put a real type in its
 * place as you take a script over.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Value = any;

/** An object of a movie's, as the runtime sees it. No chain of these ends in JavaScript's `Object`. */
export type ScriptObject = Record<string | symbol, unknown>;

export type ScriptFunction = (this: unknown, ...args: unknown[]) => unknown;

/** The primitive inside a `String`, `Number` or `Boolean` object. Scripts cannot name a symbol. */
export const BOXED = Symbol('boxed');
/** Holds the `StageLink` of the object of a clip, a button or a text field. */
export const LINK = Symbol('link');

/** What `super` answers to, with the prototype that it stands for. */
export const SUPER = Symbol('super');

/** On the layer of `stage-layer.ts`, the layer itself. */
export const LAYER = Symbol('layer');

/** Marks a function that is there for TypeScript's sake, and that scripts are not shown. */
export const UNSEEN = Symbol('unseen');

/** The methods of JavaScript's arrays that Flash's lack. See `array-extras.ts`. */
export const ARRAY_EXTRAS = (
  'at copyWithin entries every fill filter find findIndex findLast findLastIndex flat flatMap forEach ' +
  'includes indexOf keys lastIndexOf map reduce reduceRight some toReversed toSorted toSpliced values with'
).split(' ');

export interface StageLink {
  readonly object: ScriptObject;
  readonly instance: Instance;
  /** The instance or, once that is removed, whichever now has its path. */
  current(): Instance | undefined;
  /** The object of `current`. */
  successor(): ScriptObject | undefined;
  /** Makes a name answer for the child that has it, unless a variable has it. */
  showChild(name: string): void;
}

/** Stands in where JavaScript needs an object and ActionScript has undefined. It keeps nothing. */
export const NOTHING: ScriptObject = new Proxy(bareObject(), {
  set: () => true,
  defineProperty: () => true,
  setPrototypeOf: () => true,
});

export function bareObject(prototype: object | null = null): ScriptObject {
  return Object.create(prototype) as ScriptObject;
}

export function isObject(value: unknown): value is ScriptObject {
  return typeof value === 'object' ? value !== null && value !== NOTHING : isFunction(value);
}

export function isFunction(value: unknown): value is ScriptFunction & ScriptObject {
  return typeof value === 'function';
}

export function isMissing(value: unknown): value is null | undefined {
  return value === undefined || value === null || value === NOTHING;
}

/** The next object up a chain, as scripts see it. */
export function prototypeOf(object: object): ScriptObject | null {
  const next = Object.getPrototypeOf(object) as ScriptObject | null;
  return next && next[LAYER] === next ? prototypeOf(next) : next;
}

export function linkOf(value: unknown): StageLink | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const link = (value as ScriptObject)[LINK] as StageLink | undefined;
  // An object that only inherits from a clip is no clip.
  return link?.object === value ? link : undefined;
}

/** For a reference to a removed clip, the object of the clip that has its path now. */
export function live(object: ScriptObject): ScriptObject {
  const link = linkOf(object);
  return (link?.instance.removed && link.successor()) || object;
}

/** The clip, button or text field that a value refers to, if it is on the stage. */
export function instanceIn(value: unknown): Instance | undefined {
  return linkOf(value)?.current();
}
