import type { Point } from './art';
import type { Clip } from './clip';
import { type Bounds, artContains, boundsOf, cornersOf, isNearArt, isWithin } from './geometry';
import type { Instance } from './instance';
import { isClip } from './removal';
import { TIMELINE_DEPTH_OFFSET } from './score';

/** The topmost visible button, or clip with button handlers, at a point of its parent. */
export function buttonAt(instance: Instance, point: Point): Instance | undefined {
  return find(instance, point[0], point[1]);
}

/** It visits every button on every pointer move, so a miss on an upright one makes no points. */
function find(instance: Instance, parentX: number, parentY: number): Instance | undefined {
  const { symbol } = instance.placement;
  if (symbol.kind === 'graphic' || !instance._visible) return undefined;
  const turned = instance.isUpright ? undefined : instance.fromParent([parentX, parentY]);
  const x = turned ? turned[0] : parentX - instance._x;
  const y = turned ? turned[1] : parentY - instance._y;
  if (symbol.kind === 'button') {
    return isNearArt(symbol.hit, x, y) && artContains(symbol.hit, [x, y]) ? instance : undefined;
  }
  if (instance._parent && hasButtonHandlers(instance) && covers(instance, [x, y])) return instance;
  const { children } = instance as Clip;
  for (let index = children.length - 1; index >= 0; index--) {
    const child = children[index];
    const found = child && find(child, x, y);
    if (found) return found;
  }
  return undefined;
}

/** Whether a stage point is on an instance's shapes, hidden or not. */
export function touches(instance: Instance, point: Point): boolean {
  return covers(instance, toLocal(instance, point), true);
}

/** The box round an instance's shapes, on the stage. Without shapes, left is above right. */
export function stageBounds(instance: Instance): Bounds {
  const corners = (item: Instance): Point[] => [
    ...cornersOf(item.art).map((corner) => item.localToGlobal(corner)),
    ...childrenOf(item).flatMap(corners),
  ];
  return boundsOf(corners(instance));
}

export function boundsContain(instance: Instance, point: Point): boolean {
  return isWithin(stageBounds(instance), point);
}

function hasButtonHandlers(clip: Instance): boolean {
  const handler =
    clip.placement.on ??
    clip.onPress ??
    clip.onRelease ??
    clip.onReleaseOutside ??
    clip.onRollOver ??
    clip.onRollOut ??
    clip.onDragOver ??
    clip.onDragOut;
  return handler !== undefined;
}

function covers(instance: Instance, local: Point, hiddenToo = false): boolean {
  const counts = (child: Instance): boolean =>
    (child._visible || hiddenToo) && child.depth >= TIMELINE_DEPTH_OFFSET;
  return (
    artContains(instance.outline, local) ||
    childrenOf(instance).some(
      (child) => counts(child) && covers(child, child.fromParent(local), hiddenToo),
    )
  );
}

function toLocal(instance: Instance, point: Point): Point {
  return instance.fromParent(instance._parent ? toLocal(instance._parent, point) : point);
}

function childrenOf(instance: Instance): readonly Instance[] {
  return isClip(instance) ? instance.children : [];
}
