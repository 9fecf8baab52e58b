import { BITMAP_NUDGE } from '../../../runtime/features/bitmaps';
import { replace } from '../replace';

/**
 * Runs inside the frame. Ruffle's canvas renderer hands over a bitmap's colours multiplied by their
 * alpha, and the canvas multiplies them again, which puts a dark fringe round a transparent picture.
 */
export function mendRufflesFringes(): void {
  replace(CanvasRenderingContext2D.prototype, 'putImageData', (_, [image, ...place], put) => {
    // The original lies in Ruffle's own memory.
    const data = image.data.slice();
    for (let at = 0; at < data.length; at += 4) {
      const share = (data[at + 3] ?? 0) / 255;
      for (let channel = at; channel < at + 3; channel++) {
        data[channel] = (data[channel] ?? 0) / share;
      }
    }
    put(new ImageData(data, image.width), ...place);
  });
}

/** Moves every later bitmap fill as ours are moved, so that both players choose the same pixels. */
export function nudgeRufflesBitmaps(): void {
  replace(CanvasPattern.prototype, 'setTransform', (_, [matrix], setTransform) =>
    setTransform(new DOMMatrix().translate(BITMAP_NUDGE, BITMAP_NUDGE).multiply(matrix)),
  );
}
