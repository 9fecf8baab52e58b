import { COLOR_STEPS, perChannel } from '../symbols/color';
import type { Instance } from '../timeline/instance';

/** For red, green, blue and alpha: `a` is a percentage to multiply by, and `b` is added. */
export type FlashColorTransform = Record<`${'r' | 'g' | 'b' | 'a'}${'a' | 'b'}`, number>;

const CHANNELS = ['r', 'g', 'b', 'a'] as const;

/** Flash's `Color`: a handle on an instance's colour transform. */
export class Color {
  constructor(private readonly target: Instance) {}

  /** Paints it all in one colour, given as 0xRRGGBB. Its alpha stays. */
  setRGB(rgb: number): void {
    const [rb, gb, bb] = [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255];
    this.setTransform({ ra: 0, ga: 0, ba: 0, rb, gb, bb });
  }

  getRGB(): number {
    const [red, green, blue] = this.target.colorTransform.add;
    return (red << 16) | (green << 8) | blue;
  }

  /** What is left out stays as it is. */
  setTransform(change: Partial<FlashColorTransform>): void {
    const { multiply, add } = this.target.colorTransform;
    this.target.colorTransform = {
      multiply: perChannel((at) => {
        const percent = change[`${CHANNELS[at]}a`];
        return percent === undefined
          ? multiply[at]
          : short((percent * COLOR_STEPS) / 100) / COLOR_STEPS;
      }),
      add: perChannel((at) => short(change[`${CHANNELS[at]}b`] ?? add[at])),
    };
  }

  getTransform(): FlashColorTransform {
    const { multiply, add } = this.target.colorTransform;
    const [ra, ga, ba, aa] = perChannel((at) => multiply[at] * 100);
    const [rb, gb, bb, ab] = add;
    return { ra, ga, ba, aa, rb, gb, bb, ab };
  }
}

/** Flash keeps each term in sixteen bits. */
function short(value: number): number {
  return (value << 16) >> 16;
}
