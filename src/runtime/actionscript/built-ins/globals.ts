/** The global functions and constants, and `Error`. */
import { toInteger, toNumber, toText } from '../convert';
import { parseDecimal } from '../numerals';
import { HIDDEN } from '../properties';
import type { ScriptObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';

/** Everything but letters and digits becomes `%XX`, a byte of UTF-8 each. */
export function escape(text: string): string {
  const hex = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return text.replace(/[^a-zA-Z\d]+/g, (run) =>
    Array.from(new TextEncoder().encode(run), hex).join(''),
  );
}

/** `+` is a space, and a broken escape is dropped with the character that broke it. */
export function unescape(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+|%[\da-f]?[^%]?|\+/gi, (run) => {
    if (run === '+') return ' ';
    const bytes = (run.match(/%[\da-f]{2}/gi) ?? []).map((code) => parseInt(code.slice(1), 16));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  });
}

/** `0x` counts only at the very start, whatever the radix, and a leading 0 means octal. */
function parseInteger(text: string, radix: number | undefined): number {
  if (radix !== undefined && (radix < 2 || radix > 36)) return NaN;
  if (/^[+-]0x/i.test(text)) return (radix ?? 0) > 33 ? parseInt(text.slice(1), radix) : NaN;
  const isHexadecimal = /^0x/i.test(text);
  const base = radix ?? (isHexadecimal ? 16 : /^[+-]?0[0-7]*$/.test(text) ? 8 : 10);
  const [, sign, digits = ''] =
    /^[\t\n\r ]*([+-]?)([\da-z]*)/i.exec(text.slice(isHexadecimal ? 2 : 0)) ?? [];
  // With a 0 in front, JavaScript cannot take a further `0x` for a prefix.
  const value = Number.isNaN(parseInt(digits.charAt(0), base))
    ? NaN
    : parseInt(`00${digits}`, base);
  return sign === '-' ? -value : value;
}

/** A function of a text, which gives undefined when it has no argument. */
function ofText(work: (text: string) => unknown): (...args: unknown[]) => unknown {
  return (...args) => (args.length > 0 ? work(toText(args[0])) : undefined);
}

export const globalFunctions: BuiltIn = (realm) => {
  if (realm.version >= 5) define(realm.global, { NaN, Infinity }, HIDDEN);
  const members = {
    escape: ofText(escape),
    unescape: ofText(unescape),
    parseFloat: ofText((text) => parseDecimal(text)),
    parseInt(...args: unknown[]) {
      const radix = args.length > 1 ? toInteger(args[1]) : undefined;
      return args.length > 0 ? parseInteger(toText(args[0]), radix) : undefined;
    },
    isNaN: (...args: unknown[]) => args.length === 0 || Number.isNaN(toNumber(args[0])),
    isFinite: (...args: unknown[]) => args.length > 0 && Number.isFinite(toNumber(args[0])),
    trace: (message: unknown) => realm.movie.trace(toText(message)),
  };
  define(realm.global, members, HIDDEN);
};

export const errorClass: BuiltIn = () => {
  function construct(this: ScriptObject, message: unknown): void {
    if (message !== undefined) this.message = message;
  }
  defineBuiltInClass('Error', { call: construct });
  const members = {
    message: 'Error',
    name: 'Error',
    toString(): unknown {
      return this.message;
    },
  };
  define(prototypeNamed('Error'), members, 0);
};
