/** Helpers that make what we read look like what a person would write. */
import type { Matrix } from '../../runtime/symbols/matrix';
import { FIXED_ONE } from '../format';

export const MOST_DECIMALS = 12;
const POWERS_OF_TEN = Array.from({ length: MOST_DECIMALS + 1 }, (_, power) => 10 ** power);

export function rounded(value: number, decimals: number): number {
  const power = POWERS_OF_TEN[decimals] as number;
  return Math.round(value * power) / power + 0;
}

/** The number near `value`, with the fewest decimals, that `fits`. */
export function shortest(value: number, fits: (near: number) => boolean): number | undefined {
  for (let decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
    const near = rounded(value, decimals);
    if (fits(near)) return near;
  }
  return undefined;
}

/** The shortest decimal that a field with this many steps to the unit stores as it does `value`. */
export function inSteps(value: number, steps: number): number {
  const stored = Math.round(value * steps);
  return shortest(value, (near) => Math.round(near * steps) === stored) ?? value;
}

/** A stored matrix for things that are measured in another unit, which is `unit` pixels long. */
export function matrixInUnits({ a, b, c, d, tx, ty }: Matrix, unit: number): Matrix {
  const term = (value: number): number => inSteps(value * unit, FIXED_ONE / unit);
  return { a: term(a), b: term(b), c: term(c), d: term(d), tx, ty };
}

/** Leaves out each property that is undefined. */
export function compact<T extends object>(object: T): T {
  const kept: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as T;
}

/** `value`, unless it is the default. */
export function unless<T>(usual: T, value: T): T | undefined {
  return isSame(usual, value) ? undefined : value;
}

/** Compares plain data. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((k) => isSame(one[k], other[k]));
}

/** Adds to the list that a map holds for a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
