/** The elements of an array, or of any object with a `length`, as Flash's own methods see them. */
import { toInteger } from '../convert';
import { MOST_KEYS_TO_MERGE, noteKey } from '../key-order';
import { defineValue, deleteOwn, storedValue } from '../properties';
import { running } from '../realm';
import type { ScriptObject } from '../value';

export function lengthOf(list: ScriptObject): number {
  return Array.isArray(list) ? list.length : toInteger(storedValue(list, 'length'));
}

/** The elements from one index up to another, as a JavaScript array with no holes. */
export function elementsOf(list: ScriptObject, from = 0, to = lengthOf(list)): unknown[] {
  const elements = [];
  const isPlain = Array.isArray(list);
  for (let index = from; index < to; index++) {
    running.step();
    elements.push(isPlain ? list[index] : storedValue(list, index));
  }
  return elements;
}

/** Sets elements from an index on, past any setter. */
export function putElements(list: ScriptObject, from: number, elements: readonly unknown[]): void {
  elements.forEach((element, offset) => {
    if (Array.isArray(list)) list[from + offset] = element;
    else defineValue(list, String(from + offset), element);
  });
}

/**
 * Flash moves an element by deleting it and setting it anew, which `for…in` shows afterwards. That is
 * followed in a short list, and in a long one is not worth its cost.
 */
export function replaceElement(list: ScriptObject, index: number, element: unknown): void {
  if (lengthOf(list) <= MOST_KEYS_TO_MERGE) {
    deleteOwn(list, String(index));
    noteKey(list, String(index), String(index));
  }
  if (Array.isArray(list) || Object.hasOwn(list, index)) list[index] = element;
  else defineValue(list, String(index), element);
}
