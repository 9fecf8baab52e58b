/** Flash's two kinds of noise. A seed gives Flash's own picture, by facts that Ruffle's authors found. */
import type { Point } from '../../symbols/art';
import type { Raster } from '../../symbols/effects';
import { premultiply } from './raster';

/** `channels` is a sum of 1 for red, 2 for green, 4 for blue and 8 for alpha. */
interface Coloring {
  readonly seed: number;
  readonly channels?: number;
  readonly grayScale?: boolean;
}

export interface Noise extends Coloring {
  readonly low?: number;
  readonly high?: number;
}

export interface PerlinNoise extends Coloring {
  /** The size of the largest features, in pixels. */
  readonly base: Point;
  readonly octaves: number;
  /** Makes the edges meet, for tiling. */
  readonly stitch?: boolean;
  /** Smooth clouds, in place of turbulence. */
  readonly fractal?: boolean;
  /** Moves each octave. */
  readonly offsets?: readonly Point[];
}

const MODULUS = 2 ** 31 - 1;
const [COLORS, ALPHA] = [7, 8];
const CELLS = 256;
/** Keeps the lattice's coordinates above 0. */
const FAR = 4096;
/** Each is half as strong as the last, so more could change no byte. */
export const MOST_OCTAVES = 16;

/** Park and Miller's generator. */
function generatorFrom(seed: number): () => number {
  let state = Math.min(seed > 0 ? seed : 1 - seed, MODULUS - 1);
  return () => (state = (state * 16807) % MODULUS);
}

export function fillWithNoise({ data }: Raster, noise: Noise, hasAlpha: boolean): void {
  const { low = 0, high = 255, channels = COLORS, grayScale } = noise;
  const next = generatorFrom(noise.seed);
  const draw = (): number => low + (next() % (Math.max(high, low) - low + 1));
  for (let at = 0; at < data.length; at += 4) {
    if (grayScale) data.fill(draw(), at, at + 3);
    else for (let each = 0; each < 3; each++) data[at + each] = channels & (1 << each) ? draw() : 0;
    data[at + 3] = hasAlpha && channels & ALPHA ? draw() : 255;
  }
  premultiply(data);
}

/** The turbulence of SVG's `feTurbulence`, which Flash shares. */
export function fillWithPerlinNoise(raster: Raster, noise: PerlinNoise, hasAlpha: boolean): void {
  const { channels = COLORS, grayScale, fractal } = noise;
  const { data } = raster;
  const lattice = latticeFrom(noise.seed);
  let used = 0;
  let sums: Float64Array | undefined;
  for (let channel = 0; channel < 4; channel++) {
    const isGrey = grayScale && channel < 3;
    const isWanted = isGrey || (channels & (1 << channel) && (channel < 3 || hasAlpha));
    // Each channel that is asked for takes the next of four fields, whichever channel it is.
    if (!isWanted) sums = undefined;
    else if (!isGrey || channel === 0) sums = turbulence(raster, noise, lattice, used++);
    for (let at = channel; at < data.length; at += 4) {
      const sum = sums?.[at >> 2] ?? (channel === 3 ? 1 : -1);
      data[at] = Math.floor(fractal ? (sum * 255 + 255.5) / 2 : sum * 255 + 0.5);
    }
  }
  // Flash takes these colours as already multiplied by their alpha, which none can then exceed.
  for (let at = 0; at < data.length; at++)
    data[at] = Math.min(data[at] as number, data[at | 3] as number);
}

interface Lattice {
  readonly order: readonly number[];
  /** For each of four fields, an x and a y for each cell. */
  readonly slopes: readonly (readonly number[])[];
}

function latticeFrom(seed: number): Lattice {
  const next = generatorFrom(seed);
  const slope = (): number[] => {
    const [x, y] = [(next() % (2 * CELLS)) - CELLS, (next() % (2 * CELLS)) - CELLS];
    return [x / Math.hypot(x, y) || 0, y / Math.hypot(x, y) || 0];
  };
  const slopes = Array.from({ length: 4 }, () => Array.from({ length: CELLS }, slope).flat());
  const order = Array.from({ length: CELLS }, (_, cell) => cell);
  for (let cell = CELLS - 1; cell > 0; cell--) {
    const other = next() % CELLS;
    [order[cell], order[other]] = [order[other] as number, order[cell] as number];
  }
  return { order, slopes };
}

/** Where a column or a row of pixels lies in the lattice: between two lines, part of the way. */
interface Station {
  readonly before: number;
  readonly after: number;
  readonly part: number;
  readonly eased: number;
}

function stationsAlong(length: number, axis: 0 | 1, noise: PerlinNoise, octave: number): Station[] {
  let frequency = noise.base[axis] ? 1 / noise.base[axis] : 0;
  if (noise.stitch && frequency) {
    const [fewer, more] = [Math.floor(length * frequency), Math.ceil(length * frequency)];
    frequency = ((length * frequency) ** 2 < fewer * more ? fewer : more) / length;
  }
  const period = Math.round(length * frequency) * 2 ** octave;
  const lineOf = (line: number): number =>
    (noise.stitch && line >= FAR + period ? line - period : line) & (CELLS - 1);
  return Array.from({ length }, (_, pixel) => {
    const place = (pixel + (noise.offsets?.[octave]?.[axis] ?? 0)) * frequency * 2 ** octave + FAR;
    const line = Math.floor(place);
    const part = place - line;
    return {
      before: lineOf(line),
      after: lineOf(line + 1),
      part,
      eased: part * part * (3 - 2 * part),
    };
  });
}

function turbulence(
  { width, height }: Raster,
  noise: PerlinNoise,
  lattice: Lattice,
  field: number,
): Float64Array {
  const { order } = lattice;
  const slopes = lattice.slopes[field] ?? [];
  const pull = (column: number, row: number, x: number, y: number): number => {
    const cell = 2 * (order[((order[column] as number) + row) % CELLS] as number);
    return x * (slopes[cell] as number) + y * (slopes[cell + 1] as number);
  };
  const along = (x: Station, row: number, y: number): number => {
    const left = pull(x.before, row, x.part, y);
    return left + x.eased * (pull(x.after, row, x.part - 1, y) - left);
  };
  const sums = new Float64Array(width * height);
  for (let octave = 0; octave < Math.min(noise.octaves, MOST_OCTAVES); octave++) {
    const [columns, share] = [stationsAlong(width, 0, noise, octave), 2 ** -octave];
    let at = 0;
    for (const y of stationsAlong(height, 1, noise, octave)) {
      for (const x of columns) {
        const top = along(x, y.before, y.part);
        const value = top + y.eased * (along(x, y.after, y.part - 1) - top);
        sums[at] = (sums[at] as number) + share * (noise.fractal ? value : Math.abs(value));
        at++;
      }
    }
  }
  return sums;
}
