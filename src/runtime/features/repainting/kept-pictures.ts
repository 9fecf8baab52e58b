import type { Painting } from '../../player/extension';
import type { Shape } from '../../symbols/art';
import type { ColorTransform } from '../../symbols/color';
import type { Bounds } from '../../symbols/geometry';
import type { Matrix } from '../../symbols/matrix';
import { areaOf, wholePixels } from '../pixels/raster';
import { type Effort, effortOf, isWorthKeeping } from './effort';
import { inkOf } from './ink';
import { isSameColor } from './look';

type Context = CanvasRenderingContext2D;

/** A large picture is kept in squares of this side, so that only what has been seen takes room. */
const TILE = 512;
/** How far from its place, in pixels of the canvas, a picture may be shown. A canvas smooths in quarters. */
const SLACK = 1 / 8;
/** Any shift can choose other pixels of a bitmap. */
const SLACK_OF_BITMAPS = 1 / 512;
const PAINTINGS_BEFORE_KEEPING = 2;
const MOST_PICTURES_OF_ONE_ART = 16;
/** All that is kept, in canvases and in pixels. */
const ROOM = { canvases: 8, pixels: 12e6 };
/** A picture that this many frames have not used is let go. */
const FRAMES_KEPT = 90;

/** Some art at one scale, turn, colour and fraction of a pixel. */
interface Picture {
  /** Its `tx` and `ty` are below 1. */
  readonly matrix: Matrix;
  readonly color: ColorTransform;
  readonly alpha: number;
  /** In whole pixels. */
  readonly box: Bounds;
  readonly tiles: Map<number, Tile>;
  paintings: number;
}

interface Tile {
  readonly image: ImageBitmap;
  usedIn: number;
}

interface Album {
  readonly effort: Effort;
  /** Undefined where a script can change the art's pixels. */
  readonly slack: number | undefined;
  readonly pictures: Picture[];
}

/** Copies the pixels of art that has stood still or only moved, where that is quicker than painting it. */
export class KeptPictures {
  private readonly albums = new WeakMap<readonly Shape[], Album>();
  private readonly tiled = new Set<Picture>();
  private easel: OffscreenCanvasRenderingContext2D | undefined;
  private pixels = 0;
  private frame = 0;

  /** Returns whether it has drawn all of a painting that lies in an area. */
  draw(painting: Painting, context: Context, area: Bounds): boolean {
    const { a, b, c, d, e, f } = context.getTransform();
    const picture = this.pictureOf(painting, { a, b, c, d, tx: e, ty: f }, context.globalAlpha);
    if (!picture) return false;
    if (picture.paintings++ < PAINTINGS_BEFORE_KEEPING) return false;

    const { box, matrix } = picture;
    const left = box.left + Math.round(e - matrix.tx);
    const top = box.top + Math.round(f - matrix.ty);
    const columns = tilesOver(area.left - left, area.right - left, box.right - box.left);
    const rows = tilesOver(area.top - top, area.bottom - top, box.bottom - box.top);
    const copies: [ImageBitmap, number, number][] = [];
    for (const y of rows) {
      for (const x of columns) {
        const tile = this.tileOf(painting, picture, x, y, context.canvas);
        if (!tile) return false;
        tile.usedIn = this.frame;
        copies.push([tile.image, left + x, top + y]);
      }
    }
    // EaselJS restores the context after each object.
    context.resetTransform();
    context.globalAlpha = 1;
    for (const [image, x, y] of copies) context.drawImage(image, x, y);
    return true;
  }

  nextFrame(): void {
    if (++this.frame % (FRAMES_KEPT / 3) === 0) this.dropUnusedSince(this.frame - FRAMES_KEPT);
  }

  clear(): void {
    this.dropUnusedSince(Infinity);
  }

