import { lowerCase, upperCase } from '../../common/letter-case';
import { toInteger, toText } from '../convert';
import { array } from '../objects';
import { HIDDEN, PERMANENT, defineValue } from '../properties';
import { BOXED, type ScriptObject } from '../value';
import { type BuiltIn, defineBuiltInClass } from './define';
import { unboxed } from './primitives';

function integerOr(value: unknown, otherwise: number): number {
  return value === undefined ? otherwise : toInteger(value);
}

export const stringClass: BuiltIn = (realm) => {
  const isSwf5 = (): boolean => realm.version === 5;
  const call = (...args: unknown[]): string => (args.length > 0 ? toText(args[0]) : '');
  function valueOf(this: ScriptObject): unknown {
    return unboxed(this, 'string');
  }

  defineBuiltInClass('String', {
    call,
    construct(...args: unknown[]) {
      const text = (this[BOXED] = call(...args));
      defineValue(this, 'length', text.length, HIDDEN | PERMANENT);
    },
    statics: {
      fromCharCode: (...codes: unknown[]) =>
        String.fromCharCode(...codes.map(toInteger)).split('\0')[0],
    },
    members: {
      valueOf,
      toString: valueOf,
      toUpperCase() {
        return upperCase(toText(this));
      },
      toLowerCase() {
        return lowerCase(toText(this));
      },
      charAt(index: unknown) {
        return toText(this).charAt(toInteger(index));
      },
      charCodeAt(index: unknown) {
        const [text, at] = [toText(this), toInteger(index)];
        return isSwf5() && at >= text.length ? 0 : text.charCodeAt(at);
      },
      concat(...more: unknown[]) {
        return toText(this).concat(...more.map(toText));
      },
      indexOf(...args: unknown[]) {
        if (args.length === 0) return undefined;
        const [text, sought, from] = [toText(this), toText(args[0]), integerOr(args[1], 0)];
        return from > text.length ? -1 : text.indexOf(sought, from);
      },
      lastIndexOf(...args: unknown[]) {
        if (args.length === 0) return undefined;
        const [text, sought, from] = [toText(this), toText(args[0]), integerOr(args[1], Infinity)];
        return from < 0 ? -1 : text.lastIndexOf(sought, from);
      },
      slice(...args: unknown[]) {
        if (args.length === 0) return undefined;
        return toText(this).slice(toInteger(args[0]), integerOr(args[1], Infinity));
      },
      substring(...args: unknown[]) {
        if (args.length === 0) return undefined;
        return toText(this).substring(toInteger(args[0]), integerOr(args[1], Infinity));
      },
      substr(...args: unknown[]) {
        if (args.length === 0) return undefined;
        const [text, index] = [toText(this), toInteger(args[0])];
        const start = index < 0 ? Math.max(text.length + index, 0) : Math.min(index, text.length);
        return text.slice(start, start + integerOr(args[1], text.length));
      },
      split(separator: unknown, limit: unknown) {
        const [text, most] = [toText(this), Math.max(integerOr(limit, 2 ** 31), 0)];
        const given = separator === undefined ? undefined : toText(separator);
        // SWF 5 splits at commas unless told otherwise, and cannot split into characters.
        const at = isSwf5() ? (given ?? ',') || undefined : given;
        return array(at === undefined ? [text] : text.split(at, most)) as unknown;
      },
    },
  });
};
