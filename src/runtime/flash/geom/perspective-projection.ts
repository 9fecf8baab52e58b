import * as api from '../api';
import { defineClass } from '../language';
import { Point } from './point';

/** @gap is kept, and every object is drawn flat */
export class PerspectiveProjection {
  static {
    defineClass(this, api.PerspectiveProjection);
  }

  fieldOfView: number = 55;
  focalLength: number = 480.25;
  projectionCenter: Point = new Point(250, 250);
}
