/** `Number` and `Boolean`. */
import { toBoolean, toInteger, toNumber, toObject, toText } from '../convert';
import { HIDDEN, PERMANENT, READ_ONLY, defineValue } from '../properties';
import { BOXED, type ScriptObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass } from './define';

/** As `toObject`, for an object that a script will keep: a string's has its `length`. */
export function boxed(value: unknown): ScriptObject {
  const object = toObject(value) as ScriptObject;
  if (typeof value === 'string') defineValue(object, 'length', value.length, HIDDEN | PERMANENT);
  return object;
}

/** The primitive in a box, if it is of that type. */
export function unboxed(box: ScriptObject, type: 'number' | 'boolean' | 'string'): unknown {
  return typeof box[BOXED] === type ? box[BOXED] : undefined;
}

export const numberClass: BuiltIn = () => {
  const call = (...args: unknown[]): number => (args.length > 0 ? toNumber(args[0]) : 0);
  const constructor = defineBuiltInClass('Number', {
    call,
    construct(...args: unknown[]) {
      this[BOXED] = call(...args);
    },
    members: {
      valueOf() {
        return unboxed(this, 'number');
      },
      toString(...args: unknown[]) {
        const value = this[BOXED];
        if (typeof value !== 'number') return undefined;
        const radix = args.length > 0 ? toInteger(args[0]) : 10;
        if (radix === 10 || radix < 2 || radix > 36) return toText(value);
        if (Math.abs(value) < 2 ** 31) return (value | 0).toString(radix);
        // What does not fit 32 bits is taken as the lowest that does, whose digits come out below '0'.
        const negated = (digit: string): string =>
          String.fromCharCode(0x30 - parseInt(digit, radix));
        return `-${(2 ** 31).toString(radix).replace(/./g, negated)}`;
      },
    },
  });
  const { MAX_VALUE, MIN_VALUE, NEGATIVE_INFINITY, POSITIVE_INFINITY } = Number;
  const constants = { MAX_VALUE, MIN_VALUE, NaN, NEGATIVE_INFINITY, POSITIVE_INFINITY };
  define(constructor, constants, HIDDEN | PERMANENT | READ_ONLY);
};

export const booleanClass: BuiltIn = () => {
  defineBuiltInClass('Boolean', {
    call: (...args: unknown[]) => (args.length > 0 ? toBoolean(args[0]) : undefined),
    construct(value: unknown) {
      this[BOXED] = toBoolean(value);
    },
    members: {
      valueOf() {
        return unboxed(this, 'boolean');
      },
      toString() {
        return (unboxed(this, 'boolean') as boolean | undefined)?.toString();
      },
    },
  });
};
