import type { Scenario } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { FlashRecorder } from '../../course/run/flash';
import type { Recording } from '../../course/run/recording';
import { type Heading, button } from './parts';

export const FLASH: Heading = { title: 'Flash, in Ruffle', tone: 'flash' };

const STALL_MS = 10_000;

/** There is one download, however many runs wait for it. */
const waiting = new Set<DownloadNotice>();
const recorder = new FlashRecorder((loaded, total) => {
  for (const notice of waiting) notice.advance(total && loaded / total);
});
let isLoaded = false;

/** Runs a scenario's ActionScript. Until Ruffle has loaded, `place` shows how that is going. */
export async function runInFlash(scenario: Scenario, place: HTMLElement): Promise<Recording> {
  if (isLoaded) return recorder.record(scenario);
  const notice = new DownloadNotice(place, () => {
    recorder.restart();
    for (const each of waiting) each.advance(0);
  });
  waiting.add(notice);
  try {
    const recording = await recorder.record(scenario);
    isLoaded = true;
    return recording;
  } finally {
    waiting.delete(notice);
    notice.remove();
  }
}

/** A stall is only reported, and the download goes on: a slow network may yet deliver. */
class DownloadNotice {
  private readonly bar = element('progress', { 'aria-label': 'Ruffle’s download' });
  private readonly stall = element('strong');
  private readonly element = element('p', { class: 'download' });
  private timer: number | undefined;

  constructor(
    place: HTMLElement,
    private readonly restart: () => void,
  ) {
    const words = 'Loading Ruffle, the Flash player, to run the original… ';
    this.element.append(words, this.bar, this.stall);
    place.replaceChildren(this.element);
    this.advance(undefined);
  }

  advance(share: number | undefined): void {
    if (share !== undefined) this.bar.value = share;
    this.stall.replaceChildren();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.stall.append(' The download seems to have stalled. ', button('Try again', this.restart));
    }, STALL_MS);
  }

  remove(): void {
    clearTimeout(this.timer);
    this.element.remove();
  }
}
