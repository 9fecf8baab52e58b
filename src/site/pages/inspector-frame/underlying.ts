import type { Rectangle } from '../../../runtime/player/rectangle';
import type { Bounds } from '../../../runtime/symbols/geometry';
import type { Instance } from '../../../runtime/timeline/instance';
import { placedName } from '../../../workshop/inspector/site';
import type { Underlying } from './messages';

const MOST_INSTANCES = 50;

/** For each box, the instances that it lies on or round. The one most like it in outline is first. */
export function instancesUnder(root: Instance, boxes: readonly Rectangle[]): Underlying[][] {
  const shown = [...shownIn(root)];
  return boxes.map(({ x, y, width, height }) => {
    const box = { left: x, top: y, right: x + width, bottom: y + height };
    return shown
      .map(({ instance, bounds }) => ({ instance, fit: fitOf(bounds, box) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, MOST_INSTANCES)
      .map(({ instance }) => describe(instance));
  });
}

/** A clip comes before its art, so that of two that fit alike it is the clip that is named. */
function* shownIn(holder: Instance): Generator<{ instance: Instance; bounds: Bounds }> {
  for (const instance of holder.children.toReversed()) {
    if (!instance._visible) continue;
    yield { instance, bounds: instance.stageBounds };
    yield* shownIn(instance);
  }
}

/** The share of their whole area that both cover, or 0 if they only graze each other. */
function fitOf(a: Bounds, b: Bounds): number {
  const shared = areaOf({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const areas = [areaOf(a), areaOf(b)] as const;
  return 4 * shared > Math.min(...areas) ? shared / (areas[0] + areas[1] - shared) : 0;
}

function areaOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

function describe(instance: Instance): Underlying {
  const { path, symbol, holder, span } = instance;
  const site = {
    symbol: holder?.symbol.name ?? '',
    frame: span?.first,
    instance: placedName(instance),
  };
  return { path, symbol: symbol.name, site };
}
