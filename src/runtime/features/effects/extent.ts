import type { Bounds } from '../../symbols/geometry';
import { NO_BOUNDS, union } from '../../symbols/geometry';
import { type Matrix, concat } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import { filteredBox } from '../pixels/filtering';
import { EVERYWHERE, inkOfOwn, onCanvas } from '../repainting/ink';
import { filtersOf } from './settings';

/** The box that holds all that an instance paints, before its own filters. */
export function contentBox(instance: Instance, toCanvas: Matrix, zoom: number): Bounds {
  if (instance.scrolling) return onCanvas(instance.scrolling.window, toCanvas);
  const own = inkOfOwn(instance, toCanvas);
  // Only a caret can stray from a field, and it is not worth a picture without bounds.
  let box = own === EVERYWHERE ? onCanvas(instance.getBounds(), toCanvas) : own;
  for (const child of instance.children) {
    if (child._visible) box = union(box, paintedBox(child, concat(toCanvas, child.matrix), zoom));
  }
  return box;
}

export function paintedBox(instance: Instance, toCanvas: Matrix, zoom: number): Bounds {
  const box = contentBox(instance, toCanvas, zoom);
  return box === NO_BOUNDS ? box : filteredBox(box, filtersOf(instance), zoom);
}
