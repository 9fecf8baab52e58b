import { CELL_COUNT, type Cell, type Position, STONE_COUNT, cellAt } from '../rules/board';
import { whyUnplayable } from '../rules/game';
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
  let best: Choice = { score: 0, cell: null };
  for (const cell of playableCells(position)) {
    const score = search.scoreOfPlacing(position, cell, best.score);
    if (score > best.score) best = { score, cell };
    if (score === CERTAIN) break;
  }
  return best;
}

/** Whether a stone wins whatever the beetle rolls. */
export function forcesWin(search: Search, position: Position, cell: Cell): boolean {
  return search.scoreOfPlacing(position, cell, CERTAIN - 1) === CERTAIN;
}

/** The fewest of the stones left that win whatever the beetle rolls, and the first of them. */
export function quickestWin(search: Search, position: Position): ForcedWin | undefined {
  const cells = playableCells(position);
  for (let stones = 1; stones <= STONE_COUNT - position.step; stones++) {
    const shortened = { ...position, step: STONE_COUNT - stones };
    const cell = cells.find((candidate) => forcesWin(search, shortened, candidate));
    if (cell) return { stones, cell };
  }
  return undefined;
}
