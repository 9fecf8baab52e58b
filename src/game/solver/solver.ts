import { CELL_COUNT, type Cell, type Position, cellAt } from '../../rules/board';
import { whyUnplayable } from '../../rules/game';
import { bookChoice, bookScoreOfPlacing } from './book';
import { bestChoice, quickestWin } from './choice';
import { CERTAIN, Search } from './search';

export interface Solution {
  /** The chance of trapping the beetle under best play, from 0 to 1. */
  readonly odds: number;
  /** A cell that keeps those odds, or null when they are 0. */
  readonly best: Cell | null;
}

/** Exact odds against the classic (SWF 6) beetle. Later calls reuse the work of earlier ones. */
export class Solver {
  constructor(private readonly search = new Search()) {}

  /** Of equally good cells, `best` is the quickest certain win, and then the nearest the beetle. */
  solve(position: Position): Solution {
    const { score, cell } = bookChoice(position) ?? bestChoice(this.search, position);
    const quickest = score === CERTAIN ? quickestWin(this.search, position) : undefined;
    return { odds: score / CERTAIN, best: quickest?.cell ?? cell };
  }

  /** The odds after placing a stone and playing best afterwards; NaN where none can go. */
  oddsOfPlacing(position: Position, cell: Cell): number {
    if (whyUnplayable(position, cell)) return NaN;
    const score =
      bookScoreOfPlacing(position, cell) ?? this.search.scoreOfPlacing(position, cell, 0);
    return score / CERTAIN;
  }

  /** `oddsOfPlacing` for every cell of the board, by `cellIndex`. */
  oddsByCell(position: Position): number[] {
    return Array.from({ length: CELL_COUNT }, (_, i) => this.oddsOfPlacing(position, cellAt(i)));
  }
}
