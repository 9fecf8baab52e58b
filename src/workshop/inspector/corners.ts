import type { Point } from '../../runtime/timeline/art';
import { Button } from '../../runtime/timeline/button';
import { Clip } from '../../runtime/timeline/clip';
import { cornersOf } from '../../runtime/timeline/geometry';
import type { Instance } from '../../runtime/timeline/instance';

/** The corners of everything in an instance, on the stage. Hit areas count, and so does text. */
export function stageCorners(instance: Instance): Point[] {
  const art = instance instanceof Button ? [...instance.art, ...instance.symbol.hit] : instance.art;
  const words = art.flatMap((item): Point[] => {
    if (item.kind !== 'text') return [];
    // Near enough for a box: the font is the device's, and its letters average 0.6 em.
    const width = item.text.length * item.size * 0.6;
    const left = item.x - width * { left: 0, center: 0.5, right: 1 }[item.align ?? 'left'];
    return [
      [left, item.y - item.size],
      [left + width, item.y + item.size / 4],
    ];
  });
  return [
    ...[...cornersOf(art), ...words].map((corner) => instance.localToGlobal(corner)),
    ...(instance instanceof Clip ? instance.children.flatMap(stageCorners) : []),
  ];
}
