export const BOARD_SIZE = 15;
export const CELL_COUNT = BOARD_SIZE * BOARD_SIZE;
export const STONE_COUNT = 9;

/** Column and row, from 0. The beetle's cell may lie off the board. */
export type Cell = readonly [x: number, y: number];

/** A game at the player's turn. `step` counts the stones spent; `stones` may hold more. */
export interface Position {
  readonly beetle: Cell;
  readonly stones: readonly Cell[];
  readonly step: number;
}

export const OPENING: Position = { beetle: [7, 7], stones: [], step: 0 };

export function isOnBoard([x, y]: Cell): boolean {
  return x >= 0 && x < BOARD_SIZE && y >= 0 && y < BOARD_SIZE;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The number of a cell's button. As in the original, a cell off the board gets one too. */
export function cellIndex([x, y]: Cell): number {
  return y * BOARD_SIZE + x;
}

export function cellAt(index: number): Cell {
  return [index % BOARD_SIZE, Math.floor(index / BOARD_SIZE)];
}

export function rowName(y: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + y);
}

/** A cell as the board's labels name it: "H8" is the centre. */
export function cellName([x, y]: Cell): string {
  return `${rowName(y)}${x + 1}`;
}
