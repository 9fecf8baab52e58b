/** Between the values that scripts hold and those that the features take. */
import type { Rectangle as Area } from '../../player/rectangle';
import type { Color, Point as Place } from '../../symbols/art';
import {
  COLOR_STEPS,
  type ColorTransform as Tinting,
  channelsOf,
  colorFrom,
} from '../../symbols/color';
import type { Bounds } from '../../symbols/geometry';
import { type Matrix as Terms, toTwip } from '../../symbols/matrix';
import { cutToTwip } from '../../timeline/posed';
import { ColorTransform } from '../geom/color-transform';
import { Matrix } from '../geom/matrix';
import type { Point } from '../geom/point';
import { Rectangle } from '../geom/rectangle';
import { required } from '../language';

/** From 0xRRGGBB, and an alpha up to 1. */
export function colorWith(rgb: number, alpha = 1): Color {
  return colorFrom([(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, alpha * 255 || 0]);
}

export function rgbOf(color: Color): number {
  return parseInt(color.slice(1, 7), 16);
}

export function alphaOf(color: Color): number {
  return channelsOf(color)[3] / 255;
}

export function within(value: number, most: number): number {
  return Math.max(0, Math.min(most, value)) || 0;
}

export function placeOf(point: Point, parameter: string): Place {
  return [required(point, parameter).x || 0, point.y || 0];
}

export function areaOf(rectangle: Rectangle, parameter: string): Area {
  const { x, y, width, height } = required(rectangle, parameter);
  return { x: x || 0, y: y || 0, width: width || 0, height: height || 0 };
}

export function rectangleOf({ x, y, width, height }: Area): Rectangle {
  return new Rectangle(x, y, width, height);
}

export function boundsIn({ left, top, right, bottom }: Rectangle): Bounds {
  return { left, top, right, bottom };
}

export function rectangleRound({ left, top, right, bottom }: Bounds): Rectangle {
  if (!(left <= right)) return new Rectangle();
  return new Rectangle(toTwip(left), toTwip(top), toTwip(right - left), toTwip(bottom - top));
}

/** As Flash keeps one: in single precision, and on a whole twip. */
export function termsOf({ a, b, c, d, tx, ty }: Matrix): Terms {
  const single = (term: number): number => Math.fround(term) || 0;
  return {
    a: single(a),
    b: single(b),
    c: single(c),
    d: single(d),
    tx: cutToTwip(tx) || 0,
    ty: cutToTwip(ty) || 0,
  };
}

export function matrixFrom({ a, b, c, d, tx, ty }: Terms): Matrix {
  const { fround } = Math;
  return new Matrix(fround(a), fround(b), fround(c), fround(d), tx, ty);
}

/** Flash keeps a multiplier as 256ths, in sixteen bits. */
export function multiplierOf(value: number): number {
  return short(value * COLOR_STEPS) / COLOR_STEPS;
}

export function tintingOf(color: ColorTransform): Tinting {
  return {
    multiply: [
      multiplierOf(color.redMultiplier),
      multiplierOf(color.greenMultiplier),
      multiplierOf(color.blueMultiplier),
      multiplierOf(color.alphaMultiplier),
    ],
    add: [
      short(color.redOffset),
      short(color.greenOffset),
      short(color.blueOffset),
      short(color.alphaOffset),
    ],
  };
}

export function colorTransformFrom({ multiply, add }: Tinting): ColorTransform {
  return new ColorTransform(...multiply, ...add);
}

function short(value: number): number {
  return Math.max(-0x8000, Math.min(0x7fff, value)) | 0;
}