  private pictureOf(
    { shapes, color }: Painting,
    toCanvas: Matrix,
    alpha: number,
  ): Picture | undefined {
    const { effort, slack, pictures } = this.albumOf(shapes);
    if (slack === undefined) return undefined;
    const { a, b, c, d, tx, ty } = toCanvas;
    for (const picture of pictures) {
      const { matrix: kept } = picture;
      const isAlike = kept.a === a && kept.b === b && kept.c === c && kept.d === d;
      const isNear = isAlike && isWhole(tx - kept.tx, slack) && isWhole(ty - kept.ty, slack);
      if (isNear && picture.alpha === alpha && isSameColor(picture.color, color)) return picture;
    }
    const matrix = { a, b, c, d, tx: tx - Math.floor(tx), ty: ty - Math.floor(ty) };
    const box = wholePixels(inkOf(shapes, matrix));
    if (!isWorthKeeping(effort, Math.abs(a * d - b * c), areaOf(box))) return undefined;
    const picture = { matrix, color, alpha, box, tiles: new Map(), paintings: 0 };
    if (pictures.length === MOST_PICTURES_OF_ONE_ART) {
      const spare = pictures.findIndex(({ tiles }) => tiles.size === 0);
      if (spare < 0) return undefined;
      pictures.splice(spare, 1);
    }
    pictures.push(picture);
    return picture;
  }

  private albumOf(shapes: readonly Shape[]): Album {
    let album = this.albums.get(shapes);
    if (!album) {
      album = { effort: effortOf(shapes), slack: slackOf(shapes), pictures: [] };
      this.albums.set(shapes, album);
    }
    return album;
  }

  /** The tile whose corner is so far from the picture's. It is painted, if need be and if there is room. */
  private tileOf(
    painting: Painting,
    picture: Picture,
    x: number,
    y: number,
    canvas: HTMLCanvasElement,
  ): Tile | undefined {
    const { box, matrix, tiles } = picture;
    const key = (y / TILE) * (box.right - box.left) + x;
    const known = tiles.get(key);
    if (known) return known;
    const [left, top] = [box.left + x, box.top + y];
    const [width, height] = [Math.min(TILE, box.right - left), Math.min(TILE, box.bottom - top)];
    const room = Math.min(ROOM.pixels, ROOM.canvases * canvas.width * canvas.height);
    if (this.pixels + width * height > room) return undefined;

    const easel = (this.easel ??= new OffscreenCanvas(1, 1).getContext('2d') ?? undefined);
    if (!easel) return undefined;
    Object.assign(easel.canvas, { width, height });
    easel.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx - left, matrix.ty - top);
    easel.globalAlpha = picture.alpha;
    painting.paint(easel as unknown as Context);
    const tile = { image: easel.canvas.transferToImageBitmap(), usedIn: this.frame };
    tiles.set(key, tile);
    this.tiled.add(picture);
    this.pixels += width * height;
    return tile;
  }

  private dropUnusedSince(frame: number): void {
    for (const picture of this.tiled) {
      for (const [key, { image, usedIn }] of picture.tiles) {
        if (usedIn >= frame) continue;
        this.pixels -= image.width * image.height;
        image.close();
        picture.tiles.delete(key);
      }
      if (picture.tiles.size > 0) continue;
      picture.paintings = 0;
      this.tiled.delete(picture);
    }
  }
}

function slackOf(shapes: readonly Shape[]): number | undefined {
  const fills = shapes.flatMap(({ fill, stroke }) => [fill, stroke?.fill]);
  const kinds = fills.map((fill) => typeof fill === 'object' && fill.kind);
  if (kinds.includes('bitmapData')) return undefined;
  return kinds.includes('bitmap') ? SLACK_OF_BITMAPS : SLACK;
}

function isWhole(value: number, slack: number): boolean {
  return Math.abs(value - Math.round(value)) <= slack;
}

/** Along one axis of a picture, where each tile begins that reaches into a stretch. */
function tilesOver(from: number, to: number, size: number): number[] {
  const starts: number[] = [];
  if (from >= size) return starts;
  for (let at = Math.max(0, Math.floor(from / TILE)) * TILE; at < Math.min(to, size); at += TILE)
    starts.push(at);
  return starts;
}
