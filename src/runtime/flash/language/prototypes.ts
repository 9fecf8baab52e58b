/** Dynamic properties, and the chain of prototypes. Neither touches JavaScript's own. */
import { isMethod, unbind } from './methods';
import { perMovie } from './running';
import { type Traits, isClass, nativeTraits, ownTraitsOf, traitsOfValue } from './traits';
import { type ScriptFunction, isObject, isPlain } from './value';

export type Store = Record<string, unknown>;

const STORE = Symbol('dynamic properties');
const PROTOTYPE = Symbol('prototype');

type Holder = { [STORE]?: Store; [PROTOTYPE]?: object | undefined };

/** What `new` makes of a function, and what a prototype is. */
export class Heir {
  constructor(readonly inherits: object | undefined) {}
}

const classStores = perMovie(() => new Map<object, Store>());
const prototypes = perMovie(() => new Map<Traits, Heir>());

/** Where an object has its dynamic properties, if it has any. Only own keys count. */
export function storeOf(value: object): Store | undefined {
  if (isPlain(value)) return value;
  return isClass(value) ? classStores().get(value) : (value as Holder)[STORE];
}

export function isDynamic(value: unknown): value is object {
  if (!isObject(value)) return false;
  if (typeof value === 'function') return !isMethod(value);
  return ownTraitsOf(value)?.table.isDynamic ?? (Array.isArray(value) || isPlain(value));
}

export function putDynamic(target: object, name: string, value: unknown): void {
  let store = storeOf(target);
  if (!store) {
    store = Object.create(null) as Store;
    if (isClass(target)) classStores().set(target, store);
    else Object.defineProperty(target, STORE, { value: store });
  }
  if (name !== '__proto__') store[name] = value;
  else
    Object.defineProperty(store, name, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

export function setEnumerable(target: object, name: string, enumerable: boolean): void {
  const store = storeOf(target);
  if (store && Object.hasOwn(store, name)) Object.defineProperty(store, name, { enumerable });
}

function putHidden(target: object, name: string, value: unknown): void {
  putDynamic(target, name, value);
  setEnumerable(target, name, false);
}

/** `Class.prototype`, in the running movie. */
export function prototypeOfClass(traits: Traits): Heir {
  const known = prototypes().get(traits);
  if (known) return known;
  const base = traits.base ?? (traits.table.isInterface ? nativeTraits('Object') : undefined);
  const prototype = new Heir(base && prototypeOfClass(base));
  prototypes().set(traits, prototype);
  putHidden(prototype, 'constructor', traits.type);
  const isTopLevel = !traits.neighbours && /^(__AS3__\.vec)?$/.test(traits.packageName);
  const { open, replaceable } = traits.members;
  for (const member of [...(isTopLevel ? open.values() : []), ...replaceable])
    if (member.kind === 'method' && member.holder === traits)
      putHidden(prototype, member.name, unbind(member));
  return prototype;
}

/** `f.prototype`. */
export function prototypeOfFunction(owner: ScriptFunction): object | undefined {
  if (!Object.hasOwn(owner, PROTOTYPE) && !isMethod(owner)) {
    const prototype = new Heir(prototypeOfClass(nativeTraits('Object')));
    putHidden(prototype, 'constructor', owner);
    setPrototypeOfFunction(owner, prototype);
  }
  return (owner as Holder)[PROTOTYPE];
}

export function setPrototypeOfFunction(owner: ScriptFunction, prototype: object | undefined): void {
  (owner as Holder)[PROTOTYPE] = prototype;
}

/** The next object in a value's chain. */
export function inheritsFrom(value: unknown): object | undefined {
  return value instanceof Heir ? value.inherits : prototypeOfClass(traitsOfValue(value));
}

export function isInChainOf(prototype: unknown, value: unknown): boolean {
  if (value === null || value === undefined) return false;
  for (let next = inheritsFrom(value); next; next = inheritsFrom(next))
    if (next === prototype) return true;
  return false;
}

/** Gives `Heir` the traits of `Object`, once that has them. */
export function adoptHeirs(objectClass: new () => object): void {
  Object.setPrototypeOf(Heir.prototype, objectClass.prototype as object);
}
