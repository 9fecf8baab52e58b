import {
  type Board,
  EMPTY_BOARD,
  type Outcome,
  type Side,
  emptyCells,
  otherSide,
  outcomeAfter,
  withMark,
} from '../../../rules/tic-tac-toe';

interface Position {
  readonly board: Board;
  /** The first way to it that was found. */
  readonly path: readonly number[];
  /** Where a click on each cell that can be played leads. */
  readonly next: Map<number, Position>;
  /** How many games go on from it to their end. */
  readonly games: number;
}

export interface Tours {
  /** Each is a list of cells to click, from a new game. */
  readonly clicks: readonly (readonly number[])[];
  readonly positions: number;
  readonly games: number;
}

/**
 * Games that between them click every cell in every position, marked cells and finished games too.
 * Neither side remembers how it came to a position, so two that agree in these agree in every game.
 */
export function tours(): Tours {
  const positions = new Map<string, Position>();
  const { games } = explore(positions, EMPTY_BOARD, 1, [], undefined);
  const start = positions.get(EMPTY_BOARD.join()) as Position;
  const untried = new Map([...positions.values()].map((one) => [one, [...EMPTY_BOARD.keys()]]));

  /** Follows a path, and goes on for as long as it finds cells to try. */
  const tourThrough = ({ path }: Position): number[] => {
    const clicks = [...path];
    let position = path.reduce((from, cell) => from.next.get(cell) ?? from, start);
    for (let cell; (cell = untried.get(position)?.pop()) !== undefined;) {
      clicks.push(cell);
      position = position.next.get(cell) ?? position;
    }
    return clicks;
  };
  const clicks: number[][] = [];
  for (const [position, cells] of [...untried].reverse()) {
    while (cells.length > 0) clicks.push(tourThrough(position));
  }
  return { clicks, positions: positions.size, games };
}

function explore(
  known: Map<string, Position>,
  board: Board,
  side: Side,
  path: number[],
  outcome: Outcome | undefined,
): Position {
  const met = known.get(board.join());
  if (met) return met;
  const next = new Map<number, Position>();
  for (const cell of outcome ? [] : emptyCells(board)) {
    const after = withMark(board, cell, side);
    next.set(
      cell,
      explore(known, after, otherSide(side), [...path, cell], outcomeAfter(after, side)),
    );
  }
  const games = [...next.values()].reduce((sum, one) => sum + one.games, outcome ? 1 : 0);
  const position = { board, path, next, games };
  known.set(board.join(), position);
  return position;
}
