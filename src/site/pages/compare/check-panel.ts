import type { Original } from '../../../game/compare/beetle-swf';
import { type Report, check } from '../../../game/compare/check';
import {
  PART_NAMES,
  agreements,
  describePosition,
  drawBoard,
  fieldsOf,
} from '../../../game/compare/report';
import { describeFault } from '../../../game/compare/fault';
import { describeDifferences } from '../../../game/compare/reading';
import { UnseenFrame } from '../../../workshop/lockstep/unseen-frame';
import { byId, element, setText } from '../../../runtime/player/dom';
import { ValueTable } from './value-table';

const GAMES = 20;

/** "Check everything": what `nine-stones compare` does, in a Ruffle of its own. */
export class CheckPanel {
  private readonly button = byId('check');
  private readonly bar = byId('check-progress', HTMLProgressElement);
  private readonly status = byId('check-status');
  private readonly details = byId('check-details');
  private running: AbortController | undefined;

  /** `choose` gives what to check, or undefined when the listing cannot run. */
  constructor(choose: () => Original | undefined, freshSeed: () => number) {
    this.button.addEventListener('click', () => {
      if (this.running) return this.stop('Stopped.');
      const original = choose();
      this.details.replaceChildren();
      if (original) void this.run(original, freshSeed());
      else this.say('Nothing was checked: the listing cannot run.', 'bad');
    });
  }

  /** Stops a check, and takes away a result that is no longer about the listing in use. */
  clear(): void {
    this.stop('');
    this.details.replaceChildren();
    this.say('');
  }

  private stop(lastWord: string): void {
    this.running?.abort(new Error(lastWord));
  }

  private async run(original: Original, seed: number): Promise<void> {
    const { signal } = (this.running = new AbortController());
    this.button.textContent = 'Stop checking';
    this.bar.hidden = false;
    this.bar.removeAttribute('value');
    this.say('Starting Ruffle…');
    const frame = new UnseenFrame();
    try {
      const report = await check(
        frame,
        { ...original, games: GAMES, seed },
        (part, done, total) => {
          signal.throwIfAborted();
          const isShrinking = part === 'shrinking';
          this.say(isShrinking ? 'Shrinking a difference…' : `Checking the ${PART_NAMES[part]}…`);
          this.bar.value = done / total;
        },
      );
      signal.throwIfAborted();
      const subject = original.moveScript === undefined ? 'our reconstruction' : 'your listing';
      this.show(report, `the port and ${subject} (SWF ${original.swf}, seed ${seed})`);
    } catch (error) {
      this.say(describeFault(error as Error), signal.aborted ? '' : 'bad');
    } finally {
      frame.dispose();
      this.running = undefined;
      this.button.textContent = 'Check everything';
      this.bar.hidden = true;
    }
  }

  private show(report: Report, sides: string): void {
    const { difference } = report;
    const items = agreements(report).map((line) => element('li', {}, `Same in ${line}`));
    this.details.replaceChildren(element('ul', {}, ...items));
    if (!difference) return this.say(`No difference between ${sides}.`, 'good');
    this.say(`A difference between ${sides}. ${describeDifferences(difference)}`, 'bad');
    const labels = { tabindex: '0', role: 'img', 'aria-label': 'The board before the move' };
    this.details.append(
      element('p', {}, describePosition(difference)),
      element('pre', labels, drawBoard(difference)),
    );
    new ValueTable(this.details, 'After the move', fieldsOf(difference)).show(difference);
  }

  private say(message: string, tone = ''): void {
    setText(this.status, message);
    this.status.className = tone;
  }
}
