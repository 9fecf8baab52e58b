import type { BeetleOverlay } from '../overlay';
import type { BeetleSession } from '../session/session';
import { type Cell, cellIndex, cellName } from '../../rules/board';
import { positionOf } from '../session/match';
import { byId } from '../../runtime/player/dom';
import { percent } from '../words';
import type { SolverClient } from './solver-client';

export const NOT_FOR_SWF_7 = 'The coach knows only the classic SWF 6 beetle, not this SWF 7 one.';

/** What the coach has drawn on the board. */
interface Marks {
  readonly hinted?: number;
  readonly odds: readonly number[];
}

const NO_MARKS: Marks = { odds: [] };

/** The hint and the odds view. It shows nothing until it is asked. */
export class Coach {
  private readonly oddsButton = byId('odds');
  private readonly cancelButton = byId('cancel');
  private isOddsViewOn = false;
  /** A hint was asked for during the beetle's turn. */
  private isHintOwed = false;
  private oddsShown: Promise<void> | undefined;
  private isThinking = false;
  private marks = NO_MARKS;
  /** Rises with each question and each change, so that a late answer is dropped. */
  private latestQuestion = 0;

  constructor(
    private readonly session: BeetleSession,
    private readonly overlay: BeetleOverlay,
    private readonly solver: SolverClient,
  ) {}

  connect(): void {
    this.overlay.remark = (index) => this.remarkOn(index);
    this.cancelButton.addEventListener('click', () => this.cancel());
    addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.isThinking) this.cancel();
    });
    this.session.listen((change) => {
      const wantsHint = this.isHintOwed && change === 'answered';
      // The odds were asked of one game. Off at its end too, or "try again from here" would give
      // its answer away.
      const isAnotherGame = change === 'begun' || change === 'switched';
      if (isAnotherGame || this.session.game.result !== 'playing') this.isOddsViewOn = false;
      this.startOver();
      if (wantsHint) void this.hint();
    });
  }

  async hint(): Promise<void> {
    // The solver takes one question at a time, and the odds that it is working on were asked first.
    const askedDuring = this.latestQuestion;
    await this.oddsShown;
    if (askedDuring !== this.latestQuestion || !this.mayAdvise()) return;
    this.isHintOwed = !this.session.isPlayersTurn;
    if (this.isHintOwed) return;
    const position = positionOf(this.session.match);
    const retry = (): void => void this.hint();
    if (this.session.match.puzzle) {
      const cell = await this.think(() => this.solver.ask('forcingCell', position, retry));
      if (cell === undefined) return;
      this.point(cell, cell ? '' : 'The beetle can get away from here. Undo, or re-play.');
    } else {
      const solution = await this.think(() => this.solver.ask('solve', position, retry));
      if (!solution) return;
      const { best, odds } = solution;
      const outlook = best
        ? `Best play wins ${percent(odds)}% from here.`
        : 'No stone can win from here.';
      this.point(best, outlook);
    }
  }

  private point(cell: Cell | null, words: string): void {
    const hinted = cell ? cellIndex(cell) : undefined;
    if (hinted !== undefined) this.overlay.grid.suggest(hinted);
    this.mark({ ...this.marks, hinted });
    this.show(cell ? `Hint: ${cellName(cell)}. ${words}` : words);
  }

  toggleOdds(): void {
    if (!this.isOddsViewOn && this.session.match.puzzle) {
      return this.show('A puzzle has no odds: this beetle does not roll, it chooses.');
    }
    if (!this.isOddsViewOn && !this.mayAdvise()) return;
    this.isOddsViewOn = !this.isOddsViewOn;
    this.startOver();
  }

  /** Drops all advice, which was for another position, and works the odds out anew if they are on. */
  private startOver(): void {
    if (this.isThinking) this.solver.cancel();
    this.latestQuestion++;
    this.isHintOwed = false;
    this.mark(NO_MARKS);
    this.show('');
    if (this.isOddsViewOn && this.session.isPlayersTurn) this.oddsShown = this.showOdds();
  }

  private async showOdds(): Promise<void> {
    const position = positionOf(this.session.match);
    const retry = (): void => this.startOver();
    const odds = await this.think(() => this.solver.ask('oddsByCell', position, retry));
    if (!odds) return;
    this.mark({ ...this.marks, odds });
    this.show(`Chance to win, in %. Bare cells: ${percent(commonest(odds))}.`);
  }

  private cancel(): void {
    this.isOddsViewOn = false;
    if (document.activeElement === this.cancelButton) byId('hint').focus();
    this.startOver();
  }

  private mayAdvise(): boolean {
    if (this.session.match.swf === 7) this.show(NOT_FOR_SWF_7);
    const { hasStarted, result } = this.session.game;
    return this.session.match.swf === 6 && hasStarted && result === 'playing';
  }

  private async think<T>(ask: () => Promise<T | undefined>): Promise<T | undefined> {
    const question = ++this.latestQuestion;
    this.show('Thinking…', true);
    const answer = await ask();
    if (question !== this.latestQuestion) return undefined;
    if (answer === undefined) this.show('');
    else this.session.keeper.markAssisted();
    return answer;
  }

  private remarkOn(index: number): string | undefined {
    const odds = this.marks.odds[index] ?? NaN;
    const words = [index === this.marks.hinted && 'hint', odds >= 0 && `${percent(odds)}% to win`];
    return words.filter(Boolean).join(', ') || undefined;
  }

  private show(words: string, isThinking = false): void {
    this.isThinking = isThinking;
    byId('advice').textContent = words;
    this.cancelButton.hidden = !isThinking;
    this.oddsButton.setAttribute('aria-pressed', String(this.isOddsViewOn));
  }

  private mark(marks: Marks): void {
    if (marks === this.marks) return;
    this.marks = marks;
    const usual = commonest(marks.odds);
    const best = Math.max(...marks.odds.filter((odds) => odds >= 0));
    this.overlay.grid.cells.forEach((cell, index) => {
      const odds = marks.odds[index] ?? NaN;
      const standsOut =
        odds >= 0 && odds !== usual && (odds === best || percent(odds) !== percent(usual));
      cell.classList.toggle('hinted', index === marks.hinted);
      cell.classList.toggle('best', standsOut && odds === best);
      if (!standsOut) return cell.removeAttribute('data-odds');
      cell.dataset.odds = String(percent(odds));
      cell.style.setProperty('--merit', String(Math.max(0, (odds - usual) / (best - usual || 1))));
    });
    this.overlay.refresh();
  }
}

/** What a stone far from the beetle gives. Leaving those cells bare keeps the board readable. */
function commonest(odds: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of odds) if (value >= 0) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
