import type { Cell } from './board';
import {
  type Choices,
  type Direction,
  type HasStone,
  OFFSETS,
  type SwfVersion,
  beetleChoices,
  isDeadEnd,
} from './move';

/** Why a direction stayed in `dongArray`, or left it. */
export type Verdict = 'open' | 'blocked' | 'dead end' | 'last resort';

export interface JudgedChoices extends Choices {
  readonly verdicts: Readonly<Record<Direction, Verdict>>;
}

/** The beetle's choices, with the reason for each. */
export function judgeChoices(hasStone: HasStone, [x, y]: Cell, swf: SwfVersion): JudgedChoices {
  const choices = beetleChoices(hasStone, [x, y], swf);
  const stoneAt: HasStone = (dx, dy) => hasStone(x + dx, y + dy);
  const judge = (direction: Direction): Verdict => {
    if (stoneAt(...OFFSETS[direction])) return 'blocked';
    if (!choices.dongArray.includes(direction)) return 'dead end';
    return isDeadEnd(stoneAt, direction) ? 'last resort' : 'open';
  };
  return { ...choices, verdicts: { 1: judge(1), 2: judge(2), 3: judge(3), 4: judge(4) } };
}
