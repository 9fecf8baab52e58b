import type { Rectangle } from '../../runtime/player/rectangle';

/** Two pixels agree when no channel differs by more than this, out of 255. */
export const TOLERANCE = 32;
/** The share of all pixels that must agree. */
export const MIN_AGREEMENT = 0.99;
/** What matters may be a tiny part of the stage, so this share must also agree in every patch. */
export const MIN_PATCH_AGREEMENT = 0.85;

export type Picture = Pick<ImageData, 'width' | 'height' | 'data'>;

export interface PixelComparison {
  /** The share of the pixels outside text that agree. */
  readonly agreement: number;
  /** The same share in the patch where it is lowest. */
  readonly worstPatch: number;
  readonly isMatch: boolean;
  /** RGBA: the first picture faded, with differences in red and text in blue. */
  readonly marked: Uint8ClampedArray<ArrayBuffer>;
}

const DIFFERS = [224, 0, 0, 255];
const LEFT_OUT = [196, 216, 240, 255];

/** Compares pictures of one size. Text is left out, because each side has its own way with fonts. */
export function comparePixels(
  first: Picture,
  second: Picture,
  text: readonly Rectangle[],
  patchSize: number,
): PixelComparison {
  const { width, height } = first;
  const isText = maskOf(text, width, height);
  const marked = new Uint8ClampedArray(first.data.length).fill(255);
  const patches = new Map<number, number>();
  let [counted, differing] = [0, 0];
  const gap = (at: number): number => Math.abs((first.data[at] ?? 0) - (second.data[at] ?? 0));

  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = 4 * pixel;
    if (isText[pixel]) {
      marked.set(LEFT_OUT, at);
      continue;
    }
    counted++;
    if (Math.max(gap(at), gap(at + 1), gap(at + 2)) <= TOLERANCE) {
      marked[at] = marked[at + 1] = marked[at + 2] = 191 + (first.data[at + 1] ?? 0) / 4;
      continue;
    }
    differing++;
    marked.set(DIFFERS, at);
    const patch =
      Math.floor(pixel / width / patchSize) * width + Math.floor((pixel % width) / patchSize);
    patches.set(patch, (patches.get(patch) ?? 0) + 1);
  }
  const agreement = 1 - differing / counted;
  const worstPatch = Math.max(0, 1 - Math.max(0, ...patches.values()) / patchSize ** 2);
  const isMatch = agreement >= MIN_AGREEMENT && worstPatch >= MIN_PATCH_AGREEMENT;
  return { agreement, worstPatch, isMatch, marked };
}

function maskOf(areas: readonly Rectangle[], width: number, height: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const area of areas) {
    const [left, right] = [Math.max(area.x, 0), Math.min(area.x + area.width, width)];
    for (let y = Math.max(Math.floor(area.y), 0); y < area.y + area.height; y++) {
      mask.fill(1, y * width + Math.floor(left), y * width + Math.ceil(right));
    }
  }
  return mask;
}
