import type { BasePlayer } from '../../player/base-player';
import type { Finish } from '../../player/extension';
import { Mirror } from '../../player/mirror';
import { type ColorTransform, UNCHANGED, isTinted, recolor } from '../../symbols/color';
import type { Filter } from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';
import { type Matrix, concat, invert } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import { blankContext, tinted } from '../bitmap-pixels';
import { maskingOf } from '../masks';
import { applyFilters, filteredBox, withSources } from '../pixels/filtering';
import {
  areaOf,
  boxOf,
  grown,
  intersection,
  premultiply,
  shifted,
  unpremultiply,
  wholePixels,
} from '../pixels/raster';
import { type Look, isSame, numbersOf } from '../repainting/look';
import { composite, preparedFor } from './compositing';
import { contentBox, paintedBox } from './extent';
import { effectsOf, filtersOf, isCached, isFlattened, isSoftMask } from './settings';
import { signatureOf } from './signature';

type Context = CanvasRenderingContext2D;

/** A picture of up to this many pixels is kept whole. Of a larger one, only what can be seen. */
const MOST_KEPT_WHOLE = 2048 * 2048;
/** Filters are worked out on the processor. Above this many pixels, it is done more coarsely. */
const MOST_FILTERED = 640 * 640;
/** Phones refuse a canvas much larger than this. */
const LONGEST_SIDE = 4096;
/** A canvas keeps its matrix in single precision, so it gives back a little noise. */
const PRECISION = 2 ** 14;

/** Each canvas that holds an instance's picture, with its pixels to one of the stage's. */
const zooms = new WeakMap<Context, number>();

/** An instance's picture for one scale and turn. Its box is measured from a whole pixel near it. */
interface Plan {
  readonly toBox: Matrix;
  readonly box: Bounds;
  readonly zoom: number;
}

/** Draws an instance that has effects, in the place of EaselJS's own cache. */
export class Finisher implements Finish {
  /** What its finished picture is tinted by, or else what its contents already were. */
  color = UNCHANGED;

  private signature: { revision: number; look: Look } | undefined;
  private extent: { key: Look; box: Bounds; bounds: Bounds } | undefined;
  private picture: { key: Look; context: Context } | undefined;
  private tint: { key: Look; canvas: HTMLCanvasElement } | undefined;
  private softMask: Mirror | undefined;
  private isCanvasRead = false;
  private isDrawing = false;

  constructor(
    private readonly mirror: Mirror,
    private readonly player: BasePlayer,
  ) {}

  /** It is the same array until something in it changes. */
  get look(): Look {
    const { instance } = this.mirror;
    const revision = instance.movie.revisionOf(instance);
    const known = this.signature;
    if (known?.revision === revision) return known.look;
    const look = signatureOf(instance, maskingOf(instance.movie));
    this.signature = { revision, look: known && isSame(known.look, look) ? known.look : look };
    return this.signature.look;
  }

  filters(): readonly Filter[] {
    return filtersOf(this.mirror.instance);
  }

  boxOn(toCanvas: Matrix): Bounds {
    const { instance } = this.mirror;
    // To a whole pixel, or to one of a coarser picture.
    const zoom = zoomOf(instance, toCanvas);
    return grown(paintedBox(instance, toCanvas, zoom), 1 + zoom, 1 + zoom);
  }

  /** EaselJS calls this, and draws the instance as usual unless it returns true. */
  draw(context: Context): boolean {
    const { instance } = this.mirror;
    const { blendMode = 'normal' } = effectsOf(instance);
    // A mask may hold what it masks.
    if (this.isDrawing) return true;
    this.isDrawing = true;
    try {
      if (isCached(instance) || blendMode !== 'normal') this.drawPicture(context);
      else this.drawContent(context);
    } finally {
      this.isDrawing = false;
    }
    return true;
  }

