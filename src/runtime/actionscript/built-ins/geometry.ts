/** `flash.geom`'s `Point`, `Rectangle` and `Matrix`. They keep whatever they are given, and convert late. */
import { IDENTITY, type Matrix, apply, concat } from '../../symbols/matrix';
import { instanceOf } from '../classes';
import { toNumber } from '../convert';
import { invoke } from '../functions';
import { get } from '../objects';
import { strictEquals } from '../operators';
import { type ScriptObject, isObject } from '../value';
import { type BuiltIn, prototypeNamed } from './define';
import { definePackaged, describe, make, numbersOf, setAll, valuesOf } from './package';

const POINT = ['x', 'y'] as const;
const RECTANGLE = ['x', 'y', 'width', 'height'] as const;
export const MATRIX = ['a', 'b', 'c', 'd', 'tx', 'ty'] as const;
/** A gradient is laid out on a square of this side, before its matrix moves it. */
const GRADIENT_SIZE = 1638.4;

/** A constructor that sets its fields from its arguments, or from the defaults if it has none. */
function fieldsFrom(
  names: readonly string[],
  defaults: object,
): (this: ScriptObject, ...args: unknown[]) => void {
  return function (...args) {
    setAll(
      this,
      args.length > 0 ? Object.fromEntries(names.map((name, at) => [name, args[at]])) : defaults,
    );
  };
}

function haveSame(a: unknown, b: unknown, names: readonly string[]): boolean {
  return isObject(b) && names.every((name) => strictEquals(get(a, name), get(b, name)));
}

function pointOf(point: unknown): [x: number, y: number] {
  const { x, y } = numbersOf(point, POINT);
  return [x, y];
}

export const pointClass: BuiltIn = () => {
  const mix = (a: unknown, b: unknown, combine: (a: number, b: number) => number): unknown => {
    const [[ax, ay], [bx, by]] = [pointOf(a), pointOf(b)];
    return make('Point', combine(ax, bx), combine(ay, by));
  };
  definePackaged('geom', 'Point', {
    call: fieldsFrom(POINT, { y: 0, x: 0 }),
    statics: {
      distance: (...args: unknown[]): unknown =>
        args.length < 2 ? NaN : get(invoke(args[0], 'subtract', args[1]), 'length'),
      interpolate: (from: unknown, to: unknown, share: unknown) =>
        mix(from, to, (a, b) => b - (b - a) * toNumber(share)),
      polar(length: unknown, angle: unknown) {
        const [radius, turn] = [toNumber(length), toNumber(angle)];
        return make('Point', radius * Math.cos(turn), radius * Math.sin(turn));
      },
    },
    members: {
      get length() {
        const [x, y] = pointOf(this);
        return Math.sqrt(x * x + y * y);
      },
      clone() {
        return make('Point', ...valuesOf(this, POINT));
      },
      offset(dx: unknown, dy: unknown) {
        const [x, y] = pointOf(this);
        setAll(this, { x: x + toNumber(dx), y: y + toNumber(dy) });
      },
      equals(other: unknown) {
        return haveSame(this, other, POINT);
      },
      subtract(other: unknown) {
        return mix(this, other, (a, b) => a - b);
      },
      add(other: unknown) {
        return mix(this, other, (a, b) => a + b);
      },
      normalize(wanted: unknown) {
        const [length, [x, y], size] = [toNumber(this.length), pointOf(this), toNumber(wanted)];
        if (Number.isFinite(length))
          setAll(this, { x: (x / (length || 1)) * size, y: (y / (length || 1)) * size });
      },
      toString() {
        return describe(this, POINT);
      },
    },
  });
};

function sidesOf(rectangle: unknown): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const { x, y, width, height } = numbersOf(rectangle, RECTANGLE);
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** The box whose near sides one function picks from two rectangles, and whose far sides another does. */
function combined(
  one: unknown,
  other: unknown,
  near: typeof Math.min,
  far: typeof Math.min,
): number[] {
  const [a, b] = [sidesOf(one), sidesOf(other)];
  const [left, top] = [near(a.left, b.left), near(a.top, b.top)];
  return [left, top, far(a.right, b.right) - left, far(a.bottom, b.bottom) - top];
}

function overlapOf(one: unknown, other: unknown): number[] | undefined {
  const box = combined(one, other, Math.max, Math.min);
  return box.slice(2).every((side) => side > 0) ? box : undefined;
}

function contains(rectangle: unknown, x: number, y: number): boolean | undefined {
  const { left, top, right, bottom } = sidesOf(rectangle);
  return Number.isNaN(x + y) ? undefined : x >= left && x < right && y >= top && y < bottom;
}

/** Moves a rectangle's corner, and changes its size. */
function shift(rectangle: unknown, [dx, dy]: readonly [number, number], growth: number): void {
  const { x, y, width, height } = numbersOf(rectangle, RECTANGLE);
  if (growth === 0) setAll(rectangle, { x: x + dx, y: y + dy });
  else
    setAll(rectangle, {
      x: x - dx,
      y: y - dy,
      width: width + growth * dx,
      height: height + growth * dy,
    });
}

