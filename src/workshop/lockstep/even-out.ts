import { refineCurves } from './curves';
import { replace } from './replace';
import { separateStrokes } from './strokes';

/** A SWF scales a bitmap in 65,536ths of a twip. */
const PATTERN_STEPS = 65_536 * 20;

let isEvenedOut = false;

/** Runs inside each player's frame, and takes from its canvases what rounding errors would decide. */
export function evenOutCanvases(): void {
  if (isEvenedOut) return;
  isEvenedOut = true;
  separateStrokes();
  refineCurves();
  roundPatterns();
}

/** A project has a bitmap's matrix in few decimals. Far from its corner, that can choose another pixel. */
function roundPatterns(): void {
  replace(CanvasPattern.prototype, 'setTransform', (_, [matrix], setTransform) => {
    const stored = DOMMatrix.fromMatrix(matrix);
    for (const term of ['a', 'b', 'c', 'd'] as const)
      stored[term] = Math.round(stored[term] * PATTERN_STEPS) / PATTERN_STEPS;
    setTransform(stored);
  });
}
