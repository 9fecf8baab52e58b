/** What it takes to paint some shapes, in nanoseconds of a processor. Only the proportions matter. */
import type { Fill, Shape } from '../../symbols/art';

const A_CALL = 2000;
const A_SEGMENT = { filled: 200, stroked: 600 };
const A_PIXEL = { flat: 0.2, gradient: 3, bitmap: 3, copied: 0.7 };

export interface Effort {
  /** At any size. */
  readonly fixed: number;
  /** At a scale of 1. */
  readonly ofPixels: number;
}

export function effortOf(shapes: readonly Shape[]): Effort {
  let [fixed, ofPixels] = [0, 0];
  for (const { path, fill, stroke } of shapes) {
    if (stroke) fixed += A_CALL + path.length * A_SEGMENT.stroked;
    if (!fill) continue;
    fixed += A_CALL + path.length * A_SEGMENT.filled;
    ofPixels += areaOfPoints(path) * A_PIXEL[kindOf(fill)];
  }
  return { fixed, ofPixels };
}

/** Whether a picture of so many pixels is clearly quicker to copy than to paint. */
export function isWorthKeeping(
  { fixed, ofPixels }: Effort,
  areaScale: number,
  pixels: number,
): boolean {
  return fixed + ofPixels * areaScale > 1.5 * (2 * A_CALL + pixels * A_PIXEL.copied);
}

function kindOf(fill: Fill): keyof typeof A_PIXEL {
  if (typeof fill === 'string') return 'flat';
  return 'stops' in fill ? 'gradient' : 'bitmap';
}

/** Of the polygon through a path's points, with holes taken as they wind. */
function areaOfPoints(path: Shape['path']): number {
  let [twice, x, y] = [0, 0, 0];
  for (const segment of path) {
    const toX = segment[0] === 'Q' ? segment[3] : segment[1];
    const toY = segment[0] === 'Q' ? segment[4] : segment[2];
    if (segment[0] !== 'M') twice += x * toY - toX * y;
    x = toX;
    y = toY;
  }
  return Math.abs(twice) / 2;
}
