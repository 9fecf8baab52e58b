import type { Cell, Position } from '../../rules/board';
import { stoneTest } from '../../rules/game';
import { beetleChoices, moveBeetle } from '../../rules/move';
import { type ForcedWin, quickestWin } from './choice';
import { Search } from './search';

// A win is forced when its odds are 1, so puzzles need no search of their own.
let search: Search | undefined;

function forcedWin(position: Position): ForcedWin | undefined {
  return quickestWin((search ??= new Search()), position);
}

/** The fewest of the stones left that trap a beetle which picks its own rolls. */
export function forcedWinIn(position: Position): number | undefined {
  return forcedWin(position)?.stones;
}

/** The first stone of the quickest forced win, or null when the beetle can get away. */
export function forcingCell(position: Position): Cell | null {
  return forcedWin(position)?.cell ?? null;
}

/**
 * The first roll that escapes, or else the first that holds out longest. The position holds the
 * stone just placed, and its `step` counts that stone.
 */
export function bestDefence(position: Position): number {
  const hasStone = stoneTest(position.stones);
  const lasts = beetleChoices(hasStone, position.beetle, 6).dongArray.map((_, roll) => {
    const { to } = moveBeetle(hasStone, position.beetle, 6, () => roll);
    return forcedWinIn({ ...position, beetle: to }) ?? Infinity;
  });
  return lasts.indexOf(Math.max(...lasts));
}
