import { describeFault } from '../../../game/compare/fault';
import { UnseenFrame } from '../../../workshop/lockstep/unseen-frame';
import { byId, element, setText } from '../../../runtime/player/dom';

const GAMES = 20;

export interface Findings {
  /** What was compared with what. */
  readonly sides: string;
  readonly agreements: readonly string[];
  readonly difference?: string;
  /** More about the difference. */
  readonly details?: readonly HTMLElement[];
}

/** `onProgress` throws once the check has been stopped. */
export type Check = (
  frame: UnseenFrame,
  games: number,
  onProgress: (doing: string, share: number) => void,
) => Promise<Findings>;

/** "Check everything": what `nine-stones compare` does, in a Ruffle of its own. */
export class CheckPanel {
  private readonly button = byId('check');
  private readonly bar = byId('check-progress', HTMLProgressElement);
  private readonly status = byId('check-status');
  private readonly details = byId('check-details');
  private running: AbortController | undefined;

  /** `choose` gives the check, or undefined when the listing cannot run. */
  constructor(choose: () => Check | undefined) {
    this.button.addEventListener('click', () => {
      if (this.running) return this.stop('Stopped.');
      const check = choose();
      this.details.replaceChildren();
      if (check) void this.run(check);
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

  private async run(check: Check): Promise<void> {
    const { signal } = (this.running = new AbortController());
    this.button.textContent = 'Stop checking';
    this.bar.hidden = false;
    this.bar.removeAttribute('value');
    this.say('Starting Ruffle…');
    const frame = new UnseenFrame();
    try {
      const findings = await check(frame, GAMES, (doing, share) => {
        signal.throwIfAborted();
        this.say(doing);
        this.bar.value = share;
      });
      signal.throwIfAborted();
      this.show(findings);
    } catch (error) {
      this.say(describeFault(error as Error), signal.aborted ? '' : 'bad');
    } finally {
      frame.dispose();
      this.running = undefined;
      this.button.textContent = 'Check everything';
      this.bar.hidden = true;
    }
  }

  private show({ sides, agreements, difference, details = [] }: Findings): void {
    const items = agreements.map((line) => element('li', {}, `Same in ${line}`));
    this.details.replaceChildren(element('ul', {}, ...items), ...details);
    if (difference) this.say(`A difference between ${sides}. ${difference}`, 'bad');
    else this.say(`No difference between ${sides}.`, 'good');
  }

  private say(message: string, tone = ''): void {
    setText(this.status, message);
    this.status.className = tone;
  }
}
