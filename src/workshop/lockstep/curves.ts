// Runs inside both players' frames.
import type { Point } from '../../runtime/symbols/art';
import { replace } from './replace';

const PIECES = 4;

/**
 * Cuts every later curve into shorter ones. A canvas draws a hairline as a few chords, and a rounding
 * error can halve their number, which moves the line by half a pixel in one player alone.
 */
export function refineCurves(): void {
  const ends = new WeakMap<Path2D, Point>();
  for (const name of ['moveTo', 'lineTo'] as const) {
    replace(Path2D.prototype, name, (path, [x, y], draw) => {
      ends.set(path, [x, y]);
      draw(x, y);
    });
  }
  replace(Path2D.prototype, 'quadraticCurveTo', (path, [controlX, controlY, x, y], curveTo) => {
    const [startX, startY] = ends.get(path) ?? [controlX, controlY];
    // The curve's point at t is at(t, t), and the piece from s to t has the control point at(s, t).
    const at = (s: number, t: number): Point => [
      mix(mix(startX, controlX, s), mix(controlX, x, s), t),
      mix(mix(startY, controlY, s), mix(controlY, y, s), t),
    ];
    for (let piece = 0; piece < PIECES; piece++) {
      const [from, to] = [piece / PIECES, (piece + 1) / PIECES];
      curveTo(...at(from, to), ...at(to, to));
    }
    ends.set(path, [x, y]);
  });
}

function mix(from: number, to: number, share: number): number {
  return from * (1 - share) + to * share;
}
