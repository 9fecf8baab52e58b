import type { RootVariables } from '../../../stage/beetle/variables';
import { centerOf } from '../../../symbols/parts/measures';
import {
  BOARD_SIZE,
  CELL_COUNT,
  type Cell,
  OPENING,
  type Position,
  STONE_COUNT,
  cellAt,
  cellIndex,
  isOnBoard,
} from '../../rules/board';
import { stoneTest } from '../../rules/game';
import { type SwfVersion, beetleChoices } from '../../rules/move';
import type { Point } from '../../runtime/symbols/art';

/** One move: a position just after a stone was placed, and the roll that answers it. */
export interface Trial extends Position {
  readonly roll: number;
  /** With the 225 buttons, a move is run alone and takes many times longer. */
  readonly withButtons: boolean;
}

export type Random = (n: number) => number;

/** The twelve cells that the move reads, from the beetle. Bit 0 of a pattern is the first. */
// prettier-ignore
const NEIGHBOURHOOD: readonly Cell[] = [
  [0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1], [0, -2], [0, 2], [-2, 0], [2, 0],
];
export const PATTERNS: readonly number[] = [...Array(2 ** NEIGHBOURHOOD.length).keys()];
const REACH = 2;
/** No stones, stones on three sides, and stones on all four. */
const [OPEN, ONE_EXIT, TRAPPED] = [0b0000, 0b0111, 0b1111];
const BOARD = Array.from({ length: CELL_COUNT }, (_, index) => cellAt(index));

/** What a trial sets in either movie. */
export function setupOf({ beetle, stones, step, roll, withButtons }: Trial): {
  variables: RootVariables;
  point: Point;
  roll: number;
  withButtons: boolean;
} {
  const table = Array.from({ length: BOARD_SIZE }, () => Array<number>(BOARD_SIZE).fill(0));
  for (const [x, y] of stones) table[y]?.fill(1, x, x + 1);
  const [xxx, yyy] = beetle;
  const variables = { table, xxx, yyy, ti: cellIndex(beetle), step, playnow: 'computer' } as const;
  return { variables, point: centerOf(beetle), roll, withButtons };
}

export function stonesOf(pattern: number, [x, y]: Cell): Cell[] {
  return NEIGHBOURHOOD.filter((_, bit) => pattern & (1 << bit))
    .map(([dx, dy]): Cell => [x + dx, y + dy])
    .filter(isOnBoard);
}

/**
 * A trial for each value that the port's `random(long)` can give. If the ActionScript asks for
 * another range, that is a difference in itself. The second lap of a die gives the same values.
 */
export function everyRoll(position: Omit<Trial, 'roll'>, swf: SwfVersion, lap = 0): Trial[] {
  const { long } = beetleChoices(stoneTest(position.stones), position.beetle, swf);
  return Array.from({ length: long }, (_, value) => ({ ...position, roll: value + lap * long }));
}

/** A beetle that is free, nearly trapped and trapped, on the ninth stone and on the one before. */
export function endingTrials(swf: SwfVersion): Trial[] {
  const { beetle } = OPENING;
  return [STONE_COUNT - 1, STONE_COUNT].flatMap((step) =>
    [OPEN, ONE_EXIT, TRAPPED].flatMap((pattern) =>
      everyRoll({ beetle, stones: stonesOf(pattern, beetle), step, withButtons: true }, swf),
    ),
  );
}

/** Every neighbourhood, each somewhere else, so that a script which reads more than it is found out. */
export function neighbourhoodTrials(swf: SwfVersion, random: Random): Trial[] {
  const inland = (): number => REACH + random(BOARD_SIZE - 2 * REACH);
  return shuffled(PATTERNS, random).flatMap((pattern) =>
    everyRoll(cluttered([inland(), inland()], pattern, random), swf, random(2)),
  );
}

/** The beetle on every cell within two of an edge, on the board and off it. */
export function edgeTrials(swf: SwfVersion, random: Random): Trial[] {
  const lines = range(-REACH, BOARD_SIZE + REACH - 1);
  const isInland = (line: number): boolean => line >= REACH && line < BOARD_SIZE - REACH;
  const rim = lines
    .flatMap((y) => lines.map((x): Cell => [x, y]))
    .filter((cell) => !cell.every(isInland));
  const cornersAndMiddles = [-1, 0, OPENING.beetle[0], BOARD_SIZE - 1, BOARD_SIZE];
  const bare = rim
    .filter((cell) => cell.every((line) => cornersAndMiddles.includes(line)))
    .map((beetle) => ({ beetle, stones: [], step: 1, withButtons: true }));
  const crowded = rim.flatMap((beetle) =>
    [TRAPPED, random(PATTERNS.length)].map((pattern) => cluttered(beetle, pattern, random)),
  );
  return [...bare, ...crowded].flatMap((position) => everyRoll(position, swf));
}

/** A neighbourhood on any turn, with stones that must not matter strewn over the rest of the board. */
function cluttered(beetle: Cell, pattern: number, random: Random): Omit<Trial, 'roll'> {
  const near = [beetle, ...stonesOf(PATTERNS.length - 1, beetle)].filter(isOnBoard).map(cellIndex);
  const quarters = random(4);
  const strewn = BOARD.filter((_, index) => random(4) < quarters && !near.includes(index));
  const stones = [...stonesOf(pattern, beetle), ...strewn];
  return { beetle, stones, step: 1 + random(STONE_COUNT), withButtons: false };
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random(2 ** 30) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
