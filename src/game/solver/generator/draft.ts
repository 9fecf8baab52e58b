import { type Cell, OPENING, type Position, STONE_COUNT, cellIndex } from '../../../rules/board';
import { forcesWin, isForced, playableCells, stepsBetween, withStonesLeft } from '../choice';
import type { Search } from '../search';
import { SYMMETRIES } from '../symmetry';

// Daily puzzles come from this file too: a change to how it draws changes them for every date.

export type Random = (n: number) => number;

/** A forced win in exactly the stones left, which needs every stone on the board. */
export interface Draft {
  readonly position: Position;
  /** The first stones that win, nearest the beetle first. */
  readonly solutions: readonly Cell[];
}

const SCATTER_STEPS = 4;
const SCATTER_ONE_IN = 4;

/** Scatters stones round a beetle and takes away all it can, until a puzzle is left. */
export function draftPuzzle(
  search: Search,
  random: Random,
  stonesToWin: number,
  beetle: Cell,
): Draft {
  const empty = { beetle, stones: [], step: STONE_COUNT - stonesToWin };
  const near = playableCells(empty).filter((cell) => stepsBetween(cell, beetle) <= SCATTER_STEPS);
  for (;;) {
    const scattered = { ...empty, stones: near.filter(() => random(SCATTER_ONE_IN) === 0) };
    if (!isForced(search, scattered)) continue;
    const position = pareDown(search, random, scattered);
    if (isForced(search, withStonesLeft(position, stonesToWin - 1))) continue;
    return { position, solutions: solutionsOf(search, position) };
  }
}

export function solutionsOf(search: Search, position: Position): Cell[] {
  return playableCells(position).filter((cell) => forcesWin(search, position, cell));
}

/** The same for puzzles that differ only by a shift, a turn or a mirroring. */
export function shapeOf({ beetle, stones }: Position): string {
  const views = SYMMETRIES.map((turn) => {
    const [x, y] = turn(beetle);
    const offsets = stones.map(turn).map((stone) => `${stone[0] - x},${stone[1] - y}`);
    return offsets.sort().join(' ');
  });
  return views.reduce((least, view) => (view < least ? view : least));
}

/** The same puzzle with the beetle in the middle of the board. */
export function centred({ beetle, stones, step }: Position): Position {
  const [x, y] = OPENING.beetle;
  const shift = (cell: Cell): Cell => [cell[0] - beetle[0] + x, cell[1] - beetle[1] + y];
  return { beetle: OPENING.beetle, stones: stones.map(shift), step };
}

/** A stone can be in the way of a win, so taking one away may free another that was kept. */
function pareDown(search: Search, random: Random, start: Position): Position {
  let position = start;
  for (;;) {
    const { stones } = position;
    const offset = random(stones.length);
    const leaner = stones
      .map((_, i) => stones.filter((_stone, j) => j !== (i + offset) % stones.length))
      .find((fewer) => isForced(search, { ...position, stones: fewer }));
    if (!leaner)
      return { ...position, stones: stones.toSorted((a, b) => cellIndex(a) - cellIndex(b)) };
    position = { ...position, stones: leaner };
  }
}
