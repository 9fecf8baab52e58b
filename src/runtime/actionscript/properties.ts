/**
 * What a property can have beyond a value: flags, a getter and a setter, a watcher. Most have none
 * of these and are plain JavaScript properties. The others have a slot here, and an accessor.
 */
import { callAside, running } from './realm';
import {
  ARRAY_EXTRAS,
  type ScriptFunction,
  type ScriptObject,
  linkOf,
  live,
  prototypeOf,
} from './value';

/** The flags of `ASSetPropFlags`. */
export const HIDDEN = 1;
export const PERMANENT = 2;
export const READ_ONLY = 4;
/** The flags that keep a property from movies older than a SWF version. */
export const SINCE = { 6: 0x80, 7: 0x500, 8: 0x1000 } as const;
/** For each version up to 9, the flags that keep a property from it. */
const VEILS = [0x7ff8, 0x7ff8, 0x7ff8, 0x7ff8, 0x7ff8, 0x7480, 0x7500, 0x7000, 0x6000, 0x4000];
const ALL_VEILS = 0x7ff8;
/** A getter, setter or watcher that is nested this deep in itself is passed over. */
const MAX_NESTING = 65;

interface Slot {
  flags: number;
  value?: unknown;
  /** It is watched, but has not been set. */
  isAbsent?: boolean;
  getter?: ScriptFunction;
  setter?: ScriptFunction;
  watcher?: (old: unknown, value: unknown) => unknown;
  nesting: number;
}

const slots = new WeakMap<object, Map<string, Slot>>();

/** Sets an own property whatever was there, and whatever the prototypes have. */
export function defineValue(object: object, name: string, value: unknown, flags = 0): void {
  if (flags > HIDDEN) {
    keep(object, name, { flags, value, nesting: 0 });
  } else {
    slots.get(object)?.delete(name);
    definePlain(object, name, value, flags);
  }
}

export function defineAccessor(
  object: object,
  name: string,
  { getter, setter, flags }: Pick<Slot, 'getter' | 'setter' | 'flags'>,
): void {
  change(object, name, (slot) => {
    if (slot.isAbsent) slot.flags = flags;
    Object.assign(slot, { getter, setter, isAbsent: false });
  });
}

/** Sets or clears a property's watcher. Returns whether it had one. */
export function setWatcher(object: object, name: string, watcher?: Slot['watcher']): boolean {
  const hadOne = slots.get(object)?.get(name)?.watcher !== undefined;
  change(object, name, (slot) => (slot.watcher = watcher));
  return hadOne;
}

/** What a watcher makes of an assignment to `__proto__`, which is kept in no slot. */
export function watchedValue(object: object, name: string, old: unknown, value: unknown): unknown {
  const slot = slots.get(object)?.get(name);
  return slot?.watcher ? nested(slot, value, slot.watcher, object, old, value) : value;
}

export function changeFlags(object: object, name: string, set: number, clear: number): void {
  if (hasOwn(object, name))
    change(object, name, (slot) => (slot.flags = (slot.flags & ~clear) | set));
}

/** A clip's children and its `_x` and the like are not its own properties. */
export function hasOwn(object: object, name: string): boolean {
  const descriptor = Object.getOwnPropertyDescriptor(object, name);
  if (!descriptor?.get) return descriptor !== undefined;
  const slot = slots.get(object)?.get(name);
  return slot !== undefined && !slot.isAbsent;
}

/** As `name in object`, but for a name that is only watched. */
export function has(object: ScriptObject, name: string): boolean {
  if (!(name in live(object))) return false;
  if (Array.isArray(object) && ARRAY_EXTRAS.includes(name)) return isOnChain(object, name);
  const prototype = slots.get(object)?.get(name)?.isAbsent ? prototypeOf(object) : undefined;
  return prototype === undefined || (prototype !== null && has(prototype, name));
}

function isOnChain(object: object | null, name: string): boolean {
  return object !== null && (hasOwn(object, name) || isOnChain(prototypeOf(object), name));
}

/** An own property's value, with no getter called. */
export function storedValue(object: object, name: string | number): unknown {
  const descriptor = Object.getOwnPropertyDescriptor(object, name);
  if (!descriptor && isStageProperty(object, String(name))) return (object as ScriptObject)[name];
  if (!descriptor?.get) return descriptor?.value;
  const slot = slots.get(object)?.get(String(name));
  return slot ? slot.value : descriptor.get.call(object);
}

export function deleteOwn(object: object, name: string): boolean {
  const slot = slots.get(object)?.get(name);
  if (!hasOwn(object, name) || (slot?.flags ?? 0) & PERMANENT) return false;
  if (!Reflect.deleteProperty(object, name)) return false;
  slots.get(object)?.delete(name);
  if (slot?.watcher) setWatcher(object, name, slot.watcher);
  linkOf(object)?.showChild(name);
  return true;
}

/** All that an object has of its own. */
export interface Snapshot {
  readonly prototype: object | null;
  readonly properties?: PropertyDescriptorMap;
  readonly slots?: Map<string, Slot>;
}

export function snapshotOf(object: object): Snapshot {
  return {
    prototype: Reflect.getPrototypeOf(object),
    properties: Object.getOwnPropertyDescriptors(object),
    slots: slots.get(object),
  };
}

