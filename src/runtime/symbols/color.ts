import type { Color } from './art';
import type { Pose } from './symbol';

/** Red, green, blue and alpha. */
export type Channels = readonly [red: number, green: number, blue: number, alpha: number];

/** Each channel, from 0 to 255, is multiplied and then added to. */
export interface ColorTransform {
  readonly multiply: Channels;
  readonly add: Channels;
}

/** A placement's colour transform, apart from the multiplier that is its `alpha`. */
export interface Tint {
  readonly multiply?: readonly [red: number, green: number, blue: number];
  readonly add?: Channels;
}

/** Flash holds a multiplier in 256ths. */
export const COLOR_STEPS = 256;
export const UNCHANGED: ColorTransform = { multiply: [1, 1, 1, 1], add: [0, 0, 0, 0] };

/** Flash's Tint effect: mixes in a colour, all the way unless `amount` is below 1. */
export function tint(color: Color, amount = 1): Tint {
  const [red, green, blue] = channelsOf(color);
  const kept = 1 - amount;
  return { multiply: [kept, kept, kept], add: [red * amount, green * amount, blue * amount, 0] };
}

/** Rounded as a SWF stores it. */
export function colorOf({ alpha = 1, tint = {} }: Partial<Pose>): ColorTransform {
  const { multiply = [1, 1, 1], add } = tint;
  if (alpha === 1 && !tint.multiply && !add) return UNCHANGED;
  const multipliers: Channels = [...multiply, alpha];
  return {
    multiply: perChannel((at) => Math.round(multipliers[at] * COLOR_STEPS) / COLOR_STEPS + 0),
    add: add ? perChannel((at) => Math.round(add[at]) + 0) : UNCHANGED.add,
  };
}

/** Whether it does more than fade. */
export function isTinted({ multiply, add }: ColorTransform): boolean {
  return multiply[0] !== 1 || multiply[1] !== 1 || multiply[2] !== 1 || add.some(Boolean);
}

/** `inner` first, then `outer`. */
export function concatColors(outer: ColorTransform, inner: ColorTransform): ColorTransform {
  if (outer === UNCHANGED) return inner;
  if (inner === UNCHANGED) return outer;
  return {
    multiply: perChannel((at) => outer.multiply[at] * inner.multiply[at]),
    add: perChannel((at) => outer.multiply[at] * inner.add[at] + outer.add[at]),
  };
}

export function recolor(color: Color, transform: ColorTransform): Color {
  if (transform === UNCHANGED) return color;
  const channels = channelsOf(color);
  return colorFrom(perChannel((at) => channels[at] * transform.multiply[at] + transform.add[at]));
}

export function channelsOf(color: Color): Channels {
  const digits = color.slice(1).padEnd(8, 'f');
  return perChannel((at) => parseInt(digits.slice(2 * at, 2 * at + 2), 16));
}

/** Channels are kept within 0 to 255, and a full alpha is left out. */
export function colorFrom(channels: Channels): Color {
  const bytes = channels.map((value) => Math.max(0, Math.min(255, Math.floor(value))));
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0'));
  return `#${digits.slice(0, bytes[3] === 255 ? 3 : 4).join('')}`;
}

export function perChannel(valueAt: (channel: 0 | 1 | 2 | 3) => number): Channels {
  return [valueAt(0), valueAt(1), valueAt(2), valueAt(3)];
}
