import type { Point } from '../../runtime/symbols/art';
import type { Instance } from '../../runtime/timeline/instance';

/** The corners of the box round an instance, on the stage. Hit areas count. */
export function stageCorners(instance: Instance): Point[] {
  const { left, top, right, bottom } = instance.reach;
  if (!(left <= right)) return [];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
