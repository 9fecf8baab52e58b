import { CELL_COUNT, type Cell, type Position, STONE_COUNT, cellAt } from '../../rules/board';
import { whyUnplayable } from '../../rules/game';
import { CERTAIN, type Search } from './search';

export interface Choice {
  readonly score: number;
  readonly cell: Cell | null;
}

export interface ForcedWin {
  readonly stones: number;
  readonly cell: Cell;
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** The cells that can take a stone, nearest the beetle first. */
export function playableCells(position: Position): Cell[] {
  return Array.from({ length: CELL_COUNT }, (_, index) => cellAt(index))
    .filter((cell) => whyUnplayable(position, cell) === undefined)
    .sort((a, b) => stepsBetween(a, position.beetle) - stepsBetween(b, position.beetle));
}

/** The nearest of the cells with the best score; no cell when nothing can win. */
export function bestChoice(search: Search, position: Position): Choice {
  const score = search.scoreOf(position, 0);
  if (score === 0) return { score, cell: null };
  const keepsScore = (cell: Cell): boolean =>
    search.scoreOfPlacing(position, cell, score - 1) === score;
  return { score, cell: playableCells(position).find(keepsScore) ?? null };
}

/** The same stones and beetle, with this many stones left to place. */
export function withStonesLeft({ beetle, stones }: Position, left: number): Position {
  return { beetle, stones, step: STONE_COUNT - left };
}

/** Whether the stones left win whatever the beetle rolls. */
export function isForced(search: Search, position: Position): boolean {
  return search.scoreOf(position, CERTAIN - 1) === CERTAIN;
}

/** Whether a stone on this cell wins whatever the beetle rolls. */
export function forcesWin(search: Search, position: Position, cell: Cell): boolean {
  return search.scoreOfPlacing(position, cell, CERTAIN - 1) === CERTAIN;
}

/** The fewest of the stones left that force a win, and the nearest cell that starts it. */
export function quickestWin(search: Search, position: Position): ForcedWin | undefined {
  for (let stones = 1; stones <= STONE_COUNT - position.step; stones++) {
    const hurried = withStonesLeft(position, stones);
    if (!isForced(search, hurried)) continue;
    const cell = playableCells(hurried).find((first) => forcesWin(search, hurried, first));
    return cell && { stones, cell };
  }
  return undefined;
}
