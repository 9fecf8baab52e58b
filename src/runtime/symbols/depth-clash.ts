import { placementsOf } from './placement';
import { TIMELINE_DEPTH_OFFSET, depthsOf } from './score';
import type { ClipSymbol } from './symbol';

interface Hold {
  readonly layer: string;
  readonly first: number;
  readonly end: number;
}

/**
 * Says where two layers want one depth at once, of which only one would show. An imported timeline's
 * depths are packed tight, so that comes of adding an instance to a keyframe.
 */
export function depthClashIn({ layers, frames }: ClipSymbol): string | undefined {
  if (layers.length < 2 || layers.every(({ depth }) => depth === undefined)) return undefined;
  const holds = new Map<number, Hold[]>();
  for (const [{ name: layer, keyframes }, { lowest }] of depthsOf(layers)) {
    keyframes.forEach((keyframe, at) => {
      const hold = { layer, first: keyframe.frame, end: keyframes[at + 1]?.frame ?? frames + 1 };
      for (let depth = lowest + placementsOf(keyframe).length - 1; depth >= lowest; depth--)
        if (!holds.get(depth)?.push(hold)) holds.set(depth, [hold]);
    });
  }
  for (const [depth, all] of holds) {
    all.sort((a, b) => a.first - b.first);
    const at = all.findIndex(({ first }, index) => first < (all[index - 1]?.end ?? 0));
    const [one, other] = [all[at - 1], all[at]];
    if (one && other)
      return (
        `layers "${one.layer}" and "${other.layer}" both have depth ${depth - TIMELINE_DEPTH_OFFSET} ` +
        `on frame ${other.first}. Give a new instance a new layer, with no depth, first in the list`
      );
  }
  return undefined;
}
