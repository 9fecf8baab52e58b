import { CELL_COUNT, type Cell, type Position, STONE_COUNT, cellIndex } from '../../rules/board';
import { DIE_FACES } from '../../rules/dice';
import {
  BOARD_SPOTS,
  Field,
  NEAR_STEPS,
  SIGHT_STEPS,
  type Spot,
  cellsWithin,
  columnOf,
  rowOf,
  spotOf,
} from './field';
import { Key, Memo, UNKNOWN } from './memo';
import { ALL_CENTRES, type Centres, Outlook } from './outlook';
import { EXITS, NEIGHBOURS, PEN_COST, PEN_GAPS, lowestBit } from './patterns';
import { Prospects } from './prospects';

const { floor, max } = Math;

/** A score is the odds times this. At most eight rolls matter, so every score is a whole number. */
export const CERTAIN = DIE_FACES ** (STONE_COUNT - 1);

const BIT_COUNTS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
const SIGHT_RANKS = cellsWithin(2);
/** Below this many stones, searching again is quicker than looking up. */
const FEWEST_TO_REMEMBER = 4;

/** Working space for the turn with some number of stones left, so that the search allocates none. */
interface Level {
  readonly outlook: Outlook;
  readonly prospects: Prospects;
  readonly key: Key;
  readonly bounds: Int32Array;
}

/**
 * Expectimax with bounds. Each method takes a score `toBeat`. A result above it is exact; any
 * other result is only an upper bound, which is all that it takes to discard a move.
 */
export class Search {
  private readonly field = new Field();
  private readonly memo = new Memo();
  private readonly levels: Level[] = Array.from({ length: STONE_COUNT + 1 }, (_, left) => ({
    outlook: new Outlook(this.field, left),
    prospects: new Prospects(this.field, left),
    key: new Key(),
    bounds: new Int32Array(4),
  }));

  /** `onPosition` is told of each position that takes real work, so that progress can be shown. */
  constructor(private readonly onPosition?: () => void) {}

  /** The score of a position under best play. */
  scoreOf({ beetle, stones, step }: Position, toBeat: number): number {
    if (step >= STONE_COUNT || !Field.holds(beetle)) return 0;
    this.field.reset(stones);
    return this.playerTurn(spotOf(beetle), STONE_COUNT - step, ALL_CENTRES, toBeat);
  }

  /** The score of placing a stone on a playable cell, and playing best afterwards. */
  scoreOfPlacing({ beetle, stones, step }: Position, cell: Cell, toBeat: number): number {
    if (step >= STONE_COUNT || !Field.holds(beetle)) return 0;
    this.field.reset(stones);
    const left = STONE_COUNT - step - 1;
    return this.tryStone(spotOf(cell), spotOf(beetle), left, ALL_CENTRES, NEIGHBOURS, toBeat);
  }

  private playerTurn(beetle: Spot, left: number, previous: Centres, toBeat: number): number {
    if (this.winsAtOnce(beetle, left)) return CERTAIN;
    if (left <= 2) return 0;
    const { outlook, key } = this.levels[left] as Level;
    outlook.survey(beetle, previous);
    if (outlook.count === 0) return 0;
    if (left >= FEWEST_TO_REMEMBER) this.onPosition?.();
    const scarce = outlook.scarceSpots();
    // A key counts the scarce cells, but does not say where they are.
    const fitsKey = !scarce?.some((spot) => outlook.mayHide(spot));
    if (left < FEWEST_TO_REMEMBER || !fitsKey) return this.bestStone(outlook, scarce, toBeat);

    key.describe(outlook, this.field.stones, scarce?.length ?? left + 1);
    const known = this.memo.recall(key, toBeat);
    if (known !== UNKNOWN) return known;
    const score = this.bestStone(outlook, scarce, toBeat);
    this.memo.store(key, score, score > toBeat || score === 0);
    return score;
  }

  /** Whether one stone traps the beetle, or closes a pen with another stone in hand. */
  private winsAtOnce(beetle: Spot, left: number): boolean {
    const pattern = this.field.patterns[beetle] ?? 0;
    const cost = PEN_COST[pattern] ?? 0;
    if (left >= 2 && cost === 0) return true;
    const open = ~pattern & NEIGHBOURS;
    // A beetle that starts out trapped loses to any stone, if the board has a cell for one.
    if (open === 0) return this.field.stones.length < CELL_COUNT - 1;
    let winners = BIT_COUNTS[open] === 1 ? open : 0;
    if (left >= 2 && cost === 1) winners |= PEN_GAPS[pattern] ?? 0;
    for (; winners !== 0; winners &= winners - 1) {
      if (this.field.vacant[beetle + (SIGHT_STEPS[lowestBit(winners)] ?? 0)]) return true;
    }
    return false;
  }

