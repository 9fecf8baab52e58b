import type { Color } from '../../../runtime/timeline/art';
import type { Bounds } from '../../../runtime/timeline/geometry';
import type { Pose } from '../../../runtime/timeline/symbol';
import { Bytes, signedWidth } from '../bytes';

/** The codes of the tags that we write, named as in the SWF specification. */
export const Tag = {
  End: 0,
  ShowFrame: 1,
  SetBackgroundColor: 9,
  DoAction: 12,
  DefineSound: 14,
  PlaceObject2: 26,
  RemoveObject2: 28,
  DefineShape3: 32,
  DefineButton2: 34,
  DefineEditText: 37,
  DefineSprite: 39,
  FrameLabel: 43,
  DefineFont2: 48,
  ExportAssets: 56,
  DoInitAction: 59,
} as const;

const LONG_TAG = 0x3f;
const FIXED_ONE = 0x10000;
const FULL_COLOR = 256;

export function tag(code: number, body: Bytes | Uint8Array = new Bytes()): Bytes {
  const header = new Bytes().u16((code << 6) | Math.min(body.length, LONG_TAG));
  if (body.length >= LONG_TAG) header.u32(body.length);
  return header.append(body);
}

/** A SWF measures in twentieths of a pixel. */
export function twips(pixels: number): number {
  return Math.round(pixels * 20);
}

export function rectangle({ left, right, top, bottom }: Bounds): Bytes {
  return new Bytes().sized(5, ...[left, right, top, bottom].map(twips));
}

export function rgba(color: Color): Uint8Array {
  const digits = color.slice(1).padEnd(8, 'f');
  return Uint8Array.from([0, 2, 4, 6], (at) => parseInt(digits.slice(at, at + 2), 16));
}

export function matrix({ x, y, scaleX, scaleY, rotation }: Omit<Pose, 'alpha'>): Bytes {
  const angle = (rotation * Math.PI) / 180;
  const fixed = (value: number): number => Math.round(value * FIXED_ONE);
  const [a, d] = [fixed(scaleX * Math.cos(angle)), fixed(scaleY * Math.cos(angle))];
  const [b, c] = [fixed(scaleX * Math.sin(angle)), fixed(-scaleY * Math.sin(angle))];
  const isScaled = a !== FIXED_ONE || d !== FIXED_ONE;
  const isTurned = b !== 0 || c !== 0;
  const out = new Bytes().bits(1, isScaled);
  if (isScaled) out.sized(5, a, d);
  out.bits(1, isTurned);
  if (isTurned) out.sized(5, b, c);
  return out.sized(5, twips(x), twips(y));
}

/** A colour transform that multiplies alpha and leaves the rest. */
export function alphaTransform(alpha: number): Bytes {
  const terms = [FULL_COLOR, FULL_COLOR, FULL_COLOR, Math.round(alpha * FULL_COLOR)];
  if (signedWidth(terms) > 15) throw new RangeError(`Alpha ${alpha} is too large for a SWF`);
  return new Bytes().bits(1, false, true).sized(4, ...terms);
}
