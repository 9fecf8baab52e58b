import * as api from '../api';
import {
  CONVERT,
  TypeError,
  type Value,
  callOn,
  cast,
  defineClass,
  type int,
  numbered,
  set,
  toText,
} from '../language';
import { compile } from './pattern';

/** @dynamic */
export class RegExp {
  static {
    defineClass(this, api.RegExp);
  }

  static [CONVERT](pattern?: Value, flags?: Value): RegExp {
    return pattern instanceof RegExp && flags === undefined ? pattern : new RegExp(pattern, flags);
  }

  /** Where a global one goes on. */
  lastIndex: int = 0;
  readonly #source: string;
  readonly #flags: string;
  readonly #compiled: globalThis.RegExp;

  constructor(pattern?: Value, flags?: Value) {
    if (pattern instanceof RegExp) {
      if (flags !== undefined) {
        const text = 'Cannot supply flags when constructing one RegExp from another.';
        throw numbered(TypeError, 1100, text);
      }
      [this.#source, this.#flags] = [pattern.#source, pattern.#flags];
    } else {
      const given = toText(flags ?? '');
      this.#source = pattern === undefined ? '' : toText(pattern);
      this.#flags = [...'gimsx'].filter((flag) => given.includes(flag)).join('');
    }
    this.#compiled = compile(this.#source, this.#flags);
  }

  get source(): string {
    return this.#source;
  }

  get global(): boolean {
    return this.#flags.includes('g');
  }

  get ignoreCase(): boolean {
    return this.#flags.includes('i');
  }

  get multiline(): boolean {
    return this.#flags.includes('m');
  }

  get dotall(): boolean {
    return this.#flags.includes('s');
  }

  get extended(): boolean {
    return this.#flags.includes('x');
  }

  /** An array of the match and its groups, with `index`, `input` and the named groups. Or null. */
  exec(text: string = ''): Value {
    const match = this.#next(text);
    return match && resultOf(match);
  }

  test(text: string = ''): boolean {
    return this.#next(text) !== null;
  }

  /** @prototype */
  toString(): string {
    const self = cast<RegExp>(this, RegExp);
    return `/${self.#source}/${self.#flags}`;
  }

  [Symbol.search](text: string): number {
    return this.#find(text, 0)?.index ?? -1;
  }

  /** A global one gives every match, and an empty array for none. */
  [Symbol.match](text: string): Value {
    if (this.global) return this.#matches(text).map(([whole]) => whole);
    const match = this.#find(text, 0);
    return match && resultOf(match);
  }

  [Symbol.replace](text: string, replacement: Value): string {
    const template = typeof replacement === 'function' ? undefined : toText(replacement);
    let [result, end] = ['', 0];
    for (const match of this.#matches(text)) {
      const args = [...Array.from(match, (group) => group ?? ''), match.index, text];
      result += text.slice(end, match.index);
      result +=
        template === undefined ? toText(callOn(replacement, null, args)) : fill(template, match);
      end = match.index + match[0].length;
    }
    return result + text.slice(end);
  }

  /** It stops at the first empty match. */
  [Symbol.split](text: string, limit = Infinity): string[] {
    const parts: string[] = [];
    let end = 0;
    for (let match; parts.length < limit && (match = this.#find(text, end))?.[0];) {
      parts.push(text.slice(end, match.index), ...match.slice(1));
      end = match.index + match[0].length;
    }
    return [...parts, text.slice(end)].slice(0, limit);
  }

  #find(text: string, from: number): RegExpExecArray | null {
    this.#compiled.lastIndex = from;
    return this.#compiled.exec(text);
  }

  #next(text: string): RegExpExecArray | null {
    if (!this.global) return this.#find(text, 0);
    const match = this.#find(text, this.lastIndex);
    this.lastIndex = this.#compiled.lastIndex;
    return match;
  }

  #matches(text: string): RegExpExecArray[] {
    this.#compiled.lastIndex = 0;
    if (this.global) return [...text.matchAll(this.#compiled)];
    const first = this.#find(text, 0);
    return first ? [first] : [];
  }
}

function resultOf(match: RegExpExecArray): Value[] {
  const result = [...match];
  const { index, input, groups } = match;
  for (const [name, value] of Object.entries({ index, input, ...groups })) {
    set(result, name, value ?? '');
  }
  return result;
}

/** Fills in `$1`, `$&` and their like. */
function fill(template: string, match: RegExpExecArray): string {
  const { index, input, 0: whole } = match;
  return template.replace(/\$(?:[$&`']|\d\d?)/g, (code) => {
    if (code === '$$') return '$';
    if (code === '$&') return whole;
    if (code === '$`') return input.slice(0, index);
    if (code === "$'") return input.slice(index + whole.length);
    const digits = Number(code.slice(1)) < match.length ? code.slice(1) : code.charAt(1);
    const group = Number(digits);
    if (group === 0 || group >= match.length) return code;
    return (match[group] ?? '') + code.slice(1 + digits.length);
  });
}
