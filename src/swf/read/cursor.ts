import type { Color } from '../../runtime/symbols/art';
import {
  COLOR_STEPS,
  type ColorTransform,
  UNCHANGED,
  colorFrom,
  perChannel,
} from '../../runtime/symbols/color';
import type { Bounds } from '../../runtime/symbols/geometry';
import { type Matrix, TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { FIXED_ONE } from '../format';
import { Damage } from './limits';

/** Reads a SWF's fields and small records in turn. Reading past the end is Damage. */
export class Cursor {
  private bitsLeft = 0;
  private current = 0;

  constructor(
    readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get remaining(): number {
    return Math.max(0, this.bytes.length - this.offset);
  }

  get remainingBits(): number {
    return 8 * this.remaining + this.bitsLeft;
  }

  u8(): number {
    const byte = this.bytes[this.offset++];
    if (byte === undefined) throw new Damage('its data ends too soon');
    this.bitsLeft = 0;
    return byte;
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  s16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return this.u16() + this.u16() * 0x10000;
  }

  /** Seven bits to a byte, for as long as the eighth is set. */
  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.u8();
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) break;
    }
    return value;
  }

  take(count: number): Uint8Array {
    if (count < 0 || count > this.remaining) throw new Damage('its data ends too soon');
    this.bitsLeft = 0;
    return this.bytes.subarray(this.offset, (this.offset += count));
  }

  rest(): Uint8Array {
    return this.take(this.remaining);
  }

  /** The bytes up to a zero, or up to the end if the zero was forgotten. */
  string(): Uint8Array {
    const zero = this.bytes.indexOf(0, this.offset);
    return zero < 0 ? this.rest() : this.take(zero + 1 - this.offset).subarray(0, -1);
  }

  bits(width: number): number {
    let value = 0;
    for (let wanted = width; wanted > 0;) {
      if (this.bitsLeft === 0) {
        this.current = this.u8();
        this.bitsLeft = 8;
      }
      const count = Math.min(wanted, this.bitsLeft);
      wanted -= count;
      this.bitsLeft -= count;
      value = (value << count) | ((this.current >> this.bitsLeft) & ((1 << count) - 1));
    }
    return value;
  }

  signedBits(width: number): number {
    return (this.bits(width) << (32 - width)) >> (32 - width);
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  /** The next field starts on a new byte. */
  align(): this {
    this.bitsLeft = 0;
    return this;
  }

  color(hasAlpha: boolean): Color {
    return colorFrom([this.u8(), this.u8(), this.u8(), hasAlpha ? this.u8() : 255]);
  }

  rectangle(): Bounds {
    const width = this.align().bits(5);
    const next = (): number => pixels(this.signedBits(width));
    const [left, right, top, bottom] = [next(), next(), next(), next()];
    this.align();
    return { left, top, right, bottom };
  }

  matrix(): Matrix {
    const pair = (unit: number): [number, number] => {
      const width = this.bits(5);
      return [this.signedBits(width) / unit, this.signedBits(width) / unit];
    };
    const [a, d] = this.align().flag() ? pair(FIXED_ONE) : [1, 1];
    const [b, c] = this.flag() ? pair(FIXED_ONE) : [0, 0];
    const [tx, ty] = pair(TWIPS_PER_PIXEL);
    this.align();
    return { a, b, c, d, tx, ty };
  }

  colorTransform(hasAlpha: boolean): ColorTransform {
    const [adds, multiplies, width] = [this.align().flag(), this.flag(), this.bits(4)];
    const terms = (
      isGiven: boolean,
      unit: number,
      otherwise: ColorTransform['add'],
    ): typeof otherwise =>
      perChannel((at) =>
        isGiven && (at < 3 || hasAlpha) ? this.signedBits(width) / unit : otherwise[at],
      );
    const multiply = terms(multiplies, COLOR_STEPS, UNCHANGED.multiply);
    const add = terms(adds, 1, UNCHANGED.add);
    this.align();
    return { multiply, add };
  }
}

export function pixels(twips: number): number {
  return twips / TWIPS_PER_PIXEL;
}
