import type { Scenario } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import type { FlashRecorder } from '../run/flash';
import type { RecordedSide } from './comparison';

// There is one download, so its bar moves to whichever run asked last.
const bar = element('progress', { 'aria-label': 'Ruffle’s download' });
let recorder: FlashRecorder | undefined;
let isLoaded = false;

/** Runs a scenario's ActionScript, and shows in `status` how far Ruffle's download has come. */
export async function runInFlash(scenario: Scenario, status: HTMLElement): Promise<RecordedSide> {
  if (!isLoaded)
    status.replaceChildren('Loading Ruffle, the Flash player, to run the original… ', bar);
  const flash = await import(/* webpackChunkName: "lesson-flash" */ '../run/flash').catch(() => {
    throw new Error('Ruffle could not be loaded: part of this page did not arrive');
  });
  recorder ??= new flash.FlashRecorder((loaded, total) => {
    if (total) bar.value = loaded / total;
  });
  const recording = await recorder.record(scenario);
  isLoaded = true;
  return { title: 'Flash, in Ruffle', tone: 'flash', recording };
}
