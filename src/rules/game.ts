import { type Cell, type Position, STONE_COUNT, cellIndex, isOnBoard, sameCell } from './board';
import { type HasStone, type Move, type SwfVersion, moveBeetle } from './move';

export type Result = 'playing' | 'failure' | 'success';

/** One stone, and the roll that the beetle answers it with. */
export interface Turn {
  readonly place: Cell;
  readonly roll: number;
}

/** A whole game, in the form that `nine-stones replay` reads. */
export interface Game extends Position {
  readonly turns: readonly Turn[];
}

export interface Outcome {
  readonly position: Position;
  readonly move: Move;
  readonly result: Result;
}

export function stoneTest(stones: readonly Cell[]): HasStone {
  return (x, y) => stones.some((stone) => stone[0] === x && stone[1] === y);
}

/** A trap wins, on the ninth stone too. */
export function resultOf(win: 0 | 1, step: number): Result {
  if (win === 1) return 'success';
  return step === STONE_COUNT ? 'failure' : 'playing';
}

/** Why no stone can go on a cell, or undefined when one can. */
export function whyUnplayable({ beetle, stones }: Position, cell: Cell): string | undefined {
  if (!isOnBoard(cell)) return 'is off the board';
  if (sameCell(cell, beetle)) return 'is taken by the beetle';
  if (stones.some((stone) => sameCell(stone, cell))) return 'is taken by a stone';
  if (cellIndex(cell) === cellIndex(beetle)) {
    return 'cannot be clicked: the beetle is off the side of the board, and hides this button';
  }
  return undefined;
}

/** Places a stone on a playable cell, and lets the beetle answer. */
export function playTurn(before: Position, { place, roll }: Turn, swf: SwfVersion): Outcome {
  const stones = [...before.stones, place];
  const step = before.step + 1;
  const move = moveBeetle(stoneTest(stones), before.beetle, swf, (n) => roll % n);
  return { position: { beetle: move.to, stones, step }, move, result: resultOf(move.win, step) };
}
