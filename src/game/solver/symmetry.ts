import { BOARD_SIZE, type Cell } from '../../rules/board';

export type Symmetry = (cell: Cell) => Cell;

const LAST = BOARD_SIZE - 1;

/** The board's eight turns and mirrorings. */
export const SYMMETRIES: readonly Symmetry[] = [
  ([x, y]) => [x, y],
  ([x, y]) => [LAST - x, y],
  ([x, y]) => [x, LAST - y],
  ([x, y]) => [LAST - x, LAST - y],
  ([x, y]) => [y, x],
  ([x, y]) => [LAST - y, x],
  ([x, y]) => [y, LAST - x],
  ([x, y]) => [LAST - y, LAST - x],
];
