import type { BeetleSession } from '../../../../game/session/session';
import { byId, element } from '../../../../runtime/player/dom';
import { cellName } from '../../../../rules/board';
import type { Game } from '../../../../rules/game';
import { gameOf } from '../../../../game/session/match';
import type { Review, TurnReview } from '../../../../game/solver/review';
import { actionButton, closeDialog, openDialog, table } from '../dialog';
import { percent } from '../../../../game/words';
import { NOT_FOR_SWF_7 } from '../../../../game/coach/coach';
import { reviewChart } from './review-chart';
import type { SolverClient } from '../../../../game/coach/solver-client';

const mistakeOf = ({ before, placed }: TurnReview): number => placed - before;
const luckOf = ({ placed, after }: TurnReview): number => after - placed;

/** A change in the odds, in percentage points. */
function points(change: number): string {
  const size = Math.abs(change * 100);
  return size < 1e-9 ? '0' : `${change < 0 ? '−' : '+'}${size.toFixed(size < 1 ? 1 : 0)}`;
}

/** After a game: where the odds went, and whose doing it was. It never names a better cell. */
export async function openReview(
  session: BeetleSession,
  solver: SolverClient,
  afterRewind: () => void,
): Promise<void> {
  const isClassic = session.match.swf === 6;
  const body = openDialog('Review', element('p', {}, isClassic ? 'Thinking…' : NOT_FOR_SWF_7));
  if (!isClassic) return;
  const game = gameOf(session.match);
  const thinking = new AbortController();
  byId('dialog').addEventListener('close', () => solver.cancel(), { signal: thinking.signal });
  const review = await solver.ask(
    'review',
    game,
    () => void openReview(session, solver, afterRewind),
  );
  thinking.abort();
  if (!review) return body.replaceChildren(element('p', {}, 'The review could not be made.'));

  const tryAgain = (turn: number): void => {
    closeDialog();
    session.rewindTo(turn);
    afterRewind();
  };
  body.replaceChildren(
    ...verdict(game, review, tryAgain),
    reviewChart(review),
    ...ledger(game, review),
  );
  body.querySelector('button')?.focus();
}

function verdict(game: Game, review: Review, tryAgain: (turn: number) => void): HTMLElement[] {
  const { turns, worstMistake = -1 } = review;
  const [worst, played] = [turns[worstMistake], game.turns[worstMistake]];
  if (!worst || !played) {
    const ending = turns.at(-1)?.after === 1 ? 'Perfect play.' : 'The beetle was just lucky.';
    return [element('p', {}, `Every stone was a best one. ${ending}`)];
  }
  const words =
    `Your costliest stone was number ${worstMistake + 1}, on ${cellName(played.place)}: ` +
    `your odds fell from ${percent(worst.before)}% to ${percent(worst.placed)}%.`;
  return [
    element('p', {}, words),
    actionButton('Try again from here', () => tryAgain(worstMistake), 'primary'),
  ];
}

function ledger(game: Game, { turns }: Review): HTMLElement[] {
  const total = (of: (turn: TurnReview) => number): string =>
    points(turns.reduce((sum, turn) => sum + of(turn), 0));
  const rows = turns.map((turn, index) => [
    `${index + 1}. ${cellName(game.turns[index]?.place ?? game.beetle)}`,
    `${percent(turn.before)}%`,
    points(mistakeOf(turn)),
    points(luckOf(turn)),
  ]);
  const key =
    'Solid lines are your stones, and fall at a mistake. Dotted lines are the beetle’s dice.';
  return [
    element('p', { class: 'aside' }, key),
    table(
      ['Stone', 'Odds before', 'Mistake', 'Luck'],
      [...rows, ['In all', '', total(mistakeOf), total(luckOf)]],
    ),
  ];
}
