import { COLOR_STEPS, type ColorTransform, UNCHANGED, colorOf, isTinted } from '../symbols/color';
import type { Effects } from '../symbols/effects';
import type { Bounds } from '../symbols/geometry';
import {
  IDENTITY,
  type Matrix,
  TWIPS_PER_PIXEL,
  foldDegrees,
  matrixOf,
  roundedMatrix,
  transformOf,
} from '../symbols/matrix';
import type { Library } from './library';
import type { Movie } from './movie';
import type { Pose } from '../symbols/symbol';

/** What ActionScript lets a script assign to a numeric property. */
export type Loose = number | string | boolean | null | undefined;

/** A matrix as scripts see it. It is kept, since a scale of 0 would lose the rest. */
interface Reading {
  readonly xscale: number;
  readonly yscale: number;
  readonly rotation: number;
  readonly skew: number;
}

/** @internal A `scrollRect` at work. */
export interface Scrolling {
  /** All that shows of the contents, in their coordinates. */
  readonly window: Bounds;
  /** From the matrix that places the instance to that of its contents. */
  shift(placed: Matrix): Matrix;
}

/** Where Flash puts a clip that is sent to either infinity: the lowest position that it can hold. */
const FARTHEST = -(2 ** 31) / TWIPS_PER_PIXEL;

/** Instances of one symbol go through the same poses, so each is worked out once. */
const looks = new WeakMap<Pose, { matrix: Matrix; color: ColorTransform }>();

/**
 * The one matrix and colour transform of an instance, and the properties that stand for them.
 *
 * Here and in `Instance`, fields are assigned in the constructor. V8 defines a field several times as
 * slowly once a class has more than four subclasses, and a game makes instances by the thousand.
 */
export abstract class Posed {
  abstract readonly movie: Movie;
  /** @internal */
  abstract readonly library: Library;
  abstract readonly holder: Posed | undefined;
  /** @internal See `Movie.revisionOf`. */
  declare revision: number;
  /** @internal Once a script has moved it, the timeline lets go of its matrix and colour. */
  declare ownedByScript: boolean;
  /** @internal The timeline's, under those that a script has set. */
  declare effects: Effects | undefined;
  /** @internal */
  declare scriptEffects?: Effects;
  /** @internal */
  declare scrolling?: Scrolling;

  declare private ownMatrix: Matrix;
  declare private ownColor: ColorTransform;
  declare private lastReading: Reading | undefined;
  declare private timelinePose: Pose | undefined;

  constructor() {
    this.revision = 0;
    this.ownedByScript = false;
    this.ownMatrix = IDENTITY;
    this.ownColor = UNCHANGED;
    this.effects = this.lastReading = this.timelinePose = undefined;
  }

  /** From its own coordinates to its parent's. */
  get matrix(): Matrix {
    return this.scrolling?.shift(this.ownMatrix) ?? this.ownMatrix;
  }
  set matrix(matrix: Matrix) {
    this.takeOver();
    this.ownMatrix = matrix;
    this.lastReading = this.timelinePose = undefined;
  }

  get colorTransform(): ColorTransform {
    return this.ownColor;
  }
  set colorTransform(color: ColorTransform) {
    this.takeOver();
    this.ownColor = color;
  }

  get _x(): number {
    return this.ownMatrix.tx;
  }
  set _x(value: Loose) {
    if (isNumber(value)) this.moveTo(positionOf(value), this.ownMatrix.ty);
  }

  get _y(): number {
    return this.ownMatrix.ty;
  }
  set _y(value: Loose) {
    if (isNumber(value)) this.moveTo(this.ownMatrix.tx, positionOf(value));
  }

  get _xscale(): number {
    return this.reading.xscale;
  }
  set _xscale(value: Loose) {
    if (isNumber(value)) this.reshape(Number(value), this._yscale, this._rotation);
  }

  get _yscale(): number {
    return this.reading.yscale;
  }
  set _yscale(value: Loose) {
    if (isNumber(value)) this.reshape(this._xscale, Number(value), this._rotation);
  }

  get _rotation(): number {
    return this.reading.rotation;
  }
  set _rotation(value: Loose) {
    if (isNumber(value)) this.reshape(this._xscale, this._yscale, foldDegrees(Number(value)));
  }

  get _alpha(): number {
    return this.ownColor.multiply[3] * 100;
  }
  set _alpha(value: Loose) {
    if (!isNumber(value)) return;
    const { multiply, add } = this.ownColor;
    const percent = isNumeric(value) ? Number(value) : 0;
    const alpha = (Math.trunc((percent / 100) * COLOR_STEPS) + 0) / COLOR_STEPS;
    this.colorTransform = { multiply: [multiply[0], multiply[1], multiply[2], alpha], add };
  }

