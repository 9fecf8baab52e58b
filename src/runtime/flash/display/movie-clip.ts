import * as api from '../api';
import { BLANK } from '../engine/engine';
import type { Timeline } from '../engine/timeline';
import {
  type Value,
  int,
  defineClass,
  numbered,
  NULL,
  toText,
  callOn,
  ArgumentError,
} from '../language';
import { timelineOf } from './display-object-container';
import { FrameLabel, Scene } from './scene';
import { PLAYS, Sprite } from './sprite';

/** Before this version, a goto to a label that is not there goes to frame 1. */
const FIRST_STRICT_VERSION = 11;

/** A scene's place in its timeline. */
interface Stretch {
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

/**
 * It has no fields of its own: its children use it while the constructor of `Sprite` is still running.
 * @dynamic
 */
export class MovieClip extends Sprite {
  static {
    defineClass(this, api.MovieClip);
  }

  /** @internal */
  static override readonly [PLAYS] = true;

  /** From 1, within its scene. With no timeline it is 0. */
  get currentFrame(): int {
    const clip = timelineOf(this);
    if (clip.symbol === BLANK) return 0;
    return clip._currentframe - (hasScenes(clip) ? stretchNow(clip).first - 1 : 0);
  }

  get totalFrames(): int {
    return timelineOf(this)._totalframes;
  }

  get framesLoaded(): int {
    return timelineOf(this)._totalframes;
  }

  get isPlaying(): boolean {
    return timelineOf(this).wasToldToPlay && timelineOf(this).isAnimated;
  }

  /** The label of this frame, or of the last before it that has one. */
  get currentLabel(): string {
    for (let frame = timelineOf(this)._currentframe; frame > 0; frame--) {
      const label = timelineOf(this).labelsAt(frame).at(-1);
      if (label !== undefined) return label;
    }
    return NULL;
  }

  get currentFrameLabel(): string {
    return timelineOf(this).labelsAt(timelineOf(this)._currentframe).at(-1) ?? NULL;
  }

  get currentLabels(): Value[] {
    return sceneOf(timelineOf(this), stretchNow(timelineOf(this))).labels as unknown[];
  }

  get currentScene(): Scene {
    return sceneOf(timelineOf(this), stretchNow(timelineOf(this)));
  }

  get scenes(): Value[] {
    return stretchesOf(timelineOf(this)).map((stretch) => sceneOf(timelineOf(this), stretch));
  }

  get enabled(): boolean {
    return timelineOf(this).enabled;
  }
  set enabled(enabled: boolean) {
    timelineOf(this).enabled = enabled;
  }

  play(): void {
    timelineOf(this).wasToldToPlay = true;
    timelineOf(this).play();
  }

  stop(): void {
    timelineOf(this).stop();
  }

  gotoAndPlay(frame: Value, scene: string | null = null): void {
    timelineOf(this).wasToldToPlay = true;
    timelineOf(this).goTo(frameOf(timelineOf(this), frame, scene), true);
  }

  gotoAndStop(frame: Value, scene: string | null = null): void {
    timelineOf(this).goTo(frameOf(timelineOf(this), frame, scene), false);
  }

  nextFrame(): void {
    const { _currentframe: frame, _totalframes: last } = timelineOf(this);
    if (frame < last) timelineOf(this).goTo(frame + 1, false);
  }

  prevFrame(): void {
    if (timelineOf(this)._currentframe > 1)
      timelineOf(this).goTo(timelineOf(this)._currentframe - 1, false);
  }

  nextScene(): void {
    const { first, last } = stretchNow(timelineOf(this));
    timelineOf(this).goTo(last < timelineOf(this)._totalframes ? last + 1 : first, true);
  }

  prevScene(): void {
    const { first } = stretchNow(timelineOf(this));
    timelineOf(this).goTo(
      stretchesOf(timelineOf(this)).findLast(({ last }) => last < first)?.first ?? 1,
      true,
    );
  }

  /** Takes pairs of a frame, counted from 0, and its script or null. */
  addFrameScript(...pairs: Value[]): void {
    for (let at = 0; at + 1 < pairs.length; at += 2) {
      const script: unknown = pairs[at + 1];
      const run =
        typeof script === 'function' ? (): void => void callOn(script, this, []) : undefined;
      timelineOf(this).setScript(int(pairs[at]) + 1, run);
    }
  }
}

function hasScenes({ symbol, library: { definition } }: Timeline): boolean {
  return symbol === definition.root && definition.scenes !== undefined;
}

function stretchesOf({ symbol, library: { definition } }: Timeline): Stretch[] {
  const isMain = symbol === definition.root;
  const scenes = (isMain && definition.scenes) || [{ name: isMain ? 'Scene 1' : '', frame: 1 }];
  return scenes.map(({ name, frame }, at) => ({
    name,
    first: frame,
    last: (scenes[at + 1]?.frame ?? symbol.frames + 1) - 1,
  }));
}

function stretchNow(clip: Timeline): Stretch {
  const stretches = stretchesOf(clip);
  return (
    stretches.findLast(({ first }) => first <= clip._currentframe) ?? (stretches[0] as Stretch)
  );
}

function sceneOf(clip: Timeline, { name, first, last }: Stretch): Scene {
  const labels: FrameLabel[] = [];
  for (let frame = first; frame <= last; frame++)
    for (const label of clip.labelsAt(frame)) labels.push(new FrameLabel(label, frame - first + 1));
  return new Scene(name, labels, last - first + 1);
}

function frameOf(clip: Timeline, target: unknown, sceneName: string | null): number {
  const scene =
    sceneName === null
      ? stretchNow(clip)
      : stretchesOf(clip).find(({ name }) => name === sceneName);
  if (!scene) throw numbered(ArgumentError, 2108, `Scene ${sceneName} was not found.`);
  if (Number.isInteger(target)) return (target as number) + scene.first - 1;
  const label = toText(target);
  if (/^\s*[+-]?\d+\s*$/.test(label)) return Number(label) + scene.first - 1;
  const frame = clip.frameOfLabel(label, scene.first);
  const isFound = sceneName === null ? frame > 0 : frame >= scene.first && frame <= scene.last;
  if (isFound || (sceneName === null && clip.library.swfVersion < FIRST_STRICT_VERSION))
    return frame;
  throw numbered(
    ArgumentError,
    2109,
    `Frame label ${label} not found in scene ${sceneName ?? label}.`,
  );
}
