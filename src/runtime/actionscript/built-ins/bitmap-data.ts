/** `flash.display.BitmapData`, and the two methods of a clip that show one. It needs `flashPackage`. */
import { penOf } from '../../features/drawing';
import { attachBitmap, bitmapFill } from '../../features/pixels/attach';
import { BitmapData, COMPARISONS, isBitmapSize } from '../../features/pixels/bitmap-data';
import { MOST_OCTAVES } from '../../features/pixels/noise';
import type { Rectangle } from '../../player/rectangle';
import type { Point } from '../../symbols/art';
import { IDENTITY, type Matrix } from '../../symbols/matrix';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { get } from '../objects';
import { SINCE } from '../properties';
import { running } from '../realm';
import { type ScriptObject, bareObject, instanceIn, isMissing, isObject } from '../value';
import { bindBitmap, bitmapIn, isDisposed } from './bitmap-objects';
import { type BuiltIn, define, prototypeNamed } from './define';
import { blendModeOf } from './effects';
import { elementsOf } from './elements';
import { filterIn } from './filters';
import { MATRIX } from './geometry';
import { defineClipMethods } from './movie-clip';
import { definePackaged, numbersOf, objectOfRectangle, pointOf, rectangleOf } from './package';
import { colorTransformIn } from './transform';

/** What Flash returns in place of a result, as Ruffle's authors found. */
const Failure = { call: -1, source: -2, disposed: -3 } as const;
const LONGEST_BEFORE_SWF_10 = 2880;
/** By default, a dissolve takes this many calls. */
const DISSOLVE_CALLS = 30;

type Method = (bitmap: BitmapData, ...args: unknown[]) => unknown;
type Transfer = (
  bitmap: BitmapData,
  place: [BitmapData, Rectangle, Point],
  ...args: unknown[]
) => unknown;

function objectOf(bitmap: BitmapData): ScriptObject {
  return bindBitmap(bareObject(prototypeNamed('BitmapData')), bitmap);
}

function integerOr(usual: number, value: unknown): number {
  return value === undefined ? usual : toInteger(value);
}

function byteOf(value: unknown, usual = 0): number {
  return Math.max(0, Math.min(255, integerOr(usual, value)));
}

function matrixOf(value: unknown): Matrix {
  const matrix = numbersOf(value, MATRIX);
  return isObject(value) && Object.values(matrix).every(Number.isFinite) ? matrix : IDENTITY;
}

function failureOf(source: unknown): number {
  return isDisposed(source) ? Failure.disposed : Failure.source;
}

/** A method whose first arguments are a source, a rectangle of it, and a point to put that at. */
function transfer(method: Transfer): Method {
  return (bitmap, from, rectangle, point, ...args) => {
    const source = bitmapIn(from);
    if (!source) return failureOf(from);
    return method(bitmap, [source, rectangleOf(rectangle), pointOf(point)], ...args);
  };
}

