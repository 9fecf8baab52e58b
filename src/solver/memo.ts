import { STONE_COUNT } from '../rules/board';
import { type Spot, columnOf, rowOf } from './field';
import type { Outlook } from './outlook';

const { abs, imul } = Math;

/** Six words hold a bit for each cell within nine steps; the seventh, the zone and stones left. */
const KEY_WORDS = 7;
const ENTRY_WORDS = KEY_WORDS + 1;
const SLOT_BITS = 19;
const SPAN = 2 * STONE_COUNT + 1;

export const UNKNOWN = -1;

/** All that a position's odds depend on. Shifted, turned and mirrored copies mostly share a key. */
export class Key {
  readonly words = new Int32Array(KEY_WORDS);
  slot = 0;

  describe(outlook: Outlook, stones: readonly Spot[]): void {
    const { words } = this;
    const { beetle, west, east, north, south } = outlook;
    const x = columnOf(beetle);
    const y = rowOf(beetle);

    // Any of the eight symmetries would be correct. Choosing by where the stones lean makes
    // symmetric positions choose alike.
    let leanX = east - west;
    let leanY = south - north;
    for (const stone of stones) {
      if (!outlook.inZone(stone)) continue;
      leanX += 16 * (columnOf(stone) - x);
      leanY += 16 * (rowOf(stone) - y);
    }
    const signX = leanX < 0 ? -1 : 1;
    const signY = leanY < 0 ? -1 : 1;
    const swap = abs(leanX) < abs(leanY);

    for (let i = 0; i < KEY_WORDS; i++) words[i] = 0;
    for (const stone of stones) {
      if (!outlook.inZone(stone)) continue;
      const dx = signX * (columnOf(stone) - x);
      const dy = signY * (rowOf(stone) - y);
      const bit = swap ? bitOf(dy, dx) : bitOf(dx, dy);
      words[bit >> 5] = (words[bit >> 5] ?? 0) | (1 << (bit & 31));
    }
    const across = signX > 0 ? pair(west, east) : pair(east, west);
    const down = signY > 0 ? pair(north, south) : pair(south, north);
    const box = swap ? (down << 10) | across : (across << 10) | down;
    words[KEY_WORDS - 1] = (box << 4) | outlook.stonesLeft;

    let hash = 0;
    for (let i = 0; i < KEY_WORDS; i++) {
      hash = imul(hash ^ (hash >>> 15) ^ (words[i] ?? 0), 0x9e3779b1);
    }
    this.slot = hash >>> (32 - SLOT_BITS);
  }
}

/** Seen along its diagonals, the diamond of near cells is every other cell of a square. */
function bitOf(dx: number, dy: number): number {
  return ((dx + dy + STONE_COUNT) * SPAN + dx - dy + STONE_COUNT) >> 1;
}

function pair(first: number, second: number): number {
  return ((first + STONE_COUNT) << 5) | (second + STONE_COUNT);
}

/** A table of 16 MB that never grows: a new result takes the place of an old one. */
export class Memo {
  private readonly entries = new Int32Array(ENTRY_WORDS << SLOT_BITS);

  /** The exact score, or an upper bound no higher than `toBeat`, or UNKNOWN. */
  recall({ words, slot }: Key, toBeat: number): number {
    const start = slot * ENTRY_WORDS;
    for (let i = 0; i < KEY_WORDS; i++) if (this.entries[start + i] !== words[i]) return UNKNOWN;
    const entry = this.entries[start + KEY_WORDS] ?? 0;
    const score = entry >> 1;
    return entry & 1 || score <= toBeat ? score : UNKNOWN;
  }

  store({ words, slot }: Key, score: number, isExact: boolean): void {
    const start = slot * ENTRY_WORDS;
    for (let i = 0; i < KEY_WORDS; i++) this.entries[start + i] = words[i] ?? 0;
    this.entries[start + KEY_WORDS] = (score << 1) | (isExact ? 1 : 0);
  }
}
