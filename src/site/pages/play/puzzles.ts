import type { BeetleSession } from '../../../game/session/session';
import { byId, element } from '../../../runtime/player/dom';
import { STONE_COUNT } from '../../../rules/board';
import type { Attempt } from '../../../game/session/attempt';
import type { Keeper } from '../../../game/session/keeper';
import type { Puzzle } from '../../../game/session/match';
import { PUZZLES, type Puzzle as NumberedPuzzle } from '../../../game/solver/puzzles';
import type { SolverClient } from '../../../game/coach/solver-client';
import { actionButton, closeDialog, isDialogOpen, openDialog } from './dialog';
import { count } from '../../../game/words';
import { linkTo } from './share-dialog';

export const DAILY_PREFIX = 'daily-';

/** The list of puzzles, and the caption under the board while one is being played. */
export class Puzzles {
  constructor(
    private readonly session: BeetleSession,
    private readonly solver: SolverClient,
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

  private begin(puzzle: Puzzle): void {
    // Puzzles are proved against the SWF 6 beetle. A link gets there even if storage is blocked.
    if (this.session.match.swf === 6) this.switchGame((keeper) => keeper.playPuzzle(puzzle));
    else location.assign(linkTo({ swf: 6, seed: 0, puzzle, turns: [], at: 0 }));
  }

  private switchGame(choose: (keeper: Keeper) => void): void {
    closeDialog();
    this.session.switchGame(choose);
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
    const goal = `trap it in ${STONE_COUNT - match.puzzle.position.step}`;
    byId('puzzle-name').textContent = `${nameOf(match.puzzle.id)}: ${goal}.`;
    byId('puzzle-idea').textContent = PUZZLES[this.index]?.idea ?? '';
  }

  openList(): void {
    const { solved, solvedWithHelp } = this.session.keeper.progress;
    const marked = (button: HTMLElement, id: string, name: string): HTMLElement => {
      const helped = solvedWithHelp.includes(id) ? 'solved with help' : undefined;
      const state = solved.includes(id) ? 'solved' : helped;
      if (state) button.dataset.state = state;
      button.setAttribute('aria-label', state ? `${name}, ${state}` : name);
      return button;
    };
    const tile = (puzzle: NumberedPuzzle): HTMLElement => {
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
      ...this.setAside(date),
      element(
        'p',
        { class: 'aside' },
        '★ solved, ☆ solved with help: a hint, or stones that came in a link',
      ),
    );
  }

  /** The unfinished puzzles that no other button of the list leads to. */
  private setAside(date: string): HTMLElement[] {
    const { keeper } = this.session;
    const listed = [DAILY_PREFIX + date, ...PUZZLES.map(({ id }) => id)];
    const buttonFor = (attempt: Attempt): HTMLElement[] => {
      const { puzzle, at } = attempt.match;
      if (!puzzle || (listed.includes(puzzle.id) && keeper.isOwnLatest(attempt))) return [];
      const own = at > 0 ? `${count(at, 'stone')} laid` : 'no stones laid';
      const stones = attempt.given ? 'from a link' : own;
      const takeUp = (): void => this.switchGame(() => keeper.takeUp(attempt));
      return [actionButton(`Back to ${nameOf(puzzle.id)} (${stones})`, takeUp)];
    };
    const buttons = keeper.setAside.flatMap(buttonFor).reverse();
    if (buttons.length === 0) return [];
    const group = [element('h3', {}, 'Put aside'), element('div', {}, ...buttons)];
    return [element('div', { class: 'puzzle-group set-aside' }, ...group)];
  }

  private async beginDaily(date: string, button: HTMLElement): Promise<void> {
    button.textContent = 'Setting the stones…';
    const puzzle = await this.solver.ask('dailyPuzzle', date, () => button.click());
    button.textContent = 'Daily puzzle';
    if (puzzle && button.isConnected && isDialogOpen()) this.begin(puzzle);
  }
}

function nameOf(id: string): string {
  const index = PUZZLES.findIndex((puzzle) => puzzle.id === id);
  if (index >= 0) return `${index + 1}. ${PUZZLES[index]?.title}`;
  const date = id.slice(DAILY_PREFIX.length);
  return id.startsWith(DAILY_PREFIX) ? `Daily puzzle, ${date}` : 'Shared puzzle';
}

/** The player's own date, so that the puzzle changes at their midnight. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
