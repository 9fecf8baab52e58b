// Runs inside the frame.
import { replace } from '../replace';

/** Ruffle's caret is a line of unit length, stood upright, which comes straight after its field's mask. */
export function hideRufflesCaret(): void {
  const isUnitLine = new WeakMap<Path2D, boolean>();
  replace(Path2D.prototype, 'lineTo', (path, [x, y], lineTo) => {
    isUnitLine.set(path, x === 1 && y === 0 && !isUnitLine.has(path));
    lineTo(x, y);
  });
  let isAfterMask = false;
  replace(CanvasRenderingContext2D.prototype, 'restore', (_, given, restore) => {
    isAfterMask = true;
    restore(...given);
  });
  replace(Path2D.prototype, 'addPath', (_, [path, matrix], addPath) => {
    const isUpright = Math.abs(matrix?.b ?? 0) > Math.abs(matrix?.a ?? 1);
    if (!(isAfterMask && isUpright && isUnitLine.get(path))) addPath(path, matrix);
    isAfterMask = false;
  });
}