/** Each with the fewest arguments that it takes. One that gives nothing returns 0. */
const METHODS: Readonly<Record<string, readonly [least: number, Method]>> = {
  getPixel: [2, (bitmap, x, y) => bitmap.getPixel(toInteger(x), toInteger(y))],
  getPixel32: [2, (bitmap, x, y) => bitmap.getPixel32(toInteger(x), toInteger(y)) | 0],
  setPixel: [3, (bitmap, x, y, rgb) => bitmap.setPixel(toInteger(x), toInteger(y), toInteger(rgb))],
  setPixel32: [
    3,
    (bitmap, x, y, argb) => bitmap.setPixel32(toInteger(x), toInteger(y), toInteger(argb)),
  ],
  fillRect: [2, (bitmap, area, argb) => bitmap.fillRect(rectangleOf(area), toInteger(argb))],
  floodFill: [
    3,
    (bitmap, x, y, argb) => +bitmap.floodFill(toInteger(x), toInteger(y), toInteger(argb)),
  ],
  scroll: [2, (bitmap, x, y) => bitmap.scroll(toInteger(x), toInteger(y))],
  clone: [0, (bitmap) => objectOf(bitmap.clone())],
  copyPixels: [
    3,
    transfer((bitmap, place, alphas, alphaPoint, ...merges) => {
      const alphaBitmap = bitmapIn(alphas);
      const mergeAlpha = merges.length > 0 ? toBoolean(merges[0]) : alphaBitmap !== undefined;
      bitmap.copyPixels(...place, { alphaBitmap, alphaPoint: pointOf(alphaPoint), mergeAlpha });
    }),
  ],
  copyChannel: [
    5,
    transfer((bitmap, place, from, to) =>
      bitmap.copyChannel(...place, toInteger(from), toInteger(to)),
    ),
  ],
  merge: [
    6,
    transfer((bitmap, place, red, green, blue, alpha) =>
      bitmap.merge(...place, [
        toInteger(red),
        toInteger(green),
        toInteger(blue),
        integerOr(255, alpha),
      ]),
    ),
  ],
  paletteMap: [
    4,
    transfer((bitmap, place, ...tables) => {
      const tableOf = (list: unknown): number[] | undefined =>
        isObject(list) ? elementsOf(list, 0, 256).map(toInteger) : undefined;
      bitmap.paletteMap(...place, tables.slice(0, 4).map(tableOf));
    }),
  ],
  threshold: [
    5,
    transfer((bitmap, place, sign, threshold, color, mask, copySource) => {
      const operation = toText(sign) as keyof typeof COMPARISONS;
      if (!Object.hasOwn(COMPARISONS, operation)) return 0;
      return bitmap.threshold(...place, {
        operation,
        threshold: toInteger(threshold),
        color: toInteger(color),
        mask: integerOr(-1, mask),
        copySource: toBoolean(copySource),
      });
    }),
  ],
  pixelDissolve: [
    3,
    transfer((bitmap, place, seed, count, fill) => {
      const usual = Math.ceil((place[1].width * place[1].height) / DISSOLVE_CALLS);
      return bitmap.pixelDissolve(
        ...place,
        toInteger(seed),
        integerOr(usual, count),
        toInteger(fill),
      );
    }),
  ],
  applyFilter: [
    4,
    transfer((bitmap, place, given) => {
      const filter = filterIn(given);
      return filter ? bitmap.applyFilter(...place, filter) : Failure.call;
    }),
  ],
  generateFilterRect: [
    2,
    (bitmap, area, given) => {
      const filter = filterIn(given);
      return filter
        ? objectOfRectangle(bitmap.generateFilterRect(rectangleOf(area), filter))
        : Failure.call;
    },
  ],
  colorTransform: [
    2,
    (bitmap, area, given) => {
      const color = colorTransformIn(given);
      return color ? bitmap.colorTransform(rectangleOf(area), color) : Failure.call;
    },
  ],
  draw: [
    1,
    (bitmap, from, matrix, color, mode, clip, smooth) => {
      const source = bitmapIn(from) ?? instanceIn(from);
      if (!source) return failureOf(from);
      return bitmap.draw(source, {
        matrix: matrixOf(matrix),
        color: colorTransformIn(color),
        blendMode: blendModeOf(mode),
        clip: isObject(clip) ? rectangleOf(clip) : undefined,
        smooth: toBoolean(smooth),
      });
    },
  ],
  noise: [
    1,
    (bitmap, seed, low, high, channels, grey) =>
      bitmap.noise({
        seed: toInteger(seed),
        low: byteOf(low),
        high: byteOf(high, 255),
        channels: integerOr(7, channels),
        grayScale: toBoolean(grey),
      }),
  ],
  perlinNoise: [
    6,
    (bitmap, baseX, baseY, octaves, seed, stitch, fractal, channels, grey, offsets) =>
      bitmap.perlinNoise({
        base: [toNumber(baseX), toNumber(baseY)],
        octaves: toInteger(octaves),
        seed: toInteger(seed),
        stitch: toBoolean(stitch),
        fractal: toBoolean(fractal),
        channels: integerOr(7, channels),
        grayScale: toBoolean(grey),
        offsets: isObject(offsets) ? elementsOf(offsets, 0, MOST_OCTAVES).map(pointOf) : [],
      }),
  ],
  hitTest: [
    3,
    (bitmap, corner, alpha, other, otherCorner, otherAlpha) => {
      if (!isObject(corner)) return Failure.source;
      if (!isObject(other) || isDisposed(other)) return Failure.disposed;
      const [second, [left, top]] = [
        bitmapIn(other),
        pointOf(corner).map(toInteger) as [number, number],
      ];
      const [x, y] = pointOf(second ? otherCorner : other).map(toInteger) as [number, number];
      const at: Point = [x - left, y - top];
      if (second) return bitmap.hitTestBitmap(second, at, byteOf(alpha), byteOf(otherAlpha));
      if (isMissing(get(other, 'width'))) return bitmap.hitTest(at, Math.max(1, byteOf(alpha)));
      return bitmap.hitTest({ ...rectangleOf(other), x: at[0], y: at[1] }, byteOf(alpha));
    },
  ],
  getColorBoundsRect: [
    2,
    (bitmap, mask, color, isFound = true) =>
      objectOfRectangle(
        bitmap.getColorBoundsRect(toInteger(mask), toInteger(color), toBoolean(isFound)),
      ),
  ],
  compare: [
    1,
    (bitmap, given) => {
      const other = bitmapIn(given);
      if (!other) return Failure.source;
      if (other.width !== bitmap.width) return -3;
      if (other.height !== bitmap.height) return -4;
      const differences = bitmap.compare(other);
      return differences && objectOf(differences);
    },
  ],
};

