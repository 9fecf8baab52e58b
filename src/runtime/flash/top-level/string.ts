import { lowerCase, upperCase } from '../../common/letter-case';
import * as api from '../api';
import {
  CONSTRUCT,
  CONVERT,
  type Value,
  callOn,
  defineClass,
  type int,
  toNumber,
  toText,
  type uint,
} from '../language';
import { clampIndex } from './elements';
import { RegExp } from './reg-exp';

export class StringClass {
  static {
    defineClass(this, api.StringClass);
  }

  static [CONSTRUCT](...args: unknown[]): string {
    return args.length > 0 ? toText(args[0]) : '';
  }

  static [CONVERT](...args: unknown[]): string {
    return StringClass[CONSTRUCT](...args);
  }

  /** @same */
  static fromCharCode(...codes: unknown[]): string {
    return String.fromCharCode(...codes.map((code) => toNumber(code)));
  }

  /** @same */
  charAt(this: string, index: number = 0): string {
    return this.charAt(index);
  }

  /** @same */
  charCodeAt(this: string, index: number = 0): number {
    return this.charCodeAt(index);
  }

  concat(this: string, ...parts: unknown[]): string {
    return this + parts.map((part) => toText(part)).join('');
  }

  /** @same */
  indexOf(this: string, part: string = 'undefined', from: number = 0): int {
    return (part as string | null) === null ? -1 : this.indexOf(part, from);
  }

  /** @same 1 */
  lastIndexOf(this: string, part: string = 'undefined', from: number = 2147483647): int {
    return (part as string | null) === null || from <= -1 ? -1 : this.lastIndexOf(part, from);
  }

  /** How far apart the first two characters that differ are, or else the lengths. */
  localeCompare(this: string, other?: Value): int {
    const text = toText(other);
    for (let at = 0; at < Math.min(this.length, text.length); at++) {
      if (this[at] !== text[at]) return this.charCodeAt(at) - text.charCodeAt(at);
    }
    return Math.sign(this.length - text.length);
  }

  /** @helper */
  match(this: string, pattern?: Value): Value[] {
    return match(this, pattern);
  }

  /** @helper */
  search(this: string, pattern?: Value): int {
    return search(this, pattern);
  }

  /** @helper */
  replace(this: string, pattern?: Value, replacement?: Value): string {
    return replace(this, pattern, replacement);
  }

  /** @same */
  split(this: string, separator?: Value, limit: uint = 4294967295): Value[] {
    if (separator instanceof RegExp) return separator[Symbol.split](this, limit);
    return this.split(toText(separator), limit);
  }

  /** @same */
  slice(this: string, start: number = 0, end: number = 2147483647): string {
    return this.slice(start, end);
  }

  /** @same */
  substring(this: string, start: number = 0, end: number = 2147483647): string {
    return this.substring(start, end);
  }

  /** @same 1 @helper */
  substr(this: string, start: number = 0, length: number = 2147483647): string {
    return substr(this, start, length);
  }

  /** @helper */
  toLowerCase(this: string): string {
    return lowerCase(this);
  }

  /** @helper */
  toUpperCase(this: string): string {
    return upperCase(this);
  }

  toLocaleLowerCase(this: string): string {
    return lowerCase(this);
  }

  toLocaleUpperCase(this: string): string {
    return upperCase(this);
  }

  /** @same */
  toString(this: string): string {
    return this;
  }

  /** @same */
  valueOf(this: string): string {
    return this;
  }
}

/** `text.match(…)`, which may give null. A string is read as a pattern. */
export function match(text: string, pattern?: Value): Value[] {
  return RegExp[CONVERT](pattern)[Symbol.match](text) as Value[];
}

export function search(text: string, pattern?: Value): int {
  return RegExp[CONVERT](pattern)[Symbol.search](text);
}

/** `text.replace(…)`. Where the pattern is a string, a `$` in the replacement is only a `$`. */
export function replace(text: string, pattern?: Value, replacement?: Value): string {
  if (pattern instanceof RegExp) return pattern[Symbol.replace](text, replacement);
  return text.replace(toText(pattern), (...args) =>
    toText(typeof replacement === 'function' ? callOn(replacement, null, args) : replacement),
  );
}

/** `text.substr(…)`. A negative length is added to the text's own, and must not reach its end. */
export function substr(text: string, start = 0, length = Infinity): string {
  const from = clampIndex(start, text.length);
  const end = from + clampIndex(length, text.length);
  return length <= -1 && end >= text.length ? '' : text.slice(from, end);
}
