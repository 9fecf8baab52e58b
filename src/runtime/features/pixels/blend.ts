import type { BlendMode, Raster } from '../../symbols/effects';
import { boxOf, intersection, shifted, wordsOf } from './raster';

const PAIR = 0xff00ff;

type Mix = (under: number, over: number) => number;

const hardLight: Mix = (under, over) =>
  over <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);

/** The colour where both are opaque. Channels run from 0 to 1. */
const MIXES: Partial<Record<BlendMode, Mix>> = {
  multiply: (under, over) => under * over,
  screen: (under, over) => under + over - under * over,
  lighten: Math.max,
  darken: Math.min,
  difference: (under, over) => Math.abs(under - over),
  add: (under, over) => Math.min(1, under + over),
  subtract: (under, over) => Math.max(0, under - over),
  invert: (under) => 1 - under,
  overlay: (under, over) => hardLight(over, under),
  hardlight: hardLight,
};

/** The usual mode, by which games copy their sprites. It works on two channels at a time. */
function layOver(
  below: Uint32Array,
  above: Raster,
  words: Uint32Array,
  from: number,
  to: number,
  count: number,
): void {
  const { data } = above;
  for (const end = to + count; to < end; to++, from++) {
    const kept = 255 - (data[4 * from + 3] as number);
    if (kept === 0) below[to] = words[from] as number;
    else if (kept < 255) {
      const under = below[to] as number;
      below[to] =
        (words[from] as number) + (shareOf(under, kept) | (shareOf(under >>> 8, kept) << 8));
    }
  }
}

/** The first and third bytes of a word, each times `kept` 255ths. */
function shareOf(word: number, kept: number): number {
  const product = Math.imul(word & PAIR, kept) + 0x800080;
  return ((product + ((product >>> 8) & PAIR)) >>> 8) & PAIR;
}

/** Lays a raster over another, with its top left corner at a point. */
export function blend(target: Raster, source: Raster, x: number, y: number, mode: BlendMode): void {
  const { left, top, right, bottom } = intersection(boxOf(target), shifted(boxOf(source), x, y));
  if (mode === 'normal') {
    const [under, over] = [wordsOf(target), wordsOf(source)];
    for (let row = top; row < bottom; row++)
      layOver(
        under,
        source,
        over,
        (row - y) * source.width + left - x,
        row * target.width + left,
        right - left,
      );
    return;
  }
  const [below, above, mix] = [target.data, source.data, MIXES[mode]];
  const cuts = mode === 'alpha' || mode === 'erase';
  for (let row = top; row < bottom; row++) {
    let from = 4 * ((row - y) * source.width + left - x);
    const end = 4 * (row * target.width + right);
    for (let to = 4 * (row * target.width + left); to < end; to += 4, from += 4) {
      const cover = (above[from + 3] as number) / 255;
      if (cover === 0) continue;
      const beneath = (below[to + 3] as number) / 255;
      for (let channel = 0; channel < 4; channel++) {
        const under = below[to + channel] as number;
        const over = above[from + channel] as number;
        if (cuts) below[to + channel] = under * (mode === 'alpha' ? cover : 1 - cover);
        else if (!mix || channel === 3 || beneath === 0)
          below[to + channel] = over + under * (1 - cover);
        else {
          const both = 255 * cover * beneath * mix(under / beneath / 255, over / cover / 255);
          below[to + channel] = both + over * (1 - beneath) + under * (1 - cover);
        }
      }
    }
  }
}

/** Keeps as much of each pixel as another raster of the same size covers. */
export function stencil({ data }: Raster, opening: Raster): void {
  for (let at = 0; at < data.length; at++)
    data[at] = ((data[at] as number) * (opening.data[at | 3] as number)) / 255;
}
