import type { Rectangle } from '../../src/runtime/player/rectangle';
import type { Point } from '../../src/runtime/symbols/art';

export const CELL_SIZE = 60;
export const CELL_GAP = 30;
export const GRID_SIZE = 240;
/** From the grid's origin, both ways. The second is off centre in the original too. */
export const GRID_LINES = [75, 160];
export const GRID_ORIGIN = { x: 248, y: 68 };

const PITCH = CELL_SIZE + CELL_GAP;

export const STAGE = {
  width: 550,
  height: 400,
  background: '#b9e8ee',
  safeArea: { x: 186, y: 0, width: 364, height: 400 },
};

/** The cells, each with half a gap all round. */
export const BOARD_AREA: Rectangle = {
  x: GRID_ORIGIN.x - CELL_GAP / 2,
  y: GRID_ORIGIN.y - CELL_GAP / 2,
  width: 3 * PITCH,
  height: 3 * PITCH,
};
export const NEW_GAME_AREA: Rectangle = { x: 434, y: 353, width: 104, height: 32 };

/** A cell's middle, on the stage. */
export function centerOf(index: number): Point {
  const [column, row] = [index % 3, Math.floor(index / 3)];
  return [BOARD_AREA.x + (column + 0.5) * PITCH, BOARD_AREA.y + (row + 0.5) * PITCH];
}
