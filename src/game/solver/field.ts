import { BOARD_SIZE, CELL_COUNT, type Cell, STONE_COUNT, cellAt } from '../../rules/board';
import { SIGHT } from './patterns';

/** A spot numbers a cell of a grid with wide margins, so that a step is one addition. */
export type Spot = number;

const ROW_BITS = 6;
const WIDTH = 1 << ROW_BITS;
const MARGIN = 24;

export const spotOf = ([x, y]: Cell): Spot => (y + MARGIN) * WIDTH + x + MARGIN;
export const columnOf = (spot: Spot): number => (spot & (WIDTH - 1)) - MARGIN;
export const rowOf = (spot: Spot): number => (spot >> ROW_BITS) - MARGIN;
const stepOf = ([dx, dy]: Cell): number => dy * WIDTH + dx;

export const BOARD_SPOTS = Int16Array.from({ length: CELL_COUNT }, (_, i) => spotOf(cellAt(i)));
/** The step to each cell of a pattern. The first four are the beetle's moves. */
export const SIGHT_STEPS = Int16Array.from(SIGHT, stepOf);

/** How many cells lie within some steps of a cell, itself included. */
export const cellsWithin = (steps: number): number => 2 * steps * (steps + 1) + 1;

/** The steps to every cell that can matter in a game, nearest first. */
export const NEAR_STEPS = Int16Array.from(cellsByDistance(STONE_COUNT), stepOf);

function cellsByDistance(limit: number): Cell[] {
  const cells: Cell[] = [];
  for (let distance = 0; distance <= limit; distance++) {
    for (let dx = -distance; dx <= distance; dx++) {
      const dy = distance - Math.abs(dx);
      cells.push([dx, dy]);
      if (dy > 0) cells.push([dx, -dy]);
    }
  }
  return cells;
}

/** The stones during a search, with every spot's pattern kept up to date. */
export class Field {
  readonly stones: Spot[] = [];
  readonly patterns = new Uint16Array(WIDTH * WIDTH);
  /** 1 where the board has a cell with no stone. */
  readonly vacant = new Uint8Array(WIDTH * WIDTH);

  constructor() {
    for (const spot of BOARD_SPOTS) this.vacant[spot] = 1;
  }

  /** Whether a beetle here is near enough to the board for the margins to hold its search. */
  static holds(cell: Cell): boolean {
    return cell.every((along) => along > -STONE_COUNT && along < BOARD_SIZE + STONE_COUNT - 1);
  }

  reset(stones: readonly Cell[]): void {
    while (this.stones.length > 0) this.takeBack();
    for (const stone of stones) this.place(spotOf(stone));
  }

  place(spot: Spot): void {
    this.stones.push(spot);
    this.toggle(spot);
  }

  takeBack(): void {
    this.toggle(this.stones.pop() ?? 0);
  }

  private toggle(spot: Spot): void {
    const { patterns, vacant } = this;
    vacant[spot] = (vacant[spot] ?? 0) ^ 1;
    for (let bit = 0; bit < SIGHT_STEPS.length; bit++) {
      const watcher = spot - (SIGHT_STEPS[bit] ?? 0);
      patterns[watcher] = (patterns[watcher] ?? 0) ^ (1 << bit);
    }
  }
}
