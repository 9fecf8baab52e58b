import type { Scenario } from '../lessons/lesson';
import { STAGE_WIDTH } from '../lessons/set';
import type { Seen } from '../lessons/watches';
import type { OnProgress } from '../../../workshop/lockstep/ruffle/download';
import { EXPOSE_PRELUDE, RuffleFrame } from '../../../workshop/lockstep/ruffle/frame';
import { element } from '../../../runtime/player/dom';
import { publish } from '../../../workshop/swf/write/publish';
import look from './look.as';
import { PICTURE_SCALE, type Recording, takeStep } from './recording';
import { BUILT_IN_SCRIPT, splitScripts } from './scripts';

/** The lessons' own scripts are short; this only has to outlast a stalled machine. */
const MAX_SCRIPT_SECONDS = 30;

/** Runs ActionScript in one Ruffle, which is fetched on first use and kept out of sight. */
export class FlashRecorder {
  private readonly wings = element('div', { class: 'wings', 'aria-hidden': 'true' });
  private ruffle: RuffleFrame | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly onProgress: OnProgress) {}

  /** Runs take their turns. After a failure, the next one starts Ruffle afresh. */
  record(scenario: Scenario): Promise<Recording> {
    const recording = this.queue.then(() => this.recordNow(scenario));
    this.queue = recording.catch(() => {
      this.ruffle?.dispose();
      this.ruffle = undefined;
    });
    return recording;
  }

  private async recordNow({ stage, steps, actionScript = '' }: Scenario): Promise<Recording> {
    const scripts = { [BUILT_IN_SCRIPT]: 'stop();', ...splitScripts(actionScript) };
    const swf = publish(stage, { version: 6, scripts, prelude: EXPOSE_PRELUDE + look });
    const ruffle = (this.ruffle ??= this.startRuffle());
    await ruffle.load(swf);

    const side = { tick: () => ruffle.step(), click: ruffle.pointer.click };
    const moments = [];
    for (const step of [undefined, ...steps]) {
      if (step) takeStep(side, step);
      const root = ruffle.call('look') as Seen;
      const picture = await createImageBitmap(ruffle.pixels());
      moments.push({ traces: ruffle.takeTraces(), root, picture });
    }
    return moments;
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
