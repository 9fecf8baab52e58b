/** `flash.filters`, and a clip's `filters` and `blendMode`. Scripts can set and read them, but nothing is drawn differently. */
import { toText } from '../convert';
import { keysOf } from '../keys';
import { get } from '../objects';
import { HIDDEN, PERMANENT, SINCE } from '../properties';
import { type ScriptObject, bareObject, isObject, prototypeOf } from '../value';
import { type BuiltIn, prototypeNamed } from './define';
import { elementsOf } from './elements';
import { defineStandIns, markGap } from './gaps';
import { definePackaged, packageNamed, setAll } from './package';

const BLUR = { blurX: 4, blurY: 4 };
const STRENGTH = { strength: 1, quality: 1 };
const CAST = { distance: 4, angle: 45 };
const GRADIENT = {
  ...CAST,
  colors: undefined,
  alphas: undefined,
  ratios: undefined,
  ...BLUR,
  ...STRENGTH,
  type: 'inner',
  knockout: false,
};

/** Each filter's fields in the order of its constructor's arguments, with their defaults. */
const FILTERS: Readonly<Record<string, object>> = {
  BlurFilter: { ...BLUR, quality: 1 },
  GlowFilter: {
    color: 0xff0000,
    alpha: 1,
    blurX: 6,
    blurY: 6,
    strength: 2,
    quality: 1,
    inner: false,
    knockout: false,
  },
  DropShadowFilter: {
    ...CAST,
    color: 0,
    alpha: 1,
    ...BLUR,
    ...STRENGTH,
    inner: false,
    knockout: false,
    hideObject: false,
  },
  BevelFilter: {
    ...CAST,
    highlightColor: 0xffffff,
    highlightAlpha: 1,
    shadowColor: 0,
    shadowAlpha: 1,
    ...BLUR,
    ...STRENGTH,
    type: 'inner',
    knockout: false,
  },
  GradientGlowFilter: GRADIENT,
  GradientBevelFilter: GRADIENT,
  ColorMatrixFilter: { matrix: undefined },
  ConvolutionFilter: {
    ...{ matrixX: 0, matrixY: 0, matrix: undefined, divisor: 1, bias: 0 },
    ...{ preserveAlpha: true, clamp: true, color: 0, alpha: 0 },
  },
  DisplacementMapFilter: {
    ...{ mapBitmap: undefined, mapPoint: undefined, componentX: 0, componentY: 0 },
    ...{ scaleX: 0, scaleY: 0, mode: 'wrap', color: 0, alpha: 0 },
  },
};

function copyOf(filter: ScriptObject): ScriptObject {
  const copy = bareObject(prototypeOf(filter));
  const names = keysOf(filter).filter((name) => Object.hasOwn(filter, name));
  setAll(copy, Object.fromEntries(names.reverse().map((name) => [name, get(filter, name)])));
  return copy;
}

export const filterClasses: BuiltIn = () => {
  definePackaged('filters', 'BitmapFilter', {
    members: {
      clone() {
        return copyOf(this);
      },
    },
  });
  for (const [name, defaults] of Object.entries(FILTERS)) {
    definePackaged('filters', name, {
      extends: 'BitmapFilter',
      call(...args: unknown[]) {
        const given = Object.keys(defaults)
          .slice(0, args.length)
          .map((field, at) => [field, args[at]]);
        setAll(this, { ...defaults, ...Object.fromEntries(given) } as object);
      },
    });
  }
  markGap('effects', packageNamed('filters'), ...Object.keys(FILTERS));

  const filters = new WeakMap<object, ScriptObject[]>();
  const blendModes = new WeakMap<object, string>();
  const members = {
    // Flash gives and takes copies, so a script sets the list again after changing a filter.
    get filters(): unknown {
      return filters.get(this)?.map(copyOf) ?? [];
    },
    set filters(list: unknown) {
      filters.set(this, isObject(list) ? elementsOf(list).filter(isObject).map(copyOf) : []);
    },
    get blendMode(): unknown {
      return blendModes.get(this) ?? 'normal';
    },
    set blendMode(mode: unknown) {
      blendModes.set(this, toText(mode ?? 'normal'));
    },
  };
  for (const name of ['MovieClip', 'Button', 'TextField'])
    defineStandIns('effects', prototypeNamed(name), members, HIDDEN | PERMANENT | SINCE[8]);
  for (const name of ['MovieClip', 'Button'])
    defineStandIns('settings', prototypeNamed(name), { cacheAsBitmap: false }, HIDDEN | SINCE[8]);
};
