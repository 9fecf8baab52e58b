/** Lays out what a timeline holds as few layers as it can, like Flash's timeline panel. */
import { isSameInstance } from '../../runtime/symbols/placement';
import type { Ease, Keyframe, Layer, Placement } from '../../runtime/symbols/symbol';
import { addTo, compact } from './tidy';

export interface PlacedKey {
  readonly frame: number;
  readonly placement: Placement;
  readonly tween?: Ease;
}

/** One instance's keyframes. */
export interface Track {
  readonly depth: number;
  readonly clipDepth?: number;
  readonly keys: readonly [PlacedKey, ...PlacedKey[]];
  readonly last: number;
}

interface Lane {
  readonly depth: number;
  readonly clipDepth?: number;
  readonly keyframes: (Keyframe & { place?: Placement[] })[];
}

const MOST_NAMES_LISTED = 2;

/** Top layer first. Each keeps its depth, and neighbours that change together share a layer. */
export function instanceLayers(tracks: readonly Track[], frames: number): Layer[] {
  const byDepth = new Map<string, Track[]>();
  for (const track of tracks.toSorted((a, b) => a.depth - b.depth)) {
    addTo(byDepth, `${track.depth} ${track.clipDepth}`, track);
  }
  const lanes: Lane[] = [];
  for (const own of byDepth.values()) {
    const lane = laneOf(own, frames);
    const below = lanes.at(-1);
    if (!below || !canJoin(below, lane)) lanes.push(lane);
    else
      below.keyframes.forEach(({ place }, at) => place?.push(...(lane.keyframes[at]?.place ?? [])));
  }
  return lanes.reverse().map((lane) => compact({ name: nameOf(lane), ...lane }));
}

/** A keyframe has one label, script or sound. A frame with more needs more layers. */
export function stackedLayers(name: string, keyframes: readonly Keyframe[]): Layer[] {
  const layers = new Map<number, Keyframe[]>();
  const countByFrame = new Map<number, number>();
  for (const keyframe of keyframes.toSorted((a, b) => a.frame - b.frame)) {
    const row = countByFrame.get(keyframe.frame) ?? 0;
    countByFrame.set(keyframe.frame, row + 1);
    addTo(layers, row, keyframe);
  }
  return [...layers].map(([row, own]) => ({
    name: row ? `${name} ${row + 1}` : name,
    keyframes: own,
  }));
}

function laneOf(tracks: readonly Track[], frames: number): Lane {
  const keyframes: Lane['keyframes'] = [];
  tracks.forEach(({ keys, last }, index) => {
    for (const { frame, placement, tween } of keys) {
      keyframes.push(compact({ frame, place: [placement], tween }));
    }
    if (last < frames && tracks[index + 1]?.keys[0].frame !== last + 1)
      keyframes.push({ frame: last + 1 });
  });
  const { depth, clipDepth } = tracks[0] as Track;
  return { depth, clipDepth, keyframes };
}

/** Whether a placement would be taken for the instance that was at its depth a frame before. */
export function needsIsNew(
  placement: Placement,
  frame: number,
  earlier: Track | undefined,
): boolean {
  return earlier?.last === frame - 1 && isSameInstance(earlier.keys[0].placement, placement);
}

function canJoin(below: Lane, above: Lane): boolean {
  if (below.clipDepth || above.clipDepth) return false;
  if (below.keyframes.length !== above.keyframes.length) return false;
  return below.keyframes.every(({ frame, place, tween }, at) => {
    const other = above.keyframes[at] as Keyframe;
    const isAdjacent = place
      ? other.place && below.depth + place.length === above.depth
      : !other.place;
    return frame === other.frame && tween === other.tween && isAdjacent;
  });
}

/** After its instances' names, or else its symbols'. */
function nameOf({ keyframes, clipDepth }: Lane): string {
  const placements = keyframes.flatMap(({ place }) => place ?? []);
  const named = placements.flatMap(({ name }) => name || []);
  const names = [
    ...new Set(named.length > 0 ? named : placements.map(({ symbol }) => symbol.name)),
  ];
  const list =
    names.length > MOST_NAMES_LISTED
      ? `${names[0]} and ${names.length - 1} more`
      : names.join(', ');
  return clipDepth ? `mask: ${list}` : list;
}
