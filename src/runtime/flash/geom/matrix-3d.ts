import * as api from '../api';
import { ArgumentError, defineClass, numbered, required, type uint } from '../language';
import { NumberClass } from '../top-level/numbers';
import { type Vector, toVector } from '../top-level/vector';
import { Vector3D } from './vector-3d';

/** Sixteen numbers, a column at a time. */
type Entries = readonly number[];

const FOUR = [0, 1, 2, 3];

/** It does the arithmetic. No display object is drawn through one. */
export class Matrix3D {
  static {
    defineClass(this, api.Matrix3D);
  }

  #entries = scaling(1, 1, 1);

  constructor(rawData: Vector<number> | null = null) {
    if (rawData) this.rawData = rawData;
  }

  get rawData(): Vector<number> {
    return toVector(NumberClass, this.#entries);
  }
  set rawData(numbers: Vector<number>) {
    if (required(numbers, 'rawData').length === 16) this.#take([...numbers]);
  }

  get position(): Vector3D {
    return new Vector3D(...this.#entries.slice(12, 15));
  }
  set position({ x, y, z }: Vector3D) {
    this.#take([...this.#entries.slice(0, 12), x, y, z, at(this.#entries, 3, 3)]);
  }

  get determinant(): number {
    return sum((column) => at(this.#entries, 0, column) * cofactor(this.#entries, 0, column));
  }

  clone(): Matrix3D {
    return new Matrix3D(this.rawData);
  }

  copyFrom(source: Matrix3D): void {
    this.#entries = required(source, 'source').#entries;
  }

  copyToMatrix3D(target: Matrix3D): void {
    required(target, 'dest').copyFrom(this);
  }

  copyColumnTo(column: uint, target: Vector3D): void {
    [target.x = 0, target.y = 0, target.z = 0, target.w = 0] = FOUR.map((row) =>
      at(this.#entries, row, column),
    );
  }

  copyRowTo(row: uint, target: Vector3D): void {
    [target.x = 0, target.y = 0, target.z = 0, target.w = 0] = FOUR.map((column) =>
      at(this.#entries, row, column),
    );
  }

  identity(): void {
    this.#take(scaling(1, 1, 1));
  }

  /** This one first, and then the other. */
  append(next: Matrix3D): void {
    this.#take(product(required(next, 'lhs').#entries, this.#entries));
  }

  prepend(first: Matrix3D): void {
    this.#take(product(this.#entries, required(first, 'rhs').#entries));
  }

  appendTranslation(x: number, y: number, z: number): void {
    this.#take(product(translation(x, y, z), this.#entries));
  }

  prependTranslation(x: number, y: number, z: number): void {
    this.#take(product(this.#entries, translation(x, y, z)));
  }

  appendScale(x: number, y: number, z: number): void {
    this.#take(product(scaling(x, y, z), this.#entries));
  }

  prependScale(x: number, y: number, z: number): void {
    this.#take(product(this.#entries, scaling(x, y, z)));
  }

  appendRotation(degrees: number, axis: Vector3D, pivot: Vector3D | null = null): void {
    this.#take(product(rotation(degrees, axis, pivot), this.#entries));
  }

  prependRotation(degrees: number, axis: Vector3D, pivot: Vector3D | null = null): void {
    this.#take(product(this.#entries, rotation(degrees, axis, pivot)));
  }

  transpose(): void {
    this.#take(build((row, column) => at(this.#entries, column, row)));
  }

  /** It stays as it is, and gives false, if it has no inverse. */
  invert(): boolean {
    const { determinant } = this;
    if (determinant === 0) return false;
    this.#take(build((row, column) => cofactor(this.#entries, column, row) / determinant));
    return true;
  }

  transformVector({ x, y, z }: Vector3D): Vector3D {
    return this.#times([x, y, z, 1]);
  }

  deltaTransformVector({ x, y, z }: Vector3D): Vector3D {
    return this.#times([x, y, z, 0]);
  }

  /** Each three numbers are a point. */
  transformVectors(points: Vector<number>, results: Vector<number>): void {
    for (let index = 0; index + 2 < points.length; index += 3) {
      const point = this.transformVector(new Vector3D(...points.slice(index, index + 3)));
      results.splice(index, 3, point.x, point.y, point.z);
    }
  }

  /** Flash keeps them in single precision. */
  #take(entries: Entries): void {
    this.#entries = entries.map(Math.fround);
  }

  #times(column: Entries): Vector3D {
    return new Vector3D(
      ...FOUR.map((row) => Math.fround(sum((k) => at(this.#entries, row, k) * at(column, k, 0)))),
    );
  }
}

function at(entries: Entries, row: number, column: number): number {
  return entries[4 * column + row] ?? 0;
}

function sum(term: (index: number) => number): number {
  return term(0) + term(1) + term(2) + term(3);
}

function build(entry: (row: number, column: number) => number): Entries {
  return FOUR.flatMap((column) => FOUR.map((row) => entry(row, column)));
}

function product(outer: Entries, inner: Entries): Entries {
  return build((row, column) => sum((k) => at(outer, row, k) * at(inner, k, column)));
}

function cofactor(entries: Entries, row: number, column: number): number {
  const left = (r: number, c: number): number =>
    at(entries, r + Number(r >= row), (c % 3) + Number(c % 3 >= column));
  const term = (c: number): number =>
    left(0, c) * (left(1, c + 1) * left(2, c + 2) - left(1, c + 2) * left(2, c + 1));
  return (-1) ** (row + column) * (term(0) + term(1) + term(2));
}

function translation(x: number, y: number, z: number): Entries {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];
}

function scaling(x: number, y: number, z: number): Entries {
  if (x === 0 || y === 0 || z === 0)
    throw numbered(ArgumentError, 2183, 'Scale values must not be zero.');
  return [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1];
}

function rotation(degrees: number, axis: Vector3D, pivot: Vector3D | null): Entries {
  const unit = required(axis, 'axis').clone();
  unit.normalize();
  const { x, y, z } = unit;
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const spin = [
    cos,
    z * sin,
    -y * sin,
    0,
    -z * sin,
    cos,
    x * sin,
    0,
    y * sin,
    -x * sin,
    cos,
    0,
    0,
    0,
    0,
    1,
  ];
  const turn = build(
    (row, column) =>
      at(spin, row, column) + (1 - cos) * at([x, y, z], row, 0) * at([x, y, z], column, 0),
  );
  if (!pivot) return turn;
  const there = translation(-pivot.x, -pivot.y, -pivot.z);
  return product(translation(pivot.x, pivot.y, pivot.z), product(turn, there));
}
