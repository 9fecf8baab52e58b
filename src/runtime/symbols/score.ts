import { isSameInstance, placementsOf, poseOf } from './placement';
import type { ClipSymbol, FrameStep, Keyframe, Layer, Placement, Pose } from './symbol';
import { tweenPoses } from './tween';

/** Scripts see the timeline's depth d as d - 16384. */
export const TIMELINE_DEPTH_OFFSET = -16384;

/** One instance's life on a timeline: it keeps its identity from `first` to `last`. */
export interface Span {
  readonly placement: Placement;
  /** As scripts see it. */
  readonly depth: number;
  /** A mask covers the depths above its own, up to this one. */
  readonly clipDepth?: number;
  readonly first: number;
  last: number;
  /** One for each frame from `first`. Frames that share a pose share the object. */
  readonly poses: Pose[];
}

/** A clip symbol with its layers resolved into depths and its tweens into poses, as in a SWF. */
export interface Score {
  /** In the order in which their instances are made. */
  readonly spans: readonly Span[];
  /** `frames[0]` is frame 1. */
  readonly frames: readonly ScoreFrame[];
  /** Each label's frame, by the label in lower case. */
  readonly labels: ReadonlyMap<string, number>;
  readonly initScripts: readonly { due: number; name: string }[];
}

export type Step =
  | { readonly kind: 'remove' | 'place'; readonly span: Span }
  | { readonly kind: 'script'; readonly name: string };

export interface ScoreFrame {
  /** What happens as the playhead comes to it from the frame before, in order. */
  readonly steps: Step[];
  readonly spans: Span[];
  readonly keyframes: Keyframe[];
  readonly scripts: string[];
  readonly labels: string[];
}

const scores = new WeakMap<ClipSymbol, Score>();

export function scoreOf(symbol: ClipSymbol): Score {
  const score = scores.get(symbol) ?? compile(symbol);
  scores.set(symbol, score);
  return score;
}

export function lowerAscii(name: string): string {
  return /[^ -~]/.test(name)
    ? name.replace(/[A-Z]/g, (one) => one.toLowerCase())
    : name.toLowerCase();
}

interface Depths {
  readonly lowest: number;
  readonly clipDepth?: number;
}

function compile(symbol: ClipSymbol): Score {
  const frames = Array.from({ length: symbol.frames }, (): ScoreFrame => ({
    steps: [],
    spans: [],
    keyframes: [],
    scripts: [],
    labels: [],
  }));
  const labels = new Map<string, number>();
  const initScripts: { due: number; name: string }[] = [];
  const keyframes = symbol.layers.flatMap((layer) => layer.keyframes);
  for (const keyframe of keyframes.sort((a, b) => a.frame - b.frame)) {
    const { frame, script, label } = keyframe;
    const here = frames[frame - 1];
    here?.keyframes.push(keyframe);
    if (script !== undefined) here?.scripts.push(script);
    for (const name of keyframe.initScripts ?? []) initScripts.push({ due: frame, name });
    if (label === undefined) continue;
    here?.labels.push(label);
    if (!labels.has(lowerAscii(label))) labels.set(lowerAscii(label), frame);
  }
  const byDepth = depthsOf(symbol.layers)
    .flatMap(([layer, depths]) => spansOf(layer, depths, symbol.frames))
    .sort((a, b) => a.depth - b.depth);
  addSteps(frames, byDepth);
  const spans = frames.flatMap(({ steps }) =>
    steps.flatMap((step) => (step.kind === 'place' ? step.span : [])),
  );
  for (const span of spans) {
    for (let frame = span.first; frame <= span.last; frame++) frames[frame - 1]?.spans.push(span);
  }
  return { spans, frames, labels, initScripts };
}

function addSteps(frames: readonly ScoreFrame[], spans: readonly Span[]): void {
  for (const span of spans) frames[span.last]?.steps.push({ kind: 'remove', span });
  for (const { steps, scripts } of frames) {
    for (const name of scripts) steps.push({ kind: 'script', name });
  }
  for (const span of spans) frames[span.first - 1]?.steps.push({ kind: 'place', span });
  for (const { steps, keyframes } of frames) {
    const order = keyframes.find((keyframe) => keyframe.order)?.order;
    if (!order) continue;
    const ranks = new Map(order.map((step, rank) => [step, rank]));
    const rankOf = (step: Step): number =>
      ranks.get(written(step)) ?? (step.kind === 'remove' ? -1 : order.length);
    steps.sort((a, b) => rankOf(a) - rankOf(b));
  }
}

function written(step: Step): FrameStep {
  if (step.kind === 'script') return `script ${step.name}`;
  return `${step.kind} ${step.span.depth - TIMELINE_DEPTH_OFFSET}`;
}

/** Depths rise from the bottom layer, except that a mask lies just beneath what it masks. */
export function depthsOf(layers: readonly Layer[]): [Layer, Depths][] {
  const placed: [Layer, Depths][] = [];
  let next = TIMELINE_DEPTH_OFFSET + 1;
  const reserve = ({ depth, keyframes }: Layer): number => {
    const lowest = depth === undefined ? next : depth + TIMELINE_DEPTH_OFFSET;
    const slots = keyframes.reduce((most, at) => Math.max(most, placementsOf(at).length), 0);
    next = Math.max(next, lowest + slots);
    return lowest;
  };
  const stack = (group: readonly Layer[]): void => {
    const tops: [Layer, readonly Layer[]][] = [];
    for (let index = 0; index < group.length;) {
      const layer = group[index++] as Layer;
      tops.push([layer, group.slice(index, (index += layer.masks ?? 0))]);
    }
    for (const [layer, masked] of tops.reverse()) {
      const lowest = reserve(layer);
      stack(masked);
      const stated = layer.clipDepth && layer.clipDepth + TIMELINE_DEPTH_OFFSET;
      placed.push([layer, { lowest, clipDepth: layer.masks ? next - 1 : stated }]);
    }
  };
  stack(layers);
  return placed;
}

function spansOf({ keyframes }: Layer, depths: Depths, frameCount: number): Span[] {
  const { lowest, clipDepth } = depths;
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
          : {
              placement,
              depth: lowest + slot,
              clipDepth,
              first: keyframe.frame,
              last: 0,
              poses: [],
            };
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