export const bitmapDataClass: BuiltIn = (realm) => {
  definePackaged('display', 'BitmapData', {
    call(across: unknown, down: unknown, transparent: unknown = true, fill: unknown = -1) {
      const [width, height] = [toInteger(across), toInteger(down)];
      const isAllowed = realm.version >= 10 || Math.max(width, height) <= LONGEST_BEFORE_SWF_10;
      if (isAllowed && isBitmapSize(width, height))
        bindBitmap(this, new BitmapData(width, height, toBoolean(transparent), toInteger(fill)));
    },
    statics: {
      loadBitmap(name: unknown) {
        const { bitmaps = [] } = running.activation.clip.library.definition;
        const found = bitmaps.find((bitmap) => bitmap.name === toText(name));
        return found && objectOf(BitmapData.loadBitmap(found));
      },
    },
    members: {
      get width() {
        return bitmapIn(this)?.width ?? Failure.call;
      },
      get height() {
        return bitmapIn(this)?.height ?? Failure.call;
      },
      get transparent() {
        return bitmapIn(this)?.transparent ?? Failure.call;
      },
      get rectangle() {
        const bitmap = bitmapIn(this);
        return bitmap ? objectOfRectangle(bitmap.rectangle) : Failure.call;
      },
      dispose() {
        const bitmap = bitmapIn(this);
        if (!bitmap) return;
        bitmap.dispose();
        bindBitmap(this, undefined);
      },
    },
  });
  for (const [name, [least, method]] of Object.entries(METHODS)) {
    function onBitmap(this: ScriptObject, ...args: unknown[]): unknown {
      const bitmap = bitmapIn(this);
      return bitmap && args.length >= least ? (method(bitmap, ...args) ?? 0) : Failure.call;
    }
    define(prototypeNamed('BitmapData'), { [name]: onBitmap }, 0);
  }
  defineClipMethods(
    {
      attachBitmap(clip, given, depth, _snapping, smooth) {
        const bitmap = bitmapIn(given);
        if (bitmap && depth !== undefined)
          attachBitmap(clip, bitmap, toInteger(depth), toBoolean(smooth));
      },
      beginBitmapFill(clip, given, matrix, tiled = true, smooth) {
        const bitmap = bitmapIn(given);
        const options = {
          matrix: matrixOf(matrix),
          tiled: toBoolean(tiled),
          smooth: toBoolean(smooth),
        };
        if (bitmap) penOf(clip).beginFill(bitmapFill(clip, bitmap, options));
        else penOf(clip).endFill();
      },
    },
    SINCE[8],
  );
};
