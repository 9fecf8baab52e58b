import * as api from '../api';
import {
  CONSTRUCT,
  CONVERT,
  RangeError,
  type Value,
  defineClass,
  int,
  numbered,
  toNumber,
  uint,
} from '../language';

/** What `Number`, `int` and `uint` do alike. */
class Numeric {
  /** @same 0 */
  toString(this: number, radix: int = 10): string {
    if (radix >= 2 && radix <= 36) return (radix === 10 ? this : Math.trunc(this)).toString(radix);
    throw numbered(RangeError, 1003, `The radix argument must be between 2 and 36; got ${radix}.`);
  }

  /** @prototype */
  toLocaleString(this: number): string {
    return String(this);
  }

  /** @same */
  valueOf(this: number): number {
    return this;
  }

  /** @same */
  toFixed(this: number, digits: int = 0): string {
    return this.toFixed(within(digits, 0));
  }

  /** @same */
  toPrecision(this: number, digits?: int): string {
    return digits === undefined ? String(this) : this.toPrecision(within(digits, 1));
  }

  toExponential(this: number, digits: int = 0): string {
    return this.toExponential(within(digits, 0)).replace(/e\+0$/, '');
  }
}

function within(digits: number, least: number): number {
  if (digits >= least && digits <= least + 20) return digits;
  const text =
    'Number.toPrecision has a range of 1 to 21. Number.toFixed and Number.toExponential have a ' +
    'range of 0 to 20. Specified value is not within expected range.';
  throw numbered(RangeError, 1002, text);
}

export class NumberClass extends Numeric {
  static {
    defineClass(this, api.NumberClass);
  }

  /** @same */
  static readonly MAX_VALUE: number = Number.MAX_VALUE;
  /** @same */
  static readonly MIN_VALUE: number = Number.MIN_VALUE;
  /** @same */
  static readonly NaN: number = NaN;
  /** @same */
  static readonly NEGATIVE_INFINITY: number = -Infinity;
  /** @same */
  static readonly POSITIVE_INFINITY: number = Infinity;

  static [CONSTRUCT](...args: unknown[]): number {
    return args.length > 0 ? toNumber(args[0]) : 0;
  }

  static [CONVERT](...args: unknown[]): number {
    return NumberClass[CONSTRUCT](...args);
  }
}

export class IntClass extends Numeric {
  static {
    defineClass(this, api.IntClass);
  }

  static readonly MAX_VALUE: int = 2147483647;
  static readonly MIN_VALUE: int = -2147483648;

  static [CONSTRUCT](value?: Value): int {
    return int(value);
  }

  static [CONVERT](value?: Value): int {
    return int(value);
  }
}

export class UintClass extends Numeric {
  static {
    defineClass(this, api.UintClass);
  }

  static readonly MAX_VALUE: uint = 4294967295;
  static readonly MIN_VALUE: uint = 0;

  static [CONSTRUCT](value?: Value): uint {
    return uint(value);
  }

  static [CONVERT](value?: Value): uint {
    return uint(value);
  }
}
