/** Puts a `BitmapData` on the stage, where every later change to it shows. */
import type { Extension } from '../../player/extension';
import { shape } from '../../symbols/art';
import { rect } from '../../symbols/paths';
import type { Clip } from '../../timeline/clip';
import type { Feature } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import { blankContext } from '../bitmap-pixels';
import { type Patterns, patternOf } from '../bitmaps';
import type { BitmapData, BitmapDataFill } from './bitmap-data';
import { unpremultiply } from './raster';

function painter(): Extension {
  const shown = new WeakMap<
    BitmapData,
    Patterns & { revision: number; context: CanvasRenderingContext2D }
  >();
  return {
    styleOf(fill, color, target) {
      if (fill.kind !== 'bitmapData') return undefined;
      const { width, height, data, revision, transparent } = fill.bitmap;
      let known = shown.get(fill.bitmap);
      if (known?.revision !== revision) {
        const context = known?.context ?? blankContext(width, height);
        const image = new ImageData(transparent ? data.slice() : data, width, height);
        if (transparent) unpremultiply(image.data);
        context.putImageData(image, 0, 0);
        known = { revision, context, pixels: context.canvas, patterns: new Map() };
        shown.set(fill.bitmap, known);
      }
      return patternOf(known, fill, color, target);
    },
  };
}

const bitmapDataFills: Feature = { start: () => ({ extend: painter }) };

/** A fill for a clip's drawing: what Flash's `beginBitmapFill` begins. */
export function bitmapFill(
  { movie }: Instance,
  bitmap: BitmapData,
  options: Omit<BitmapDataFill, 'kind' | 'bitmap'> = {},
): BitmapDataFill {
  movie.use(bitmapDataFills);
  bitmap.viewers.add(movie);
  return { kind: 'bitmapData', bitmap, ...options };
}

/** Shows a bitmap in a clip, in place of whatever is at that depth. */
export function attachBitmap(clip: Clip, bitmap: BitmapData, depth: number, smooth = false): void {
  const art = [
    shape(rect(0, 0, bitmap.width, bitmap.height), bitmapFill(clip, bitmap, { smooth })),
  ];
  clip.addScripted({ symbol: { kind: 'graphic', name: 'bitmap', art } }, depth);
}
