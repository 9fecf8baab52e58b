import * as api from '../api';
import { defineClass, type uint } from '../language';

/** Each channel, from 0 to 255, is multiplied and then added to. */
export class ColorTransform {
  static {
    defineClass(this, api.ColorTransform);
  }

  redMultiplier: number;
  greenMultiplier: number;
  blueMultiplier: number;
  alphaMultiplier: number;
  redOffset: number;
  greenOffset: number;
  blueOffset: number;
  alphaOffset: number;

  constructor(
    redMultiplier = 1,
    greenMultiplier = 1,
    blueMultiplier = 1,
    alphaMultiplier = 1,
    redOffset = 0,
    greenOffset = 0,
    blueOffset = 0,
    alphaOffset = 0,
  ) {
    this.redMultiplier = redMultiplier;
    this.greenMultiplier = greenMultiplier;
    this.blueMultiplier = blueMultiplier;
    this.alphaMultiplier = alphaMultiplier;
    this.redOffset = redOffset;
    this.greenOffset = greenOffset;
    this.blueOffset = blueOffset;
    this.alphaOffset = alphaOffset;
  }

  /** Setting it paints everything in that one colour. */
  get color(): uint {
    return ((this.redOffset << 16) | (this.greenOffset << 8) | this.blueOffset) >>> 0;
  }
  set color(rgb: uint) {
    this.redMultiplier = this.greenMultiplier = this.blueMultiplier = 0;
    this.redOffset = (rgb >> 16) & 0xff;
    this.greenOffset = (rgb >> 8) & 0xff;
    this.blueOffset = rgb & 0xff;
  }

  /** The other one first, and then this. */
  concat(first: ColorTransform): void {
    for (const channel of CHANNELS) {
      this[`${channel}Offset`] += this[`${channel}Multiplier`] * first[`${channel}Offset`];
      this[`${channel}Multiplier`] *= first[`${channel}Multiplier`];
    }
  }

  toString(): string {
    const names = (['Multiplier', 'Offset'] as const).flatMap((part) =>
      CHANNELS.map((channel) => `${channel}${part}` as const),
    );
    return `(${names.map((name) => `${name}=${this[name]}`).join(', ')})`;
  }
}

const CHANNELS = ['red', 'green', 'blue', 'alpha'] as const;
