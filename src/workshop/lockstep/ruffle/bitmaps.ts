import { padded } from '../../../runtime/features/bitmap-pixels';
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
      if (share === 1 || share === 0) continue;
      for (let channel = at; channel < at + 3; channel++) {
        data[channel] = (data[channel] ?? 0) / share;
      }
    }
    put(new ImageData(data, image.width), ...place);
  });
}

/**
 * Places every later bitmap fill as ours are placed, so that both players choose the same pixels. One
 * that is not tiled has its edge repeated, as in Flash, where Ruffle's canvas renderer leaves a seam.
 */
export function placeRufflesBitmaps(): void {
  const withEdge = new WeakSet<CanvasPattern>();
  replace(CanvasRenderingContext2D.prototype, 'createPattern', (_, [image, repetition], create) => {
    if (repetition !== 'no-repeat') return create(image, repetition);
    const pattern = create(padded(image as HTMLCanvasElement), repetition);
    if (pattern) withEdge.add(pattern);
    return pattern;
  });
  replace(CanvasPattern.prototype, 'setTransform', (pattern, [matrix], setTransform) => {
    const edge = withEdge.has(pattern) ? -1 : 0;
    const nudged = new DOMMatrix().translate(BITMAP_NUDGE, BITMAP_NUDGE).multiply(matrix);
    setTransform(nudged.translate(edge, edge));
  });
}
