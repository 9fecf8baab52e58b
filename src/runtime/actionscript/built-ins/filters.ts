/** `flash.filters`. A script's filter is an object of plain fields, which are read when it is applied. */
import * as filters from '../../features/effects/filters';
import type { Color, Stops } from '../../symbols/art';
import { channelsOf } from '../../symbols/color';
import type { Filter } from '../../symbols/effects';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { get } from '../objects';
import { type ScriptObject, bareObject, isMissing, isObject, prototypeOf } from '../value';
import { bitmapIn, objectOfBitmap } from './bitmap-objects';
import { type BuiltIn, adopt, prototypeNamed } from './define';
import { elementsOf, lengthOf } from './elements';
import { colorOfRgb, definePackaged, make, pointOf, setAll } from './package';

type Settings = Record<string, unknown>;

/** One of a filter's settings, and the fields in which a script sees it. */
interface Setting {
  readonly fields: readonly string[];
  read(object: unknown): Settings;
  show(filter: Settings): unknown[];
}

const MOST_STOPS = 16;
const LARGEST_MATRIX = 15;

function within(value: unknown, most: number): number {
  return Math.max(0, Math.min(most, toNumber(value))) || 0;
}

function listOf(list: unknown, most: number): unknown[] {
  return isObject(list) ? elementsOf(list, 0, Math.min(most, lengthOf(list))) : [];
}

function rgbOf(color: Color): number {
  return parseInt(color.slice(1, 7), 16);
}

function alphaOf(color: Color): number {
  return channelsOf(color)[3] / 255;
}

function colorWith(rgb: unknown, alpha: unknown): Color {
  return colorOfRgb(rgb, within(alpha, 1) * 255);
}

function plain(name: string, convert: (value: unknown) => unknown): Setting {
  return {
    fields: [name],
    read: (object) => ({ [name]: convert(get(object, name)) }),
    show: (filter) => [adopt(filter[name])],
  };
}

const finite = (value: unknown): number => (Number.isFinite(toNumber(value)) ? toNumber(value) : 0);
const number = (name: string): Setting => plain(name, finite);
const upTo = (name: string, most: number): Setting => plain(name, (value) => within(value, most));
const count = (name: string, most: number): Setting =>
  plain(name, (value) => Math.floor(within(value, most)));
const flag = (name: string): Setting => plain(name, toBoolean);
const matrix = (most: number): Setting => plain('matrix', (list) => listOf(list, most).map(finite));

/** Any other word means the last. */
function oneOf(name: string, ...words: string[]): Setting {
  return plain(name, (value) => words.find((word) => word === toText(value)) ?? words.at(-1));
}

function color(name: string, rgb = name, alpha = 'alpha'): Setting {
  return {
    fields: [rgb, alpha],
    read: (object) => ({ [name]: colorWith(get(object, rgb), get(object, alpha)) }),
    show: (filter) => [rgbOf(filter[name] as Color), alphaOf(filter[name] as Color)],
  };
}

const STOPS: Setting = {
  fields: ['colors', 'alphas', 'ratios'],
  read(object) {
    const [colors = [], alphas = [], ratios = []] = this.fields.map((name) =>
      listOf(get(object, name), MOST_STOPS),
    );
    const stop = (rgb: unknown, at: number): Stops[number] => [
      Math.floor(within(ratios[at], 255)) / 255,
      colorWith(rgb, alphas[at] ?? 1),
    ];
    return { stops: colors.map(stop) };
  },
  show(filter) {
    const stops = filter.stops as Stops;
    return [
      stops.map(([, stop]) => rgbOf(stop)),
      stops.map(([, stop]) => alphaOf(stop)),
      stops.map(([offset]) => Math.round(offset * 255)),
    ].map(adopt);
  },
};

const MAP: Setting = {
  fields: ['mapBitmap', 'mapPoint'],
  read: (object) => ({
    map: bitmapIn(get(object, 'mapBitmap')),
    mapPoint: pointOf(get(object, 'mapPoint')),
  }),
  show: ({ map, mapPoint }) => [objectOfBitmap(map), make('Point', ...(mapPoint as number[]))],
};

const SIZE = [upTo('blurX', 255), upTo('blurY', 255)];
const QUALITY = count('quality', 15);
const SHADING = [...SIZE, upTo('strength', 255), QUALITY];
const CAST = [number('distance'), number('angle')];
const GLOW = [color('color'), ...SHADING, flag('inner'), flag('knockout')];
const EDGING = [...SHADING, oneOf('type', 'inner', 'outer', 'full'), flag('knockout')];

/** Each filter's settings, in the order of its constructor's arguments. */
const SETTINGS: Readonly<Record<Filter['kind'], readonly Setting[]>> = {
  blur: [...SIZE, QUALITY],
  glow: GLOW,
  dropShadow: [...CAST, ...GLOW, flag('hideObject')],
  bevel: [
    ...CAST,
    color('highlight', 'highlightColor', 'highlightAlpha'),
    color('shadow', 'shadowColor', 'shadowAlpha'),
    ...EDGING,
  ],
  gradientGlow: [...CAST, STOPS, ...EDGING],
  gradientBevel: [...CAST, STOPS, ...EDGING],
  colorMatrix: [matrix(20)],
  convolution: [
    ...[count('matrixX', LARGEST_MATRIX), count('matrixY', LARGEST_MATRIX)],
    ...[matrix(LARGEST_MATRIX ** 2), number('divisor'), number('bias')],
    ...[flag('preserveAlpha'), flag('clamp'), color('color')],
  ],
  displacementMap: [
    ...[MAP, plain('componentX', toInteger), plain('componentY', toInteger)],
    ...[number('scaleX'), number('scaleY')],
    ...[oneOf('mode', 'clamp', 'ignore', 'color', 'wrap'), color('color')],
  ],
};

const kinds = new WeakMap<object, Filter['kind']>();

function classNameOf(kind: Filter['kind']): string {
  return `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Filter`;
}

/** Gives an object a filter's fields. Any that are `given`, in their order, stand in for the filter's. */
function become(object: ScriptObject, filter: Filter, given: readonly unknown[] = []): void {
  const settings = SETTINGS[filter.kind];
  const values = settings.flatMap((setting) => setting.show({ ...filter }));
  const names = settings.flatMap(({ fields }) => fields);
  const valueAt = (at: number): unknown => (isMissing(given[at]) ? values[at] : given[at]);
  kinds.set(object, filter.kind);
  setAll(object, Object.fromEntries(names.map((name, at) => [name, valueAt(at)])));
}

export function isFilter(value: object): boolean {
  return kinds.has(value);
}

/** Undefined for anything but a filter. */
export function filterIn(value: unknown): Filter | undefined {
  const kind = isObject(value) ? kinds.get(value) : undefined;
  if (!kind) return undefined;
  return Object.assign({ kind }, ...SETTINGS[kind].map((setting) => setting.read(value))) as Filter;
}

export function objectOfFilter(filter: Filter): ScriptObject {
  const object = bareObject(prototypeNamed(classNameOf(filter.kind)));
  become(object, filter);
  return object;
}

export const filterClasses: BuiltIn = () => {
  definePackaged('filters', 'BitmapFilter', {
    members: {
      clone() {
        const [copy, filter] = [bareObject(prototypeOf(this)), filterIn(this)];
        if (filter) become(copy, filter);
        return filter && copy;
      },
    },
  });
  for (const kind of Object.keys(SETTINGS) as Filter['kind'][]) {
    definePackaged('filters', classNameOf(kind), {
      extends: 'BitmapFilter',
      call(...args: unknown[]) {
        become(this, filters[kind](), args);
      },
    });
  }
};
