import * as api from '../api';
import { defineClass } from '../language';

export class Point {
  static {
    defineClass(this, api.Point);
  }

  x: number;
  y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  static distance(first: Point, second: Point): number {
    return first.subtract(second).length;
  }

  /** At 1 it is the first point, and at 0 the second. */
  static interpolate(first: Point, second: Point, share: number): Point {
    return new Point(
      second.x + share * (first.x - second.x),
      second.y + share * (first.y - second.y),
    );
  }

  static polar(length: number, angle: number): Point {
    return new Point(length * Math.cos(angle), length * Math.sin(angle));
  }

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  add(other: Point): Point {
    return new Point(this.x + other.x, this.y + other.y);
  }

  subtract(other: Point): Point {
    return new Point(this.x - other.x, this.y - other.y);
  }

  clone(): Point {
    return new Point(this.x, this.y);
  }

  copyFrom(source: Point): void {
    this.setTo(source.x, source.y);
  }

  equals(other: Point): boolean {
    return this.x === other.x && this.y === other.y;
  }

  /** Keeps its direction, and takes this length. */
  normalize(length: number): void {
    if (!(this.length > 0)) return;
    const scale = length / this.length;
    this.x *= scale;
    this.y *= scale;
  }

  offset(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  setTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  toString(): string {
    return `(x=${this.x}, y=${this.y})`;
  }
}
