import type { Original } from '../../compare/beetle-swf';
import { type Report, check } from '../../compare/check';
import {
  PART_NAMES,
  agreements,
  describePosition,
  drawBoard,
  drawValues,
} from '../../compare/report';
import { UnseenFrame } from '../../compare/unseen-frame';
import { element } from '../../player/element';
import { byId } from '../shared/dom';
import { setText } from './live-table';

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
      if (this.running) return this.running.abort(new Error('Stopped.'));
      const original = choose();
      this.details.replaceChildren();
      if (original) void this.run(original, freshSeed());
      else this.say('Nothing was checked: the listing cannot run.', 'bad');
    });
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
      const subject = original.moveScript === undefined ? 'our reconstruction' : 'your listing';
      this.show(report, `the port and ${subject} (SWF ${original.swf}, seed ${seed})`);
    } catch (error) {
      this.say((error as Error).message, signal.aborted ? '' : 'bad');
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
    this.say(`A difference between ${sides}.`, 'bad');
    const figure = (label: string, text: string): HTMLElement =>
      element('pre', { tabindex: '0', role: 'group', 'aria-label': label }, text);
    this.details.append(
      element('p', {}, describePosition(difference)),
      figure('The board before the move', drawBoard(difference)),
      figure('The values after the move', drawValues(difference)),
    );
  }

  private say(message: string, tone = ''): void {
    setText(this.status, message);
    this.status.className = tone;
  }
}
