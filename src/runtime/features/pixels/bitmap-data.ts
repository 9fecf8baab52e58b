import type { Rectangle } from '../../player/rectangle';
import { type Point, shape } from '../../symbols/art';
import { type Channels, type ColorTransform, UNCHANGED } from '../../symbols/color';
import type { BlendMode, Filter, Raster } from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';
import { IDENTITY, type Matrix, concat } from '../../symbols/matrix';
import { rect } from '../../symbols/paths';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import type { Bitmap, BitmapFill } from '../bitmaps';
import { paintedBox } from '../effects/extent';
import { onCanvas } from '../repainting/ink';
import { blend, stencil } from './blend';
import { decoded } from './decode';
import { applyFilters, filteredBox, withSources } from './filtering';
import { type Noise, type PerlinNoise, fillWithNoise, fillWithPerlinNoise } from './noise';
import { movedBy, paintInstance } from './paint-instance';
import { paintShape } from './paint-shape';
import {
  areaOf,
  blankRaster,
  boxOf,
  cutOut,
  intersection,
  paste,
  shifted,
  transformColors,
  wholePixels,
  wordsOf,
} from './raster';

/** Make one with `bitmapFill`, which keeps it up to date on the stage. */
export interface BitmapDataFill extends Omit<BitmapFill, 'kind' | 'bitmap'> {
  readonly kind: 'bitmapData';
  readonly bitmap: BitmapData;
}

declare module '../../symbols/art' {
  interface FillKinds {
    bitmapData: BitmapDataFill;
  }
}

export interface DrawOptions {
  readonly matrix?: Matrix;
  readonly color?: ColorTransform;
  readonly blendMode?: BlendMode;
  /** The only part of this bitmap that may change. */
  readonly clip?: Rectangle;
  /** For a source that is a `BitmapData`. */
  readonly smooth?: boolean;
}

export interface CopyOptions {
  /** Lays the source over what is there, and does not replace it. */
  readonly mergeAlpha?: boolean;
  /** Its alpha, from `alphaPoint` on, multiplies the source's. */
  readonly alphaBitmap?: BitmapData;
  readonly alphaPoint?: Point;
}

export const COMPARISONS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
  '==': (a: number, b: number) => a === b,
  '!=': (a: number, b: number) => a !== b,
};

export interface Threshold {
  readonly operation: keyof typeof COMPARISONS;
  readonly threshold: number;
  readonly color?: number;
  readonly mask?: number;
  readonly copySource?: boolean;
}

/** Flash 10's limits. */
const LONGEST_SIDE = 8191;
const MOST_PIXELS = 2 ** 24 - 1;
/** Where red, green, blue and alpha lie in a colour, and their numbers as channels. */
const SHIFTS = [16, 8, 0, 24] as const;
const CHANNELS = [1, 2, 4, 8];

export function isBitmapSize(width: number, height: number): boolean {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE;
  return fits(width) && fits(height) && width * height <= MOST_PIXELS;
}

/**
 * Flash's `BitmapData`: pixels that scripts read and write, with or without a page. A colour is a
 * number, 0xAARRGGBB. As in Flash, one is kept multiplied by its alpha, so a faint one reads back roughly.
 */
