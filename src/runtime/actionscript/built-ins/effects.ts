/** The properties by which scripts give an instance effects, a `scrollRect` or a `scale9Grid`. */
import { scrollRectOf, setEffects, setScrollRect } from '../../features/effects/effects';
import { effectsOf, filtersOf, isCached } from '../../features/effects/settings';
import { nineSlice, scale9GridOf, setScale9Grid } from '../../features/nine-slice';
import { BLEND_MODES, type BlendMode } from '../../symbols/effects';
import type { Instance } from '../../timeline/instance';
import { toBoolean, toText } from '../convert';
import { HIDDEN, PERMANENT, SINCE } from '../properties';
import { instanceIn, isMissing, isObject } from '../value';
import { type BuiltIn, define, prototypeNamed } from './define';
import { elementsOf } from './elements';
import { filterIn, objectOfFilter } from './filters';
import { colorOfRgb, make, objectOfRectangle, rectangleOf } from './package';

interface Property {
  readonly classes: readonly string[];
  get(instance: Instance): unknown;
  set(instance: Instance, value: unknown): void;
}

/** By its name or its number. */
export function blendModeOf(value: unknown): BlendMode | undefined {
  if (isMissing(value) || value === 0) return 'normal';
  if (typeof value === 'number') return BLEND_MODES[Math.trunc(value) - 1];
  return BLEND_MODES.find((mode) => mode === toText(value));
}

const PROPERTIES: Readonly<Record<string, Property>> = {
  // Flash gives and takes copies, so a script sets the list again after changing a filter.
  filters: {
    classes: ['MovieClip', 'Button', 'TextField'],
    get: (instance) => filtersOf(instance).map(objectOfFilter),
    set(instance, list) {
      const given = isObject(list) ? elementsOf(list) : [];
      setEffects(instance, { filters: given.flatMap((item) => filterIn(item) ?? []) });
    },
  },
  blendMode: {
    classes: ['MovieClip', 'Button'],
    get: (instance) => effectsOf(instance).blendMode ?? 'normal',
    set(instance, value) {
      const blendMode = blendModeOf(value);
      if (blendMode) setEffects(instance, { blendMode });
    },
  },
  cacheAsBitmap: {
    classes: ['MovieClip', 'Button'],
    get: isCached,
    set: (instance, value) => setEffects(instance, { cacheAsBitmap: toBoolean(value) }),
  },
  opaqueBackground: {
    classes: ['MovieClip'],
    get(instance) {
      const color = effectsOf(instance).opaqueBackground;
      return color && parseInt(color.slice(1, 7), 16);
    },
    set: (instance, rgb) =>
      setEffects(instance, { opaqueBackground: isMissing(rgb) ? undefined : colorOfRgb(rgb, 255) }),
  },
  scrollRect: {
    classes: ['MovieClip'],
    get(instance) {
      const rectangle = scrollRectOf(instance);
      return rectangle && objectOfRectangle(rectangle);
    },
    set: (instance, value) =>
      setScrollRect(instance, isObject(value) ? rectangleOf(value) : undefined),
  },
  scale9Grid: {
    classes: ['MovieClip', 'Button'],
    get(instance) {
      const grid = scale9GridOf(instance);
      return (
        grid &&
        make('Rectangle', grid.left, grid.top, grid.right - grid.left, grid.bottom - grid.top)
      );
    },
    set(instance, value) {
      const { x: left, y: top, width, height } = rectangleOf(value);
      const grid = { left, top, right: left + width, bottom: top + height };
      setScale9Grid(instance, width > 0 && height > 0 ? grid : undefined);
    },
  },
};

export const effectProperties: BuiltIn = ({ movie }) => {
  // It must be there before the instances are, any of which a script may give a grid.
  movie.use(nineSlice);
  for (const [name, property] of Object.entries(PROPERTIES)) {
    const member = {
      get [name](): unknown {
        const instance = instanceIn(this);
        return instance && property.get(instance);
      },
      set [name](value: unknown) {
        const instance = instanceIn(this);
        if (instance) property.set(instance, value);
      },
    };
    for (const owner of property.classes)
      define(prototypeNamed(owner), member, HIDDEN | PERMANENT | SINCE[8]);
  }
};
