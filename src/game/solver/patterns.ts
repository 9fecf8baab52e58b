import type { Cell } from '../../rules/board';
import { DIRECTIONS, type HasStone, OFFSETS } from '../../rules/move';
import { judgeChoices } from '../../rules/verdicts';

/**
 * The twelve cells that the beetle's move reads, the four neighbours first. A pattern has one bit
 * for each, set where a stone lies. The tables below are filled by asking the rules themselves.
 */
// prettier-ignore
export const SIGHT: readonly Cell[] = [
  ...DIRECTIONS.map((direction) => OFFSETS[direction]),
  [-1, -1], [1, -1], [-1, 1], [1, 1],
  [0, -2], [0, 2], [-2, 0], [2, 0],
];
export const SIGHT_RANGE = 2;
export const NEIGHBOURS = 0b1111;

const { clz32 } = Math;
const PATTERN_COUNT = 1 << SIGHT.length;
const NEVER = 99;

const squareOf = (x: number, y: number): number => (y + SIGHT_RANGE) * 5 + x + SIGHT_RANGE;
const BIT_AT = new Uint16Array(5 * 5);
SIGHT.forEach(([x, y], bit) => (BIT_AT[squareOf(x, y)] = 1 << bit));

/** By pattern: the directions in `dongArray`, as bits. */
export const EXITS = new Uint8Array(PATTERN_COUNT);
/** By pattern: the fewest stones that make a pen, where every way out is a dead end. */
export const PEN_COST = new Uint8Array(PATTERN_COUNT);
/** By pattern: the cells, as bits, where a stone lowers that cost. */
export const PEN_GAPS = new Uint16Array(PATTERN_COUNT);

// Downwards, so that a pattern's cost follows from those with one stone more.
for (let pattern = PATTERN_COUNT - 1; pattern >= 0; pattern--) {
  const hasStone: HasStone = (x, y) => (pattern & (BIT_AT[squareOf(x, y)] ?? 0)) !== 0;
  const { dongArray, verdicts } = judgeChoices(hasStone, [0, 0], 6);
  for (const dong of dongArray)
    if (dong) EXITS[pattern] = (EXITS[pattern] ?? 0) | (1 << (dong - 1));
  if (!DIRECTIONS.some((direction) => verdicts[direction] === 'last resort')) pricePen(pattern);
}

function pricePen(pattern: number): void {
  let least = NEVER;
  let gaps = 0;
  for (let stone = 1; stone < PATTERN_COUNT; stone <<= 1) {
    if (pattern & stone) continue;
    const cost = 1 + (PEN_COST[pattern | stone] ?? NEVER);
    if (cost < least) [least, gaps] = [cost, stone];
    else if (cost === least) gaps |= stone;
  }
  PEN_COST[pattern] = least;
  PEN_GAPS[pattern] = gaps;
}

export function lowestBit(bits: number): number {
  return 31 - clz32(bits & -bits);
}
