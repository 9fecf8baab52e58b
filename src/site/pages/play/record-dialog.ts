import { element } from '../../../runtime/player/dom';
import type { Progress } from '../../../game/session/progress';
import { PUZZLES } from '../../../game/solver/puzzles';
import { actionButton, openDialog, table } from './dialog';
import { ignoreSecondClick } from '../shared/double-click';
import { DAILY_PREFIX } from './puzzles';

export function openRecord(progress: Progress, erase: () => void): void {
  const helped = progress.solvedWithHelp.filter((id) => !progress.solved.includes(id));
  const puzzles = (isCounted: (id: string) => boolean): number[] =>
    [progress.solved, helped].map((ids) => ids.filter(isCounted).length);
  const rows = [
    ['Wins', progress.wins, progress.assistedWins],
    ['Losses', progress.losses, progress.assistedLosses],
    ['Streak', progress.streak, '–'],
    ['Best streak', progress.bestStreak, '–'],
    [
      `Puzzles, of ${PUZZLES.length}`,
      ...puzzles((id) => PUZZLES.some((puzzle) => puzzle.id === id)),
    ],
    ['Daily puzzles', ...puzzles((id) => id.startsWith(DAILY_PREFIX))],
  ];

  const eraser = element('p', { class: 'row' });
  const offer = actionButton('Erase saved data…', () => {
    const question = 'Erase your record and your saved games?';
    eraser.replaceChildren(question, keep, actionButton('Erase', erase));
    keep.focus();
    ignoreSecondClick();
  });
  const keep = actionButton(
    'Keep',
    () => {
      eraser.replaceChildren(offer);
      offer.focus();
    },
    'primary',
  );
  eraser.append(offer);

  openDialog(
    'Your record',
    table(
      ['Games', 'Unaided', 'Assisted'],
      rows.map((row) => row.map(String)),
    ),
    element(
      'p',
      { class: 'aside' },
      'A game is assisted after a hint, the odds view or undo, or if its stones came in a link. In a puzzle, undo is free. Help stays with its puzzle or its dice, after re-play too.',
    ),
    eraser,
  );
}
