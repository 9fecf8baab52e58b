import { type Cell, STONE_COUNT, cellName, isOnBoard } from '../rules/board';
import { type Match, lastOutcome, positionOf } from './session/match';

const DIRECTION_WORDS = { 1: 'up', 2: 'down', 3: 'left', 4: 'right' };

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Whole percents, in which only the certain is 100 and only the hopeless is 0. */
export function percent(odds: number): number {
  return odds <= 0 || odds >= 1 ? odds * 100 : Math.min(99, Math.max(1, Math.round(odds * 100)));
}

/** The status line: the latest turn, the stones left, and any result. */
export function describe(match: Match): string {
  const { beetle, step } = positionOf(match);
  const left = `${count(STONE_COUNT - step, 'stone')} left`;
  const [turn, outcome] = [match.turns[match.at - 1], lastOutcome(match)];
  if (!turn || !outcome) return `The beetle is on ${cellName(beetle)}. ${left}.`;

  const stone = `Stone on ${cellName(turn.place)}.`;
  if (outcome.result === 'success') return `${stone} The beetle is trapped, with ${left}: success!`;
  const move = describeMove(outcome.move.dong, beetle);
  return `${stone} The beetle ${move}. ${left}${outcome.result === 'failure' ? ': failure' : ''}.`;
}

/** What a newcomer needs to know before the first stone. */
export function reminder({ puzzle }: Match): string {
  return `It ${puzzle ? 'takes its best step' : 'steps at random'}, and the edge is no wall.`;
}

function describeMove(dong: 0 | 1 | 2 | 3 | 4 | undefined, to: Cell): string {
  if (!dong) return `stays ${isOnBoard(to) ? `on ${cellName(to)}` : 'off the board'}`;
  return `moves ${DIRECTION_WORDS[dong]}${isOnBoard(to) ? ` to ${cellName(to)}` : ', off the board'}`;
}
