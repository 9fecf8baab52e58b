/** A SWF stores a tween as one pose a frame. This finds the tweens again. */
import { COLOR_STEPS, colorOf } from '../../runtime/symbols/color';
import { TWIPS_PER_PIXEL, matrixOf, roundedMatrix } from '../../runtime/symbols/matrix';
import { poseOf } from '../../runtime/symbols/placement';
import type { Ease, Pose } from '../../runtime/symbols/symbol';
import { tweenPoses } from '../../runtime/symbols/tween';
import { storedFilters } from '../filters';
import { FIXED_ONE, FULL_MORPH } from '../format';
import { type Look, poseFrom } from './poses';
import { MOST_DECIMALS, compact, isSame, rounded, unless } from './tidy';
import type { Move } from './timeline';

export interface Key {
  readonly frame: number;
  readonly pose: Partial<Pose>;
  readonly tween?: Ease;
}

interface Tween {
  readonly ease: Ease;
  /** The index of the stop at which it ends, and the pose there. */
  readonly end: number;
  readonly pose: Partial<Pose>;
}

interface Stop extends Move {
  readonly pose: Partial<Pose>;
  /** The rotation, with every whole turn since the instance was placed. */
  readonly turned: number;
  /** What a tween changes evenly, in units of the rounding that a SWF gives each. */
  readonly measures: readonly number[];
  readonly skew: number;
  /** The same unit for angles, which are the vaguer the smaller the scale. */
  readonly perDegree: number;
}

/** Flash's own: none, and all the way in or out. */
const EASES: readonly (readonly [Ease, (time: number) => number])[] = [
  ['linear', (time) => time],
  ['quadIn', (time) => time * time],
  ['quadOut', (time) => time * (2 - time)],
];
/** Half a unit, and a little for the arithmetic. */
const ROUNDING = 0.501;
const FEWEST_STEPS = 3;
/** A longer tween is split. */
const MOST_FRAMES = 200;
/** Keeps the search in line with the size of the file. The unit is one quick test. */
const EFFORT = { perStop: 1000, perPose: 30 };
/** Nothing can read a shape tween's progress, and Flash itself rounds it this way and that. */
const MORPH_SLACK = 0.0001;

/** Keyframes and tweens that give an instance the same look, on every frame, as its moves do. */
export function keysOf(moves: readonly [Move, ...Move[]]): [Key, ...Key[]] {
  const stops = stopsOf(moves);
  const search = new TweenSearch(stops);
  const keys: Key[] = [];
  let { pose } = stops[0] as Stop;
  for (let at = 0; at < stops.length;) {
    const found = search.longest(at, pose);
    keys.push(compact({ frame: (stops[at] as Stop).frame, pose, tween: found?.ease }));
    at = found?.end ?? at + 1;
    pose = found?.pose ?? stops[at]?.pose ?? {};
  }
  return keys as [Key, ...Key[]];
}

function stopsOf(moves: readonly Move[]): Stop[] {
  let turned = 0;
  return moves.map(({ frame, look }) => {
    const pose = poseFrom(look);
    const { x, y, scaleX, scaleY, rotation, skew = 0, morph = 0 } = poseOf(pose);
    turned = nearestTurn(rotation, turned);
    // A scale or an angle comes of two rounded numbers, and was rounded again.
    const perScale = FIXED_ONE / 3;
    const perDegree = (perScale * Math.min(Math.abs(scaleX), Math.abs(scaleY)) * Math.PI) / 360;
    const [filter] = look.effects?.filters ?? [];
    const spread = filter && 'blurX' in filter ? filter.blurX : 0;
    const measures = [
      ...[x, y].map((pixels) => pixels * TWIPS_PER_PIXEL),
      ...[scaleX, scaleY].map((scale) => scale * perScale),
      ...look.color.multiply.map((multiplier) => multiplier * COLOR_STEPS),
      ...look.color.add,
      morph / (2 * MORPH_SLACK),
      (spread * FIXED_ONE) / 2,
    ];
    return { frame, look, pose, turned, measures, skew, perDegree };
  });
}

class TweenSearch {
  private effortLeft: number;

