/**
 * Flash lists an object's keys in the order in which they were made. JavaScript does too, except
 * that it puts whole numbers first and sorts them, so the true order is kept for objects where the
 * two may differ.
 */

/** Merging in the keys that were set directly costs a pass over all of them, so it stops here. */
export const MOST_KEYS_TO_MERGE = 64;

/** For each key, in order, the spelling in which it was first written. */
const orders = new WeakMap<object, Map<string, string>>();

/** To be called before a key is set. */
export function noteKey(object: object, name: string, written: string): void {
  const first = name.charCodeAt(0);
  const isPlain = name === written && !(first >= 0x30 && first <= 0x39);
  if (isPlain || Object.hasOwn(object, name)) return;
  const known = orders.get(object);
  const order = known ?? new Map<string, string>();
  if (!known) orders.set(object, order);
  if (order.size < MOST_KEYS_TO_MERGE) {
    for (const key of Object.keys(object)) if (!order.has(key)) order.set(key, key);
  }
  order.delete(name);
  order.set(name, written);
}

/** The own keys that are not hidden, oldest first, each with the spelling that a script is shown. */
export function orderedKeys(object: object): [name: string, written: string][] {
  const keys = Object.keys(object);
  const order = orders.get(object);
  if (!order) return keys.map((key) => [key, key]);
  const present = new Set(keys);
  const noted = [...order].filter(([key]) => present.delete(key));
  return [...noted, ...[...present].map((key): [string, string] => [key, key])];
}
