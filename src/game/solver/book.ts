import { type Cell, OPENING, type Position, cellName, sameCell } from '../../rules/board';
import { playTurn, stoneTest } from '../../rules/game';
import { beetleChoices } from '../../rules/move';
import entries from './book-data.json';
import { type Choice, bestChoice, playableCells } from './choice';
import { readCellName } from './notation';
import type { Search } from './search';
import { SYMMETRIES } from './symmetry';

/**
 * The second turn of a real game, solved beforehand. The beetle has stepped up; each first stone
 * in the left half of the board has the best second stone and its score. Symmetry gives the rest.
 */
export type Book = Record<string, { best: string; score: number }>;

const ENTRIES = Object.entries(entries as Book).map(([first, { best, score }]) => ({
  first: readCellName(first),
  best: readCellName(best),
  score,
}));
const BEETLE: Cell = [7, 6];

/** What book-data.json must hold. */
export function writeBook(search: Search): Book {
  const book: Book = {};
  for (const stone of playableCells(OPENING)) {
    if (stone[0] > BEETLE[0] || sameCell(stone, BEETLE)) continue;
    const { score, cell } = bestChoice(search, { beetle: BEETLE, stones: [stone], step: 1 });
    if (cell) book[cellName(stone)] = { best: cellName(cell), score };
  }
  return book;
}

/** The best choice on the first two turns of a real game; undefined anywhere else. */
export function bookChoice(position: Position): Choice | undefined {
  if (!isOpening(position)) return secondChoice(position);
  return playableCells(OPENING)
    .map((cell) => ({ cell, score: bookScoreOfPlacing(OPENING, cell) ?? 0 }))
    .reduce((best, choice) => (choice.score > best.score ? choice : best));
}

/** The score of a real game's first stone; undefined anywhere else. */
export function bookScoreOfPlacing(position: Position, place: Cell): number | undefined {
  if (!isOpening(position)) return undefined;
  const { long } = beetleChoices(stoneTest([place]), OPENING.beetle, 6);
  let total = 0;
  for (let roll = 0; roll < long; roll++) {
    total += secondChoice(playTurn(OPENING, { place, roll }, 6).position)?.score ?? 0;
  }
  return total / long;
}

function isOpening({ beetle, stones, step }: Position): boolean {
  return step === 0 && stones.length === 0 && sameCell(beetle, OPENING.beetle);
}

function secondChoice({ beetle, stones: [stone, another], step }: Position): Choice | undefined {
  if (step !== 1 || !stone || another) return undefined;
  for (const turn of SYMMETRIES) {
    if (!sameCell(turn(BEETLE), beetle)) continue;
    const entry = ENTRIES.find(({ first }) => sameCell(turn(first), stone));
    if (entry) return { score: entry.score, cell: turn(entry.best) };
  }
  return undefined;
}
