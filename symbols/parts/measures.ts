import { BOARD_SIZE, type Cell } from '../../src/rules/board';
import type { Point } from '../../src/runtime/symbols/art';

export const CELL_SIZE = 20;
export const GRID_SIZE = BOARD_SIZE * CELL_SIZE;

/** The grid of cells, on the stage. */
export const GRID_AREA = { x: 220, y: 30, width: GRID_SIZE, height: GRID_SIZE };
/** Clear of the grid, so that a double click on Start lays no stone. */
export const START_AREA = { x: 303, y: 331, width: 130, height: 46 };
export const REPLAY_AREA = { x: 464, y: 353, width: 74, height: 32 };

export function centerOf([x, y]: Cell): Point {
  return [GRID_AREA.x + (x + 0.5) * CELL_SIZE, GRID_AREA.y + (y + 0.5) * CELL_SIZE];
}

export function cellUnder([x, y]: Point): Cell {
  return [Math.floor((x - GRID_AREA.x) / CELL_SIZE), Math.floor((y - GRID_AREA.y) / CELL_SIZE)];
}
