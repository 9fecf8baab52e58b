import * as api from '../api';
import { defineClass } from '../language';

/** `w` takes no part in the arithmetic. */
export class Vector3D {
  static {
    defineClass(this, api.Vector3D);
  }

  x: number;
  y: number;
  z: number;
  w: number;

  constructor(x = 0, y = 0, z = 0, w = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  static get X_AXIS(): Vector3D {
    return new Vector3D(1, 0, 0);
  }

  static get Y_AXIS(): Vector3D {
    return new Vector3D(0, 1, 0);
  }

  static get Z_AXIS(): Vector3D {
    return new Vector3D(0, 0, 1);
  }

  /** In radians. */
  static angleBetween(a: Vector3D, b: Vector3D): number {
    return Math.acos(a.dotProduct(b) / (a.length * b.length));
  }

  static distance(a: Vector3D, b: Vector3D): number {
    return b.subtract(a).length;
  }

  get length(): number {
    return Math.sqrt(this.lengthSquared);
  }

  get lengthSquared(): number {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  clone(): Vector3D {
    return new Vector3D(this.x, this.y, this.z, this.w);
  }

  copyFrom({ x, y, z }: Vector3D): void {
    this.setTo(x, y, z);
  }

  setTo(x: number, y: number, z: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  add({ x, y, z }: Vector3D): Vector3D {
    return new Vector3D(this.x + x, this.y + y, this.z + z);
  }

  subtract({ x, y, z }: Vector3D): Vector3D {
    return new Vector3D(this.x - x, this.y - y, this.z - z);
  }

  incrementBy({ x, y, z }: Vector3D): void {
    this.setTo(this.x + x, this.y + y, this.z + z);
  }

  decrementBy({ x, y, z }: Vector3D): void {
    this.setTo(this.x - x, this.y - y, this.z - z);
  }

  scaleBy(scale: number): void {
    this.setTo(this.x * scale, this.y * scale, this.z * scale);
  }

  negate(): void {
    this.scaleBy(-1);
  }

  /** Gives the length that it had. */
  normalize(): number {
    const { length } = this;
    if (length !== 0) this.setTo(this.x / length, this.y / length, this.z / length);
    return length;
  }

  /** Divides by `w`. */
  project(): void {
    this.setTo(this.x / this.w, this.y / this.w, this.z / this.w);
  }

  dotProduct({ x, y, z }: Vector3D): number {
    return this.x * x + this.y * y + this.z * z;
  }

  crossProduct({ x, y, z }: Vector3D): Vector3D {
    return new Vector3D(
      this.y * z - this.z * y,
      this.z * x - this.x * z,
      this.x * y - this.y * x,
      1,
    );
  }

  equals({ x, y, z, w }: Vector3D, allFour = false): boolean {
    return this.x === x && this.y === y && this.z === z && (!allFour || this.w === w);
  }

  nearEquals({ x, y, z, w }: Vector3D, tolerance: number, allFour = false): boolean {
    const gaps = [this.x - x, this.y - y, this.z - z, allFour ? this.w - w : 0];
    return gaps.every((gap) => Math.abs(gap) < tolerance);
  }

  toString(): string {
    return `Vector3D(${this.x}, ${this.y}, ${this.z})`;
  }
}
