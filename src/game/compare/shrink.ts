import { type Cell, OPENING, isOnBoard, sameCell } from '../../rules/board';
import type { SwfVersion } from '../../rules/move';
import type { Readings } from './reading';
import { PATTERNS, type Trial, everyRoll, stonesOf } from './trials';

/** A move on which the two sides part. */
export interface Mismatch extends Readings {
  readonly trial: Trial;
}

/** Runs trials in order, and gives the first on which the two sides part. */
export type Search = (trials: readonly Trial[]) => Promise<Mismatch | undefined>;

/** The same kind of fault in a position with no stone to spare, early in the game, near the centre. */
export async function shrink(found: Mismatch, swf: SwfVersion, search: Search): Promise<Mismatch> {
  const attempt = (trials: Trial[]): ReturnType<Search> =>
    search(trials.flatMap((trial) => everyRoll(trial, swf)));
  const simplify = async (mismatch: Mismatch): Promise<Mismatch> => {
    const next = await attempt(simpler(mismatch.trial));
    return next ? simplify(next) : mismatch;
  };
  const simple = await simplify(found);
  // No one stone can go, but a different few may still do. With buttons, trials are too slow for this.
  const smaller = simple.trial.withButtons ? undefined : await attempt(sparser(simple.trial));
  return smaller ? simplify(smaller) : simple;
}

/** The boldest simplifications first. */
function simpler(trial: Trial): Trial[] {
  const { beetle, stones, step } = trial;
  const distance = ([x, y]: Cell): number => Math.abs(x - beetle[0]) + Math.abs(y - beetle[1]);
  const byDistance = stones.toSorted((a, b) => distance(a) - distance(b));
  const fewer: Cell[][] = [];
  for (let size = stones.length; size >= 1; size = Math.floor(size / 2)) {
    for (let end = stones.length; end > 0; end -= size) {
      fewer.push(byDistance.filter((_, index) => index < end - size || index >= end));
    }
  }
  const [dx, dy] = [OPENING.beetle[0] - beetle[0], OPENING.beetle[1] - beetle[1]];
  const centred = stones.map(([x, y]): Cell => [x + dx, y + dy]).filter(isOnBoard);
  return [
    ...(sameCell(beetle, OPENING.beetle) ? [] : [{ beetle: OPENING.beetle, stones: centred }]),
    ...Array.from({ length: step - 1 }, (_, index) => ({ step: index + 1 })),
    ...fewer.map((kept) => ({ stones: kept })),
  ].map((change) => ({ ...trial, ...change }));
}

/** Every neighbourhood of the same cell with fewer stones, the emptiest first. */
function sparser(trial: Trial): Trial[] {
  return PATTERNS.map((pattern) => stonesOf(pattern, trial.beetle))
    .filter(({ length }) => length < trial.stones.length)
    .sort((a, b) => a.length - b.length)
    .map((stones) => ({ ...trial, stones }));
}
