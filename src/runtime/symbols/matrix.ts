import type { Point } from './art';
import type { Pose } from './symbol';

/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty), as in Flash and EaselJS. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** The part of a pose that a matrix holds. */
export type Transform = Required<Omit<Pose, 'alpha' | 'tint' | 'morph' | 'visible' | 'effects'>>;

export const TWIPS_PER_PIXEL = 20;
export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

const RADIANS_PER_DEGREE = Math.PI / 180;
const FIXED_ONE = 0x10000;

export function matrixOf(pose: Partial<Transform>): Matrix {
  const { x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0, skew = 0 } = pose;
  const [across, down] = [rotation * RADIANS_PER_DEGREE, (rotation + skew) * RADIANS_PER_DEGREE];
  return {
    a: scaleX * Math.cos(across),
    b: scaleX * Math.sin(across),
    c: -scaleY * Math.sin(down) + 0,
    d: scaleY * Math.cos(down),
    tx: x,
    ty: y,
  };
}

/** As Flash reads a matrix back: both scales positive, and a flip as half a turn of skew. */
export function transformOf({ a, b, c, d, tx, ty }: Matrix): Transform {
  const rotation = Math.atan2(b + 0, a + 0) / RADIANS_PER_DEGREE;
  const skew = foldDegrees(Math.atan2(-c + 0, d + 0) / RADIANS_PER_DEGREE - rotation);
  return { x: tx, y: ty, scaleX: Math.hypot(a, b), scaleY: Math.hypot(c, d), rotation, skew };
}

/** As a SWF stores it: positions in twips, and the rest in 65,536ths. */
export function roundedMatrix({ a, b, c, d, tx, ty }: Matrix): Matrix {
  const fixed = (value: number): number => Math.round(value * FIXED_ONE) / FIXED_ONE + 0;
  return { a: fixed(a), b: fixed(b), c: fixed(c), d: fixed(d), tx: toTwip(tx), ty: toTwip(ty) };
}

/** The nearest whole twentieth of a pixel. */
export function toTwip(pixels: number): number {
  return (Math.round(pixels * TWIPS_PER_PIXEL) | 0) / TWIPS_PER_PIXEL;
}

/** `inner` first, then `outer`. */
export function concat(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    tx: outer.a * inner.tx + outer.c * inner.ty + outer.tx,
    ty: outer.b * inner.tx + outer.d * inner.ty + outer.ty,
  };
}

/** A flat matrix has no inverse: this one's takes every point to NaN, which is inside nothing. */
export function invert({ a, b, c, d, tx, ty }: Matrix): Matrix {
  const area = a * d - b * c || NaN;
  return {
    a: d / area,
    b: -b / area,
    c: -c / area,
    d: a / area,
    tx: (c * ty - d * tx) / area,
    ty: (b * tx - a * ty) / area,
  };
}

export function apply({ a, b, c, d, tx, ty }: Matrix, point: Point): Point {
  return [a * point[0] + c * point[1] + tx, b * point[0] + d * point[1] + ty];
}

/** As `apply`, but as Flash works out what scripts see: in single precision, and to a whole twip. */
export function applyInTwips({ a, b, c, d, tx, ty }: Matrix, point: Point): Point {
  return [sumInTwips(a, point[0], c, point[1], tx), sumInTwips(b, point[0], d, point[1], ty)];
}

/** One coordinate of that: `p·x + q·y + shift`. */
export function sumInTwips(p: number, x: number, q: number, y: number, shift: number): number {
  const first = Math.fround(Math.fround(p) * Math.round(x * TWIPS_PER_PIXEL));
  const second = Math.fround(Math.fround(q) * Math.round(y * TWIPS_PER_PIXEL));
  const whole = roundToEven(Math.fround(first + second));
  return (whole + Math.round(shift * TWIPS_PER_PIXEL)) / TWIPS_PER_PIXEL + 0;
}

/** The nearest whole number. A half goes to the even one. */
export function roundToEven(value: number): number {
  const nearest = Math.round(value);
  return nearest - value === 0.5 ? 2 * Math.round(value / 2) : nearest;
}

/** As `concat`, with its origin on a whole twip. */
export function concatInTwips(outer: Matrix, inner: Matrix): Matrix {
  const { a, b, c, d } = concat(outer, inner);
  const tx = sumInTwips(outer.a, inner.tx, outer.c, inner.ty, outer.tx);
  const ty = sumInTwips(outer.b, inner.tx, outer.d, inner.ty, outer.ty);
  return { a, b, c, d, tx, ty };
}

/** The same angle, from -180 to 180. */
export function foldDegrees(degrees: number): number {
  const turned = degrees % 360;
  return Math.abs(turned) > 180 ? turned - Math.sign(turned) * 360 : turned + 0;
}
