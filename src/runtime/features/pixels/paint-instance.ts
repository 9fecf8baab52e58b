/** Paints an instance into a raster. It needs no player, so a test gets the pixels that a page does. */
import { artViews } from '../../player/art-view';
import { paintsItself } from '../../player/extension';
import { type Art, type Shape, type Text, shape } from '../../symbols/art';
import { type ColorTransform, UNCHANGED, concatColors } from '../../symbols/color';
import type { BlendMode, Raster } from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';
import { IDENTITY, type Matrix, concat, invert } from '../../symbols/matrix';
import { rect } from '../../symbols/paths';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { blankContext } from '../bitmap-pixels';
import { paintedBox } from '../effects/extent';
import { effectsOf, filtersOf, isFlattened, isSoftMask } from '../effects/settings';
import { eachArtOf, maskingOf } from '../masks';
import { inkOfOwn } from '../repainting/ink';
import { blend, stencil } from './blend';
import { applyFilters, withSources } from './filtering';
import { paintShape } from './paint-shape';
import {
  areaOf,
  blankRaster,
  boxOf,
  intersection,
  premultiply,
  transformColors,
  wholePixels,
} from './raster';

declare module '../../timeline/feature' {
  interface Plugin {
    /** @internal Shapes to paint in place of a line of text, or else of an instance that paints itself. */
    lettersOf?(instance: Instance, item?: Text): readonly Shape[];
  }
}

const warned = new WeakSet<Movie>();
/** The masks that are being painted. One may hold what it masks. */
const openMasks = new Set<Instance>();

export function movedBy(matrix: Matrix, x: number, y: number): Matrix {
  return { ...matrix, tx: matrix.tx + x, ty: matrix.ty + y };
}

/** With its filters and its mask. Its own matrix, colour and blend mode are the caller's to give. */
export function paintInstance(
  target: Raster,
  instance: Instance,
  toTarget: Matrix,
  color: ColorTransform,
  mode: BlendMode,
): void {
  const [filters, isFlat] = [filtersOf(instance), isFlattened(instance)];
  const mask = maskingOf(instance.movie)?.maskOf.get(instance);
  const { scrolling } = instance;
  if (!isFlat && !mask && !scrolling && mode === 'normal')
    return paintContent(target, instance, toTarget, color);

  const whole = wholePixels(paintedBox(instance, toTarget, 1));
  const box = intersection(whole, withSources(boxOf(target), filters, 1));
  if (areaOf(box) === 0) return;
  const layer = blankRaster(box.right - box.left, box.bottom - box.top);
  const toLayer = movedBy(toTarget, -box.left, -box.top);
  paintContent(layer, instance, toLayer, isFlat ? UNCHANGED : color);
  if (scrolling) cutTo(layer, (opening) => paintBox(opening, scrolling.window, toLayer));
  applyFilters(layer, filters);
  if (isFlat && color !== UNCHANGED) transformColors(layer, color);
  if (mask && !openMasks.has(mask)) {
    const toMask = concat(toLayer, concat(invert(instance.stageMatrix), mask.stageMatrix));
    openMasks.add(mask);
    try {
      cutTo(layer, (opening) => {
        if (!isSoftMask(mask, instance)) paintOpening(opening, mask, toMask);
        else paintInstance(opening, mask, toMask, mask.colorTransform, 'normal');
      });
    } finally {
      openMasks.delete(mask);
    }
  }
  blend(target, layer, box.left, box.top, mode);
}

function paintContent(
  target: Raster,
  instance: Instance,
  toTarget: Matrix,
  color: ColorTransform,
): void {
  const { opaqueBackground } = effectsOf(instance);
  if (opaqueBackground)
    paintBox(target, instance.boundsUnder(toTarget, true), IDENTITY, opaqueBackground, color);
  const letterer = instance.movie.plugins.find((plugin) => 'lettersOf' in plugin);
  const paintText = (draw: (context: CanvasRenderingContext2D) => void, item?: Text): void => {
    if (!letterer) return paintLetters(target, instance, toTarget, draw);
    for (const letter of letterer.lettersOf?.(instance, item) ?? [])
      paintShape(target, letter, toTarget, color);
  };
  if (paintsItself(instance)) return paintText((context) => instance.paint(context, color));
  for (const item of instance.art) {
    if (item.kind === 'shape') paintShape(target, item, toTarget, color);
    else paintText((context) => drawArt(item, color, context), item);
  }
  paintChildren(target, instance.children, toTarget, color);
}

function paintChildren(
  target: Raster,
  children: readonly Instance[],
  toTarget: Matrix,
  color: ColorTransform,
): void {
  for (let next = 0; next < children.length;) {
    const child = children[next++] as Instance;
    const masks = maskingOf(child.movie);
    const [clipDepth, toChild] = [masks?.clipDepthOf(child), concat(toTarget, child.matrix)];
    if (clipDepth !== undefined) {
      const first = next;
      while ((children[next]?.depth ?? Infinity) <= clipDepth) next++;
      const layer = blankRaster(target.width, target.height);
      paintChildren(layer, children.slice(first, next), toTarget, color);
      cutTo(layer, (opening) => paintOpening(opening, child, toChild));
      blend(target, layer, 0, 0, 'normal');
    } else if (child._visible && !masks?.maskedBy.has(child)) {
      const { blendMode = 'normal' } = effectsOf(child);
      paintInstance(target, child, toChild, concatColors(color, child.colorTransform), blendMode);
    }
  }
}

function cutTo(layer: Raster, paint: (opening: Raster) => void): void {
  const opening = blankRaster(layer.width, layer.height);
  paint(opening);
  stencil(layer, opening);
}

function paintOpening(opening: Raster, mask: Instance, toOpening: Matrix): void {
  eachArtOf(mask, toOpening, (art, matrix) => {
    for (const item of art) {
      if (item.kind === 'shape' && item.fill)
        paintShape(opening, { ...item, fill: '#000000', stroke: undefined }, matrix, UNCHANGED);
    }
  });
}

function paintBox(
  target: Raster,
  box: Bounds,
  toTarget: Matrix,
  fill: `#${string}` = '#000000',
  color = UNCHANGED,
): void {
  const { left, top, right, bottom } = box;
  if (areaOf(box) > 0)
    paintShape(target, shape(rect(left, top, right - left, bottom - top), fill), toTarget, color);
}

function drawArt(item: Art, color: ColorTransform, context: CanvasRenderingContext2D): void {
  for (const view of artViews([item])) {
    view.colorize(color);
    view.updateContext(context);
    view.draw(context);
  }
}

/** Only a canvas knows the device's letters. */
function paintLetters(
  target: Raster,
  instance: Instance,
  toTarget: Matrix,
  draw: (context: CanvasRenderingContext2D) => void,
): void {
  const box = intersection(wholePixels(inkOfOwn(instance, toTarget)), boxOf(target));
  if (areaOf(box) === 0) return;
  if (typeof document === 'undefined') {
    if (!warned.has(instance.movie))
      instance.movie.warn(`With no page, BitmapData.draw leaves out the text of ${instance.path}`);
    warned.add(instance.movie);
    return;
  }
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const context = blankContext(width, height, { willReadFrequently: true });
  const { a, b, c, d, tx, ty } = movedBy(toTarget, -box.left, -box.top);
  context.setTransform(a, b, c, d, tx, ty);
  draw(context);
  const letters = context.getImageData(0, 0, width, height);
  premultiply(letters.data);
  blend(target, letters, box.left, box.top, 'normal');
}
