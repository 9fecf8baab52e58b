import type { Bitmap as Picture } from '../../features/bitmaps';
import { BitmapData as Pixels, COMPARISONS, isBitmapSize } from '../../features/pixels/bitmap-data';
import { MOST_OCTAVES } from '../../features/pixels/noise';
import type { Point as Place } from '../../symbols/art';
import { BLEND_MODES } from '../../symbols/effects';
import type { Rectangle as Area } from '../../player/rectangle';
import * as api from '../api';
import { areaOf, placeOf, rectangleOf, termsOf, tintingOf } from '../engine/conversions';
import { runningEngine } from '../engine/engine';
import { PEER } from '../engine/peer';
import { oneOf, outOfBounds } from '../engine/refusals';
import { type BitmapFilter, TO_FILTER } from '../filters/filters';
import type { ColorTransform } from '../geom/color-transform';
import type { Matrix } from '../geom/matrix';
import { Point } from '../geom/point';
import { Rectangle } from '../geom/rectangle';
import {
  type Value,
  type ScriptObject,
  type int,
  uint,
  defineClass,
  numbered,
  required,
  running,
  get,
  cast,
  ArgumentError,
} from '../language';
import { type Vector, toVector, UintClass } from '../top-level';
import { ByteArray } from '../utils/byte-array';
import { DisplayObject, type IBitmapDrawable } from './display-object';
import { PIXELS } from './pixels';

const OPERATIONS = Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[];

/** A colour is a number, 0xAARRGGBB. */
export class BitmapData implements IBitmapDrawable {
  static {
    defineClass(this, api.BitmapData);
  }

  /** A picture is decoded when its pixels are first asked for. Once disposed of, it has neither. */
  #source: Pixels | Picture | undefined;

