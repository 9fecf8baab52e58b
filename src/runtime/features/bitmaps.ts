import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import { type Art, type Fill, type Shape, shape } from '../symbols/art';
import { type ColorTransform, UNCHANGED } from '../symbols/color';
import type { Feature } from '../timeline/feature';
import { IDENTITY, type Matrix, concat } from '../symbols/matrix';
import { rect } from '../symbols/paths';
import { type LibrarySymbol, type Stage, libraryOf } from '../symbols/symbol';
import {
  type PictureFile,
  type Pixels,
  copied,
  loadPicture,
  padded,
  tinted,
} from './bitmap-pixels';
import { DecodedBitmaps } from './decoded-bitmaps';
import { onEachStage } from './loading/arrivals';

export interface Bitmap {
  readonly name: string;
  /** A file of another size is stretched to this one. */
  readonly width: number;
  readonly height: number;
  /** The address of a PNG, JPEG or GIF. */
  readonly source: string;
  /** For a JPEG with alpha: a PNG that holds the alpha. The JPEG's colours are then premultiplied. */
  readonly alpha?: string;
}

export interface BitmapFill {
  readonly kind: 'bitmap';
  readonly bitmap: Bitmap;
  /** From the bitmap's pixels to the shape's. */
  readonly matrix?: Matrix;
  readonly tiled?: boolean;
  readonly smooth?: boolean;
}

declare module '../symbols/art' {
  interface FillKinds {
    bitmap: BitmapFill;
  }
}

declare module '../symbols/symbol' {
  interface Stage {
    /** Those that `BitmapData.loadBitmap` finds by name. */
    readonly bitmaps?: readonly Bitmap[];
  }
}

/** A tint costs a copy of the pixels, so only the latest few of a bitmap are kept. */
const TINTS_KEPT = 8;
const UNPADDED: Matrix = { ...IDENTITY, tx: -1, ty: -1 };
/**
 * How far a fill that is not smoothed is moved, in the shape's pixels. Where the middle of a pixel falls
 * just between two of the bitmap's, a rounding error would choose, and differently in each patch.
 */
export const BITMAP_NUDGE = 1 / 128;

/** A whole bitmap as art, with its top left corner at a point. */
export function picture(bitmap: Bitmap, x = 0, y = 0): Shape {
  const matrix = { ...IDENTITY, tx: x, ty: y };
  return shape(rect(x, y, bitmap.width, bitmap.height), {
    kind: 'bitmap',
    bitmap,
    matrix,
    smooth: true,
  });
}

const shared = new Map<string, Bitmap[]>();

/** The first bitmap that was like this one, so that the shapes of many SVG files decode a picture once. */
export function sharedBitmap(bitmap: Bitmap): Bitmap {
  const { width, height, source, alpha } = bitmap;
  const alike = shared.get(source) ?? [];
  const known = alike.find(
    (one) => one.width === width && one.height === height && one.alpha === alpha,
  );
  if (!known) shared.set(source, [...alike, bitmap]);
  return known ?? bitmap;
}

/** A bitmap's pixels, and the patterns that have been made of them. */
export interface Patterns {
  readonly pixels: Pixels;
  readonly patterns: Map<string, CanvasPattern>;
}

export function patternOf(
  made: Patterns,
  { matrix = IDENTITY, tiled = false, smooth = false }: Omit<BitmapFill, 'kind' | 'bitmap'>,
  color: ColorTransform,
  context: CanvasRenderingContext2D,
): CanvasPattern | undefined {
  const key = color === UNCHANGED ? `${tiled}` : [tiled, color.multiply, color.add].join();
  let pattern = made.patterns.get(key);
  if (!pattern) {
    const { pixels, patterns } = made;
    const colored = color === UNCHANGED ? pixels : tinted(pixels, color);
    const source = tiled ? copied(colored) : padded(colored);
    pattern = context.createPattern(source, tiled ? 'repeat' : 'no-repeat') ?? undefined;
    if (!pattern) return undefined;
    if (patterns.size >= TINTS_KEPT) patterns.clear();
    patterns.set(key, pattern);
  }
  const { a, b, c, d, tx, ty } = tiled ? matrix : concat(matrix, UNPADDED);
  const nudge = smooth ? 0 : BITMAP_NUDGE;
  pattern.setTransform({ a, b, c, d, e: tx + nudge, f: ty + nudge });
  context.imageSmoothingEnabled = smooth;
  return pattern;
}

/** The fill that puts a file of any size where its bitmap belongs. A larger one stays the sharper. */
function stretched(fill: BitmapFill, { width, height }: Pixels): BitmapFill {
  const { bitmap, matrix = IDENTITY } = fill;
  if (width === bitmap.width && height === bitmap.height) return fill;
  const toBitmap = { ...IDENTITY, a: bitmap.width / width, d: bitmap.height / height };
  return { ...fill, matrix: concat(matrix, toBitmap), smooth: true };
}

/** Fetches a movie's bitmaps, and paints with them. */
class BitmapPainter implements Extension {
  private readonly loads = new Map<Bitmap, Promise<void>>();
  private readonly loaded = new Map<Bitmap, PictureFile>();
  private readonly decoded = new DecodedBitmaps();

  readonly dispose: () => void;

  constructor(private readonly player: BasePlayer) {
    this.dispose = onEachStage(player.movie, (stage) => {
      for (const bitmap of bitmapsOf(stage)) this.load(bitmap);
    });
  }

  get loading(): Promise<unknown> {
    return Promise.all(this.loads.values());
  }

  get arrivals(): number {
    return this.loaded.size;
  }

  willDraw(): void {
    this.decoded.nextDrawing();
  }

  styleOf(
    fill: Exclude<Fill, string>,
    color: ColorTransform,
    context: CanvasRenderingContext2D,
  ): CanvasPattern | undefined {
    if (fill.kind !== 'bitmap') return undefined;
    this.load(fill.bitmap);
    const file = this.loaded.get(fill.bitmap);
    return file && patternOf(this.decoded.of(file), stretched(fill, file.image), color, context);
  }

  /** One that fails is left blank, and the rest of the movie plays. */
  private load(bitmap: Bitmap): void {
    if (this.loads.has(bitmap)) return;
    const show = (file: PictureFile): void => {
      this.loaded.set(bitmap, file);
      this.player.redraw();
    };
    const warn = (): void => this.player.movie.warn(`Bitmap "${bitmap.name}" could not be loaded`);
    this.loads.set(bitmap, loadPicture(bitmap).then(show, warn));
  }
}

/** Every bitmap that a stage's symbols paint with. */
export function bitmapsOf(stage: Stage): Set<Bitmap> {
  const fills = libraryOf(stage)
    .flatMap(artOf)
    .flatMap((item) => (item.kind === 'shape' ? [item.fill, item.stroke?.fill] : []));
  return new Set(
    fills.flatMap((fill) =>
      typeof fill === 'object' && fill.kind === 'bitmap' ? fill.bitmap : [],
    ),
  );
}

function artOf(symbol: LibrarySymbol): readonly Art[] {
  if (symbol.kind === 'graphic') return symbol.art;
  if (symbol.kind === 'morph') return symbol.from;
  if (symbol.kind === 'button') return [...symbol.up, ...symbol.over, ...symbol.down];
  const layers = symbol.kind === 'clip' ? symbol.layers : [];
  return layers.flatMap(({ keyframes }) => keyframes.flatMap(({ draw }) => draw ?? []));
}

/** Bitmap fills. */
export const bitmaps: Feature = {
  name: 'bitmaps',
  start: () => ({ extend: (player) => new BitmapPainter(player) }),
};
