import { refineCurves } from './curves';
import { separateStrokes } from './strokes';

let isEvenedOut = false;

/** Runs inside each player's frame, and takes from its canvases what rounding errors would decide. */
export function evenOutCanvases(): void {
  if (isEvenedOut) return;
  isEvenedOut = true;
  separateStrokes();
  refineCurves();
}
