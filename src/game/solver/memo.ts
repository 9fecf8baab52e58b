import { STONE_COUNT } from '../../rules/board';
import { type Spot, columnOf, rowOf } from './field';
import type { Outlook } from './outlook';

const { abs, imul } = Math;

/** Six words hold a bit for each cell within nine steps; the seventh, the box and two counts. */
const KEY_WORDS = 7;
const ENTRY_WORDS = KEY_WORDS + 1;
/** The table starts at half a megabyte, and stops growing at 32 MB. */
const FIRST_SLOT_BITS = 14;
const MOST_SLOT_BITS = 20;
const GROWTH_BITS = 2;
const SPAN = 2 * STONE_COUNT + 1;

export const UNKNOWN = -1;

/** All that a position's odds depend on. Shifted, turned and mirrored copies mostly share a key. */
export class Key {
  readonly words = new Int32Array(KEY_WORDS);

  describe(outlook: Outlook, stones: readonly Spot[], roomOutside: number): void {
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
    words[KEY_WORDS - 1] = (box << 8) | (roomOutside << 4) | outlook.stonesLeft;
  }
}

/** Seen along its diagonals, the diamond of near cells is every other cell of a square. */
function bitOf(dx: number, dy: number): number {
  return ((dx + dy + STONE_COUNT) * SPAN + dx - dy + STONE_COUNT) >> 1;
}

function pair(first: number, second: number): number {
  return ((first + STONE_COUNT) << 5) | (second + STONE_COUNT);
}

/** A table of bounded size: a new result takes the place of whatever was in its slot. */
export class Memo {
  private slotBits = FIRST_SLOT_BITS;
  private entries = new Int32Array(ENTRY_WORDS << FIRST_SLOT_BITS);
  private stored = 0;

  /** The exact score, or an upper bound no higher than `toBeat`, or UNKNOWN. */
  recall({ words }: Key, toBeat: number): number {
    const { entries } = this;
    const start = this.startOf(words, 0);
    for (let i = 0; i < KEY_WORDS; i++) if (entries[start + i] !== words[i]) return UNKNOWN;
    const entry = entries[start + KEY_WORDS] ?? 0;
    const score = entry >> 1;
    return entry & 1 || score <= toBeat ? score : UNKNOWN;
  }

  store({ words }: Key, score: number, isExact: boolean): void {
    if (this.slotBits < MOST_SLOT_BITS && ++this.stored > 1 << (this.slotBits - 2)) this.grow();
    const start = this.startOf(words, 0);
    this.entries.set(words, start);
    this.entries[start + KEY_WORDS] = (score << 1) | (isExact ? 1 : 0);
  }

  private grow(): void {
    const old = this.entries;
    this.slotBits += GROWTH_BITS;
    this.entries = new Int32Array(ENTRY_WORDS << this.slotBits);
    for (let start = 0; start < old.length; start += ENTRY_WORDS) {
      const isUsed = old[start + KEY_WORDS - 1] !== 0;
      if (isUsed)
        this.entries.set(old.subarray(start, start + ENTRY_WORDS), this.startOf(old, start));
    }
  }

  /** Where the entry belongs whose key starts at `from` in `words`. */
  private startOf(words: Int32Array, from: number): number {
    let hash = 0;
    for (let i = from; i < from + KEY_WORDS; i++) {
      hash = imul(hash ^ (hash >>> 15) ^ (words[i] ?? 0), 0x9e3779b1);
    }
    return (hash >>> (32 - this.slotBits)) * ENTRY_WORDS;
  }
}
