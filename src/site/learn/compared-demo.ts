import type { ComparedDemo, Engine, Program } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { recordProgram } from '../../course/run/program';
import type { Recording } from '../../course/run/recording';
import { partingMoment } from '../../course/trace';
import { Comparison, type RecordedSide } from './comparison';
import { FLASH, runInFlash } from './flash-run';
import { type Heading, button, codeBlock, column, columns, sentence } from './parts';

export const OBVIOUS: Heading = { title: 'The obvious translation', tone: 'wrong' };
export const RIGHT: Heading = { title: 'The right port', tone: 'right' };

const ENGINE_NAMES: Record<Engine, string> = {
  runtime: 'our runtime',
  stock: 'stock CreateJS',
  olderExport: 'an older CreateJS export',
  device: 'a stand-in for a device',
};

/** The three texts, and beneath them what each one did. */
export function comparedDemo(demo: ComparedDemo, onDifferenceSeen: () => void): HTMLElement[] {
  const { scenario, actionScript3, obvious, port } = demo;
  const original: Heading = { title: `ActionScript ${actionScript3 ? 3 : 1}`, tone: 'flash' };
  const listing = (heading: Heading, word: string, { engine, code }: Program): HTMLElement =>
    column({ ...heading, title: `${word}: ${ENGINE_NAMES[engine]}` }, codeBlock(code));
  const translations = [listing(OBVIOUS, 'Obvious', obvious), listing(RIGHT, 'Right', port)];
  const listings = columns(
    'listings',
    column(original, codeBlock(actionScript3 ?? scenario.actionScript ?? '')),
    // In the order of the runs below.
    ...(actionScript3 ? translations.toReversed() : translations),
  );
  const status = element('div', { role: 'status', class: 'run-status' });
  const outcome = element('div', { class: 'outcome' });

  const run = async (): Promise<void> => {
    status.className = 'run-status';
    status.textContent = 'Running…';
    const { sides, failure } = await recordSides(demo, status);
    status.textContent =
      'All ran just now, with the same clicks. Guess what each did, and press Play.';
    if (failure) {
      status.className = 'run-status verdict failed';
      const retry = button('Try again', () => void run());
      status.replaceChildren(`${sentence(failure.reason)} `, retry);
    }
    outcome.replaceChildren(sides ? new Comparison(scenario, sides, onDifferenceSeen).element : '');
  };
  void run();
  return [listings, status, outcome];
}

/** Without Flash, the right port is what the obvious one is measured against. */
async function recordSides(
  demo: ComparedDemo,
  status: HTMLElement,
): Promise<{ sides?: RecordedSide[]; failure?: PromiseRejectedResult }> {
  const { scenario } = demo;
  const [flash, obvious, port] = await Promise.allSettled([
    scenario.actionScript === undefined ? undefined : runInFlash(scenario, status),
    recordProgram(demo.obvious, scenario),
    recordProgram(demo.port, scenario),
  ]);
  const failure = [obvious, port, flash].find((side) => side.status === 'rejected');
  if (obvious.status === 'rejected' || port.status === 'rejected') return { failure };

  const original = flash.status === 'fulfilled' ? flash.value : undefined;
  const sideOf = async (heading: Heading, recording: Recording): Promise<RecordedSide> => ({
    ...heading,
    recording,
    partsAt: await partingMoment(scenario.watches, original ?? port.value, recording),
  });
  const [wrong, right] = [await sideOf(OBVIOUS, obvious.value), await sideOf(RIGHT, port.value)];
  const sides = original ? [{ ...FLASH, recording: original }, wrong, right] : [right, wrong];
  return { sides, failure };
}