  private bestStone(outlook: Outlook, scarce: Spot[] | undefined, toBeat: number): number {
    const { prospects } = this.levels[outlook.stonesLeft] as Level;
    prospects.assess(outlook);
    const best = this.bestInZone(outlook, prospects, toBeat);
    if (prospects.hopeAnyway === 0 || best === CERTAIN) return best;
    return max(best, this.bestThrowAway(outlook, prospects, scarce, max(toBeat, best)));
  }

  /** Tries the zone's cells, nearest first. */
  private bestInZone(outlook: Outlook, prospects: Prospects, toBeat: number): number {
    const { hopeAnyway, hopeByRank } = prospects;
    const { beetle } = outlook;
    const left = outlook.stonesLeft - 1;
    const exits = EXITS[this.field.patterns[beetle] ?? 0] ?? 0;
    let best = 0;
    for (let rank = 1; rank < hopeByRank.length && best < CERTAIN; rank++) {
      const hope = hopeAnyway | (hopeByRank[rank] ?? 0);
      if (hope === 0) continue;
      const spot = beetle + (NEAR_STEPS[rank] ?? 0);
      if (!this.field.vacant[spot] || !outlook.inZone(spot)) continue;
      const bar = max(toBeat, best);
      // A stone out of the beetle's sight leaves its exits as they are: no need to place it.
      const ceiling = rank < SIGHT_RANKS ? CERTAIN : shareOf(exits, hope);
      if (ceiling <= bar) best = max(best, ceiling);
      else best = max(best, this.tryStone(spot, beetle, left, prospects.after(rank), hope, bar));
    }
    return best;
  }

  /** A stone outside the zone. Where such cells are plenty, it need not be placed at all. */
  private bestThrowAway(
    { beetle, stonesLeft }: Outlook,
    prospects: Prospects,
    scarce: Spot[] | undefined,
    toBeat: number,
  ): number {
    const centres = prospects.afterThrowAway();
    const hope = prospects.hopeAnyway;
    if (!scarce) return this.beetleTurn(beetle, stonesLeft - 1, centres, hope, toBeat);
    const hidden = BOARD_SPOTS[cellIndex([columnOf(beetle), rowOf(beetle)])];
    let best = 0;
    for (const spot of scarce) {
      if (spot === hidden) continue;
      best = max(
        best,
        this.tryStone(spot, beetle, stonesLeft - 1, centres, hope, max(toBeat, best)),
      );
    }
    return best;
  }

  private tryStone(
    stone: Spot,
    beetle: Spot,
    left: number,
    centres: Centres,
    hope: number,
    toBeat: number,
  ): number {
    this.field.place(stone);
    const score = this.beetleTurn(beetle, left, centres, hope, toBeat);
    this.field.takeBack();
    return score;
  }

  /** The mean over the beetle's exits. Those outside `hope` are known to score 0. */
  private beetleTurn(
    beetle: Spot,
    left: number,
    centres: Centres,
    hope: number,
    toBeat: number,
  ): number {
    const pattern = this.field.patterns[beetle] ?? 0;
    const exits = EXITS[pattern] ?? 0;
    if (exits === 0) return CERTAIN;
    if (left === 0) return 0;
    if (PEN_COST[pattern] === 0) return CERTAIN;

    const count = BIT_COUNTS[exits] ?? 0;
    const needed = toBeat * count;
    const { bounds } = this.levels[left] as Level;
    let total = CERTAIN * (BIT_COUNTS[exits & hope] ?? 0);
    let unsure = exits & hope;
    // Most stones fail by far, and a loose bound on each exit shows that soonest.
    for (let rest = unsure; rest !== 0 && total > needed; rest &= rest - 1) {
      const exit = lowestBit(rest);
      const bar = floor(CERTAIN - (total - needed) / (BIT_COUNTS[rest] ?? 1));
      const score = this.playerTurn(beetle + (SIGHT_STEPS[exit] ?? 0), left, centres, bar);
      total += score - CERTAIN;
      bounds[exit] = score;
      if (score > bar || score === 0) unsure &= ~(1 << exit);
    }
    // If the stone survives that, the bounds are made exact.
    for (; unsure !== 0 && total > needed; unsure &= unsure - 1) {
      const exit = lowestBit(unsure);
      total -= bounds[exit] ?? 0;
      total += this.playerTurn(beetle + (SIGHT_STEPS[exit] ?? 0), left, centres, needed - total);
    }
    return floor(total / count);
  }
}

/** The score if every hopeful exit were a certain win. */
function shareOf(exits: number, hope: number): number {
  return (CERTAIN / (BIT_COUNTS[exits] ?? 1)) * (BIT_COUNTS[exits & hope] ?? 0);
}
