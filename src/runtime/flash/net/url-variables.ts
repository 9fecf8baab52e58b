import * as api from '../api';
import {
  defineClass,
  numbered,
  required,
  get,
  set,
  toText,
  Error as ScriptError,
  hasOwn,
  keysOf,
} from '../language';

/**
 * Its dynamic properties, as a query.
 * @dynamic
 */
export class URLVariables {
  static {
    defineClass(this, api.URLVariables);
  }

  constructor(source: string | null = null) {
    if (source) this.decode(source);
  }

  /** A name that comes again makes an array. */
  decode(source: string): void {
    if (
      required(source, 'source')
        .split('&')
        .some((pair) => !pair.includes('='))
    ) {
      const words =
        'The String passed to URLVariables.decode() must be a URL-encoded query string containing name/value pairs.';
      throw numbered(ScriptError, 2101, words);
    }
    for (const [name, text] of new URLSearchParams(source)) {
      const before: unknown = hasOwn(this, name) ? get(this, name) : undefined;
      set(this, name, before === undefined ? text : [before, text].flat());
    }
  }

  toString(): string {
    const pairs = [...keysOf(this)].flatMap((name) =>
      [get(this, name) as unknown].flat().map((value) => `${escaped(name)}=${escaped(value)}`),
    );
    return pairs.join('&');
  }
}

/** Flash leaves only letters and digits as they are. */
function escaped(value: unknown): string {
  const bytes = [...new TextEncoder().encode(toText(value))];
  return bytes
    .map((byte) => {
      const character = String.fromCharCode(byte);
      return /[\da-z]/i.test(character)
        ? character
        : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
    })
    .join('');
}
