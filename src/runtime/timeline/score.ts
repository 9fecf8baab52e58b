import type { Art } from './art';
import type { ClipSymbol, Keyframe, Layer, Placement, Pose } from './symbol';
import { tweenPoses } from './tween';

/** Scripts see the timeline's depth d as d - 16384. */
export const TIMELINE_DEPTH_OFFSET = -16384;

/** One instance's life on a timeline: it keeps its identity from `first` to `last`. */
export interface Span {
  readonly placement: Placement;
  /** As scripts see it. */
  readonly depth: number;
  readonly first: number;
  last: number;
  /** One for each frame from `first`. Frames that share a pose share the object. */
  readonly poses: Pose[];
}

/** A clip symbol with its layers resolved into depths and its tweens into poses, as in a SWF. */
export interface Score {
  /** By first frame, then by depth: the order in which instances are made. */
  readonly spans: readonly Span[];
  /** `frames[0]` is frame 1. */
  readonly frames: readonly { spans: Span[]; scripts: string[]; labels: string[] }[];
}

const scores = new WeakMap<ClipSymbol, Score>();
const looseArt = new WeakMap<readonly Art[], Placement>();

export function scoreOf(symbol: ClipSymbol): Score {
  const score = scores.get(symbol) ?? compile(symbol);
  scores.set(symbol, score);
  return score;
}

export function poseOf(placement: Partial<Pose>): Pose {
  const { x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0, alpha = 1 } = placement;
  return { x, y, scaleX, scaleY, rotation, alpha };
}

/** Whether a slot's placements on two keyframes in a row are one instance. */
export function isSameInstance(a: Placement, b: Placement | undefined): boolean {
  return a.symbol === b?.symbol && a.name === b.name;
}

/** What a keyframe shows, bottom first. Loose art is a nameless graphic. */
export function placementsOf({ draw, place = [] }: Keyframe): readonly Placement[] {
  if (!draw?.length) return place;
  const art = looseArt.get(draw) ?? { symbol: { kind: 'graphic', name: '', art: draw } };
  looseArt.set(draw, art);
  return [art, ...place];
}

function compile(symbol: ClipSymbol): Score {
  const spans: Span[] = [];
  let depth = TIMELINE_DEPTH_OFFSET + 1;
  for (const layer of symbol.layers.toReversed()) {
    spans.push(...spansOf(layer, depth, symbol.frames));
    depth += Math.max(0, ...layer.keyframes.map((keyframe) => placementsOf(keyframe).length));
  }
  spans.sort((a, b) => a.first - b.first || a.depth - b.depth);

  const keyframes = symbol.layers.flatMap((layer) => layer.keyframes);
  const frames = Array.from({ length: symbol.frames }, (_, index) => {
    const frame = index + 1;
    const here = keyframes.filter((keyframe) => keyframe.frame === frame);
    return {
      spans: spans.filter((span) => span.first <= frame && frame <= span.last),
      scripts: here.flatMap((keyframe) => keyframe.script ?? []),
      labels: here.flatMap((keyframe) => keyframe.label ?? []),
    };
  });
  return { spans, frames };
}

function spansOf({ keyframes }: Layer, firstDepth: number, frameCount: number): Span[] {
  const spans = new Set<Span>();
  let showing: Span[] = [];
  keyframes.forEach((keyframe, index) => {
    const next = keyframes[index + 1];
    const length = (next?.frame ?? frameCount + 1) - keyframe.frame;
    const targets = next ? placementsOf(next) : [];
    showing = placementsOf(keyframe).map((placement, slot) => {
      const earlier = showing[slot];
      const span =
        earlier && isSameInstance(earlier.placement, placement)
          ? earlier
          : { placement, depth: firstDepth + slot, first: keyframe.frame, last: 0, poses: [] };
      const target = targets[slot];
      span.last = keyframe.frame + length - 1;
      span.poses.push(
        ...(keyframe.tween && target
          ? tweenPoses(poseOf(placement), poseOf(target), length, keyframe.tween)
          : Array<Pose>(length).fill(poseOf(placement))),
      );
      spans.add(span);
      return span;
    });
  });
  return [...spans];
}