  constructor(private readonly stops: readonly Stop[]) {
    this.effortLeft = EFFORT.perStop * stops.length;
  }

  /** `from` is the pose at `start` as it is spelt, which may be with whole turns. */
  longest(start: number, from: Partial<Pose>): Tween | undefined {
    const furthest = Math.min(this.stops.length - 1, start + MOST_FRAMES);
    for (let end = furthest; end >= start + FEWEST_STEPS && this.effortLeft > 0; end--) {
      for (const [ease, shareAt] of EASES) {
        const tween = this.isPlausible(start, end, shareAt) && this.prove(start, end, from, ease);
        if (tween) return tween;
      }
    }
    return undefined;
  }

  private isPlausible(start: number, end: number, shareAt: (time: number) => number): boolean {
    const [first, last] = [this.stops[start] as Stop, this.stops[end] as Stop];
    const frames = last.frame - first.frame;
    if (frames > MOST_FRAMES) return false;
    for (let at = start + 1; at < end; at++) {
      const stop = this.stops[at] as Stop;
      this.effortLeft--;
      if (!isOnTheWay(first, stop, last, shareAt((stop.frame - first.frame) / frames)))
        return false;
    }
    return true;
  }

  /** Plays the tween as the runtime would. */
  private prove(start: number, end: number, from: Partial<Pose>, ease: Ease): Tween | undefined {
    const [first, last] = [this.stops[start] as Stop, this.stops[end] as Stop];
    const turned = (from.rotation ?? 0) + last.turned - first.turned;
    const rotation = unless(0, nearestTurn(last.pose.rotation ?? 0, turned));
    const pose = compact({ ...last.pose, rotation });
    const poses = tweenPoses(poseOf(from), poseOf(pose), last.frame - first.frame, ease);
    this.effortLeft -= EFFORT.perPose * poses.length;
    const isTrue = givesLooks([...poses, poseOf(pose)], this.stops.slice(start, end + 1));
    return isTrue ? { end, ease, pose } : undefined;
  }
}

/** A quick test that rules out most runs: is a pose within rounding of where a tween has it? */
function isOnTheWay(first: Stop, middle: Stop, last: Stop, share: number): boolean {
  const miss = (from: number, value: number, to: number): number =>
    Math.abs(from + share * (to - from) - value);
  const isNear = (value: number, at: number): boolean =>
    miss(first.measures[at] as number, value, last.measures[at] as number) <= ROUNDING;
  const perDegree = Math.min(first.perDegree, middle.perDegree, last.perDegree);
  return (
    middle.measures.every(isNear) &&
    miss(first.turned, middle.turned, last.turned) * perDegree <= ROUNDING &&
    miss(first.skew, middle.skew, last.skew) * perDegree <= 2 * ROUNDING
  );
}

/** `poses` has one for each frame from the first stop to the last. */
function givesLooks(poses: readonly Pose[], stops: readonly Stop[]): boolean {
  const start = (stops[0] as Stop).frame;
  return stops.every(({ frame, look }, at) => {
    const held = poses.slice(frame - start, (stops[at + 1]?.frame ?? frame + 1) - start);
    return held.every((pose) => looksLike(pose, look));
  });
}

/** Whether a SWF would store a pose as this look, so that a script reads the same from both. */
function looksLike(pose: Pose, { matrix, color, ratio, isHidden, effects }: Look): boolean {
  const filters = pose.effects?.filters;
  return (
    isSame(roundedMatrix(matrixOf(pose)), matrix) &&
    isSame(colorOf(pose), color) &&
    (pose.visible ?? true) === !isHidden &&
    Math.abs((pose.morph ?? 0) - ratio / FULL_MORPH) <= MORPH_SLACK &&
    isSame(filters ? { ...pose.effects, filters: storedFilters(filters) } : pose.effects, effects)
  );
}

/** The same angle, within half a turn of another. */
function nearestTurn(degrees: number, other: number): number {
  const turns = Math.round((other - degrees) / 360);
  return turns === 0 ? degrees : rounded(degrees + 360 * turns, MOST_DECIMALS - 2);
}
