/** The file cannot be read at all. The message says why, without naming the file. */
export class SwfError extends Error {
  override name = 'SwfError';
}

/** One tag makes no sense. The rest of the file is still read, and a note tells of it. */
export class Damage extends Error {}

const MILLION = 1_000_000;

/** The most that one file may hold. They bound the time and memory that any file can cost. */
export const LIMITS = {
  bytes: { most: 100 * MILLION, of: 'bytes, packed or unpacked' },
  tags: { most: MILLION, of: 'tags' },
  records: { most: 3 * MILLION, of: 'edges, styles, letters and handlers' },
  bitmapPixels: { most: 8192 * 8192, of: 'pixels in one bitmap' },
  pixels: { most: 500 * MILLION, of: 'pixels in all its bitmaps' },
  samples: { most: 50 * MILLION, of: 'samples of ADPCM sound' },
  frames: { most: 16_000, of: 'frames on one timeline' },
  poses: { most: 20 * MILLION, of: 'instances, counting each on each of its frames' },
  nameBytes: { most: 1000, of: 'bytes in the name of a symbol, instance or variable' },
  exportNames: { most: 100, of: 'export names for one symbol' },
  nesting: { most: 100, of: 'symbols one inside another' },
} as const;

export type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, amount: number): void {
  const { most, of } = LIMITS[limit];
  if (amount > most) {
    throw new SwfError(`This movie is past the limit of ${most.toLocaleString('en')} ${of}.`);
  }
}

/** Running totals for one file. */
export class Budget {
  private readonly spent: Partial<Record<Limit, number>> = {};

  spend(limit: Limit, amount = 1): void {
    checkLimit(limit, (this.spent[limit] = (this.spent[limit] ?? 0) + amount));
  }
}
