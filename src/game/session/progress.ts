import type { Attempt } from './attempt';
import { problemOf, resultOfMatch } from './match';

/** How many endings, and how many helped problems, are remembered. */
const REMEMBERED = 1000;

const COUNTS = [
  'wins',
  'losses',
  'streak',
  'bestStreak',
  'assistedWins',
  'assistedLosses',
] as const;
/** Puzzle ids, puzzle ids, the endings already counted, and the problems that help was had with. */
const LISTS = ['solved', 'solvedWithHelp', 'counted', 'helped'] as const;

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
  helped: [],
};

export function withHelp(progress: Progress, problem: string): Progress {
  return { ...progress, helped: adding(progress.helped, problem).slice(-REMEMBERED) };
}

/**
 * Counts a finished game, once however often it is undone or in however many tabs it ends. Only a
 * win can follow its loss. An assisted game neither adds to a streak nor breaks it.
 */
export function withEnding(progress: Progress, attempt: Attempt): Progress {
  const { id, match } = attempt;
  const problem = problemOf(match);
  const assisted =
    attempt.assisted || [...progress.helped, ...progress.solvedWithHelp].includes(problem);
  const won = resultOfMatch(match) === 'success';
  if (match.puzzle) {
    const list = assisted ? 'solvedWithHelp' : 'solved';
    return won ? { ...progress, [list]: adding(progress[list], problem) } : progress;
  }

  const ending = won ? '+won' : '+lost';
  // Release 1.0.0 noted an unaided ending by its bare id.
  if ([id + ending, `${id}+won`, id].some((known) => progress.counted.includes(known)))
    return progress;
  // A link to the game will know it by its dice.
  const counted = adding(progress.counted, id + ending, match.seed + ending).slice(-REMEMBERED);
  if (assisted) {
    const count = won ? 'assistedWins' : 'assistedLosses';
    return { ...progress, counted, [count]: progress[count] + 1 };
  }
  const count = won ? 'wins' : 'losses';
  const streak = won ? progress.streak + 1 : 0;
  const bestStreak = Math.max(streak, progress.bestStreak);
  return { ...progress, counted, streak, bestStreak, [count]: progress[count] + 1 };
}

export function parseProgress(data: unknown): Progress | undefined {
  // Earlier releases kept no `helped`.
  const progress = { helped: [], ...(data as Omit<Progress, 'helped'>) };
  const isWhole =
    COUNTS.every((key) => Number.isSafeInteger(progress[key]) && progress[key] >= 0) &&
    LISTS.every((key) => progress[key].every((id) => typeof id === 'string'));
  return isWhole ? progress : undefined;
}

function adding(list: readonly string[], ...items: string[]): string[] {
  return [...new Set([...list, ...items])];
}
