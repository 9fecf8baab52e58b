import { type Levels, mixer } from '../../features/sound/mixer';
import type { Instance } from '../../timeline/instance';
import * as api from '../api';
import { defineClass, required, running } from '../language';

/** 1 is as recorded. */
export class SoundTransform {
  static {
    defineClass(this, api.SoundTransform);
  }

  volume: number;
  leftToLeft: number = 1;
  leftToRight: number = 0;
  rightToLeft: number = 0;
  rightToRight: number = 1;

  constructor(volume: number = 1, panning: number = 0) {
    this.volume = volume;
    this.pan = panning;
  }

  /** From -1, left alone, to 1. */
  get pan(): number {
    return this.leftToRight === 0 && this.rightToLeft === 0 ? 1 - this.leftToLeft ** 2 : 0;
  }
  set pan(pan: number) {
    this.leftToLeft = Math.sqrt(1 - pan);
    this.rightToRight = Math.sqrt(1 + pan);
    this.leftToRight = this.rightToLeft = 0;
  }
}

function levelsOf(owner: Instance | undefined): Levels {
  return running.movie.use(mixer).levelsOf(owner);
}

/** A copy of an instance's, or with none of the whole movie's. Flash keeps whole percentages. */
export function soundTransformOf(owner: Instance | undefined): SoundTransform {
  const { volume, ll, lr, rl, rr } = levelsOf(owner);
  const sides = {
    leftToLeft: ll / 100,
    rightToLeft: lr / 100,
    leftToRight: rl / 100,
    rightToRight: rr / 100,
  };
  return Object.assign(new SoundTransform(volume / 100), sides);
}

export function setSoundTransform(owner: Instance | undefined, transform: SoundTransform): void {
  const percent = (share: number): number => (share * 100) | 0;
  const { volume, leftToLeft, leftToRight, rightToLeft, rightToRight } = required(
    transform,
    'soundTransform',
  );
  Object.assign(levelsOf(owner), {
    volume: percent(volume),
    ...{ ll: percent(leftToLeft), lr: percent(rightToLeft) },
    ...{ rl: percent(leftToRight), rr: percent(rightToRight) },
  });
}
