import { OPENING } from '../../rules/board';
import { seededRandom } from '../../rules/dice';
import { draftPuzzle, shapeOf } from './generator/draft';
import { PUZZLES, type Puzzle } from './puzzles';
import { Search } from './search';

const DAY_MS = 24 * 60 * 60 * 1000;
/** From Sunday: the week starts gently on Monday, and the weekend is hardest. */
const STONES_BY_WEEKDAY = [6, 4, 5, 5, 5, 6, 6];

/** The puzzle of a date written as YYYY-MM-DD. It depends on nothing else, time zones included. */
export function dailyPuzzle(date: string): Puzzle {
  const midnight = new Date(`${date}T00:00:00Z`);
  // Some engines roll 30 February over into March, so the date must also read back the same.
  if (Number.isNaN(midnight.getTime()) || midnight.toISOString().slice(0, 10) !== date) {
    throw new RangeError(`expected a date as YYYY-MM-DD, found "${date.slice(0, 20)}"`);
  }
  const stonesToWin = STONES_BY_WEEKDAY[midnight.getUTCDay()] as number;
  const random = seededRandom(midnight.getTime() / DAY_MS);
  const numbered = new Set(PUZZLES.map((puzzle) => shapeOf(puzzle.position)));
  const search = new Search();
  for (;;) {
    const { position } = draftPuzzle(search, random, stonesToWin, OPENING.beetle);
    if (numbered.has(shapeOf(position))) continue;
    return { id: `daily-${date}`, title: `Daily puzzle, ${date}`, stonesToWin, position };
  }
}