  private drawPicture(context: Context): void {
    const { instance } = this.mirror;
    const toCanvas = matrixOf(context);
    const zoom = zooms.get(context) ?? zoomOf(instance, toCanvas);
    const turn = steady({ ...toCanvas, tx: 0, ty: 0 });
    const { box: content, bounds } = this.extentUnder(turn, zoom);
    if (!(zoom > 0) || areaOf(content) === 0) return;

    // A cached picture has the corner of its bounds on a whole pixel, as in Ruffle.
    const corner = isCached(instance) && bounds.left <= bounds.right ? bounds : undefined;
    const x = Math.round(toCanvas.tx + (corner?.left ?? 0));
    const y = Math.round(toCanvas.ty + (corner?.top ?? 0));
    const [tx, ty] = corner ? [-corner.left, -corner.top] : [toCanvas.tx - x, toCanvas.ty - y];
    const filters = this.filters();
    const whole = wholePixels(filteredBox(shifted(content, tx, ty), filters, zoom));
    const canvas = shifted(boxOf(context.canvas), -x, -y);
    if (areaOf(intersection(whole, canvas)) === 0) return;
    const isKeptWhole = isCached(instance) && areaOf(whole) <= MOST_KEPT_WHOLE;
    const box = isKeptWhole ? whole : intersection(whole, withSources(canvas, filters, zoom));

    const picture = this.pictureFor({ toBox: steady({ ...turn, tx, ty }), box, zoom });
    const { blendMode = 'normal' } = effectsOf(instance);
    const background = zooms.has(context) ? undefined : instance.movie.definition.background;
    composite(context, this.colored(picture, context), shifted(box, x, y), blendMode, background);
  }

  private extentUnder(turn: Matrix, zoom: number): { box: Bounds; bounds: Bounds } {
    const { instance } = this.mirror;
    const key = [this.look, zoom, ...numbersOf(turn)];
    if (this.extent && isSame(this.extent.key, key)) return this.extent;
    const [box, bounds] = [contentBox(instance, turn, zoom), instance.boundsUnder(turn, true)];
    this.extent = { key, box, bounds };
    return this.extent;
  }

  /** It is drawn and filtered again only if it would come out differently. */
  private pictureFor(plan: Plan): NonNullable<Finisher['picture']> {
    const { left, top, right, bottom } = plan.box;
    const { multiply, add } = isFlattened(this.mirror.instance) ? UNCHANGED : this.color;
    const key = [
      ...[this.look, plan.zoom, left, top, right, bottom, ...numbersOf(plan.toBox)],
      ...[...multiply, ...add, ...this.player.extensions.map(({ arrivals }) => arrivals)],
    ];
    if (this.picture && isSame(this.picture.key, key)) return this.picture;
    return (this.picture = { key, context: this.paint(plan) });
  }

  private paint(plan: Plan): Context {
    const filters = this.filters();
    const { box } = plan;
    const [fullWidth, fullHeight] = [box.right - box.left, box.bottom - box.top];
    const affordable = Math.max(1 / plan.zoom, Math.sqrt(MOST_FILTERED / areaOf(box)));
    const fits = LONGEST_SIDE / Math.max(fullWidth, fullHeight);
    const fineness = Math.min(1, fits, filters.length > 0 ? affordable : 1);
    const [width, height] = [Math.ceil(fullWidth * fineness), Math.ceil(fullHeight * fineness)];

    const context = this.canvasOf(width, height, filters.length > 0);
    const zoom = plan.zoom * fineness;
    zooms.set(context, zoom);
    const [a, d] = [width / fullWidth, height / fullHeight];
    const [tx, ty] = [-box.left * a, -box.top * d];
    const toPicture = concat({ a, b: 0, c: 0, d, tx, ty }, plan.toBox);
    context.save();
    setMatrix(context, toPicture);
    this.drawContent(context);
    context.restore();
    if (filters.length > 0) {
      const pixels = context.getImageData(0, 0, width, height);
      premultiply(pixels.data);
      applyFilters(pixels, filters, zoom, [tx, ty]);
      unpremultiply(pixels.data);
      context.putImageData(pixels, 0, 0);
    }
    this.applySoftMask(context, toPicture, zoom);
    return context;
  }

