/** `Object`, `Function` and `ASSetPropFlags`. */
import { toInteger, toObject, toText } from '../convert';
import { apply } from '../functions';
import { getPrototype, loosePrototypes } from '../objects';
import {
  HIDDEN,
  PERMANENT,
  READ_ONLY,
  SINCE,
  changeFlags,
  defineAccessor,
  hasOwn,
  setWatcher,
} from '../properties';
import { own } from '../owned';
import { withoutHalting } from '../realm';
import { type ScriptObject, bareObject, isFunction, isMissing, isObject, live } from '../value';
import { type BuiltIn, define, defineBuiltInClass } from './define';
import { boxed } from './primitives';

/** More would overflow JavaScript's stack. */
const MAX_ARGUMENTS = 30_000;

export const objectClass: BuiltIn = (realm) => {
  const keyOf = (name: unknown): string => realm.spell(toText(name), true);

  const constructor = defineBuiltInClass('Object', {
    prototype: realm.objectPrototype,
    construct: (value: unknown) => (isMissing(value) ? undefined : boxed(value)),
    call: (value: unknown) => (isMissing(value) ? bareObject() : boxed(value)),
    members: {
      valueOf() {
        return this;
      },
      toString() {
        return isFunction(this) ? '[type Function]' : '[object Object]';
      },
      toLocaleString() {
        return toText(this);
      },
    },
  });

  define(
    realm.objectPrototype,
    {
      watch(...[name, watcher, data]: unknown[]) {
        const written = toText(name);
        if (!isFunction(watcher)) return false;
        const self = live(this);
        setWatcher(self, keyOf(written), (old, value) =>
          withoutHalting(() => apply(watcher, self, [written, old, value, data])),
        );
        return true;
      },
      unwatch(...args: unknown[]) {
        return args.length > 0 && setWatcher(live(this), keyOf(args[0]));
      },
      addProperty(name: unknown, getter: unknown, setter: unknown) {
        const key = keyOf(name);
        if (key === '' || !isObject(getter) || !(setter === null || isObject(setter))) return false;
        defineAccessor(live(this), key, {
          getter: isFunction(getter) ? getter : () => undefined,
          setter: isFunction(setter) ? setter : undefined,
          flags: setter === null ? READ_ONLY : 0,
        });
        return true;
      },
      hasOwnProperty(...args: unknown[]) {
        if (args.length === 0) return false;
        const key = keyOf(args[0]);
        return key === '__proto__' ? getPrototype(this) !== undefined : hasOwn(live(this), key);
      },
      isPrototypeOf(value: unknown) {
        return Object.prototype.isPrototypeOf.call(this, live(toObject(value)));
      },
      isPropertyEnumerable(...args: unknown[]) {
        const { propertyIsEnumerable } = Object.prototype as { propertyIsEnumerable: unknown };
        return args.length > 0 && apply(propertyIsEnumerable, live(this), [keyOf(args[0])]);
      },
    },
    HIDDEN | PERMANENT | SINCE[6],
  );

  const registerClass = (...args: unknown[]): boolean => {
    const [name, registered] = args;
    if (args.length < 2 || !(isFunction(registered) || isMissing(registered))) return false;
    if (registered) realm.swf.registeredClasses.set(keyOf(name), own(registered));
    else realm.swf.registeredClasses.delete(keyOf(name));
    return true;
  };
  define(constructor, { registerClass }, HIDDEN | PERMANENT | READ_ONLY);

  const ASSetPropFlags = (...args: unknown[]): void => {
    const [target, names, set, clear] = args;
    if (args.length < 2 || !isObject(target)) return;
    const [object, toSet, toClear] = [live(target), toInteger(set), toInteger(clear)];
    const keys = names === null ? Object.getOwnPropertyNames(object) : toText(names).split(',');
    for (const key of keys) changeFlags(object, keyOf(key), toSet, toClear);
    if (keys.includes('__proto__') && toClear & ~toSet & PERMANENT) loosePrototypes.add(object);
  };
  define(realm.global, { ASSetPropFlags }, HIDDEN);
};

export const functionClass: BuiltIn = (realm) => {
  const thisFrom = (value: unknown): unknown => (isMissing(value) ? realm.global : boxed(value));

  defineBuiltInClass('Function', {
    prototype: realm.functionPrototype,
    construct: (value: unknown) => value,
    call: (...args: unknown[]) => (args.length > 0 ? args[0] : bareObject()),
    members: {
      call(self: unknown, ...args: unknown[]) {
        return apply(this, thisFrom(self), args, 1);
      },
      apply(self: unknown, list: unknown) {
        const length = isObject(list) ? Math.min(toInteger(list.length), MAX_ARGUMENTS) : 0;
        const args = Array.from({ length }, (_, index) => (list as ScriptObject)[index]);
        return apply(this, thisFrom(self), args, 1);
      },
    },
  });
  changeFlags(realm.global, realm.spell('Function'), SINCE[6], 0);
};
