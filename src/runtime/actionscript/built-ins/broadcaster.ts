/** `AsBroadcaster`, which gives an object listeners. */
import { toText } from '../convert';
import { apply, invoke, notify } from '../functions';
import { equals } from '../operators';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass } from './define';
import { elementsOf, lengthOf } from './elements';

const METHODS = ['broadcastMessage', 'addListener', 'removeListener'];

/** Gives an object `addListener`, `removeListener`, `broadcastMessage` and `_listeners`. */
export function makeBroadcaster(target: ScriptObject): void {
  const source = running.prototypes.get('AsBroadcaster')?.constructor as unknown as ScriptObject;
  define(target, {
    ...Object.fromEntries(METHODS.map((name) => [name, source[running.spell(name)]])),
    _listeners: [],
  });
}

/** Calls a method of each listener. Returns whether there were any. */
export function broadcast(source: ScriptObject, name: string, args: unknown[] = []): boolean {
  const listeners = source._listeners;
  if (!isObject(listeners)) return false;
  const count = lengthOf(listeners);
  for (let index = 0; index < count; index++) {
    const listener = listeners[index];
    if (name === '') apply(listener, listener, args);
    else notify(listener, name, args);
  }
  return count > 0;
}

function indexOf(listeners: unknown, listener: unknown): number {
  return isObject(listeners) ? elementsOf(listeners).findIndex((one) => equals(one, listener)) : -1;
}

export const broadcasterClass: BuiltIn = () => {
  defineBuiltInClass('AsBroadcaster', {
    statics: {
      initialize(target: unknown) {
        if (isObject(target)) makeBroadcaster(target);
      },
      addListener(listener: unknown) {
        const index = indexOf(this._listeners, listener);
        if (index < 0) invoke(this._listeners, 'push', listener);
        else (this._listeners as ScriptObject)[index] = listener;
        return true;
      },
      removeListener(listener: unknown) {
        const index = indexOf(this._listeners, listener);
        if (index >= 0) invoke(this._listeners, 'splice', index, 1);
        return index >= 0;
      },
      broadcastMessage(...args: unknown[]) {
        if (args.length === 0) return undefined;
        broadcast(this, toText(args[0]), args.slice(1));
        return true;
      },
    },
  });
};
