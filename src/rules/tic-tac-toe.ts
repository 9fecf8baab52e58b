/** Player 1 draws circles and starts; player 2 draws crosses. */
export type Side = 1 | 2;

/** Nine cells, row by row: 0 when empty, otherwise the value of the side that marked it. */
export type Board = readonly number[];

export type Line = readonly [number, number, number];
export type Outcome = { readonly winner: Side; readonly line: Line } | 'draw';

/** Three cells can sum to 3, or to 30, in one way only. */
export const VALUE_OF: Readonly<Record<Side, number>> = { 1: 1, 2: 10 };
export const EMPTY_BOARD: Board = Array<number>(9).fill(0);

const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function otherSide(side: Side): Side {
  return side === 1 ? 2 : 1;
}

export function emptyCells(board: Board): number[] {
  return [...board.keys()].filter((index) => board[index] === 0);
}

export function withMark(board: Board, index: number, side: Side): Board {
  return board.with(index, VALUE_OF[side]);
}

/** How the game ended with a side's move, or undefined when it goes on. */
export function outcomeAfter(board: Board, side: Side): Outcome | undefined {
  const sumOf = (line: Line): number => line.reduce((sum, index) => sum + (board[index] ?? 0), 0);
  const line = LINES.find((cells) => sumOf(cells) === 3 * VALUE_OF[side]);
  if (line) return { winner: side, line };
  return board.includes(0) ? undefined : 'draw';
}
