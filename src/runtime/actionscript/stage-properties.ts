/** `_x`, `_visible` and the rest: what every clip, button and text field has, whatever its class. */
import type { Point } from '../symbols/art';
import { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import { slashPath } from './addresses';
import type { Gap } from './built-ins/gaps';
import { toBoolean, toNumber, toText } from './convert';
import { running } from './realm';
import { framesLoadedOf, urlOf } from './transfers';
import { isMissing, isObject } from './value';

export interface StageProperty {
  get(instance: Instance): unknown;
  set?(instance: Instance, value: unknown): void;
  /** For the import's report: it only keeps what it is given. */
  readonly gap?: Gap;
}

/** What Flash keeps for the whole player. We draw at one quality, and only remember them. */
interface Settings {
  quality: string;
  focusRect: boolean;
  soundBufferTime: number;
}

const QUALITIES = ['LOW', 'MEDIUM', 'HIGH', 'BEST'];

const settings = new WeakMap<Movie, Settings>();
const focusRects = new WeakMap<Instance, boolean | null>();

function settingsOf({ movie }: Instance): Settings {
  const known = settings.get(movie) ?? { quality: 'HIGH', focusRect: true, soundBufferTime: 5 };
  settings.set(movie, known);
  return known;
}

/** Undefined, null and NaN leave a numeric property as it is. */
function numeric(
  get: StageProperty['get'],
  set: (instance: Instance, value: number) => unknown,
): StageProperty {
  return {
    get,
    set(instance, value) {
      const number = isMissing(value) ? NaN : toNumber(value);
      if (!Number.isNaN(number)) set(instance, number);
    },
  };
}

/** Scripts know nothing of the shift by which the main timeline's origin comes to its place. */
export function originOf({ movie }: Instance): Point {
  return movie.definition.origin ?? [0, 0];
}

function position(name: '_x' | '_y', axis: 0 | 1): StageProperty {
  const shift = (at: Instance): number => (at.holder ? 0 : originOf(at)[axis]);
  return numeric(
    (at) => at[name] + shift(at),
    (at, value) => (at[name] = value - shift(at)),
  );
}

function onlyKept(property: StageProperty): StageProperty {
  return { ...property, gap: 'settings' };
}

function ofClips(get: (clip: Clip) => unknown): StageProperty {
  return { get: (instance) => (instance instanceof Clip ? get(instance as Clip) : undefined) };
}

/** From SWF 6 each instance but the root has its own. */
const focusRect: StageProperty = {
  get(instance) {
    const shared = settingsOf(instance).focusRect;
    if (running.version < 6) return Number(shared);
    return instance.holder ? (focusRects.get(instance) ?? null) : shared;
  },
  set(instance, value) {
    if (running.version >= 6 && instance.holder) {
      focusRects.set(instance, isMissing(value) ? null : toBoolean(value));
    } else if (!isMissing(value)) {
      const number = isObject(value) ? 0 : toNumber(value);
      if (!Number.isNaN(number)) settingsOf(instance).focusRect = number !== 0;
    }
  },
};

/** In the order in which `getProperty` numbers them. */
export const STAGE_PROPERTIES: Readonly<Record<string, StageProperty>> = {
  _x: position('_x', 0),
  _y: position('_y', 1),
  _xscale: numeric(
    (at) => at._xscale,
    (at, scale) => (at._xscale = scale),
  ),
  _yscale: numeric(
    (at) => at._yscale,
    (at, scale) => (at._yscale = scale),
  ),
  _currentframe: ofClips((clip) => clip._currentframe),
  _totalframes: ofClips((clip) => clip._totalframes),
  _alpha: numeric(
    (at) => at._alpha,
    (at, alpha) => (at._alpha = alpha),
  ),
  _visible: numeric(
    (at) => at._visible,
    (at, shown) => (at._visible = shown !== 0),
  ),
  _width: numeric(
    (at) => at._width,
    (at, width) => (at._width = width),
  ),
  _height: numeric(
    (at) => at._height,
    (at, height) => (at._height = height),
  ),
  _rotation: numeric(
    (at) => at._rotation,
    (at, degrees) => (at._rotation = degrees),
  ),
  _target: { get: slashPath },
  _framesloaded: ofClips(framesLoadedOf),
  _name: {
    get: (at) => at._name,
    set: (at, name) => (at._name = toText(Number.isNaN(name) && running.version >= 7 ? 0 : name)),
  },
  _droptarget: {
    get(at) {
      const target = running.actions.dropTargetOf?.(at);
      return target ? slashPath(target) : running.version < 6 ? undefined : '';
    },
  },
  _url: { get: urlOf },
  _highquality: onlyKept(
    numeric(
      (at) => Math.max(QUALITIES.indexOf(settingsOf(at).quality) - 1, 0),
      (at, level) => (settingsOf(at).quality = level > 1.5 ? 'BEST' : level === 0 ? 'LOW' : 'HIGH'),
    ),
  ),
  _focusrect: focusRect,
  _soundbuftime: onlyKept(
    numeric(
      (at) => settingsOf(at).soundBufferTime,
      (at, time) =>
        (settingsOf(at).soundBufferTime = Math.abs(time) < 2 ** 31 ? time | 0 : -(2 ** 31)),
    ),
  ),
  _quality: onlyKept({
    get: (at) => settingsOf(at).quality,
    set(at, value) {
      const quality = toText(value).toUpperCase();
      if (QUALITIES.includes(quality)) settingsOf(at).quality = quality;
    },
  }),
  _xmouse: { get: (at) => at._xmouse },
  _ymouse: { get: (at) => at._ymouse },
};
