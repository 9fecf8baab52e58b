/** The global functions that are actions in a SWF, so that no script can replace or shadow them. */
import { isUnderstudy, loadedOf } from '../features/loading/progress';
import { openLevel } from '../features/loading/levels';
import type { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { scoreOf } from '../symbols/score';
import { dotPath } from './addresses';
import { toInteger, toNumber, toText } from './convert';
import { asClip, findFrame, goTo } from './frames';
import { apply, checkDepth, haltIfRemoved } from './functions';
import { duplicate, removeInstance } from './instances';
import { instanceAt, levelNamed } from './paths';
import { running, withoutHalting } from './realm';
import { targetOf } from './scope';
import { objectOf, rootOf } from './stage-objects';
import { STAGE_PROPERTIES } from './stage-properties';
import { type Value, instanceIn } from './value';

export function trace(message: unknown): void {
  let text = '[type Object]';
  try {
    text = message === undefined ? 'undefined' : toText(message);
  } finally {
    // Flash prints something even if the object's `toString` throws.
    running.movie.trace(text.replaceAll('\r', '\n').replace(/\p{Cs}/gu, '\ufffd'));
  }
}

/** A whole number from 0 up to, but not including, the limit. */
export function random(limit: unknown): number {
  const count = Math.min(Math.trunc(toNumber(limit)), 2 ** 31 - 1);
  return count > 0 ? running.movie.random(count) : 0;
}

export function stopAllSounds(): void {
  running.actions.stopAllSounds?.();
}

/** Milliseconds since the movie began, on its own clock. */
export function getTimer(): number {
  return running.time;
}

/** A clip's path, such as `_level0.hero`. */
export function targetPath(clip: unknown): Value {
  const instance = instanceIn(clip);
  return instance && dotPath(instance);
}

/** The actions of a script's timeline or, given a scope from `tellTarget`, of its target. */
export function timeline(scope: unknown): Timeline {
  return new Timeline(scope);
}

/**
 * Unlike a clip's methods of the same names, these are there whatever the clip's class and variables.
 * Nor are they calls, so a script goes on after one that removes its clip.
 */
export class Timeline {
  private readonly target: Instance | undefined;

  constructor(private readonly scope: unknown) {
    this.target = targetOf(scope);
  }

  play(): void {
    asClip(this.target)?.play();
  }

  stop(): void {
    asClip(this.target)?.stop();
  }

  nextFrame(): void {
    withoutHalting(() => asClip(this.target)?.nextFrame());
  }

  prevFrame(): void {
    withoutHalting(() => asClip(this.target)?.prevFrame());
  }

  /** Goes to a frame or a label of the target's own, and stops. No text is taken as a path. */
  goto(frame: number | string): void {
    const clip = asClip(this.target);
    const number = typeof frame === 'string' ? clip?.labelledFrame(frame) : frame;
    withoutHalting(() => clip?.gotoAndStop(number ?? 0));
  }

  gotoAndPlay(frame: unknown, sceneOffset?: number): void {
    withoutHalting(() => goTo(this.frameAt(frame), true, sceneOffset));
  }

  gotoAndStop(frame: unknown, sceneOffset?: number): void {
    withoutHalting(() => goTo(this.frameAt(frame), false, sceneOffset));
  }

  /** Runs a frame's scripts at once, without going there. */
  call(frame: unknown): void {
    const [clip, number] = this.frameAt(typeof frame === 'number' ? frame | 0 : frame);
    if (clip) {
      for (const name of scoreOf(clip.symbol).frames[number - 1]?.scripts ?? []) {
        checkDepth(name);
        running.runNamed(name, clip);
      }
    }
    haltIfRemoved();
  }

  /** The test of `ifFrameLoaded`. Even when all is loaded, Flash knows no frame beyond 16,001. */
  isFrameLoaded(frame: unknown): boolean {
    const { movie } = running;
    const loaded = loadedOf(movie, movie.root._totalframes);
    if (isUnderstudy(movie)) return (movie.root.frameOf(toText(frame)) || Infinity) <= loaded;
    return !(toInteger(frame) > 16001);
  }

  /** `property` is a name such as `_x`, or its number. */
  getProperty(path: unknown, property: unknown): Value {
    const instance = this.ownerAt(path);
    return instance && propertyFor(property)?.get(instance);
  }

  setProperty(path: unknown, property: unknown, value: unknown): Value {
    const instance = this.ownerAt(path);
    if (instance) propertyFor(property)?.set?.(instance, value);
    return value;
  }

  duplicateMovieClip(source: unknown, name: unknown, depth: unknown): void {
    const [at, copyName, original] = [
      toInteger(depth),
      toText(name),
      instanceAt(this.start, source),
    ];
    if (original) withoutHalting(() => duplicate(original, copyName, at));
  }

  removeMovieClip(path: unknown): void {
    removeInstance(instanceAt(this.start, path));
  }

  startDrag(path: unknown, lockCenter: unknown, ...bounds: unknown[]): void {
    this.callMethod(
      'startDrag',
      instanceAt(this.start, path),
      toInteger(lockCenter) === 1,
      ...bounds,
    );
  }

  stopDrag(): void {
    this.callMethod('stopDrag', this.start);
  }

  getURL(url: unknown, window: unknown, method?: string): void {
    // `loadMovieNum` compiles to this, with a level for the window.
    if (/^_level\d/.test(toText(window))) this.loadMovie(url, window, method);
    else this.callMethod('getURL', this.start, url, window, method);
  }

  loadMovie(url: unknown, path: unknown, method?: string): void {
    const level = typeof path === 'string' && toText(url) !== '' ? levelNamed(path) : undefined;
    if (level !== undefined) openLevel(running.movie, level);
    this.callMethod('loadMovie', instanceAt(this.start, path), url, method);
  }

  loadVariables(url: unknown, path: unknown, method?: string): void {
    this.callMethod('loadVariables', instanceAt(this.start, path), url, method);
  }

  stopAllSounds(): void {
    stopAllSounds();
  }

  toggleHighQuality(): void {
    const root = objectOf(running.movie.root);
    root._highquality = root._highquality ? 0 : 1;
  }

  /** Where paths start: at the root, if the target is lost. */
  private get start(): Instance {
    return this.target ?? rootOf(running.activation.clip);
  }

  private frameAt(frame: unknown): [Clip | undefined, number] {
    const clip = asClip(this.start);
    return clip ? findFrame(clip, frame, this.scope) : [undefined, 0];
  }

  private ownerAt(path: unknown): Instance | undefined {
    if (this.target) return instanceAt(this.target, path);
    return toText(path) === '' ? undefined : instanceAt(running.activation.clip, path);
  }

  private callMethod(name: string, instance: Instance | undefined, ...args: unknown[]): void {
    if (instance)
      withoutHalting(() => apply(running.clipMethods.get(name), objectOf(instance), args));
  }
}

function propertyFor(property: unknown): (typeof STAGE_PROPERTIES)[string] | undefined {
  if (typeof property === 'string' && running.stageProperties.has(property))
    return STAGE_PROPERTIES[property];
  return Object.values(STAGE_PROPERTIES)[Math.trunc(toNumber(property))];
}
