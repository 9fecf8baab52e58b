import { BOARD_SIZE, CELL_COUNT, cellAt, rowName } from '../src/rules/board';
import { type Path, line, linear, shape, text } from '../src/runtime/symbols/art';
import { rect, roundRect } from '../src/runtime/symbols/paths';
import { stillClip } from '../src/runtime/symbols/symbol';
import { CELL_SIZE, GRID_SIZE } from './parts/measures';
import { INK, SHADOW } from './parts/palette';

const LABEL = { size: 9, color: '#fff3d2', align: 'center', bold: true } as const;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const slab = (drop: number): Path => roundRect(-22, drop - 22, GRID_SIZE + 40, GRID_SIZE + 32, 9);

const darkSquares = upTo(CELL_COUNT)
  .filter((index) => index % 2 === 1)
  .map(cellAt)
  .flatMap(([x, y]) => rect(x * CELL_SIZE, y * CELL_SIZE, CELL_SIZE, CELL_SIZE));

const gridLines = upTo(BOARD_SIZE - 1)
  .map((index) => (index + 1) * CELL_SIZE)
  .flatMap((at): Path => [
    ['M', at, 0],
    ['L', at, GRID_SIZE],
    ['M', 0, at],
    ['L', GRID_SIZE, at],
  ]);

/** Its origin is the top left corner of cell A1. */
export const chessboard = stillClip('chessboard', {
  draw: [
    shape(slab(6), SHADOW),
    shape(slab(3), '#5a2c12', { color: INK, width: 1.5 }),
    shape(slab(0), linear([0, -22], [120, 330], '#a4602a', '#7f431b'), { color: INK, width: 1.5 }),
    line(roundRect(-19.5, -19.5, GRID_SIZE + 35, GRID_SIZE + 27, 7), '#ffd9a040', 1),
    shape(rect(0, 0, GRID_SIZE, GRID_SIZE), linear([0, 0], [200, 330], '#fde9b4', '#f2cd85')),
    shape(darkSquares, '#b9772a1c'),
    line(gridLines, '#b9873f', 0.7),
    line(rect(0, 0, GRID_SIZE, GRID_SIZE), INK, 1.4),
    ...upTo(BOARD_SIZE).flatMap((index) => [
      text(String(index + 1), [(index + 0.5) * CELL_SIZE, -6.5], LABEL),
      text(rowName(index), [-10, (index + 0.5) * CELL_SIZE + 3.3], LABEL),
    ]),
  ],
});
