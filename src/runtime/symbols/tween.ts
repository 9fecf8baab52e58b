import { createjs } from './createjs';
import 'tweenjs/lib/tweenjs.js';
import type { Color } from './art';
import { UNCHANGED, channelsOf, colorFrom } from './color';
import type { Ease, Pose } from './symbol';

export function isEase(name: string): boolean {
  return /^linear$|^[a-z]+(In|Out|InOut)$/.test(name) && name in createjs.Ease;
}

/** The pose on each frame of a motion tween. Flash too works these out when it publishes. */
export function tweenPoses(from: Pose, to: Pose, frames: number, ease: Ease): Pose[] {
  const progress = { eased: 0 };
  // Paused from the start, or TweenJS would start a Ticker that never sleeps.
  const tween = createjs.Tween.get(progress, { paused: true });
  tween.to({ eased: 1 }, frames, createjs.Ease[ease]);
  const [start, end] = [withFieldsOf(to, from), withFieldsOf(from, to)];
  return Array.from({ length: frames }, (_, frame) => {
    tween.setPosition(frame);
    return between(start, end, progress.eased);
  });
}

/** Every number and colour in some data, part of the way to its twin in other data of the same form. */
export function between<Data>(from: Data, to: Data, share: number): Data {
  if (typeof from !== typeof to) return from;
  if (typeof from === 'string' && from[0] === '#')
    return colorFrom(between(channelsOf(from as Color), channelsOf(to as Color), share)) as Data;
  if (typeof from === 'number') return (from + ((to as number) - from) * share) as Data;
  if (typeof from !== 'object' || from === null || from === to) return from;
  const mixed = (Array.isArray(from) ? [] : {}) as Data;
  for (const key of Object.keys(from) as (keyof Data)[]) {
    mixed[key] = between(from[key], to[key], share);
  }
  return mixed;
}

/** A pose, with the defaults spelt out of what only the other states. */
function withFieldsOf(other: Pose, pose: Pose): Pose {
  const { skew = 0, morph = 0, tint } = pose;
  const { multiply = [1, 1, 1] as const, add = UNCHANGED.add } = tint ?? {};
  return {
    ...pose,
    ...(other.skew !== undefined && { skew }),
    ...(other.morph !== undefined && { morph }),
    ...((tint ?? other.tint) && { tint: { multiply, add } }),
  };
}
