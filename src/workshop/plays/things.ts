/** What is on the stage, and where the pointer would have to be to touch it. */
import { isField } from '../../runtime/features/text/focus';
import type { Point } from '../../runtime/symbols/art';
import { Button } from '../../runtime/timeline/button';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { isOnAnEdge } from '../lockstep/edges';

/** Whole numbers from 0 to n - 1. */
export type Random = (n: number) => number;

const AIMS = 12;

/** The clips, buttons and fields that are not hidden, each before those inside it. */
export function shownIn(holder: Instance, shown: Instance[] = []): Instance[] {
  for (const child of holder.children) {
    if (!child.isScriptable || !child._visible) continue;
    shown.push(child);
    shownIn(child, shown);
  }
  return shown;
}

export function isButton(instance: Instance): boolean {
  return instance instanceof Button || (instance instanceof Clip && instance.actsAsButton);
}

export function isInput(instance: Instance): boolean {
  return isField(instance) && instance.input;
}

/** The whole pixel in the middle of it. */
export function middleOf({ reach: { left, top, right, bottom } }: Instance): Point {
  return [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
}

export function isOnStage({ definition: { width, height } }: Movie, [x, y]: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** A whole pixel at which it takes the pointer, if one can be found. */
export function aimAt(target: Instance, random: Random): Point | undefined {
  const { movie } = target;
  const { left, top, right, bottom } = target.reach;
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const width = Math.min(right, movie.definition.width - 1) - x;
  const height = Math.min(bottom, movie.definition.height - 1) - y;
  for (let aim = 0; aim < AIMS && width > 0 && height > 0; aim++) {
    const point: Point = [Math.ceil(x + random(width)), Math.ceil(y + random(height))];
    if (isFor(target, movie.top.targetAt(...point)) && !isOnAnEdge(movie, point)) return point;
  }
  return undefined;
}

/** In ActionScript 3, an event for a child of a clip bubbles up to it. */
function isFor(target: Instance, hit: Instance | undefined): boolean {
  return (
    hit !== undefined && (hit === target || (target instanceof Clip && isFor(target, hit.holder)))
  );
}

export function oneOf<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[random(items.length)];
}

/** One of some items, by lot. Each is as likely as it is heavy. */
export function byWeight<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  random: Random,
): Item | undefined {
  const weights = items.map(weightOf);
  let lot = (weights.reduce((sum, weight) => sum + weight, 0) * random(2 ** 30)) / 2 ** 30;
  return items.find((_, at) => (lot -= weights[at] ?? 0) < 0);
}
