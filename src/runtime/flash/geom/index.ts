export { ColorTransform } from './color-transform';
export { Matrix } from './matrix';
export { Matrix3D } from './matrix-3d';
export { PerspectiveProjection } from './perspective-projection';
export { Point } from './point';
export { Rectangle } from './rectangle';
export { Vector3D } from './vector-3d';
export { Transform } from './transform';
