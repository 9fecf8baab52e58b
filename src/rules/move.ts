// The beetle's move, step for step as the original listing makes it, and under its names.
import type { Cell } from './board';

/** The first half of the move: which directions the beetle will roll among. */
export function beetleChoices(hasStone: HasStone, [xz, yz]: Cell, swf: SwfVersion): Choices {
  const stoneAt: HasStone = (dx, dy) => hasStone(xz + dx, yz + dy);

  // The four directions: 1 up, 2 down, 3 left, 4 right.
  const dongArray: Dong[] = [1, 2, 3, 4];
  let long = dongArray.length;
  const dropped = (value: Dong): boolean => {
    const at = dongArray.indexOf(value);
    if (at >= 0) dongArray.splice(at, 1);
    return at >= 0;
  };

  // A blocked direction becomes 0.
  if (stoneAt(0, -1)) dongArray[0] = 0;
  if (stoneAt(0, 1)) dongArray[1] = 0;
  if (stoneAt(-1, 0)) dongArray[2] = 0;
  if (stoneAt(1, 0)) dongArray[3] = 0;

  // Three passes splice out a 0 each. A trapped beetle keeps the fourth.
  for (let pass = 0; pass < 3; pass++) {
    if (dropped(0)) long--;
  }

  // The dead ends go, while another way is left. For left the listing
  // says Long--, and from SWF 7 on that is some other variable.
  if (isDeadEnd(stoneAt, 1) && long > 1 && dropped(1)) long--;
  if (isDeadEnd(stoneAt, 2) && long > 1 && dropped(2)) long--;
  if (isDeadEnd(stoneAt, 3) && long > 1 && dropped(3) && swf < 7) long--;
  if (isDeadEnd(stoneAt, 4) && long > 1 && dropped(4)) long--;

  return { dongArray, long };
}

/** The whole move. `random(n)` gives 0 to n - 1, and is drawn exactly once. */
export function moveBeetle(
  hasStone: HasStone,
  [xz, yz]: Cell,
  swf: SwfVersion,
  random: (n: number) => number,
): Move {
  const { dongArray, long } = beetleChoices(hasStone, [xz, yz], swf);

  // The roll.
  const suiji = random(long);
  const dong = dongArray[suiji];
  if (dong === 1) yz--;
  if (dong === 2) yz++;
  if (dong === 3) xz--;
  if (dong === 4) xz++;

  // The test for a win: a stone on every side of where it now stands.
  const isTrapped = Object.values(OFFSETS).every(([dx, dy]) => hasStone(xz + dx, yz + dy));
  const win = isTrapped ? 1 : 0;

  return { dongArray, long, dong, win, to: [xz, yz] };
}

/** Whether the next cell has stones ahead and on both flanks. `stoneAt` counts from the beetle. */
export function isDeadEnd(stoneAt: HasStone, direction: Direction): boolean {
  const [dx, dy] = OFFSETS[direction];
  return stoneAt(2 * dx, 2 * dy) && stoneAt(dx + dy, dy + dx) && stoneAt(dx - dy, dy - dx);
}

export const DIRECTIONS: readonly Direction[] = [1, 2, 3, 4];
export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  1: [0, -1],
  2: [0, 1],
  3: [-1, 0],
  4: [1, 0],
};

export type SwfVersion = 6 | 7;
export type Direction = 1 | 2 | 3 | 4;
/** A direction, or 0 for one that is blocked. */
type Dong = Direction | 0;

/** Whether a cell holds a stone. It is asked about cells off the board too: they are free. */
export type HasStone = (x: number, y: number) => boolean;

export interface Choices {
  /** The directions left, or `[0]` when all four are blocked. */
  readonly dongArray: readonly Dong[];
  /** The original's count of `dongArray`. From SWF 7 it can be one too high. */
  readonly long: number;
}

export interface Move extends Choices {
  /** The direction taken: 0 when trapped, undefined when the roll fell past the array. */
  readonly dong: Dong | undefined;
  readonly to: Cell;
  readonly win: 0 | 1;
}
