/** How scripts name a frame: by its number, by its label, or by either after a path and a colon. */
import { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { toText } from './convert';
import { splitPath } from './paths';
import { followInScope } from './scope';
import { objectOf } from './stage-objects';
import { instanceIn } from './value';

export function asClip(instance: Instance | undefined): Clip | undefined {
  return instance instanceof Clip ? (instance as Clip) : undefined;
}

/** The clip and the frame that are meant. The frame is 0 if the label is unknown. */
export function findFrame(
  start: Clip,
  target: unknown,
  scope: unknown = objectOf(start),
): [clip: Clip | undefined, frame: number] {
  if (Number.isInteger(target)) return [start, (target as number) | 0];
  const [path, name] = splitPath(toText(target));
  const clip = path === undefined ? start : asClip(instanceIn(followInScope(scope, path)));
  const isNumber = /^[+-]?\d+(e[+-]?\d+)?$/i.test(name);
  return [clip, isNumber ? Number(name) | 0 : (clip?.frameOf(name) ?? 0)];
}

export function goTo(
  [clip, frame]: ReturnType<typeof findFrame>,
  plays: boolean,
  offset = 0,
): void {
  // Flash counts from 0 in 32 bits, and then keeps 16.
  const index = (frame - 1 + offset) | 0;
  const number = index < 0 ? 0 : Math.min(index + 1, 2 ** 31 - 1) & 0xffff;
  if (plays) clip?.gotoAndPlay(number);
  else clip?.gotoAndStop(number);
}
