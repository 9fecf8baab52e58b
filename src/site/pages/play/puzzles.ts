import type { BeetleSession } from '../../../game/session/session';
import { byId, element } from '../../../runtime/player/dom';
import { STONE_COUNT } from '../../../rules/board';
import type { Match } from '../../../game/session/match';
import { PUZZLES, type Puzzle } from '../../../game/solver/puzzles';
import type { SolverClient } from '../../../game/coach/solver-client';
import { actionButton, closeDialog, isDialogOpen, openDialog } from './dialog';
import type { Keeper } from './keeping';

export const DAILY_PREFIX = 'daily-';

/** The list of puzzles, and the caption under the board while one is being played. */
export class Puzzles {
  constructor(
    private readonly session: BeetleSession,
    private readonly solver: SolverClient,
    private readonly keeper: Keeper,
    private readonly afterBegin: () => void,
  ) {}

  connect(): void {
    byId('next-puzzle').addEventListener('click', () => this.beginNext());
    this.session.listen(() => this.showCaption());
    this.showCaption();
  }

  /** Of the puzzle being played, or -1 when it is not a numbered one. */
  private get index(): number {
    return PUZZLES.findIndex(({ id }) => id === this.session.match.puzzle?.id);
  }

  private begin(puzzle: NonNullable<Match['puzzle']>): void {
    closeDialog();
    this.keeper.playPuzzle(puzzle);
    if (this.session.game.hasStarted) this.afterBegin();
  }

  /** After a daily or shared puzzle, and after the last, the player chooses. */
  private beginNext(): void {
    const next = this.index >= 0 ? PUZZLES[this.index + 1] : undefined;
    if (next) this.begin(next);
    else this.openList();
  }

  private showCaption(): void {
    const { match } = this.session;
    byId('puzzle').hidden = !match.puzzle;
    if (!match.puzzle) return;
    const { id, position } = match.puzzle;
    const numbered = PUZZLES[this.index];
    const unnumbered = id.startsWith(DAILY_PREFIX)
      ? `Daily puzzle, ${id.slice(DAILY_PREFIX.length)}`
      : 'Shared puzzle';
    const name = numbered ? `${this.index + 1}. ${numbered.title}` : unnumbered;
    byId('puzzle-name').textContent = `${name}: trap it in ${STONE_COUNT - position.step}.`;
    byId('puzzle-idea').textContent = numbered?.idea ?? '';
  }

  openList(): void {
    const { solved, solvedWithHelp } = this.keeper.progress.read();
    const marked = (button: HTMLElement, id: string, name: string): HTMLElement => {
      const helped = solvedWithHelp.includes(id) ? 'solved with help' : undefined;
      const state = solved.includes(id) ? 'solved' : helped;
      if (state) button.dataset.state = state;
      button.setAttribute('aria-label', state ? `${name}, ${state}` : name);
      return button;
    };
    const tile = (puzzle: Puzzle): HTMLElement => {
      const number = PUZZLES.indexOf(puzzle) + 1;
      const button = actionButton(String(number), () => this.begin(puzzle));
      button.title = puzzle.title;
      return marked(button, puzzle.id, `Puzzle ${number}: ${puzzle.title}`);
    };
    const group = (stones: number): HTMLElement =>
      element(
        'div',
        { class: 'puzzle-group' },
        element('h3', {}, `Trap it in ${stones}`),
        element('div', {}, ...PUZZLES.filter((puzzle) => puzzle.stonesToWin === stones).map(tile)),
      );

    const date = today();
    const daily = actionButton('Daily puzzle', () => this.beginDaily(date, daily), 'primary');
    openDialog(
      'Puzzles',
      element(
        'p',
        {},
        'No luck here: the beetle always takes its best step, and you have just enough stones.',
      ),
      marked(daily, DAILY_PREFIX + date, 'Daily puzzle'),
      ...[...new Set(PUZZLES.map((puzzle) => puzzle.stonesToWin))].map(group),
      element(
        'p',
        { class: 'aside' },
        '★ solved, ☆ solved with help: a hint, or stones that came in a link',
      ),
    );
  }

  private async beginDaily(date: string, button: HTMLElement): Promise<void> {
    button.textContent = 'Setting the stones…';
    const puzzle = await this.solver.ask('dailyPuzzle', date, () => button.click());
    button.textContent = 'Daily puzzle';
    if (puzzle && button.isConnected && isDialogOpen()) this.begin(puzzle);
  }
}

/** The player's own date, so that the puzzle changes at their midnight. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
