import { BOARD_SIZE, CELL_COUNT } from '../../rules/board';
import { BOARD_SPOTS, type Field, type Spot, cellsWithin, columnOf, rowOf } from './field';
import { PEN_COST, SIGHT_RANGE } from './patterns';

const { abs, max, min } = Math;

/** Some cells where a pen might yet be closed with the beetle at its centre. */
export interface Centres {
  readonly centres: Int16Array;
  readonly count: number;
}

/** A pen has stones on all sides, so its centre is never on the rim. */
const INNER_SPOTS = BOARD_SPOTS.filter((spot) =>
  [columnOf(spot), rowOf(spot)].every((along) => along > 0 && along < BOARD_SIZE - 1),
);
export const ALL_CENTRES: Centres = { centres: INNER_SPOTS, count: INNER_SPOTS.length };

/**
 * What can still come of a position with some stones left: the live centres, and the zone of cells
 * that can affect them. docs/solver.md proves that nothing else matters.
 */
export class Outlook implements Centres {
  readonly centres = new Int16Array(INNER_SPOTS.length);
  count = 0;
  beetle: Spot = 0;
  /** The zone is this box, measured from the beetle, cut to as many steps as there are stones. */
  west = 0;
  east = 0;
  north = 0;
  south = 0;

  constructor(
    private readonly field: Field,
    readonly stonesLeft: number,
  ) {}

  /** Keeps those of the previous turn's centres that are still live, and finds their zone. */
  survey(beetle: Spot, previous: Centres): void {
    const { patterns, vacant } = this.field;
    const x = columnOf(beetle);
    const y = rowOf(beetle);
    let count = 0;
    let west = 0;
    let east = 0;
    let north = 0;
    let south = 0;
    for (let i = 0; i < previous.count; i++) {
      const centre = previous.centres[i] ?? 0;
      const dx = columnOf(centre) - x;
      const dy = rowOf(centre) - y;
      const distance = abs(dx) + abs(dy);
      const moves = this.movesToReach(distance);
      if (distance > moves || (PEN_COST[patterns[centre] ?? 0] ?? 0) > moves + 1) continue;
      if (!vacant[centre]) continue;
      this.centres[count++] = centre;
      const detour = (moves - distance) >> 1;
      west = max(west, max(0, -dx) + detour);
      east = max(east, max(0, dx) + detour);
      north = max(north, max(0, -dy) + detour);
      south = max(south, max(0, dy) + detour);
    }
    this.beetle = beetle;
    this.count = count;
    this.west = min(west + SIGHT_RANGE, x);
    this.east = min(east + SIGHT_RANGE, BOARD_SIZE - 1 - x);
    this.north = min(north + SIGHT_RANGE, y);
    this.south = min(south + SIGHT_RANGE, BOARD_SIZE - 1 - y);
  }

  inZone(spot: Spot): boolean {
    const dx = columnOf(spot) - columnOf(this.beetle);
    const dy = rowOf(spot) - rowOf(this.beetle);
    const inBox = -dx <= this.west && dx <= this.east && -dy <= this.north && dy <= this.south;
    return inBox && abs(dx) + abs(dy) <= this.stonesLeft;
  }

  /**
   * The vacant cells outside the zone, where a stone can be thrown away. Undefined when there are
   * plenty: enough for every stone left, even with one button hidden.
   */
  scarceSpots(): Spot[] | undefined {
    const { stones, vacant } = this.field;
    const { stonesLeft } = this;
    if (CELL_COUNT - stones.length - cellsWithin(stonesLeft) > stonesLeft) return undefined;
    const spots: Spot[] = [];
    for (const spot of BOARD_SPOTS) {
      if (vacant[spot] && !this.inZone(spot) && spots.push(spot) > stonesLeft) return undefined;
    }
    return spots;
  }

  /** Whether the beetle could hide this button from off the side, and come back in time to lose. */
  mayHide(spot: Spot): boolean {
    return abs(columnOf(spot) - columnOf(this.beetle)) >= BOARD_SIZE - (this.stonesLeft - 4);
  }

  /** The most moves after which the beetle can be this far away, with two stones still in hand. */
  movesToReach(distance: number): number {
    return this.stonesLeft - 2 - ((this.stonesLeft ^ distance) & 1);
  }
}
