import type { Point } from '../../symbols/art';
import type { Blurring } from '../../symbols/effects';

const MOST_PASSES = 15;
const WIDEST = 255;

type Bytes = Uint8ClampedArray<ArrayBuffer>;

function passesOf({ quality }: Blurring): number {
  return Math.max(0, Math.min(MOST_PASSES, Math.floor(quality)));
}

/** How far one pass reaches from a pixel's edge. `zoom` is the pixels to one of the stage's. */
function radiusOf(size: number, zoom: number): number {
  return ((Math.max(1, Math.min(WIDEST, size)) - 1) / 2) * zoom || 0;
}

/** How many pixels a blur spreads, across and down. */
export function spreadOf(blur: Blurring, zoom: number): Point {
  const along = (size: number): number => passesOf(blur) * Math.ceil(radiusOf(size, zoom));
  return [along(blur.blurX), along(blur.blurY)];
}

/**
 * Flash's blur: each pass is a box across and then a box down, whose end pixels may count in part.
 * (Ruffle's authors worked that out.) The pixels have any number of channels, and are used up.
 */
export function blurred(
  pixels: Bytes,
  { width, height }: { width: number; height: number },
  blur: Blurring,
  zoom: number,
): Bytes {
  const channels = pixels.length / (width * height);
  let [from, to] = [pixels, new Uint8ClampedArray(pixels.length)];
  const [across, down] = [radiusOf(blur.blurX, zoom), radiusOf(blur.blurY, zoom)];
  for (let pass = passesOf(blur); pass > 0; pass--) {
    if (across > 0) {
      averageAcross(from, to, width, channels, across);
      [from, to] = [to, from];
    }
    if (down > 0) {
      averageDown(from, to, width * channels, down);
      [from, to] = [to, from];
    }
  }
  return from;
}

/** Flash rounds down. This keeps a whole result from falling short by an error of arithmetic. */
const HAIR = 1e-6;

// Both keep a running sum, so a wide blur costs no more than a narrow one. The edge repeats outward.

function averageAcross(from: Bytes, to: Bytes, width: number, step: number, radius: number): void {
  const whole = Math.floor(radius);
  const [part, share, reach] = [radius - whole, 1 / (2 * radius + 1), (whole + 1) * step];
  for (let row = 0; row < from.length; row += width * step) {
    for (let first = row; first < row + step; first++) {
      const last = first + (width - 1) * step;
      let behind = from[first] as number;
      let sum = whole * behind;
      for (let x = 0; x <= whole; x++) sum += from[Math.min(first + x * step, last)] as number;
      for (let at = first; at <= last; at += step) {
        const ahead = from[Math.min(at + reach, last)] as number;
        to[at] = ((sum + part * (ahead + behind)) * share + HAIR) | 0;
        behind = from[Math.max(at + step - reach, first)] as number;
        sum += ahead - behind;
      }
    }
  }
}

/** A whole row at a time, which reads memory in order. */
function averageDown(from: Bytes, to: Bytes, rowLength: number, radius: number): void {
  const [whole, rows] = [Math.floor(radius), from.length / rowLength];
  const [part, share] = [radius - whole, 1 / (2 * radius + 1)];
  const startOf = (y: number): number => Math.max(0, Math.min(rows - 1, y)) * rowLength;
  const sums = new Int32Array(rowLength);
  for (let y = -whole; y <= whole; y++) {
    const row = startOf(y);
    for (let x = 0; x < rowLength; x++) sums[x] = (sums[x] as number) + (from[row + x] as number);
  }
  for (let y = 0; y < rows; y++) {
    const [row, below] = [startOf(y), startOf(y + whole + 1)];
    const [above, leaving] = [startOf(y - whole - 1), startOf(y - whole)];
    for (let x = 0; x < rowLength; x++) {
      const sum = sums[x] as number;
      const ahead = from[below + x] as number;
      to[row + x] = ((sum + part * (ahead + (from[above + x] as number))) * share + HAIR) | 0;
      sums[x] = sum + ahead - (from[leaving + x] as number);
    }
  }
}
