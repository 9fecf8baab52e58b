import type { Position } from '../../rules/board';
import { type Game, playTurn } from '../../rules/game';
import type { Solver } from './solver';

/** The odds through one turn. The mistake is `before - placed`; the luck is `after - placed`. */
export interface TurnReview {
  /** With the best stone. */
  readonly before: number;
  /** With the stone that was played, before the roll. */
  readonly placed: number;
  /** After the beetle's move: 1 or 0 when that ends the game. */
  readonly after: number;
}

export interface Review {
  readonly turns: readonly TurnReview[];
  /** The index of the turn that gave most away, the earliest of equals; none after perfect play. */
  readonly worstMistake: number | undefined;
}

/** Separates the player's mistakes from the beetle's luck, in a legal game, finished or not. */
export function reviewGame(solver: Solver, game: Game): Review {
  let position: Position = game;
  let before = solver.solve(position).odds;
  const turns = game.turns.map((turn): TurnReview => {
    const placed = solver.oddsOfPlacing(position, turn.place);
    const outcome = playTurn(position, turn, 6);
    position = outcome.position;
    const after = outcome.result === 'success' ? 1 : solver.solve(position).odds;
    const review = { before, placed, after };
    before = after;
    return review;
  });
  // Equal odds are the same double, so a perfect stone loses exactly 0.
  const losses = turns.map((turn) => turn.before - turn.placed);
  const worst = Math.max(0, ...losses);
  return { turns, worstMistake: worst > 0 ? losses.indexOf(worst) : undefined };
}