  /** The last one again, if it will do. */
  private canvasOf(width: number, height: number, isRead: boolean): Context {
    const old = this.picture?.context;
    const wasRead = this.isCanvasRead;
    this.isCanvasRead = isRead;
    if (!old || wasRead !== isRead)
      return blankContext(width, height, { willReadFrequently: isRead });
    if (old.canvas.width === width && old.canvas.height === height)
      old.clearRect(0, 0, width, height);
    else Object.assign(old.canvas, { width, height });
    return old;
  }

  private drawContent(context: Context): void {
    const { instance, view } = this.mirror;
    const { opaqueBackground } = effectsOf(instance);
    const place = ({ left, top, right, bottom }: Bounds): [number, number, number, number] => [
      left,
      top,
      right - left,
      bottom - top,
    ];
    if (opaqueBackground) {
      const toCanvas = matrixOf(context);
      context.save();
      context.resetTransform();
      context.fillStyle = recolor(opaqueBackground, isFlattened(instance) ? UNCHANGED : this.color);
      context.fillRect(...place(instance.boundsUnder(toCanvas, true)));
      context.restore();
    }
    if (instance.scrolling) {
      context.beginPath();
      context.rect(...place(instance.scrolling.window));
      context.clip();
    }
    view.draw(context, true);
  }

  private applySoftMask(context: Context, toPicture: Matrix, zoom: number): void {
    const { instance } = this.mirror;
    const mask = maskingOf(instance.movie)?.maskOf.get(instance);
    if (!mask || !isSoftMask(mask, instance)) return;
    if (this.softMask?.instance !== mask)
      this.softMask = new Mirror(mask, undefined, this.player.extensions);
    const stencil = blankContext(context.canvas.width, context.canvas.height);
    zooms.set(stencil, zoom);
    setMatrix(stencil, concat(toPicture, concat(invert(instance.stageMatrix), mask.stageMatrix)));
    const view = this.softMask.update();
    if (view.visible) view.draw(stencil);
    context.save();
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(stencil.canvas, 0, 0);
    context.restore();
  }

  /** A plain fade is left to the canvas that it is drawn on. */
  private colored(picture: NonNullable<Finisher['picture']>, target: Context): HTMLCanvasElement {
    const { instance } = this.mirror;
    const { blendMode = 'normal' } = effectsOf(instance);
    const color: ColorTransform = isFlattened(instance) ? this.color : UNCHANGED;
    const onlyFades = color.multiply[3] <= 1 && !isTinted(color) && blendMode !== 'alpha';
    if (onlyFades) target.globalAlpha *= color.multiply[3];
    const key = onlyFades ? [picture] : [picture, ...color.multiply, ...color.add];
    if (!this.tint || !isSame(this.tint.key, key)) {
      const { canvas } = picture.context;
      this.tint = {
        key,
        canvas: preparedFor(blendMode, onlyFades ? canvas : tinted(canvas, color)),
      };
    }
    return this.tint.canvas;
  }
}

/** The canvas's pixels to one of the stage's, by which alone a filter grows. */
function zoomOf({ stageMatrix }: Instance, toCanvas: Matrix): number {
  const area = ({ a, b, c, d }: Matrix): number => Math.abs(a * d - b * c);
  return Math.round(Math.sqrt(area(toCanvas) / area(stageMatrix)) * 1000) / 1000 || 0;
}

function steady({ a, b, c, d, tx, ty }: Matrix): Matrix {
  const near = (value: number): number => Math.round(value * PRECISION) / PRECISION;
  return { a: near(a), b: near(b), c: near(c), d: near(d), tx: near(tx), ty: near(ty) };
}

function matrixOf(context: Context): Matrix {
  const { a, b, c, d, e: tx, f: ty } = context.getTransform();
  return { a, b, c, d, tx, ty };
}

function setMatrix(context: Context, { a, b, c, d, tx, ty }: Matrix): void {
  context.setTransform(a, b, c, d, tx, ty);
}
