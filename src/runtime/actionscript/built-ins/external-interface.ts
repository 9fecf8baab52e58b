/** `ExternalInterface`, which reaches the functions that the page supplies. Values cross as copies. */
import { page } from '../../features/page';
import { toText } from '../convert';
import { fromOutside } from '../exposed';
import { create, invoke } from '../functions';
import { keysOf } from '../keys';
import { array, get, object, set } from '../objects';
import { hasOwn } from '../properties';
import { running } from '../realm';
import { isFunction, isObject, linkOf, prototypeOf } from '../value';
import { type BuiltIn, prototypeNamed } from './define';
import { markGap } from './gaps';
import { definePackaged, packageNamed } from './package';

const PLAIN = { writable: true, enumerable: true, configurable: true };

export const externalInterfaceClass: BuiltIn = (realm) => {
  const bridge = realm.movie.use(page);
  definePackaged('external', 'ExternalInterface', {
    statics: {
      get available() {
        return bridge.isAvailable;
      },
      addCallback(name: unknown, self: unknown, method: unknown) {
        if (!bridge.isAvailable || !isFunction(method)) return false;
        bridge.callbacks.set(toText(name), (...args) =>
          fromOutside(realm, () =>
            forPage(Reflect.apply(method, self ?? undefined, args.map(oneForMovie))),
          ),
        );
        return true;
      },
      call(name: unknown, ...args: unknown[]) {
        if (!bridge.isAvailable) return null;
        const copies = args.map((arg) => forPage(arg));
        return oneForMovie(bridge.call(toText(name), copies));
      },
    },
  });
  markGap('supplied', packageNamed('external'), 'ExternalInterface');
};

/** A function or a clip arrives as null. */
function forPage(value: unknown, copies = new Map<object, object>()): unknown {
  if (!isObject(value)) return value;
  if (isFunction(value) || linkOf(value)) return null;
  if (prototypeOf(value) === prototypeNamed('Date'))
    return new Date(Number(invoke(value, 'getTime')));
  const known = copies.get(value);
  if (known) return known;
  const copy: object = Array.isArray(value) ? Array<unknown>(value.length) : {};
  copies.set(value, copy);
  for (const name of keysOf(value).reverse())
    if (hasOwn(value, name))
      Reflect.defineProperty(copy, name, { ...PLAIN, value: forPage(get(value, name), copies) });
  return copy;
}

const oneForMovie = (value: unknown): unknown => forMovie(value, new Map());

/** Anything but a date, an array, a bare object or one of Flash's primitives arrives as null. */
function forMovie(value: unknown, copies: Map<object, unknown>): unknown {
  if (typeof value !== 'object' || value === null)
    return /^(function|symbol|bigint)$/.test(typeof value) ? null : value;
  if (value instanceof Date) return create(get(running.global, 'Date'), value.getTime());
  if (copies.has(value)) return copies.get(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== Object.prototype && prototype !== null) return null;
  const copy: unknown = Array.isArray(value) ? array(Array(value.length)) : object();
  copies.set(value, copy);
  for (const [name, member] of Object.entries(value)) set(copy, name, forMovie(member, copies));
  return copy;
}