/** Makes an object as a snapshot has it, and nothing more. */
export function restore(object: object, snapshot: Snapshot): void {
  for (const key of Reflect.ownKeys(object).reverse()) Reflect.deleteProperty(object, key);
  Reflect.setPrototypeOf(object, snapshot.prototype);
  Object.defineProperties(object, snapshot.properties ?? {});
  slots.set(object, snapshot.slots ?? new Map<string, Slot>());
}

function isStageProperty(object: object, name: string): boolean {
  return running.stageProperties.has(name) && linkOf(object) !== undefined;
}

function definePlain(object: object, name: string, value: unknown, flags: number): void {
  const enumerable = !(flags & HIDDEN);
  Reflect.defineProperty(object, name, { value, enumerable, writable: true, configurable: true });
}

function change(object: object, name: string, edit: (slot: Slot) => unknown): void {
  const descriptor = Object.getOwnPropertyDescriptor(object, name);
  const known = slots.get(object)?.get(name);
  // An array's length, a clip's children and the properties of the stage stay as they are.
  if (isStageProperty(object, name)) return;
  if (!known && descriptor && (descriptor.get || !descriptor.configurable)) return;
  const flags = descriptor?.enumerable === false ? HIDDEN : 0;
  const slot = known ?? { flags, isAbsent: !descriptor, nesting: 0 };
  if (descriptor && !descriptor.get) slot.value = descriptor.value;
  edit(slot);
  keep(object, name, slot);
}

function keep(holder: object, name: string, slot: Slot): void {
  slots.set(holder, (slots.get(holder) ?? new Map<string, Slot>()).set(name, slot));
  const isVeiled = (slot.flags & (VEILS[running.version] ?? 0)) !== 0;
  if (!(isVeiled || slot.getter || slot.watcher || slot.flags & READ_ONLY)) {
    if (!slot.isAbsent) return definePlain(holder, name, slot.value, slot.flags);
    slots.get(holder)?.delete(name);
    return void Reflect.deleteProperty(holder, name);
  }
  const { flags, isAbsent } = slot;
  Reflect.defineProperty(holder, name, {
    configurable: true,
    enumerable: !slot.isAbsent && !(slot.flags & HIDDEN),
    get(this: ScriptObject): unknown {
      // A newer SWF that this one loads sees what is kept from this one.
      if (!isAbsent && !(flags & (VEILS[running.version] ?? 0)))
        return slot.getter ? nested(slot, slot.value, slot.getter, this) : slot.value;
      const prototype = prototypeOf(holder);
      return prototype ? Reflect.get(prototype, name, this) : undefined;
    },
    set(this: ScriptObject, value: unknown): void {
      if (this === holder) assignOwn(this, name, slot, value);
      else if (!assignInherited(holder, this, name, value)) definePlain(this, name, value, 0);
    },
  });
}

function assignOwn(object: ScriptObject, name: string, slot: Slot, assigned: unknown): void {
  let value = assigned;
  try {
    if (slot.watcher) {
      const old = slot.isAbsent ? inheritedValue(object, name) : slot.value;
      // It stays undefined if the watcher throws.
      value = undefined;
      value = nested(slot, assigned, slot.watcher, object, old, assigned);
    }
  } finally {
    store(object, name, slot, value);
  }
}

function store(object: ScriptObject, name: string, slot: Slot, value: unknown): void {
  // The watcher may have removed itself, or the property.
  if (slots.get(object)?.get(name) !== slot) return void (object[name] = value);
  if (slot.isAbsent && assignInherited(prototypeOf(object), object, name, value)) return;
  if (slot.setter) nested(slot, undefined, slot.setter, object, value);
  if (slot.flags & READ_ONLY) return;
  slot.value = value;
  if (slot.getter && !(slot.flags & ALL_VEILS)) return;
  if (slot.isAbsent) Reflect.deleteProperty(object, name);
  else if (slot.watcher && !(slot.flags & ALL_VEILS)) return;
  Object.assign(slot, { isAbsent: false, flags: slot.flags & ~ALL_VEILS });
  keep(object, name, slot);
}

/** Gives a value to the first setter from a prototype up. Returns whether there was one. */
export function assignInherited(
  start: object | null,
  self: object,
  name: string,
  value: unknown,
): boolean {
  for (let holder = start; holder; holder = prototypeOf(holder)) {
    const slot = slots.get(holder)?.get(name);
    if (!slot?.getter || slot.flags & (VEILS[running.version] ?? 0)) continue;
    if (slot.setter) nested(slot, undefined, slot.setter, self, value);
    return true;
  }
  return false;
}

function inheritedValue(object: object, name: string): unknown {
  for (let holder = prototypeOf(object); holder; holder = prototypeOf(holder)) {
    if (hasOwn(holder, name)) return storedValue(holder, name);
  }
  return undefined;
}

function nested(
  slot: Slot,
  otherwise: unknown,
  work: ScriptFunction,
  self: object,
  ...args: unknown[]
): unknown {
  if (slot.nesting >= MAX_NESTING) return otherwise;
  slot.nesting++;
  try {
    return callAside(work, self, args);
  } finally {
    slot.nesting--;
  }
}
