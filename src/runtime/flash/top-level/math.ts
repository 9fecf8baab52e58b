import * as api from '../api';
import { type Value, defineClass, running } from '../language';

const native = globalThis.Math;
const DICE_RANGE = 2 ** 31;

export class Math {
  static {
    defineClass(this, api.Math);
  }

  static readonly E: number = native.E;
  static readonly LN10: number = native.LN10;
  static readonly LN2: number = native.LN2;
  static readonly LOG10E: number = native.LOG10E;
  static readonly LOG2E: number = native.LOG2E;
  static readonly PI: number = native.PI;
  static readonly SQRT1_2: number = native.SQRT1_2;
  static readonly SQRT2: number = native.SQRT2;

  /** From the movie's own dice, so that a play can be repeated. */
  static random(): number {
    return running.movie.random(DICE_RANGE) / DICE_RANGE;
  }

  static round(x: number): number {
    return native.floor(x + 0.5);
  }

  static abs(x: number): number {
    return native.abs(x);
  }

  static acos(x: number): number {
    return native.acos(x);
  }

  static asin(x: number): number {
    return native.asin(x);
  }

  static atan(x: number): number {
    return native.atan(x);
  }

  static ceil(x: number): number {
    return native.ceil(x);
  }

  static cos(x: number): number {
    return native.cos(x);
  }

  static exp(x: number): number {
    return native.exp(x);
  }

  static floor(x: number): number {
    return native.floor(x);
  }

  static log(x: number): number {
    return native.log(x);
  }

  static sin(x: number): number {
    return native.sin(x);
  }

  static sqrt(x: number): number {
    return native.sqrt(x);
  }

  static tan(x: number): number {
    return native.tan(x);
  }

  static atan2(y: number, x: number): number {
    return native.atan2(y, x);
  }

  static pow(base: number, power: number): number {
    return native.pow(base, power);
  }

  static max(x: number = -Infinity, y: number = -Infinity, ...others: Value[]): number {
    return native.max(x, y, ...(others as number[]));
  }

  static min(x: number = Infinity, y: number = Infinity, ...others: Value[]): number {
    return native.min(x, y, ...(others as number[]));
  }
}
