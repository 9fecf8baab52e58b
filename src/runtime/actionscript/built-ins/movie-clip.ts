/** `MovieClip` and `Button`, as scripts see them. */
import type { Point } from '../../symbols/art';
import type { Clip } from '../../timeline/clip';
import type { Instance } from '../../timeline/instance';
import { toTwip } from '../../symbols/matrix';
import { attachmentOf } from '../../symbols/placement';
import { cutToTwip } from '../../timeline/posed';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { asClip, findFrame, goTo } from '../frames';
import { notify } from '../functions';
import { duplicate, removeInstance } from '../instances';
import { instanceAt } from '../paths';
import { HIDDEN, PERMANENT, SINCE, storedValue } from '../properties';
import { running } from '../realm';
import { lockedRoots, objectOf } from '../stage-objects';
import { originOf } from '../stage-properties';
import { bytesOf } from '../transfers';
import { type ScriptFunction, type ScriptObject, instanceIn, isObject } from '../value';
import {
  type BuiltIn,
  type Members,
  define,
  defineBuiltInClass,
  native,
  prototypeNamed,
} from './define';

/** What each side of an empty clip's bounds reads as: in its own space, and from SWF 8 in another's. */
const NO_BOUNDS = 0x7ffffff / 20;
const NO_BOUNDS_ELSEWHERE = 0x8000000 / 20;

const tabIndices = new WeakMap<object, unknown>();
/** It is the player's, and not a variable of the instance that `for…in` would find. */
export const TAB_INDEX: Members = {
  get tabIndex(): unknown {
    return tabIndices.get(this);
  },
  set tabIndex(index: unknown) {
    tabIndices.set(this, index ?? undefined);
  },
};

type ClipMethods = Record<string, (clip: Clip, ...args: unknown[]) => unknown>;

/** Adds methods to `MovieClip`. Each is given its clip first, and is not called on anything else. */
export function defineClipMethods(methods: ClipMethods, since = 0): void {
  for (const [name, method] of Object.entries(methods)) {
    function onClip(this: ScriptObject, ...args: unknown[]): unknown {
      const clip = asClip(instanceIn(this));
      return clip && method(clip, ...args);
    }
    const made: ScriptFunction = native(onClip);
    define(prototypeNamed('MovieClip'), { [name]: made }, HIDDEN | PERMANENT | since);
    running.clipMethods.set(name, made);
  }
}

/** The instance that an argument names. An empty path names none. */
export function otherInstance(clip: Instance, target: unknown): Instance | undefined {
  return isObject(target) || toText(target) !== '' ? instanceAt(clip, target) : undefined;
}

function seen(instance: Instance | undefined): unknown {
  return instance && objectOf(instance);
}

function getDepth(this: ScriptObject): unknown {
  return instanceIn(this)?.depth;
}

/** Changes a script's point in place. Nothing is converted: it must have two numbers of its own. */
function movePoint(point: unknown, move: (point: Point) => Point): void {
  if (!isObject(point)) return;
  const [x, y] = [storedValue(point, 'x'), storedValue(point, 'y')];
  if (typeof x !== 'number' || typeof y !== 'number') return;
  [point.x, point.y] = move([cutToTwip(x) || 0, cutToTwip(y) || 0]).map((at) => toTwip(at) || 0);
}

/** From the stage's pixels to what scripts call global (1), or back (-1). */
function shifted([x, y]: Point, clip: Clip, direction: 1 | -1): Point {
  const [left, top] = originOf(clip);
  return [x + direction * left, y + direction * top];
}

function getBounds(clip: Clip, ...args: unknown[]): unknown {
  const space = args.length > 0 ? otherInstance(clip, args[0]) : clip;
  if (!space) return undefined;
  const { left, right, top, bottom } = clip.getBounds(space);
  const none = space !== clip && running.version >= 8 ? NO_BOUNDS_ELSEWHERE : NO_BOUNDS;
  const [xMin, xMax, yMin, yMax] = [left, right, top, bottom].map((side) =>
    left <= right ? toTwip(side) : none,
  );
  return { xMin, xMax, yMin, yMax };
}

