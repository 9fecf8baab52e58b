import { concatColors } from '../../symbols/color';
import type { Instance } from '../../timeline/instance';
import * as api from '../api';
import type { DisplayObject } from '../display/display-object';
import {
  colorTransformFrom,
  matrixFrom,
  rectangleRound,
  termsOf,
  tintingOf,
} from '../engine/conversions';
import { PEER, peerAt } from '../engine/peer';
import { NULL, defineClass, required } from '../language';
import type { ColorTransform } from './color-transform';
import type { Matrix } from './matrix';
import type { Matrix3D } from './matrix-3d';
import { PerspectiveProjection } from './perspective-projection';
import type { Rectangle } from './rectangle';

/** Only the stage and main timelines have one at first. */
const projections = new WeakMap<Instance, PerspectiveProjection>();

/** A handle on a display object. Its matrix and its colour are copies: assign one to change it. */
export class Transform {
  static {
    defineClass(this, api.Transform);
  }

  readonly #instance: Instance;

  constructor(displayObject: DisplayObject) {
    this.#instance = required(displayObject, 'displayObject')[PEER].instance;
  }

  get matrix(): Matrix {
    const { matrix, scrolling, _x: tx, _y: ty } = this.#instance;
    return matrixFrom(scrolling ? { ...matrix, tx, ty } : matrix);
  }
  set matrix(matrix: Matrix) {
    if (matrix) this.#instance.matrix = termsOf(matrix);
  }

  /** @gap is always null: every object is drawn flat */
  get matrix3D(): Matrix3D | null {
    return null;
  }
  set matrix3D(_matrix: Matrix3D | null) {}

  /** @gap is kept, and every object is drawn flat */
  get perspectiveProjection(): PerspectiveProjection {
    const instance = this.#instance;
    if (!projections.has(instance) && peerAt(instance).loaderInfo)
      projections.set(instance, new PerspectiveProjection());
    return projections.get(instance) ?? NULL;
  }
  set perspectiveProjection(projection: PerspectiveProjection) {
    projections.set(this.#instance, projection);
  }

  get colorTransform(): ColorTransform {
    return colorTransformFrom(this.#instance.colorTransform);
  }
  set colorTransform(color: ColorTransform) {
    this.#instance.colorTransform = tintingOf(required(color, 'colorTransform'));
  }

  get concatenatedMatrix(): Matrix {
    return matrixFrom(this.#instance.stageMatrix);
  }

  get concatenatedColorTransform(): ColorTransform {
    let color = this.#instance.colorTransform;
    for (let { holder } = this.#instance; holder; { holder } = holder)
      color = concatColors(holder.colorTransform, color);
    return colorTransformFrom(color);
  }

  get pixelBounds(): Rectangle {
    const { left, top, right, bottom } = this.#instance.stageBounds;
    const { floor, ceil } = Math;
    return rectangleRound({
      left: floor(left),
      top: floor(top),
      right: ceil(right),
      bottom: ceil(bottom),
    });
  }
}
