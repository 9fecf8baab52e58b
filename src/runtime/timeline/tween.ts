import { createjs } from './createjs';
import { takeWindowBack } from './lend-window';
import 'tweenjs/lib/tweenjs.js';
import type { Ease, Pose } from './symbol';

takeWindowBack();

export function isEase(name: string): boolean {
  return /^linear$|^[a-z]+(In|Out|InOut)$/.test(name) && name in createjs.Ease;
}

/** The pose on each frame of a motion tween. Flash too works these out when it publishes. */
export function tweenPoses(from: Pose, to: Pose, frames: number, ease: Ease): Pose[] {
  const pose = { ...from };
  // Paused from the start, or TweenJS would start a Ticker that never sleeps.
  const tween = createjs.Tween.get(pose, { paused: true }).to(to, frames, createjs.Ease[ease]);
  return Array.from({ length: frames }, (_, frame) => {
    tween.setPosition(frame);
    return { ...pose };
  });
}
