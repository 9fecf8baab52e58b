/** `flash.geom`'s `ColorTransform` and `Transform`, and a clip's `transform`. */
import {
  COLOR_STEPS,
  type Channels,
  type ColorTransform,
  UNCHANGED,
  concatColors,
} from '../../symbols/color';
import type { Instance } from '../../timeline/instance';
import { type Matrix, toTwip } from '../../symbols/matrix';
import { cutToTwip } from '../../timeline/posed';
import { toInteger, toNumber } from '../convert';
import { HIDDEN, SINCE, hasOwn } from '../properties';
import { instanceIn, isObject } from '../value';
import { type BuiltIn, define, prototypeNamed } from './define';
import { MATRIX } from './geometry';
import { definePackaged, describe, make, numbersOf } from './package';

const CHANNELS = ['red', 'green', 'blue', 'alpha'];
const FIELDS = ['Multiplier', 'Offset'].flatMap((part) =>
  CHANNELS.map((channel) => channel + part),
);

/** Each `ColorTransform`'s eight numbers, in the order of `FIELDS`. */
const colors = new WeakMap<object, number[]>();
/** The clip of each `Transform`, as a script holds it. */
const clips = new WeakMap<object, unknown>();

function numbersIn({ multiply, add }: ColorTransform): number[] {
  return [...multiply, ...add];
}

function colorFrom(numbers: readonly number[]): ColorTransform {
  return {
    multiply: numbers.slice(0, 4) as unknown as Channels,
    add: numbers.slice(4) as unknown as Channels,
  };
}

/** A script's `ColorTransform`, rounded as Flash applies it. */
export function colorTransformIn(value: unknown): ColorTransform | undefined {
  const stored = (part: number, at: number): number =>
    at < 4 ? ((part * COLOR_STEPS) | 0) / COLOR_STEPS : part | 0;
  const numbers = colors.get(value as object);
  return numbers && colorFrom(numbers.map(stored));
}

export const colorTransformClass: BuiltIn = () => {
  definePackaged('geom', 'ColorTransform', {
    construct(...args: unknown[]) {
      colors.set(this, args.length >= 8 ? args.slice(0, 8).map(toNumber) : numbersIn(UNCHANGED));
    },
    members: {
      get rgb() {
        return colors
          .get(this)
          ?.slice(4, 7)
          .reduce((all, offset) => (all << 8) + (offset | 0), 0);
      },
      set rgb(value: unknown) {
        const [own, rgb] = [colors.get(this), toInteger(value)];
        own?.fill(0, 0, 3).splice(4, 3, (rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
      },
      concat(other: unknown) {
        const [outer, inner] = [colors.get(this), colors.get(other as object)];
        if (!outer || !inner) return;
        const joined = (own: number, at: number): number =>
          at < 4 ? own * (inner[at] ?? 1) : own + (inner[at] ?? 0) * (outer[at - 4] ?? 1);
        colors.set(this, outer.map(joined));
      },
      toString() {
        return describe(this, FIELDS);
      },
    },
  });
  FIELDS.forEach((name, at) => {
    const field = {
      get [name](): unknown {
        return colors.get(this)?.[at];
      },
      set [name](value: unknown) {
        colors.get(this)?.splice(at, 1, toNumber(value));
      },
    };
    define(prototypeNamed('ColorTransform'), field, 0);
  });
};

function matrixObject(matrix: Matrix | undefined): unknown {
  return (
    matrix &&
    make('Matrix', ...MATRIX.map((name) => (name.length > 1 ? toTwip : Math.fround)(matrix[name])))
  );
}

/** Its matrix, apart from any scrolling of its contents. */
function placeOf(clip: Instance | undefined): Matrix | undefined {
  return clip && { ...clip.matrix, tx: clip._x, ty: clip._y };
}

function colorObject(color: ColorTransform | undefined): unknown {
  return color && make('ColorTransform', ...numbersIn(color));
}

function stageColorOf({ holder, colorTransform }: Instance): ColorTransform {
  return holder ? concatColors(stageColorOf(holder), colorTransform) : colorTransform;
}

export const transformClass: BuiltIn = () => {
  const clipOf = (transform: unknown): Instance | undefined =>
    instanceIn(clips.get(transform as object));
  definePackaged('geom', 'Transform', {
    construct(clip: unknown) {
      clips.set(this, clip);
    },
    members: {
      get matrix() {
        return matrixObject(placeOf(clipOf(this)));
      },
      set matrix(value: unknown) {
        const clip = clipOf(this);
        if (!clip || !isObject(value) || !MATRIX.every((name) => hasOwn(value, name))) return;
        const { tx, ty, ...turn } = numbersOf(value, MATRIX);
        const isDrawable = Number.isFinite(turn.a + turn.b + turn.c + turn.d + tx + ty);
        if (isDrawable) clip.matrix = { ...turn, tx: cutToTwip(tx), ty: cutToTwip(ty) };
      },
      get concatenatedMatrix() {
        return matrixObject(clipOf(this)?.stageMatrix);
      },
      get colorTransform() {
        return colorObject(clipOf(this)?.colorTransform);
      },
      set colorTransform(value: unknown) {
        const [clip, color] = [clipOf(this), colorTransformIn(value)];
        if (clip && color) clip.colorTransform = color;
      },
      get concatenatedColorTransform() {
        const clip = clipOf(this);
        return colorObject(clip && stageColorOf(clip));
      },
      get pixelBounds() {
        const bounds = clipOf(this)?.stageBounds;
        if (!bounds) return undefined;
        const { left, top, right, bottom } = bounds;
        return make(
          'Rectangle',
          ...(left <= right ? [left, top, right - left, bottom - top].map(toTwip) : []),
        );
      },
    },
  });

  const members = {
    get transform(): unknown {
      return instanceIn(this) && make('Transform', this);
    },
    set transform(value: unknown) {
      const [clip, source] = [instanceIn(this), clipOf(value)];
      if (clip && source)
        [clip.matrix, clip.colorTransform] = [source.matrix, source.colorTransform];
    },
  };
  define(prototypeNamed('MovieClip'), members, HIDDEN | SINCE[8]);
};
