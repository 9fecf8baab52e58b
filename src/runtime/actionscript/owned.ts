/** What an owner's TypeScript hands to a movie: a bare `[]` or `{}`, an arrow function, a class. */
import { running } from './realm';

/**
 * Makes such a value the movie's, when its scripts first meet it. Any other of the page's objects stays
 * as it is, and scripts find nothing on it.
 */
export function own<Given>(value: Given): Given {
  if (!(value instanceof Object)) return value;
  if (typeof value === 'function') return running.ownFunction(value) as Given;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Array.prototype) Reflect.setPrototypeOf(value, running.arrayPrototype);
  else if (prototype === Object.prototype && !Object.hasOwn(value, 'constructor'))
    Reflect.setPrototypeOf(value, running.objectPrototype);
  return value;
}