export const movieClipClass: BuiltIn = (realm) => {
  defineBuiltInClass('MovieClip', {
    kind: 'clip',
    members: {
      get _lockroot() {
        const instance = instanceIn(this);
        return instance && lockedRoots.has(instance);
      },
      set _lockroot(value: unknown) {
        const instance = instanceIn(this);
        if (instance) lockedRoots[toBoolean(value) ? 'add' : 'delete'](instance);
      },
      removeMovieClip() {
        removeInstance(instanceIn(this));
      },
    },
  });
  const prototype = prototypeNamed('MovieClip');
  realm.clipMethods.set(
    'removeMovieClip',
    prototype[realm.spell('removeMovieClip')] as ScriptFunction,
  );
  define(prototype, { useHandCursor: true, enabled: true }, HIDDEN);
  define(prototype, { getDepth }, HIDDEN | PERMANENT | SINCE[6]);
  define(prototype, TAB_INDEX, HIDDEN | SINCE[6]);

  defineClipMethods({
    play: (clip) => clip.play(),
    stop: (clip) => clip.stop(),
    nextFrame: (clip) => clip.nextFrame(),
    prevFrame: (clip) => clip.prevFrame(),
    gotoAndPlay: (clip, frame) => goTo(findFrame(clip, frame), true),
    gotoAndStop: (clip, frame) => goTo(findFrame(clip, frame), false),
    attachMovie(clip, ...args) {
      if (args.length < 3) return undefined;
      const [wanted, name, depth] = [
        realm.spell(toText(args[0])),
        toText(args[1]),
        toInteger(args[2]),
      ];
      const exported = clip.library.exports;
      const symbol =
        exported.find((one) => one.name === wanted) ??
        exported.find((one) => one.name.toLowerCase() === wanted.toLowerCase());
      return seen(symbol && clip.addScripted(attachmentOf(symbol, name), depth, args[3]));
    },
    duplicateMovieClip(clip, ...args) {
      if (args.length === 0) return undefined;
      const copy = duplicate(clip, toText(args[0]), toInteger(args[1]), args[2]);
      return realm.version < 6 ? undefined : seen(copy);
    },
    swapDepths(clip, target) {
      clip.swapDepths(typeof target === 'number' ? target | 0 : otherInstance(clip, target));
    },
    localToGlobal: (clip, point) =>
      movePoint(point, (at) => shifted(clip.localToGlobal(at), clip, 1)),
    globalToLocal: (clip, point) =>
      movePoint(point, (at) => clip.globalToLocal(shifted(at, clip, -1))),
    hitTest(clip, ...args) {
      if (args.length < 2) return args.length === 1 && clip.hitTest(otherInstance(clip, args[0]));
      const [x, y] = [toNumber(args[0]), toNumber(args[1])];
      return Number.isFinite(x + y) && clip.hitTest(cutToTwip(x), cutToTwip(y), toBoolean(args[2]));
    },
    getBounds,
    getBytesLoaded: (clip) => bytesOf(clip).loaded,
    getBytesTotal: (clip) => bytesOf(clip).total,
    getSWFVersion: (clip) => clip.library.swfVersion,
  });
  defineClipMethods(
    {
      createEmptyMovieClip(clip, ...args) {
        if (args.length < 2) return undefined;
        const made = seen(clip.createEmptyMovieClip(toText(args[0]), toInteger(args[1])));
        notify(made, 'onConstruct');
        return made;
      },
    },
    SINCE[6],
  );
  defineClipMethods(
    {
      getNextHighestDepth: (clip) => clip.getNextHighestDepth(),
      getInstanceAtDepth: (clip, ...args) =>
        args.length > 0 ? seen(clip.getInstanceAtDepth(toInteger(args[0]))) : undefined,
    },
    SINCE[7],
  );
  defineClipMethods({ getRect: getBounds }, SINCE[8]);
};

export const buttonClass: BuiltIn = () => {
  defineBuiltInClass('Button', { kind: 'button' });
  define(prototypeNamed('Button'), { useHandCursor: true, enabled: true }, 0);
  define(prototypeNamed('Button'), { getDepth }, SINCE[6]);
  define(prototypeNamed('Button'), TAB_INDEX, HIDDEN | SINCE[6]);
};
