/**
 * JavaScript's own ways with arrays, for the TypeScript that an owner adds: `for…of`, spread, `map` and
 * the rest. They lie on a layer beneath Flash's methods, which the movie's own scripts never see.
 */
import type { BuiltIn } from './built-ins/define';
import { adoptFunction } from './functions';
import { own } from './owned';
import { ARRAY_EXTRAS, LAYER, UNSEEN, bareObject } from './value';

const host = Array.prototype as unknown as Record<string | symbol, (...args: unknown[]) => unknown>;

export const arrayExtras: BuiltIn = ({ arrayPrototype, objectPrototype }) => {
  const layer = bareObject(objectPrototype);
  layer[LAYER] = layer;
  layer[Symbol.iterator] = host[Symbol.iterator];
  for (const name of ARRAY_EXTRAS) {
    const method = adoptFunction(function (this: unknown, ...args: unknown[]): unknown {
      const result = Reflect.apply(host[name] as (typeof host)[string], this, args);
      return /^(entries|keys|values)$/.test(name)
        ? iteratorOver(result as Iterator<unknown>)
        : own(result);
    });
    method[UNSEEN] = true;
    Reflect.defineProperty(layer, name, { value: method, writable: true, configurable: true });
  }
  Reflect.setPrototypeOf(arrayPrototype, layer);
};

/** JavaScript's own iterator is one of the page's objects. */
function iteratorOver(inner: Iterator<unknown>): object {
  const iterator = bareObject();
  iterator[Symbol.iterator] = () => iterator;
  iterator.next = adoptFunction(() => {
    const step: { done?: boolean; value: unknown } = inner.next();
    return Object.assign(bareObject(), { done: step.done, value: own(step.value) });
  });
  return iterator;
}
