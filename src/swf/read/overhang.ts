import type { Shape } from '../../runtime/symbols/art';
import { IDENTITY, apply, invert } from '../../runtime/symbols/matrix';

/** The runtime repeats a bitmap's edge for one of its pixels, and authors' tools round by another. */
const MARGIN = 2;

/** Whether a shape reaches beyond the untiled bitmap that fills it. Flash smears the edge out to there. */
export function overhangsBitmap({ fill, path }: Shape): boolean {
  if (typeof fill !== 'object' || fill.kind !== 'bitmap' || fill.tiled) return false;
  const { width, height } = fill.bitmap;
  const toBitmap = invert(fill.matrix ?? IDENTITY);
  return path.some((segment) => {
    const [x, y] = apply(
      toBitmap,
      segment[0] === 'Q' ? [segment[3], segment[4]] : [segment[1], segment[2]],
    );
    return x < -MARGIN || y < -MARGIN || x > width + MARGIN || y > height + MARGIN;
  });
}
