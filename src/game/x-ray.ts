import { CELL_COUNT, type Cell, cellName, isOnBoard } from '../rules/board';
import { DIRECTIONS, type Direction, OFFSETS } from '../rules/move';
import { type JudgedChoices, type Verdict, judgeChoices } from '../rules/verdicts';
import type { BeetleGame } from './game';

export type ButtonState = 'there' | 'hidden' | 'removed';

/** How the beetle chooses from a cell. `taken` is absent until it has rolled. */
export interface Reasoning extends JudgedChoices {
  readonly from: Cell;
  readonly taken?: Direction | 'none';
}

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  1: 'up',
  2: 'down',
  3: 'left',
  4: 'right',
};

const REASONS: Readonly<Record<Verdict, string>> = {
  open: 'is free',
  blocked: 'holds a stone',
  'dead end': 'is a dead end, with stones on its other three sides',
  'last resort': 'is a dead end, but the only way left',
};

/** What has become of `dian0` to `dian224`. */
export function buttonStates({ movie }: BeetleGame): ButtonState[] {
  const byName = new Map(movie.root.children.map((child) => [child._name, child]));
  return Array.from({ length: CELL_COUNT }, (_, index) => {
    const dian = byName.get(`dian${index}`);
    return !dian ? 'removed' : dian._visible ? 'there' : 'hidden';
  });
}

/** The beetle's choices with the stones that lie now. */
export function comingMove(game: BeetleGame): Reasoning | undefined {
  if (!game.hasStarted || game.result !== 'playing') return undefined;
  return reasonFrom(game, game.position.beetle);
}

/** The move just made. Once the next stone is down, the board no longer shows what it saw. */
export function lastMove(game: BeetleGame): Reasoning | undefined {
  if (!game.hasStarted || game.isBeetlesTurn) return undefined;
  const { x, y, dong, dongArray } = game.lastTurn;
  if (dongArray === undefined) return undefined;
  const taken = DIRECTIONS.find((direction) => direction === dong);
  const [dx, dy] = taken ? OFFSETS[taken] : [0, 0];
  return { ...reasonFrom(game, [x - dx, y - dy]), taken: taken ?? 'none' };
}

export function isKept(verdict: Verdict): boolean {
  return verdict === 'open' || verdict === 'last resort';
}

export function neighbourOf([x, y]: Cell, direction: Direction): Cell {
  return [x + OFFSETS[direction][0], y + OFFSETS[direction][1]];
}

/** Why a direction was kept or dropped. */
export function explain({ from, verdicts }: Reasoning, direction: Direction): string {
  const cell = neighbourOf(from, direction);
  if (!isOnBoard(cell)) return 'off the board, which reads as free';
  return `${cellName(cell)} ${REASONS[verdicts[direction]]}`;
}

/** What the roll can do, or what it did. A puzzle's beetle does not leave it to chance. */
export function explainRoll({ dongArray, long, taken }: Reasoning, isPuzzle = false): string {
  const array = `dongArray is [${dongArray.join(', ')}] and long is ${long}`;
  if (dongArray[0] === 0) return `${array}: it is trapped.`;
  const slip = long > dongArray.length ? ', one too many because of Long--' : '';
  if (taken === 'none') return `${array}${slip}: the roll fell past the array, and it stood still.`;
  if (taken) return `${array}${slip}: it went ${DIRECTION_NAMES[taken]}.`;
  const picker = isPuzzle
    ? 'a puzzle’s beetle picks its best way'
    : `random(${long}) picks the way`;
  const outlook = long === 1 ? 'it has no choice' : picker;
  return `${array}${slip}: ${outlook}.`;
}

function reasonFrom({ variables: { table }, movie }: BeetleGame, from: Cell): Reasoning {
  const hasStone = (x: number, y: number): boolean => table[y]?.[x] === 1;
  return { from, ...judgeChoices(hasStone, from, movie.swfVersion < 7 ? 6 : 7) };
}
