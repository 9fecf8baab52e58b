import type { Cell } from './board';

export type SwfVersion = 6 | 7;

/** The original's code for a direction: 1 up, 2 down, 3 left, 4 right. */
export type Direction = 1 | 2 | 3 | 4;

export const DIRECTIONS: readonly Direction[] = [1, 2, 3, 4];
export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  1: [0, -1],
  2: [0, 1],
  3: [-1, 0],
  4: [1, 0],
};
const LEFT = 3;

/** Whether a cell holds a stone. It is asked about cells off the board too: they are free. */
export type HasStone = (x: number, y: number) => boolean;

/** Why a direction stayed in `dongArray`, or left it. */
export type Verdict = 'open' | 'blocked' | 'dead end' | 'last resort';

export interface Choices {
  /** The directions left, or `[0]` when all four are blocked. */
  readonly dongArray: readonly (Direction | 0)[];
  /** The original's count of `dongArray`. From SWF 7 it can be one too high. */
  readonly long: number;
  readonly verdicts: Readonly<Record<Direction, Verdict>>;
}

export interface Move extends Choices {
  /** The direction taken: 0 when trapped, undefined when the roll fell past the array. */
  readonly dong: Direction | 0 | undefined;
  readonly to: Cell;
  readonly win: 0 | 1;
}

/** The directions that the beetle will roll among. */
export function beetleChoices(hasStone: HasStone, [x, y]: Cell, swf: SwfVersion): Choices {
  const verdicts: Record<Direction, Verdict> = { 1: 'open', 2: 'open', 3: 'open', 4: 'open' };
  let long = DIRECTIONS.length;

  for (const direction of DIRECTIONS) {
    const [dx, dy] = OFFSETS[direction];
    if (!hasStone(x + dx, y + dy)) continue;
    verdicts[direction] = 'blocked';
    long--;
  }
  // The original's loop removes three blocked entries at most, so the fourth stays as a 0.
  if (long === 0) return { dongArray: [0], long: 1, verdicts };

  for (const direction of DIRECTIONS) {
    if (verdicts[direction] === 'blocked' || !isDeadEnd(hasStone, x, y, direction)) continue;
    if (long <= 1) {
      verdicts[direction] = 'last resort';
      continue;
    }
    verdicts[direction] = 'dead end';
    // The left branch says `Long--`, which is another variable once letter case matters.
    if (direction !== LEFT || swf === 6) long--;
  }

  const dongArray = DIRECTIONS.filter(
    (d) => verdicts[d] === 'open' || verdicts[d] === 'last resort',
  );
  return { dongArray, long, verdicts };
}

/** The beetle's whole turn. `random(n)` gives 0 to n - 1, and is drawn exactly once. */
export function moveBeetle(
  hasStone: HasStone,
  from: Cell,
  swf: SwfVersion,
  random: (n: number) => number,
): Move {
  const choices = beetleChoices(hasStone, from, swf);
  const dong = choices.dongArray[random(choices.long)];
  const [dx, dy] = dong ? OFFSETS[dong] : [0, 0];
  const [x, y] = [from[0] + dx, from[1] + dy];
  const trapped = DIRECTIONS.every((d) => hasStone(x + OFFSETS[d][0], y + OFFSETS[d][1]));
  return { ...choices, dong, to: [x, y], win: trapped ? 1 : 0 };
}

/** Whether the next cell in a direction has stones ahead of it and on both flanks. */
function isDeadEnd(hasStone: HasStone, x: number, y: number, direction: Direction): boolean {
  const [dx, dy] = OFFSETS[direction];
  return (
    hasStone(x + 2 * dx, y + 2 * dy) &&
    hasStone(x + dx + dy, y + dy + dx) &&
    hasStone(x + dx - dy, y + dy - dx)
  );
}