  /** A class that is linked to a picture has that picture, whatever size is given. */
  constructor(
    width: int = 0,
    height: int = 0,
    transparent: boolean = true,
    fillColor: uint = 0xffffffff,
  ) {
    this.#source =
      new.target === BitmapData ? undefined : runningEngine().linkage.of(new.target)?.bitmap;
    if (this.#source) return;
    if (!isBitmapSize(width, height)) throw invalid();
    this.#source = new Pixels(width, height, transparent, fillColor);
  }

  /** @internal */
  static of(source: Pixels | Picture): BitmapData {
    const made = new BitmapData(1, 1);
    made.#source = source;
    return made;
  }

  /** @internal */
  get [PIXELS](): Pixels {
    const source = this.#live;
    if (source instanceof Pixels) return source;
    running.movie.noteChange();
    return (this.#source = Pixels.loadBitmap(source));
  }

  /** @internal */
  get source(): Pixels | Picture | undefined {
    return this.#source;
  }

  get width(): int {
    return this.#live.width;
  }

  get height(): int {
    return this.#live.height;
  }

  get transparent(): boolean {
    return this[PIXELS].transparent;
  }

  get rect(): Rectangle {
    return new Rectangle(0, 0, this.width, this.height);
  }

  clone(): BitmapData {
    const source = this.#live;
    return BitmapData.of(source instanceof Pixels ? source.clone() : source);
  }

  dispose(): void {
    if (this.#source instanceof Pixels) this.#source.dispose();
    this.#source = undefined;
    running.movie.willChange();
  }

  /** Nothing is drawn while a script runs, so there is nothing to hold back. */
  lock(): void {}

  unlock(_changeRect: Rectangle | null = null): void {}

  getPixel(x: int, y: int): uint {
    return this[PIXELS].getPixel(x, y);
  }

  getPixel32(x: int, y: int): uint {
    return this[PIXELS].getPixel32(x, y);
  }

  setPixel(x: int, y: int, color: uint): void {
    this[PIXELS].setPixel(x, y, color);
  }

  setPixel32(x: int, y: int, color: uint): void {
    this[PIXELS].setPixel32(x, y, color);
  }

  getPixels(rect: Rectangle): ByteArray {
    const bytes = new ByteArray();
    this.#eachIn(rect, (x, y) => bytes.writeUnsignedInt(this[PIXELS].getPixel32(x, y)));
    return bytes;
  }

  setPixels(rect: Rectangle, bytes: ByteArray): void {
    required(bytes, 'inputByteArray');
    this.#eachIn(rect, (x, y) => this[PIXELS].setPixel32(x, y, bytes.readUnsignedInt()));
  }

  getVector(rect: Rectangle): Vector<uint> {
    const colors: number[] = [];
    this.#eachIn(rect, (x, y) => colors.push(this[PIXELS].getPixel32(x, y)));
    return toVector(UintClass, colors);
  }

  setVector(rect: Rectangle, colors: Vector<uint>): void {
    let at = 0;
    this.#eachIn(rect, (x, y) => {
      if (at >= required(colors, 'inputVector').length) throw outOfBounds();
      this[PIXELS].setPixel32(x, y, colors[at++] as number);
    });
  }

  fillRect(rect: Rectangle, color: uint): void {
    this[PIXELS].fillRect(areaOf(rect, 'rect'), color);
  }

  floodFill(x: int, y: int, color: uint): void {
    this[PIXELS].floodFill(x, y, color);
  }

  scroll(x: int, y: int): void {
    this[PIXELS].scroll(x, y);
  }

  draw(
    source: IBitmapDrawable,
    matrix: Matrix | null = null,
    colorTransform: ColorTransform | null = null,
    blendMode: string | null = null,
    clipRect: Rectangle | null = null,
    smoothing: boolean = false,
  ): void {
    const drawn =
      required(source, 'source') instanceof DisplayObject
        ? (source as DisplayObject)[PEER].instance
        : cast(source, BitmapData)[PIXELS];
    this[PIXELS].draw(drawn, {
      matrix: matrix ? termsOf(matrix) : undefined,
      color: colorTransform ? tintingOf(colorTransform) : undefined,
      blendMode: oneOf(BLEND_MODES, blendMode ?? 'normal', 'blendMode'),
      clip: clipRect ? areaOf(clipRect, 'clipRect') : undefined,
      smooth: smoothing,
    });
  }

  copyPixels(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    alphaBitmapData: BitmapData | null = null,
    alphaPoint: Point | null = null,
    mergeAlpha: boolean = false,
  ): void {
    this[PIXELS].copyPixels(...transfer(source, sourceRect, destPoint), {
      mergeAlpha,
      alphaBitmap: alphaBitmapData?.[PIXELS],
      alphaPoint: alphaPoint ? placeOf(alphaPoint, 'alphaPoint') : undefined,
    });
  }

  copyChannel(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    sourceChannel: uint,
    destChannel: uint,
  ): void {
    this[PIXELS].copyChannel(
      ...transfer(source, sourceRect, destPoint),
      sourceChannel,
      destChannel,
    );
  }

  merge(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    red: uint,
    green: uint,
    blue: uint,
    alpha: uint,
  ): void {
    this[PIXELS].merge(...transfer(source, sourceRect, destPoint), [red, green, blue, alpha]);
  }

  paletteMap(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    reds: Value[] | null = null,
    greens: Value[] | null = null,
    blues: Value[] | null = null,
    alphas: Value[] | null = null,
  ): void {
    const tables = [reds, greens, blues, alphas].map((table) => table?.slice(0, 256).map(uint));
    this[PIXELS].paletteMap(...transfer(source, sourceRect, destPoint), tables);
  }

  threshold(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    operation: string,
    threshold: uint,
    color: uint = 0,
    mask: uint = 0xffffffff,
    copySource: boolean = false,
  ): uint {
    const test = {
      operation: oneOf(OPERATIONS, operation, 'operation'),
      threshold,
      color,
      mask,
      copySource,
    };
    return this[PIXELS].threshold(...transfer(source, sourceRect, destPoint), test);
  }

  pixelDissolve(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    randomSeed: int = 0,
    numPixels: int = 0,
    fillColor: uint = 0,
  ): int {
    return this[PIXELS].pixelDissolve(
      ...transfer(source, sourceRect, destPoint),
      randomSeed,
      numPixels,
      fillColor,
    );
  }

  applyFilter(
    source: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    filter: BitmapFilter,
  ): void {
    this[PIXELS].applyFilter(
      ...transfer(source, sourceRect, destPoint),
      required(filter, 'filter')[TO_FILTER](),
    );
  }

  generateFilterRect(sourceRect: Rectangle, filter: BitmapFilter): Rectangle {
    const area = areaOf(sourceRect, 'sourceRect');
    return rectangleOf(
      this[PIXELS].generateFilterRect(area, required(filter, 'filter')[TO_FILTER]()),
    );
  }

  colorTransform(rect: Rectangle, colorTransform: ColorTransform): void {
    this[PIXELS].colorTransform(
      areaOf(rect, 'rect'),
      tintingOf(required(colorTransform, 'colorTransform')),
    );
  }

  getColorBoundsRect(mask: uint, color: uint, findColor: boolean = true): Rectangle {
    return rectangleOf(this[PIXELS].getColorBoundsRect(mask, color, findColor));
  }

  /** 0 if they are the same, -3 or -4 if their widths or heights differ, or else a bitmap of the differences. */
  compare(other: BitmapData): ScriptObject {
    const [ours, theirs] = [this[PIXELS], required(other, 'otherBitmapData')[PIXELS]];
    if (ours.width !== theirs.width) return -3;
    if (ours.height !== theirs.height) return -4;
    const differences = ours.compare(theirs);
    return differences ? BitmapData.of(differences) : 0;
  }

  /** The second object is a `Point`, a `Rectangle`, a `Bitmap` or a `BitmapData`. */
  hitTest(
    firstPoint: Point,
    firstAlphaThreshold: uint,
    secondObject: ScriptObject,
    secondPoint: Point | null = null,
    secondAlphaThreshold: uint = 1,
  ): boolean {
    const [left, top] = placeOf(firstPoint, 'firstPoint');
    const from = ({ x, y }: Point | Rectangle): Place => [
      Math.trunc(x) - Math.trunc(left),
      Math.trunc(y) - Math.trunc(top),
    ];
    const [second, alpha]: [unknown, number] = [
      required<unknown>(secondObject, 'secondObject'),
      Math.max(firstAlphaThreshold, 1),
    ];
    if (second instanceof Point) return this[PIXELS].hitTest(from(second), alpha);
    if (second instanceof Rectangle) {
      const [x, y] = from(second);
      return this[PIXELS].hitTest({ ...areaOf(second, 'secondObject'), x, y }, alpha);
    }
    const other = cast(
      second instanceof DisplayObject ? get(second, 'bitmapData') : second,
      BitmapData,
    );
    const at = from(required(secondPoint, 'secondBitmapDataPoint'));
    return this[PIXELS].hitTestBitmap(other[PIXELS], at, alpha, Math.max(secondAlphaThreshold, 1));
  }

  noise(
    seed: int,
    low: uint = 0,
    high: uint = 255,
    channels: uint = 7,
    grayScale: boolean = false,
  ): void {
    this[PIXELS].noise({ seed, low, high, channels, grayScale });
  }

  perlinNoise(
    baseX: number,
    baseY: number,
    octaves: uint,
    seed: int,
    stitch: boolean,
    fractal: boolean,
    channels: uint = 7,
    grayScale: boolean = false,
    offsets: Value[] | null = null,
  ): void {
    const shifts = offsets
      ?.slice(0, MOST_OCTAVES)
      .map((one): Place => (one instanceof Point ? [one.x, one.y] : [0, 0]));
    this[PIXELS].perlinNoise({
      base: [baseX, baseY],
      octaves,
      seed,
      stitch,
      fractal,
      channels,
      grayScale,
      offsets: shifts,
    });
  }

  get #live(): Pixels | Picture {
    if (this.#source) return this.#source;
    throw invalid();
  }

  #eachIn(rect: Rectangle, visit: (x: number, y: number) => void): void {
    const { x: left, y: top, width, height } = areaOf(rect, 'rect');
    const [right, bottom] = [
      Math.min(Math.trunc(left + width), this.#live.width),
      Math.min(Math.trunc(top + height), this.#live.height),
    ];
    for (let y = Math.max(0, Math.trunc(top)); y < bottom; y++)
      for (let x = Math.max(0, Math.trunc(left)); x < right; x++) visit(x, y);
  }
}

function transfer(source: BitmapData, from: Rectangle, to: Point): [Pixels, Area, Place] {
  return [
    required(source, 'sourceBitmapData')[PIXELS],
    areaOf(from, 'sourceRect'),
    placeOf(to, 'destPoint'),
  ];
}

function invalid(): ArgumentError {
  return numbered(ArgumentError, 2015, 'Invalid BitmapData.');
}