export class BitmapData implements Raster {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  /** @internal It rises at every change. */
  revision = 0;
  /** @internal The movies that have shown it. */
  readonly viewers = new Set<Movie>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly transparent = true,
    fill = 0xffffffff,
  ) {
    if (!isBitmapSize(width, height))
      throw new RangeError(`A bitmap cannot be ${width} by ${height} pixels`);
    this.data = blankRaster(width, height).data;
    this.fillRect(this.rectangle, fill);
  }

  /** A copy of a PNG or JPEG whose source is a `data:` URI, as an imported project's are. */
  static loadBitmap(bitmap: Bitmap): BitmapData {
    return copyOf(decoded(bitmap), true);
  }

  get rectangle(): Rectangle {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  clone(): BitmapData {
    return copyOf(this, this.transparent);
  }

  /** Clears it, wherever it is shown. */
  dispose(): void {
    this.data.fill(0);
    this.changed();
  }

  /** 0xRRGGBB. Outside the bitmap it is 0. */
  getPixel(x: number, y: number): number {
    return this.getPixel32(x, y) & 0xffffff;
  }

  getPixel32(x: number, y: number): number {
    return this.holds(x, y) ? colorAt(this, this.indexOf(x, y)) : 0;
  }

  /** The pixel keeps its alpha. */
  setPixel(x: number, y: number, color: number): void {
    this.setPixel32(x, y, (this.getPixel32(x, y) & 0xff000000) | (color & 0xffffff));
  }

  setPixel32(x: number, y: number, color: number): void {
    if (!this.holds(x, y)) return;
    this.store(this.indexOf(x, y), color);
    this.changed();
  }

  fillRect(rectangle: Rectangle, color: number): void {
    const { left, top, right, bottom } = intersection(boundsOf(rectangle), boxOf(this));
    if (left === right || top === bottom) return;
    const [words, first] = [wordsOf(this), this.indexOf(left, top)];
    this.store(first, color);
    for (let y = top; y < bottom; y++)
      words.fill(words[first] as number, this.indexOf(left, y), this.indexOf(right, y));
    this.changed();
  }

  /** Returns whether anything changed. */
  floodFill(x: number, y: number, color: number): boolean {
    if (!this.holds(x, y)) return false;
    const [words, start, { width }] = [wordsOf(this), this.indexOf(x, y), this];
    const old = words[start];
    this.setPixel32(x, y, color);
    const fresh = words[start] as number;
    const pending = fresh === old ? [] : [start];
    const spreadTo = (index: number): void => {
      if (words[index] !== old) return;
      words[index] = fresh;
      pending.push(index);
    };
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      if (index % width > 0) spreadTo(index - 1);
      if (index % width < width - 1) spreadTo(index + 1);
      spreadTo(index - width);
      spreadTo(index + width);
    }
    return fresh !== old;
  }

  /** What it uncovers stays as it was. */
  scroll(x: number, y: number): void {
    paste(this, cutOut(this, boxOf(this)), Math.trunc(x), Math.trunc(y));
    this.changed();
  }

  copyPixels(source: BitmapData, from: Rectangle, to: Point, options: CopyOptions = {}): void {
    const { alphaBitmap, alphaPoint: [alphaX, alphaY] = [0, 0] } = options;
    const { box, x, y } = this.overlapWith(source, from, to);
    const isAsItIs =
      source !== this && !alphaBitmap && areaOf(box) === source.width * source.height;
    const piece = isAsItIs ? source : cutOut(source, box);
    if (alphaBitmap?.transparent) {
      const alphaBox = shifted(box, Math.trunc(alphaX - from.x), Math.trunc(alphaY - from.y));
      stencil(piece, cutOut(alphaBitmap, alphaBox));
    }
    const isSolid = !source.transparent && !alphaBitmap;
    if (isSolid || (this.transparent && !options.mergeAlpha)) paste(this, piece, x, y);
    else blend(this, piece, x, y, 'normal');
    this.changed();
  }

  /** Channels are 1 for red, 2 for green, 4 for blue and 8 for alpha. */
  copyChannel(
    source: BitmapData,
    from: Rectangle,
    to: Point,
    fromChannel: number,
    toChannel: number,
  ): void {
    const [out, into] = [fromChannel, toChannel].map((one) => SHIFTS[CHANNELS.indexOf(one)]);
    if (into === undefined) return;
    this.combine(source, from, to, (theirs, ours) => {
      const value = out === undefined ? 0 : (theirs >>> out) & 255;
      return (ours & ~(255 << into)) | (value << into);
    });
  }

  /** `shares` says how much of the source each channel takes, from 0 to 256. */
  merge(source: BitmapData, from: Rectangle, to: Point, shares: Channels): void {
    this.combine(source, from, to, (theirs, ours) =>
      SHIFTS.reduce<number>((color, shift, channel) => {
        const share = Math.max(0, Math.min(256, shares[channel] ?? 0));
        const sum = ((theirs >>> shift) & 255) * share + ((ours >>> shift) & 255) * (256 - share);
        return color | ((sum >> 8) << shift);
      }, 0),
    );
  }

  /** Each colour is the sum of what its red, green, blue and alpha find in four tables. One with no table is copied. */
  paletteMap(
    source: BitmapData,
    from: Rectangle,
    to: Point,
    tables: readonly (readonly number[] | undefined)[],
  ): void {
    this.combine(source, from, to, (theirs) =>
      SHIFTS.reduce<number>((sum, shift, channel) => {
        const [table, value] = [tables[channel], (theirs >>> shift) & 255];
        return sum + (table ? (table[value] ?? 0) : value << shift);
      }, 0),
    );
  }

  /** Colours each pixel whose source passes a test, and returns how many did. */
  threshold(source: BitmapData, from: Rectangle, to: Point, test: Threshold): number {
    const { operation, threshold, color = 0, mask = 0xffffffff, copySource } = test;
    let count = 0;
    this.combine(source, from, to, (theirs) => {
      if (!COMPARISONS[operation]((theirs & mask) >>> 0, (threshold & mask) >>> 0))
        return copySource ? theirs : undefined;
      count++;
      return color;
    });
    return count;
  }

  /**
   * Copies some scattered pixels, or fills them if the source is this bitmap. It returns the seed with
   * which to go on to others. Their order is not Flash's.
   */
  pixelDissolve(
    source: BitmapData,
    from: Rectangle,
    to: Point,
    seed: number,
    count: number,
    fill = 0,
  ): number {
    const { box, x, y } = this.overlapWith(source, from, to);
    const [area, width] = [areaOf(box), box.right - box.left];
    const bits = Math.ceil(Math.log2(Math.max(2, area)));
    const last = 2 ** bits - 1;
    let step = seed & last;
    for (let left = Math.min(count, area); left > 0;) {
      // Each of these takes every number up to `last` to another, so none comes twice.
      let index = Math.imul((step = (step + 1) & last), 0x9e3779b1) & last;
      index = Math.imul(index ^ (index >> Math.ceil(bits / 2)), 0x85ebca6b) & last;
      index ^= index >> Math.ceil(bits / 2);
      if (index >= area) continue;
      const [column, row] = [index % width, Math.floor(index / width)];
      const color = source === this ? fill : source.getPixel32(box.left + column, box.top + row);
      this.setPixel32(x + column, y + row, color);
      left--;
    }
    return step;
  }

  colorTransform(rectangle: Rectangle, color: ColorTransform): void {
    const box = intersection(boundsOf(rectangle), boxOf(this));
    const piece = cutOut(this, box);
    const { multiply, add } = color;
    const solid: ColorTransform = {
      multiply: [multiply[0], multiply[1], multiply[2], 1],
      add: [add[0], add[1], add[2], 0],
    };
    transformColors(piece, this.transparent ? color : solid);
    this.replace(piece, box.left, box.top);
  }

  /** The part that `applyFilter` changes: the rectangle, and as far round it as the filter spreads. */
  generateFilterRect(rectangle: Rectangle, filter: Filter): Rectangle {
    const box = filteredBox(boundsOf(rectangle), filter.kind === 'convolution' ? [] : [filter], 1);
    return rectangleOf(this.transparent ? box : intersection(box, boxOf(this)));
  }

  applyFilter(source: BitmapData, from: Rectangle, to: Point, filter: Filter): void {
    const asked = intersection(boundsOf(from), boxOf(source));
    if (areaOf(asked) === 0) return;
    const spread = boundsOf(source.generateFilterRect(rectangleOf(asked), filter));
    const box = intersection(spread, withSources(asked, [filter], 1));
    const piece = cutOut(source, box);
    applyFilters(piece, [filter], 1, [asked.left - box.left, asked.top - box.top]);
    this.replace(
      piece,
      box.left + Math.trunc(to[0] - from.x),
      box.top + Math.trunc(to[1] - from.y),
    );
  }

  /** Draws another bitmap, or an instance as it is in its own coordinates, untinted, with its filters. */
  draw(source: BitmapData | Instance, options: DrawOptions = {}): void {
    const { matrix = IDENTITY, color = UNCHANGED, blendMode = 'normal', smooth } = options;
    const isBitmap = source instanceof BitmapData;
    const toThis = concat(matrix, (!isBitmap && source.scrolling?.shift(IDENTITY)) || IDENTITY);
    const reach = isBitmap ? onCanvas(boxOf(source), toThis) : paintedBox(source, toThis, 1);
    const allowed = intersection(boundsOf(options.clip ?? this.rectangle), boxOf(this));
    const box = intersection(wholePixels(reach), allowed);
    if (areaOf(box) === 0) return;
    // The source may show this very bitmap, so it is painted on a copy.
    const piece = cutOut(this, box);
    const toPiece = movedBy(toThis, -box.left, -box.top);
    const { a, b, c, d, tx, ty } = toPiece;
    const isShift = a === 1 && b === 0 && c === 0 && d === 1 && tx % 1 === 0 && ty % 1 === 0;
    if (isBitmap && isShift && color === UNCHANGED) blend(piece, source, tx, ty, blendMode);
    else if (isBitmap) {
      const layer = blendMode === 'normal' ? piece : blankRaster(piece.width, piece.height);
      const fill = { kind: 'bitmapData', bitmap: source, smooth } as const;
      paintShape(layer, shape(rect(0, 0, source.width, source.height), fill), toPiece, color);
      if (layer !== piece) blend(piece, layer, 0, 0, blendMode);
    } else paintInstance(piece, source, toPiece, color, blendMode);
    this.replace(piece, box.left, box.top);
  }

  noise(noise: Noise): void {
    fillWithNoise(this, noise, this.transparent);
    this.changed();
  }

  perlinNoise(noise: PerlinNoise): void {
    fillWithPerlinNoise(this, noise, this.transparent);
    this.changed();
  }

  /** Whether a point or a rectangle of it has a pixel with at least this alpha. */
  hitTest(place: Point | Rectangle, alpha = 1): boolean {
    const area = 'width' in place ? place : { x: place[0], y: place[1], width: 1, height: 1 };
    const { data } = cutOut(this, intersection(boundsOf(area), boxOf(this)));
    return data.some((value, at) => at % 4 === 3 && value >= alpha);
  }

  /** Whether it and another, whose corner lies at a point of this one, have such pixels in one place. */
  hitTestBitmap(other: BitmapData, at: Point, alpha = 1, otherAlpha = 1): boolean {
    const { box, x, y } = this.overlapWith(other, other.rectangle, at);
    const ours = cutOut(this, shifted(box, x - box.left, y - box.top)).data;
    const isHit = (value: number, index: number): boolean =>
      index % 4 === 3 && value >= otherAlpha && (ours[index] as number) >= alpha;
    return cutOut(other, box).data.some(isHit);
  }

  /** The box round the pixels that have a colour under a mask, or with `isFound` false, those that have not. */
  getColorBoundsRect(mask: number, color: number, isFound = true): Rectangle {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    const ignored = this.transparent ? 0 : 0xff000000;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const isColor = ((this.getPixel32(x, y) & mask) | ignored) === (color | ignored);
        if (isColor !== isFound) continue;
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
        [top, bottom] = [Math.min(top, y), y + 1];
      }
    }
    return rectangleOf(right > 0 ? { left, top, right, bottom } : boxOf({ width: 0, height: 0 }));
  }

  /** The differences from a bitmap of the same size, if there are any: in colour, or else in alpha. */
  compare(other: BitmapData): BitmapData | undefined {
    const result = new BitmapData(this.width, this.height, true, 0);
    let isSame = true;
    for (let index = 0; index < this.width * this.height; index++) {
      const [ours, theirs] = [colorAt(this, index), colorAt(other, index)];
      if (ours === theirs) continue;
      const gap = (shift: number): number =>
        (((ours >>> shift) - (theirs >>> shift)) & 255) << shift;
      const color = gap(16) | gap(8) | gap(0);
      result.store(index, color ? color | 0xff000000 : gap(24) | 0xffffff);
      isSame = false;
    }
    return isSame ? undefined : result;
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  private indexOf(x: number, y: number): number {
    return Math.trunc(y) * this.width + Math.trunc(x);
  }

  private store(index: number, color: number): void {
    const alpha = this.transparent ? color >>> 24 : 255;
    this.data[4 * index] = (((color >> 16) & 255) * alpha) / 255;
    this.data[4 * index + 1] = (((color >> 8) & 255) * alpha) / 255;
    this.data[4 * index + 2] = ((color & 255) * alpha) / 255;
    this.data[4 * index + 3] = alpha;
  }

  private replace(piece: Raster, x: number, y: number): void {
    if (!this.transparent) for (let at = 3; at < piece.data.length; at += 4) piece.data[at] = 255;
    paste(this, piece, x, y);
    this.changed();
  }

  /** The part of a source's rectangle that is in both bitmaps, and where its corner lands in this one. */
  private overlapWith(
    source: Raster,
    from: Rectangle,
    to: Point,
  ): { box: Bounds; x: number; y: number } {
    const asked = boundsOf(from);
    const [dx, dy] = [Math.trunc(to[0]) - asked.left, Math.trunc(to[1]) - asked.top];
    const box = intersection(intersection(asked, boxOf(source)), shifted(boxOf(this), -dx, -dy));
    return { box, x: box.left + dx, y: box.top + dy };
  }

  /** Gives each pixel a colour made from the source's and its own, unless that is undefined. */
  private combine(
    source: BitmapData,
    from: Rectangle,
    to: Point,
    mix: (theirs: number, ours: number) => number | undefined,
  ): void {
    const { box, x, y } = this.overlapWith(source, from, to);
    const piece = cutOut(source, box);
    for (let at = 0; at < piece.width * piece.height; at++) {
      const index = this.indexOf(x + (at % piece.width), y + at / piece.width);
      const color = mix(colorAt(piece, at), colorAt(this, index));
      if (color !== undefined) this.store(index, color);
    }
    this.changed();
  }

  private changed(): void {
    this.revision++;
    for (const movie of this.viewers) movie.noteChange();
  }
}

function copyOf({ width, height, data }: Raster, transparent: boolean): BitmapData {
  const copy = new BitmapData(width, height, transparent);
  copy.data.set(data);
  return copy;
}

function colorAt({ data }: Raster, index: number): number {
  const alpha = data[4 * index + 3] ?? 0;
  if (alpha === 0) return 0;
  let color = alpha;
  for (let at = 4 * index; at < 4 * index + 3; at++)
    color = (color << 8) | Math.min(255, Math.round(((data[at] as number) * 255) / alpha));
  return color >>> 0;
}

function boundsOf({ x, y, width, height }: Rectangle): Bounds {
  const [left, top] = [x | 0, y | 0];
  return { left, top, right: left + (width | 0), bottom: top + (height | 0) };
}

function rectangleOf({ left, top, right, bottom }: Bounds): Rectangle {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