export const rectangleClass: BuiltIn = () => {
  const empty = { height: 0, width: 0, y: 0, x: 0 };
  definePackaged('geom', 'Rectangle', {
    call: fieldsFrom(RECTANGLE, empty),
    members: {
      clone() {
        return make('Rectangle', ...valuesOf(this, RECTANGLE));
      },
      setEmpty() {
        setAll(this, empty);
      },
      isEmpty() {
        return !(toNumber(this.width) > 0 && toNumber(this.height) > 0);
      },
      get left() {
        return this.x;
      },
      set left(x: unknown) {
        setAll(this, { width: sidesOf(this).right - toNumber(x), x });
      },
      get right() {
        return sidesOf(this).right;
      },
      set right(x: unknown) {
        setAll(this, { width: toNumber(x) - toNumber(this.x) });
      },
      get top() {
        return this.y;
      },
      set top(y: unknown) {
        setAll(this, { height: sidesOf(this).bottom - toNumber(y), y });
      },
      get bottom() {
        return sidesOf(this).bottom;
      },
      set bottom(y: unknown) {
        setAll(this, { height: toNumber(y) - toNumber(this.y) });
      },
      get topLeft() {
        return make('Point', this.x, this.y);
      },
      set topLeft(point: unknown) {
        [this.left, this.top] = valuesOf(point, POINT);
      },
      get bottomRight() {
        return make('Point', this.right, this.bottom);
      },
      set bottomRight(point: unknown) {
        [this.right, this.bottom] = valuesOf(point, POINT);
      },
      get size() {
        return make('Point', this.width, this.height);
      },
      set size(point: unknown) {
        [this.width, this.height] = valuesOf(point, POINT);
      },
      inflate(dx: unknown, dy: unknown) {
        shift(this, [toNumber(dx), toNumber(dy)], 2);
      },
      inflatePoint(point: unknown) {
        shift(this, pointOf(point), 2);
      },
      offset(dx: unknown, dy: unknown) {
        shift(this, [toNumber(dx), toNumber(dy)], 0);
      },
      offsetPoint(point: unknown) {
        shift(this, pointOf(point), 0);
      },
      contains(x: unknown, y: unknown) {
        return contains(this, toNumber(x), toNumber(y));
      },
      containsPoint(point: unknown) {
        return contains(this, ...pointOf(point));
      },
      containsRectangle(other: unknown) {
        const [outer, inner] = [sidesOf(this), sidesOf(other)];
        if (Number.isNaN(inner.right + inner.bottom)) return undefined;
        const isAcross = inner.left >= outer.left && inner.right <= outer.right;
        return isAcross && inner.top >= outer.top && inner.bottom <= outer.bottom;
      },
      intersection(other: unknown) {
        return make('Rectangle', ...(overlapOf(this, other) ?? []));
      },
      intersects(other: unknown) {
        return overlapOf(this, other) !== undefined;
      },
      union(other: unknown) {
        return make('Rectangle', ...combined(this, other, Math.min, Math.max));
      },
      equals(other: unknown) {
        return (
          instanceOf(other, prototypeNamed('Rectangle').constructor) &&
          haveSame(this, other, RECTANGLE)
        );
      },
      toString() {
        return describe(this, RECTANGLE, ['x', 'y', 'w', 'h']);
      },
    },
  });
};

function boxOf(scaleX: number, scaleY: number, angle: number, tx: number, ty: number): Matrix {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { a: cos * scaleX, b: sin * scaleY, c: -sin * scaleX, d: cos * scaleY, tx, ty };
}

export const matrixClass: BuiltIn = () => {
  const then = (matrix: unknown, next: Partial<Matrix>): void =>
    setAll(matrix, concat({ ...IDENTITY, ...next }, numbersOf(matrix, MATRIX)));
  definePackaged('geom', 'Matrix', {
    call: fieldsFrom(MATRIX, IDENTITY),
    members: {
      concat(other: unknown) {
        then(this, numbersOf(other, MATRIX));
      },
      invert() {
        const { a, b, c, d, tx, ty } = numbersOf(this, MATRIX);
        const scale = a * d - b * c;
        const turned = { a: d / scale, b: -b / scale, c: -c / scale, d: a / scale };
        const moved = { tx: (c * ty - d * tx) / scale, ty: (b * tx - a * ty) / scale };
        setAll(this, scale === 0 ? IDENTITY : { ...turned, ...moved });
      },
      createBox(...args: unknown[]) {
        const [scaleX = NaN, scaleY = NaN, angle = NaN, tx = 0, ty = 0] = args.map(toNumber);
        setAll(this, boxOf(scaleX, scaleY, angle, tx, ty));
      },
      createGradientBox(...args: unknown[]) {
        const [width = NaN, height = NaN, angle = 0, x = 0, y = 0] = args.map(toNumber);
        setAll(
          this,
          boxOf(
            width / GRADIENT_SIZE,
            height / GRADIENT_SIZE,
            angle,
            x + width / 2,
            y + height / 2,
          ),
        );
      },
      clone() {
        return make('Matrix', ...valuesOf(this, MATRIX));
      },
      identity() {
        setAll(this, IDENTITY);
      },
      rotate(angle: unknown) {
        then(this, boxOf(1, 1, toNumber(angle), 0, 0));
      },
      translate(tx: unknown, ty: unknown) {
        then(this, { tx: toNumber(tx), ty: toNumber(ty) });
      },
      scale(a: unknown, d: unknown) {
        then(this, { a: toNumber(a), d: toNumber(d) });
      },
      deltaTransformPoint(point: unknown) {
        return make(
          'Point',
          ...apply({ ...numbersOf(this, MATRIX), tx: 0, ty: 0 }, pointOf(point)),
        );
      },
      transformPoint(point: unknown) {
        return make('Point', ...apply(numbersOf(this, MATRIX), pointOf(point)));
      },
      toString() {
        return describe(this, MATRIX);
      },
    },
  });
};
