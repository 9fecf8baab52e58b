import { type Cell, OPENING, type Position, STONE_COUNT, sameCell } from '../../../src/rules/board';
import { rollFor } from '../../../src/rules/dice';
import { type Turn, playTurn } from '../../../src/rules/game';
import { ALL_CELLS, steps } from './plain';

export type Random = (n: number) => number;

export const pick = <T>(random: Random, items: readonly T[]) => items[random(items.length)]!;

/** Half of the beetles are on, next to or over an edge. */
export function randomBeetle(random: Random): Cell {
  const along = () => (random(3) === 0 ? pick(random, [-1, 0, 1, 2, 12, 13, 14, 15]) : random(15));
  return [along(), along()];
}

/** Stones on one in `oneIn` of the cells within four steps. */
export function scattered(random: Random, left: number, oneIn: number): Position {
  const beetle = randomBeetle(random);
  const near = ALL_CELLS.filter((cell) => !sameCell(cell, beetle) && steps(cell, beetle) <= 4);
  return { beetle, stones: near.filter(() => random(oneIn) === 0), step: STONE_COUNT - left };
}

export function fullBut(beetle: Cell, vacant: Cell[], left: number): Position {
  const stones = ALL_CELLS.filter((cell) => ![beetle, ...vacant].some((v) => sameCell(v, cell)));
  return { beetle, stones, step: STONE_COUNT - left };
}

/** Plays from the opening with a seed's dice, to the end. */
export function playOut(seed: number, choose: (position: Position) => Cell) {
  const turns: Turn[] = [];
  const positions: Position[] = [];
  for (let position = OPENING; ;) {
    const turn = { place: choose(position), roll: rollFor(seed, position.step) };
    positions.push(position);
    turns.push(turn);
    const outcome = playTurn(position, turn, 6);
    if (outcome.result !== 'playing') {
      return { game: { ...OPENING, turns }, positions, won: outcome.result === 'success' };
    }
    position = outcome.position;
  }
}
