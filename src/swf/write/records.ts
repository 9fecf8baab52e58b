import type { Color } from '../../runtime/symbols/art';
import { COLOR_STEPS, type ColorTransform, channelsOf } from '../../runtime/symbols/color';
import type { Bounds } from '../../runtime/symbols/geometry';
import { type Matrix, TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { Bytes, signedWidth } from '../bytes';
import { FIXED_ONE, LONG_TAG, Tag } from '../format';

/** A tag that defines a character, but for the id that starts it. */
export interface Definition {
  readonly code: number;
  readonly body: Bytes;
}

const MAX_COLOR_BITS = 15;
/** Flash reads these only with the long form of header, however short they are. */
const ALWAYS_LONG: readonly number[] = [
  Tag.DefineBitsJPEG2,
  Tag.DefineBitsJPEG3,
  Tag.SoundStreamBlock,
];

export function tag(code: number, body: Bytes | Uint8Array = new Bytes()): Bytes {
  const isLong = body.length >= LONG_TAG || ALWAYS_LONG.includes(code);
  const header = new Bytes().u16((code << 6) | (isLong ? LONG_TAG : body.length));
  if (isLong) header.u32(body.length);
  return header.append(body);
}

/** The sum of the flags that are asked for. */
export function flagsOf<Name extends string>(
  flags: Readonly<Record<Name, number>>,
  wanted: Partial<Record<NoInfer<Name>, unknown>>,
): number {
  const names = Object.keys(flags) as Name[];
  return names.reduce((all, name) => (wanted[name] ? all | flags[name] : all), 0);
}

/** A SWF measures in twentieths of a pixel. */
export function twips(pixels: number): number {
  return Math.round(pixels * TWIPS_PER_PIXEL);
}

/** The box round nothing is written as a point. */
export function rectangle({ left, right, top, bottom }: Bounds): Bytes {
  const sides = left > right ? [0, 0, 0, 0] : [left, right, top, bottom];
  return new Bytes().sized(5, ...sides.map(twips)).align();
}

export function rgba(color: Color): Uint8Array {
  return Uint8Array.from(channelsOf(color));
}

export function matrix({ a, b, c, d, tx, ty }: Matrix): Bytes {
  const out = new Bytes();
  const optional = (pair: number[], usual: number): void => {
    const terms = pair.map((term) => Math.round(term * FIXED_ONE));
    const isGiven = terms.some((term) => term !== usual);
    out.bits(1, isGiven);
    if (isGiven) out.sized(5, ...terms);
  };
  optional([a, d], FIXED_ONE);
  optional([b, c], 0);
  return out.sized(5, twips(tx), twips(ty));
}

export function colorTransform({ multiply, add }: ColorTransform): Bytes {
  const adds = add.some(Boolean);
  const terms = [...multiply.map((term) => term * COLOR_STEPS), ...(adds ? add : [])];
  if (signedWidth(terms) > MAX_COLOR_BITS)
    throw new RangeError('An alpha or tint is too large for a SWF');
  return new Bytes().bits(1, adds, true).sized(4, ...terms);
}
