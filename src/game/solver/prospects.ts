import { CELL_COUNT } from '../../rules/board';
import { type Field, NEAR_STEPS, SIGHT_STEPS, cellsWithin, columnOf, rowOf } from './field';
import type { Centres, Outlook } from './outlook';
import { NEIGHBOURS, PEN_COST, PEN_GAPS, SIGHT, lowestBit } from './patterns';

const { abs } = Math;
const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
/** A cell is a gap only for centres that can see it. */
const MOST_SERVED = SIGHT.length;

/** A cell's rank is its place in NEAR_STEPS. The shift keeps a step from being a negative index. */
const RANK_SHIFT = Math.max(...NEAR_STEPS);
const RANKS = new Uint8Array(2 * RANK_SHIFT + 1);
NEAR_STEPS.forEach((step, rank) => (RANKS[step + RANK_SHIFT] = rank));

/**
 * Which live centres can outlast the next turn. One with a stone to spare can, wherever that stone
 * goes; any other needs it in a gap. A hope is a set of moves, as bits, that keep a centre in reach.
 */
export class Prospects implements Centres {
  readonly centres = new Int16Array(CELL_COUNT);
  count = 0;
  hopeAnyway = 0;
  readonly hopeByRank: Uint8Array;
  /** The centres with a stone to spare stay at the front of `centres`. */
  private spareCount = 0;
  private readonly served: Int16Array;
  private readonly servedCounts: Uint8Array;

  constructor(
    private readonly field: Field,
    stonesLeft: number,
  ) {
    const ranks = cellsWithin(stonesLeft);
    this.hopeByRank = new Uint8Array(ranks);
    this.served = new Int16Array(ranks * MOST_SERVED);
    this.servedCounts = new Uint8Array(ranks);
  }

  assess(outlook: Outlook): void {
    const { hopeByRank, served, servedCounts } = this;
    const { beetle } = outlook;
    hopeByRank.fill(0);
    servedCounts.fill(0);
    this.hopeAnyway = 0;
    this.spareCount = 0;
    for (let i = 0; i < outlook.count; i++) {
      const centre = outlook.centres[i] ?? 0;
      const pattern = this.field.patterns[centre] ?? 0;
      const dx = columnOf(centre) - columnOf(beetle);
      const dy = rowOf(centre) - rowOf(beetle);
      const distance = abs(dx) + abs(dy);
      const moves = outlook.movesToReach(distance);
      const hope = distance < moves ? NEIGHBOURS : movesTowards(dx, dy);
      if ((PEN_COST[pattern] ?? 0) <= moves) {
        this.hopeAnyway |= hope;
        this.centres[this.spareCount++] = centre;
        continue;
      }
      for (let gaps = PEN_GAPS[pattern] ?? 0; gaps !== 0; gaps &= gaps - 1) {
        const gap = centre + (SIGHT_STEPS[lowestBit(gaps)] ?? 0);
        const rank = RANKS[gap - beetle + RANK_SHIFT] ?? 0;
        const count = servedCounts[rank] ?? 0;
        served[rank * MOST_SERVED + count] = centre;
        servedCounts[rank] = count + 1;
        hopeByRank[rank] = (hopeByRank[rank] ?? 0) | hope;
      }
    }
  }

  /** The centres that can outlast a stone on the cell of this rank. Valid until the next call. */
  after(rank: number): Centres {
    const count = this.servedCounts[rank] ?? 0;
    for (let i = 0; i < count; i++) {
      this.centres[this.spareCount + i] = this.served[rank * MOST_SERVED + i] ?? 0;
    }
    this.count = this.spareCount + count;
    return this;
  }

  afterThrowAway(): Centres {
    this.count = this.spareCount;
    return this;
  }
}

function movesTowards(dx: number, dy: number): number {
  return (dy < 0 ? UP : 0) | (dy > 0 ? DOWN : 0) | (dx < 0 ? LEFT : 0) | (dx > 0 ? RIGHT : 0);
}
