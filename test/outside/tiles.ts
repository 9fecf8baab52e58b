type Picture = { width: number; height: number; data: ArrayLike<number> };

export const TILE = 8;
const TOLERANCE = 24;

export interface TileScore {
  /** Of the tiles that are not plain background in either picture, the share that agree. */
  readonly share: number;
  /** The corners of those that do not. */
  readonly differing: [x: number, y: number][];
}

/** Two tiles agree when their mean colours are within 24 of 255 in every channel. */
export function compareTiles(ours: Picture, theirs: Picture, background: number[]): TileScore {
  if (ours.width !== theirs.width || ours.height !== theirs.height)
    return { share: 0, differing: [] };
  const differing: TileScore['differing'] = [];
  let counted = 0;
  for (let y = 0; y < ours.height; y += TILE) {
    for (let x = 0; x < ours.width; x += TILE) {
      const [a, b] = [ours, theirs].map((picture) => tileOf(picture, x, y, background));
      if (a.isPlain && b.isPlain) continue;
      counted++;
      if (a.mean.some((value, channel) => Math.abs(value - b.mean[channel]) > TOLERANCE)) {
        differing.push([x, y]);
      }
    }
  }
  return { share: counted === 0 ? 1 : 1 - differing.length / counted, differing };
}

function tileOf({ width, height, data }: Picture, left: number, top: number, background: number[]) {
  const [right, bottom] = [Math.min(left + TILE, width), Math.min(top + TILE, height)];
  const sums = [0, 0, 0];
  let isPlain = true;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const value = data[4 * (y * width + x) + channel];
        sums[channel] += value;
        isPlain &&= value === background[channel];
      }
    }
  }
  return { isPlain, mean: sums.map((sum) => sum / ((right - left) * (bottom - top))) };
}
