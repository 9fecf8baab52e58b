/**
 * ActionScript has an object before `super()`, and JavaScript only after it. A constructor that needs
 * it early makes it with `allocate`, and the chain of `super()` calls then ends in that object.
 */
import { isClass, traitsOf } from './traits';
import type { Class } from './value';

interface Allocation {
  readonly type: Class;
  readonly self: object;
  /** Whether Flash's own constructor has run on it. If not, it only stands in for the real object. */
  readonly isReal: boolean;
  readonly deferred: (() => void)[];
  /** The last class whose constructor has asked for it. */
  reached: Class;
}

/** Those whose constructors have not yet come to Flash's own class. */
const allocations: Allocation[] = [];
const relays = new WeakSet<object>();
let deferred: (() => void)[] | undefined;

const isProjects = (type: unknown): type is Class =>
  isClass(type) && !relays.has(type) && !!traitsOf(type).neighbours;

/** The base of a class that has none in ActionScript, if its objects may come from `allocate`. */
export class Allocated {}

/** Work of Flash's own constructor that scripts can tell from, such as making a symbol's children. */
export function atSuper(work: () => void): void {
  if (deferred) deferred.push(work);
  else work();
}

/** Puts a class between a project's and Flash's, which hands on the object that is already there. */
function relayAbove(type: Class): Class {
  let top = type;
  while (isProjects(Object.getPrototypeOf(top))) top = Object.getPrototypeOf(top) as Class;
  const base = Object.getPrototypeOf(top) as Class;
  if (relays.has(base)) return Object.getPrototypeOf(base) as Class;

  function relay(...args: unknown[]): object {
    const made = new.target as unknown as Class;
    const early = allocations.at(-1)?.type === made ? allocations.pop() : undefined;
    if (!early?.isReal)
      return Object.assign(Reflect.construct(base, args, made) as object, early?.self);
    for (const work of early.deferred) work();
    return early.self;
  }
  relays.add(Object.setPrototypeOf(relay, base) as object);
  Object.setPrototypeOf(top, relay);
  return base;
}

/** The object that the constructor of `current` is making, before its `super()`. `type` is `new.target`. */
export function allocate<Instance>(current: Class<Instance>, type: Class): Instance {
  const last = allocations.at(-1);
  // A subclass's constructor may have made it already.
  if (last?.type === type && last.reached.prototype instanceof current) {
    last.reached = current;
    return last.self as Instance;
  }
  const base = relayAbove(type);
  const isReal = base === Allocated || (isClass(base) && isBare(base));
  const outer = deferred;
  deferred = [];
  try {
    const self = (
      isReal ? Reflect.construct(base, [], type) : Object.create(type.prototype as object)
    ) as object;
    allocations.push({ type, self, isReal, deferred, reached: current });
    return self as Instance;
  } finally {
    deferred = outer;
  }
}

/** Whether its constructor is as good as never given arguments. */
function isBare(base: Class): boolean {
  const { signature, name } = traitsOf(base);
  return signature.parameters.length === 0 || name === 'flash.events.EventDispatcher';
}

/** A script has ended, so a constructor that has not come to its `super()` has thrown. */
export function forgetAllocations(): void {
  allocations.length = 0;
}
