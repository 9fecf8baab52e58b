// Runs inside both players' frames.
import { replace } from './replace';

/** In the shape's pixels: too little to see, and far more than a rounding error. */
const NUDGE = 1 / 128;

/**
 * Moves every later bitmap fill a little. Where the middle of a pixel falls just between two of the
 * bitmap's, a rounding error would choose a different one in each player.
 */
export function nudgePatterns(): void {
  replace(CanvasPattern.prototype, 'setTransform', (_, [matrix], setTransform) =>
    setTransform(new DOMMatrix().translate(NUDGE, NUDGE).multiply(matrix)),
  );
}
