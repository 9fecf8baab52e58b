import {
  CELL_COUNT,
  type Cell,
  type Position,
  STONE_COUNT,
  cellAt,
} from '../../../src/rules/board';
import { playTurn, stoneTest, whyUnplayable } from '../../../src/rules/game';

// Reference searches. They use the rules alone, and share no code with the solver.

export const ALL_CELLS = Array.from({ length: CELL_COUNT }, (_, index) => cellAt(index));
const { abs, max } = Math;

export const steps = (a: Cell, b: Cell) => abs(a[0] - b[0]) + abs(a[1] - b[1]);
export const stonesLeft = (position: Position) => STONE_COUNT - position.step;
export const playable = (position: Position) =>
  ALL_CELLS.filter((cell) => !whyUnplayable(position, cell));

/** Every way that the beetle can answer a stone. They are equally likely. */
export function answers(position: Position, place: Cell) {
  const first = playTurn(position, { place, roll: 0 }, 6);
  return first.move.dongArray.map((_, roll) =>
    roll === 0 ? first : playTurn(position, { place, roll }, 6),
  );
}

/** Memoised expectimax over the cells that `candidates` offers. */
export class Expectimax {
  private readonly memo = new Map<string, number>();

  constructor(
    private readonly candidates: (position: Position) => Cell[],
    private readonly matters: (position: Position, stone: Cell) => boolean,
  ) {}

  odds(position: Position): number {
    if (stonesLeft(position) === 0) return 0;
    const stones = position.stones.filter((stone) => this.matters(position, stone));
    const key = `${position.step} ${position.beetle} ${stones.map(([x, y]) => y * 15 + x).sort()}`;
    let odds = this.memo.get(key);
    if (odds === undefined) {
      odds = 0;
      for (const cell of this.candidates(position)) {
        odds = max(odds, this.oddsOfPlacing(position, cell));
        if (odds === 1) break;
      }
      this.memo.set(key, odds);
    }
    return odds;
  }

  oddsOfPlacing(position: Position, cell: Cell): number {
    const outcomes = answers(position, cell);
    let total = 0;
    for (const next of outcomes) total += next.result === 'success' ? 1 : this.odds(next.position);
    return total / outcomes.length;
  }
}

/** Tries every playable cell at every turn of the games that begin at `start`. */
export function unpruned(start: Position) {
  const hasStone = stoneTest(start.stones);
  const vacant = ALL_CELLS.filter(([x, y]) => !hasStone(x, y));
  const laidOut = new Set(start.stones);
  return new Expectimax(
    (position) => vacant.filter((cell) => !whyUnplayable(position, cell)),
    (_, stone) => !laidOut.has(stone),
  );
}

const inReach = (position: Position, cell: Cell) =>
  steps(cell, position.beetle) <= stonesLeft(position);

/** The cells within as many steps as there are stones, and one beyond that stands for the rest. */
export function cellsInReach(position: Position): Cell[] {
  const [x, y] = position.beetle;
  const reach = stonesLeft(position);
  const cells: Cell[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = abs(dy) - reach; dx <= reach - abs(dy); dx++) cells.push([x + dx, y + dy]);
  }
  const isPlayable = (cell: Cell) => !whyUnplayable(position, cell);
  const beyond = ALL_CELLS.find((cell) => !inReach(position, cell) && isPlayable(cell));
  return [...cells.filter(isPlayable), ...(beyond ? [beyond] : [])];
}

/** The search that one would write first. Exact on a board with cells to spare. */
export const plainExpectimax = () => new Expectimax(cellsInReach, inReach);
