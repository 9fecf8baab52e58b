import * as api from '../api';
import {
  ABSENT,
  DELETE,
  GET,
  HAS,
  KEYS,
  Name,
  SET,
  VALUES,
  type Value,
  defineClass,
  toText,
} from '../language';
import { indexIn } from '../top-level/elements';

/**
 * Objects are keys by identity, and any other key is its text.
 * @dynamic
 */
export class Dictionary {
  static {
    defineClass(this, api.Dictionary);
  }

  readonly #entries = new Map<unknown, unknown>();

  /** Keys are always held: no script can tell when Flash would have let go of a weak one. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  constructor(weakKeys: boolean = false) {}

  /** @prototype */
  toJSON(): string {
    return 'Dictionary';
  }

  [GET](key: Value): Value {
    const value = this.#entries.get(keyOf(key));
    return value === undefined && !this[HAS](key) ? ABSENT : value;
  }

  [SET](key: Value, value: Value): void {
    this.#entries.set(keyOf(key), value);
  }

  [HAS](key: Value): boolean {
    return this.#entries.has(keyOf(key));
  }

  [DELETE](key: Value): boolean {
    this.#entries.delete(keyOf(key));
    return true;
  }

  /** A loop passes over what is deleted on the way. */
  *[KEYS](): Iterable<Value> {
    for (const key of [...this.#entries.keys()]) if (this.#entries.has(key)) yield key;
  }

  *[VALUES](): Iterable<Value> {
    for (const key of this[KEYS]()) yield this.#entries.get(key);
  }
}

/** An index stays a number, which `for…in` then gives. */
function keyOf(key: unknown): unknown {
  if (key instanceof Name) return keyOf(key.localName);
  if (Object(key) === key) return key;
  return indexIn(key) ?? toText(key);
}
