import type { Position } from '../../rules/board';
import type { Game } from '../../rules/game';
import { dailyPuzzle } from '../solver/daily';
import { bestDefence, forcingCell } from '../solver/forced';
import { reviewGame } from '../solver/review';
import { Solver } from '../solver/solver';

let made: Solver | undefined;
const solver = (): Solver => (made ??= new Solver());

const questions = {
  solve: (position: Position) => solver().solve(position),
  oddsByCell: (position: Position) => solver().oddsByCell(position),
  review: (game: Game) => reviewGame(solver(), game),
  bestDefence,
  forcingCell,
  dailyPuzzle,
};

export type Questions = typeof questions;
export type Reply = 'loaded' | { readonly answer: unknown };

onmessage = ({ data: [name, about] }: MessageEvent<[keyof Questions, never]>): void => {
  postMessage({ answer: questions[name](about) } satisfies Reply);
};
postMessage('loaded' satisfies Reply);
