import { IDENTITY, type Matrix as Entries, concat, invert } from '../../symbols/matrix';
import * as api from '../api';
import { defineClass } from '../language';
import { Point } from './point';

/** A gradient is laid out on a square of this side, before its matrix moves it. */
const GRADIENT_SIZE = 1638.4;

/** Takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export class Matrix {
  static {
    defineClass(this, api.Matrix);
  }

  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;

  constructor(a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  clone(): Matrix {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  copyFrom(source: Matrix): void {
    this.#take(source);
  }

  setTo(a: number, b: number, c: number, d: number, tx: number, ty: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  identity(): void {
    this.#take(IDENTITY);
  }

  /** This one first, and then the other. */
  concat(next: Matrix): void {
    this.#take(concat(next, this));
  }

  invert(): void {
    const { a, b, c, d, tx, ty } = this;
    if (b === 0 && c === 0) this.setTo(1 / a, 0, 0, 1 / d, (-1 / a) * tx, (-1 / d) * ty);
    else this.#take(a * d === b * c ? IDENTITY : invert(this));
  }

  /** By radians. */
  rotate(angle: number): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.concat(new Matrix(cos, sin, -sin, cos));
  }

  scale(x: number, y: number): void {
    this.setTo(this.a * x, this.b * y, this.c * x, this.d * y, this.tx * x, this.ty * y);
  }

  translate(dx: number, dy: number): void {
    this.tx += dx;
    this.ty += dy;
  }

  createBox(scaleX: number, scaleY: number, rotation = 0, tx = 0, ty = 0): void {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    this.setTo(cos * scaleX, sin * scaleY, -sin * scaleX + 0, cos * scaleY, tx, ty);
  }

  createGradientBox(width: number, height: number, rotation = 0, x = 0, y = 0): void {
    const [scaleX, scaleY] = [width / GRADIENT_SIZE, height / GRADIENT_SIZE];
    this.createBox(scaleX, scaleY, rotation, x + width / 2, y + height / 2);
  }

  transformPoint({ x, y }: Point): Point {
    return new Point(this.a * x + this.c * y + this.tx, this.b * x + this.d * y + this.ty);
  }

  /** As `transformPoint`, without `tx` and `ty`. */
  deltaTransformPoint({ x, y }: Point): Point {
    return new Point(this.a * x + this.c * y, this.b * x + this.d * y);
  }

  toString(): string {
    return `(a=${this.a}, b=${this.b}, c=${this.c}, d=${this.d}, tx=${this.tx}, ty=${this.ty})`;
  }

  #take({ a, b, c, d, tx, ty }: Entries): void {
    this.setTo(a, b, c, d, tx, ty);
  }
}
