import { type Position, STONE_COUNT } from '../../rules/board';
import { readCellName, readCells } from './notation';
import records from './puzzle-data.json';

/** A game whose `step` leaves exactly the stones that it takes to force a win. */
export interface Puzzle {
  /** Saved progress and links refer to it. */
  readonly id: string;
  readonly title: string;
  /** What one of the first puzzles teaches. */
  readonly idea?: string;
  readonly stonesToWin: number;
  readonly position: Position;
}

/** A puzzle as puzzle-data.json holds it. */
export interface PuzzleRecord extends Omit<Puzzle, 'position'> {
  readonly beetle: string;
  readonly stones: string;
}

/** In rising difficulty. */
export const PUZZLES: readonly Puzzle[] = (records as PuzzleRecord[]).map(
  ({ beetle, stones, ...puzzle }) => ({
    ...puzzle,
    position: {
      beetle: readCellName(beetle),
      stones: readCells(stones),
      step: STONE_COUNT - puzzle.stonesToWin,
    },
  }),
);
