import type { Scenario } from '../../../stage/lessons/lesson';
import { element } from '../../player/element';
import type { FlashRecorder } from '../run/flash';
import type { RecordedSide } from './comparison';

let recorder: FlashRecorder | undefined;

/** Runs a scenario's ActionScript, and shows in `status` how far Ruffle's download has come. */
export async function runInFlash(scenario: Scenario, status: HTMLElement): Promise<RecordedSide> {
  const bar = element('progress', { 'aria-label': 'Ruffle’s download' });
  const { FlashRecorder } = await import(
    /* webpackChunkName: "lesson-flash" */ '../run/flash'
  ).catch(() => {
    throw new Error('Ruffle could not be loaded: part of this page did not arrive');
  });
  if (!recorder)
    status.replaceChildren('Loading Ruffle, the Flash player, to run the original… ', bar);
  recorder ??= new FlashRecorder();
  const recording = await recorder.record(scenario, (loaded, total) => {
    if (total) bar.value = loaded / total;
  });
  return { title: 'Flash, in Ruffle', tone: 'flash', recording };
}
