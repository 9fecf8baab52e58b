import { resultOfMatch } from './match';
import type { Attempt } from './saved-game';
import { Slot, type StorageFault } from './storage';

/** Enough to know a game that two tabs both finish, or that is undone and finished again. */
const REMEMBERED_ENDINGS = 50;

const COUNTS = [
  'wins',
  'losses',
  'streak',
  'bestStreak',
  'assistedWins',
  'assistedLosses',
] as const;
/** Puzzle ids, puzzle ids, and the endings already counted. */
const LISTS = ['solved', 'solvedWithHelp', 'counted'] as const;

export type Progress = Readonly<
  Record<(typeof COUNTS)[number], number> & Record<(typeof LISTS)[number], readonly string[]>
>;

export const NO_PROGRESS: Progress = {
  wins: 0,
  losses: 0,
  streak: 0,
  bestStreak: 0,
  assistedWins: 0,
  assistedLosses: 0,
  solved: [],
  solvedWithHelp: [],
  counted: [],
};

export function progressSlot(onFault: (fault: StorageFault) => void): Slot<Progress> {
  return new Slot({ name: 'progress', version: 1, initial: NO_PROGRESS, parse, onFault });
}

/**
 * Counts a finished game, once however often it is undone or in however many tabs it ends. Only a
 * win can follow its loss. An assisted game neither adds to a streak nor breaks it.
 */
export function withEnding(progress: Progress, { id, match, assisted }: Attempt): Progress {
  const won = resultOfMatch(match) === 'success';
  if (match.puzzle) {
    const list = assisted ? 'solvedWithHelp' : 'solved';
    return won
      ? { ...progress, [list]: [...new Set([...progress[list], match.puzzle.id])] }
      : progress;
  }

  const ending = `${id}+${won ? 'won' : 'lost'}`;
  // Release 1.0.0 noted an unaided ending by its bare id.
  if ([ending, `${id}+won`, id].some((known) => progress.counted.includes(known))) return progress;
  const counted = [...progress.counted, ending].slice(-REMEMBERED_ENDINGS);
  if (assisted) {
    const count = won ? 'assistedWins' : 'assistedLosses';
    return { ...progress, counted, [count]: progress[count] + 1 };
  }
  const count = won ? 'wins' : 'losses';
  const streak = won ? progress.streak + 1 : 0;
  const bestStreak = Math.max(streak, progress.bestStreak);
  return { ...progress, counted, streak, bestStreak, [count]: progress[count] + 1 };
}

function parse(data: unknown): Progress | undefined {
  const progress = data as Progress;
  const isWhole =
    COUNTS.every((key) => Number.isSafeInteger(progress[key]) && progress[key] >= 0) &&
    LISTS.every((key) => progress[key].every((id) => typeof id === 'string'));
  return isWhole ? progress : undefined;
}
