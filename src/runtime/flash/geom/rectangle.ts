import * as api from '../api';
import { defineClass } from '../language';
import { Point } from './point';

export class Rectangle {
  static {
    defineClass(this, api.Rectangle);
  }

  x: number;
  y: number;
  width: number;
  height: number;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  get left(): number {
    return this.x;
  }
  set left(x: number) {
    this.width += this.x - x;
    this.x = x;
  }

  get top(): number {
    return this.y;
  }
  set top(y: number) {
    this.height += this.y - y;
    this.y = y;
  }

  get right(): number {
    return this.x + this.width;
  }
  set right(x: number) {
    this.width = x - this.x;
  }

  get bottom(): number {
    return this.y + this.height;
  }
  set bottom(y: number) {
    this.height = y - this.y;
  }

  get topLeft(): Point {
    return new Point(this.x, this.y);
  }
  set topLeft({ x, y }: Point) {
    this.left = x;
    this.top = y;
  }

  get bottomRight(): Point {
    return new Point(this.right, this.bottom);
  }
  set bottomRight({ x, y }: Point) {
    this.right = x;
    this.bottom = y;
  }

  get size(): Point {
    return new Point(this.width, this.height);
  }
  set size({ x, y }: Point) {
    this.width = x;
    this.height = y;
  }

  clone(): Rectangle {
    return new Rectangle(this.x, this.y, this.width, this.height);
  }

  copyFrom({ x, y, width, height }: Rectangle): void {
    this.setTo(x, y, width, height);
  }

  setTo(x: number, y: number, width: number, height: number): void {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  isEmpty(): boolean {
    return this.width <= 0 || this.height <= 0;
  }

  setEmpty(): void {
    this.setTo(0, 0, 0, 0);
  }

  inflate(dx: number, dy: number): void {
    this.setTo(this.x - dx, this.y - dy, this.width + 2 * dx, this.height + 2 * dy);
  }

  inflatePoint({ x, y }: Point): void {
    this.inflate(x, y);
  }

  offset(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  offsetPoint({ x, y }: Point): void {
    this.offset(x, y);
  }

  /** The right and bottom edges are outside. */
  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  containsPoint({ x, y }: Point): boolean {
    return this.contains(x, y);
  }

  containsRect({ x, y, right, bottom }: Rectangle): boolean {
    const isAcross = right > this.x && right <= this.right;
    return this.contains(x, y) && isAcross && bottom > this.y && bottom <= this.bottom;
  }

  intersection(other: Rectangle): Rectangle {
    const shared = between(this, other, Math.max, Math.min);
    if (this.isEmpty() || other.isEmpty() || shared.isEmpty()) shared.setEmpty();
    return shared;
  }

  intersects(other: Rectangle): boolean {
    return !this.intersection(other).isEmpty();
  }

  union(other: Rectangle): Rectangle {
    if (this.isEmpty()) return other.clone();
    return other.isEmpty() ? this.clone() : between(this, other, Math.min, Math.max);
  }

  equals({ x, y, width, height }: Rectangle): boolean {
    return x === this.x && y === this.y && width === this.width && height === this.height;
  }

  toString(): string {
    return `(x=${this.x}, y=${this.y}, w=${this.width}, h=${this.height})`;
  }
}

type Pick = (a: number, b: number) => number;

function between(a: Rectangle, b: Rectangle, near: Pick, far: Pick): Rectangle {
  const [x, y] = [near(a.x, b.x), near(a.y, b.y)];
  return new Rectangle(x, y, far(a.right, b.right) - x, far(a.bottom, b.bottom) - y);
}