  /** The vertical scale: 1 for full size, and below 0 if flipped, which `_yscale` may hide. */
  get scaleY(): number {
    return this._yscale / (Math.abs(this.reading.skew) > 90 ? -100 : 100);
  }

  /** @internal Whether it is neither turned, scaled nor flipped. */
  get isUpright(): boolean {
    const { a, b, c, d } = this.ownMatrix;
    return a === 1 && b === 0 && c === 0 && d === 1;
  }

  /** Its matrix and colour now, as a placement would state them. */
  get pose(): Pose {
    const { _rotation: rotation, scaleY, reading } = this;
    const { tx: x, ty: y } = this.ownMatrix;
    const { multiply, add } = this.ownColor;
    const [red, green, blue, alpha] = multiply;
    const skew = foldDegrees(reading.skew + (Math.abs(reading.skew) > 90 ? 180 : 0));
    return {
      ...{ x, y, scaleX: reading.xscale / 100, scaleY, rotation, alpha },
      ...(skew !== 0 && { skew }),
      ...(isTinted(this.ownColor) && { tint: { multiply: [red, green, blue], add } }),
    };
  }

  /** @internal The timeline's way to move it, rounded as a SWF would store it. */
  takePose(pose: Pose): void {
    if (this.ownedByScript || pose === this.timelinePose) return;
    let look = looks.get(pose);
    if (!look) {
      look = { matrix: roundedMatrix(matrixOf(pose)), color: colorOf(pose) };
      looks.set(pose, look);
    }
    this.timelinePose = pose;
    this.ownMatrix = look.matrix;
    this.ownColor = look.color;
    this.effects = this.scriptEffects ? { ...pose.effects, ...this.scriptEffects } : pose.effects;
    this.lastReading = undefined;
    this.movie.noteChange(this);
  }

  /** @internal */
  moveTo(tx: number, ty: number): void {
    this.takeOver();
    const { a, b, c, d } = this.ownMatrix;
    this.ownMatrix = { a, b, c, d, tx, ty };
  }

  private get reading(): Reading {
    if (this.lastReading) return this.lastReading;
    const { ownMatrix, timelinePose } = this;
    const isFlat = ownMatrix.a === 0 && ownMatrix.b === 0;
    const isExact = timelinePose && !isFlat && this.library.hasExactPoses;
    const { scaleX, scaleY, rotation, skew = 0 } = isExact ? timelinePose : transformOf(ownMatrix);
    return (this.lastReading = {
      xscale: Math.abs(scaleX) * 100,
      yscale: Math.abs(scaleY) * 100,
      rotation: foldDegrees(rotation + (scaleX < 0 ? 180 : 0)),
      skew: foldDegrees(skew + (scaleX < 0 !== scaleY < 0 ? 180 : 0)),
    });
  }

  private reshape(xscale: number, yscale: number, rotation: number): void {
    const { skew } = this.reading;
    const [scaleX, scaleY] = [xscale / 100, yscale / 100];
    const { tx: x, ty: y } = this.ownMatrix;
    // Infinity and NaN read back, but leave the picture as it was.
    const isDrawable = Number.isFinite(scaleX + scaleY + rotation);
    this.matrix = isDrawable ? matrixOf({ x, y, scaleX, scaleY, rotation, skew }) : this.ownMatrix;
    // Flash 4 keeps only the matrix, so a flip reads back as half a turn.
    const { a, b } = this.ownMatrix;
    this.lastReading =
      this.library.swfVersion < 5
        ? { ...this.reading, rotation: (Math.atan2(b, a) * 180) / Math.PI }
        : { xscale, yscale, rotation, skew };
  }

  private takeOver(): void {
    this.movie.willChange(this);
    this.ownedByScript = true;
  }
}

export function isNumeric(value: Loose): boolean {
  return value !== null && value !== '' && Number.isFinite(Number(value));
}

/** As `isNumeric`, but infinity counts. */
function isNumber(value: Loose): boolean {
  return isNumeric(value) || Math.abs(Number(value)) === Infinity;
}

function positionOf(value: Loose): number {
  return isNumeric(value) ? cutToTwip(Number(value)) : FARTHEST;
}

/** Toward zero, and never -0. */
export function cutToTwip(pixels: number): number {
  return (Math.trunc(pixels * TWIPS_PER_PIXEL) + 0) / TWIPS_PER_PIXEL;
}
