import { type Position, STONE_COUNT } from '../../../rules/board';
import { type Outcome, playTurn } from '../../../rules/game';
import { quickestWin, stepsBetween } from '../choice';
import type { Search } from '../search';
import type { Draft } from './draft';

/**
 * Higher is harder. In order of weight: more stones to place, fewer first stones that win, a first
 * stone further from the beetle, and more defences to answer. Each has two decimal digits.
 */
export function difficultyOf(search: Search, { position, solutions }: Draft): number {
  const measures = [
    STONE_COUNT - position.step,
    99 - solutions.length,
    Math.min(...solutions.map((cell) => stepsBetween(cell, position.beetle))),
    countDefences(search, position),
  ];
  return measures.reduce((sum, measure) => sum * 100 + Math.max(0, Math.min(99, measure)), 0);
}

/** How many different games the beetle can make of the quickest win. */
function countDefences(search: Search, position: Position): number {
  const win = quickestWin(search, position);
  if (!win || win.stones <= 2) return 1;
  const play = (roll: number): Outcome => playTurn(position, { place: win.cell, roll }, 6);
  return play(0).move.dongArray.reduce<number>(
    (sum, _, roll) => sum + countDefences(search, play(roll).position),
    0,
  );
}
