/** Lays a finished picture on a canvas, in one of Flash's blend modes. */
import type { Color } from '../../symbols/art';
import type { BlendMode } from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';
import { blankContext, changed } from '../bitmap-pixels';

type Context = CanvasRenderingContext2D;

const OPERATIONS: Record<BlendMode, GlobalCompositeOperation> = {
  normal: 'source-over',
  layer: 'source-over',
  multiply: 'multiply',
  screen: 'screen',
  lighten: 'lighten',
  darken: 'darken',
  difference: 'difference',
  add: 'lighter',
  subtract: 'source-atop',
  invert: 'difference',
  alpha: 'destination-out',
  erase: 'destination-out',
  overlay: 'overlay',
  hardlight: 'hard-light',
};

/** A canvas lacks two modes, but has ones that do the same with another picture. */
export function preparedFor(mode: BlendMode, picture: HTMLCanvasElement): HTMLCanvasElement {
  if (mode !== 'invert' && mode !== 'alpha') return picture;
  return changed(picture, (data) => {
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3] as number;
      if (mode === 'invert') data[at] = data[at + 1] = data[at + 2] = 255;
      else if (alpha > 0) data[at + 3] = 255 - alpha;
    }
  });
}

/** `background` is the stage's, when the canvas is the stage itself and not some instance's picture. */
export function composite(
  context: Context,
  picture: HTMLCanvasElement,
  box: Bounds,
  mode: BlendMode,
  background: Color | undefined,
): void {
  // These two cut into the picture of the instance that holds them, and the stage has none.
  if (background && (mode === 'alpha' || mode === 'erase')) return;
  const place = [box.left, box.top, box.right - box.left, box.bottom - box.top] as const;
  const { globalAlpha } = context;
  context.resetTransform();
  context.imageSmoothingEnabled = true;
  if (background && OPERATIONS[mode] !== 'source-over') {
    // The page paints the background behind the canvas, where nothing could blend with it.
    Object.assign(context, { globalCompositeOperation: 'destination-over', globalAlpha: 1 });
    context.fillStyle = background;
    context.fillRect(...place);
  }
  context.globalCompositeOperation = OPERATIONS[mode];
  context.globalAlpha = mode === 'subtract' ? 1 : globalAlpha;
  const shown = mode === 'subtract' ? subtracted(context, picture, place, globalAlpha) : picture;
  context.drawImage(shown, ...place);
}

/** To subtract is to add to the negative. */
function subtracted(
  { canvas }: Context,
  picture: HTMLCanvasElement,
  [x, y, width, height]: readonly [number, number, number, number],
  alpha: number,
): HTMLCanvasElement {
  const context = blankContext(width, height);
  const negate = (): void => {
    Object.assign(context, { globalCompositeOperation: 'difference', globalAlpha: 1 });
    context.fillStyle = '#ffffff';
    context.fillRect(0, 0, width, height);
  };
  context.drawImage(canvas, -x, -y);
  negate();
  Object.assign(context, { globalCompositeOperation: 'lighter', globalAlpha: alpha });
  context.drawImage(picture, 0, 0, width, height);
  negate();
  return context.canvas;
}
