import type { Scenario } from '../lessons/lesson';
import { STAGE_WIDTH } from '../lessons/set';
import type { Seen } from '../lessons/watches';
import type { OnProgress } from '../../workshop/lockstep/ruffle/download';
import { EXPOSE_PRELUDE, RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { element } from '../../runtime/player/dom';
import { publish } from '../../workshop/publisher/publish';
import { give } from '../../workshop/lockstep/lockstep';
import { inputsOf } from '../steps';
import look from './look.as';
import { PICTURE_SCALE, type Recording } from './recording';
import { BUILT_IN_SCRIPT, splitScripts } from './scripts';

/** The lessons' own scripts are short; this only has to outlast a stalled machine. */
const MAX_SCRIPT_SECONDS = 30;

/** Runs ActionScript in one Ruffle, which is fetched on first use and kept out of sight. */
export class FlashRecorder {
  private readonly wings = element('div', { class: 'wings', 'aria-hidden': 'true' });
  private ruffle: RuffleFrame | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private stopWaiting: (() => void) | undefined;

  constructor(private readonly onProgress: OnProgress) {}

  /** Runs take their turns. After a failure, the next one starts Ruffle afresh. */
  record(scenario: Scenario): Promise<Recording> {
    const recording = this.queue.then(() => this.recordNow(scenario));
    this.queue = recording.catch(() => this.restart());
    return recording;
  }

  /** Gives up this Ruffle and its download. A run that waits for it goes on with a new one. */
  restart(): void {
    this.ruffle?.dispose();
    this.ruffle = undefined;
    this.stopWaiting?.();
  }

  private async recordNow({ stage, steps, actionScript = '' }: Scenario): Promise<Recording> {
    const scripts = { [BUILT_IN_SCRIPT]: 'stop();', ...splitScripts(actionScript) };
    const swf = publish(stage, { version: 6, scripts, prelude: EXPOSE_PRELUDE + look });
    const ruffle = await this.load(swf);
    return [[], ...steps.map(inputsOf)].map((inputs) => {
      for (const input of inputs) give(ruffle, input);
      const root = ruffle.call('look') as Seen;
      return { root, picture: ruffle.pixels(), traces: ruffle.takeTraces() };
    });
  }

  private async load(swf: Uint8Array): Promise<RuffleFrame> {
    const ruffle = (this.ruffle ??= this.startRuffle());
    const givenUp = new Promise<void>((resolve) => (this.stopWaiting = resolve));
    await Promise.race([ruffle.load(swf), givenUp]);
    return ruffle === this.ruffle ? ruffle : this.load(swf);
  }

  private startRuffle(): RuffleFrame {
    const scale = PICTURE_SCALE / devicePixelRatio;
    this.wings.style.width = `${STAGE_WIDTH * scale}px`;
    document.body.append(this.wings);
    return new RuffleFrame(this.wings, {
      maxSeconds: MAX_SCRIPT_SECONDS,
      onProgress: this.onProgress,
    });
  }
}
