/** `Array`. Its methods work on any object with a `length`, and see own, stored elements only. */
import { toInteger, toText } from '../convert';
import { checkDepth } from '../functions';
import { MOST_KEYS_TO_MERGE } from '../key-order';
import { array } from '../objects';
import { HIDDEN, defineValue, deleteOwn, storedValue } from '../properties';
import { running } from '../realm';
import { type ScriptObject, bareObject, isObject, prototypeOf } from '../value';
import { type BuiltIn, define, defineBuiltInClass } from './define';
import { elementsOf, lengthOf, putElements, replaceElement } from './elements';
import { SORT_OPTIONS, sort, sortOn } from './sort';

/** JavaScript's own methods, which a movie's arrays do not inherit. */
const host: unknown[] = Array.prototype;

/** An index that may count from the end, kept within the length. */
function within(index: number, length: number): number {
  return index < 0 ? Math.max(length + index, 0) : Math.min(index, length);
}

function fill(list: ScriptObject, args: unknown[]): ScriptObject {
  const [size] = args;
  const isSize = args.length === 1 && typeof size === 'number';
  if (!isSize) putElements(list, 0, args);
  const length = isSize ? toInteger(size) : args.length;
  if (length >= 0) return Object.assign(list, { length });
  // No JavaScript array can have such a length, so this is only like one.
  const negative = bareObject(prototypeOf(list));
  defineValue(negative, 'length', length, HIDDEN);
  return negative;
}

function join(list: ScriptObject, separator: string): string {
  // An array that holds itself calls no function of a script's on its way down.
  const { activation } = running;
  checkDepth('Array.join');
  running.activation = { ...activation, depth: activation.depth + 1 };
  try {
    return elementsOf(list).map(toText).join(separator);
  } finally {
    running.activation = activation;
  }
}

export const arrayClass: BuiltIn = (realm) => {
  const constructor = defineBuiltInClass('Array', {
    prototype: realm.arrayPrototype,
    call: (...args: unknown[]) => fill(array() as ScriptObject, args),
    construct(...args: unknown[]) {
      return fill(this, args);
    },
    members: {
      push(...added: unknown[]) {
        if (Array.isArray(this)) return host.push.apply(this, added);
        const length = lengthOf(this);
        putElements(this, length, added);
        return (this.length = length + added.length);
      },
      pop() {
        if (Array.isArray(this)) return host.pop.call(this);
        const index = lengthOf(this) - 1;
        const last = storedValue(this, index);
        deleteOwn(this, String(index));
        return last;
      },
      concat(...more: unknown[]) {
        const spread = (item: unknown): unknown[] =>
          isObject(item) && Array.isArray(item) ? elementsOf(item) : [item];
        return array(elementsOf(this).concat(...more.map(spread))) as unknown;
      },
      shift() {
        if (Array.isArray(this) && this.length > MOST_KEYS_TO_MERGE) return host.shift.call(this);
        const [first, ...rest] = elementsOf(this);
        rest.forEach((element, index) => replaceElement(this, index, element));
        // An element that cannot be deleted outlives the length, which no JavaScript array allows.
        if (Array.isArray(this)) this.length = rest.length;
        return first;
      },
      unshift(...added: unknown[]) {
        if (Array.isArray(this) && this.length > MOST_KEYS_TO_MERGE)
          return host.unshift.apply(this, added);
        const old = elementsOf(this);
        for (let at = old.length - 1; at >= 0; at--)
          replaceElement(this, at + added.length, old[at]);
        added.forEach((element, index) => replaceElement(this, index, element));
        return old.length + added.length;
      },
      slice(start: unknown, end: unknown) {
        const length = lengthOf(this);
        const from = within(toInteger(start), length);
        const to = end === undefined ? length : within(toInteger(end), length);
        return array(elementsOf(this, from, to)) as unknown;
      },
      join(...args: unknown[]) {
        return join(this, args.length > 0 ? toText(args[0]) : ',');
      },
      splice(...args: unknown[]) {
        const [start, count, ...added] = args;
        if (start === undefined || (args.length > 1 && count === undefined)) return undefined;
        const length = lengthOf(this);
        const from = within(toInteger(start), length);
        const taken = Math.min(args.length > 1 ? toInteger(count) : length, length - from);
        if (taken < 0) return undefined;
        const removed = elementsOf(this, from, from + taken);
        if (Array.isArray(this)) host.splice.call(this, from, taken, ...added);
        else putElements(this, from, [...added, ...elementsOf(this, from + taken)]);
        this.length = length - taken + added.length;
        return array(removed) as unknown;
      },
      toString() {
        return join(this, ',');
      },
      sort(...args: unknown[]) {
        return sort(this, args);
      },
      reverse() {
        const old = elementsOf(this);
        for (let low = 0, high = old.length - 1; low < high; low++, high--) {
          replaceElement(this, low, old[high]);
          replaceElement(this, high, old[low]);
        }
        return this;
      },
      sortOn(...args: unknown[]) {
        return sortOn(this, args);
      },
    },
  });
  define(constructor, SORT_OPTIONS, 0);
};
