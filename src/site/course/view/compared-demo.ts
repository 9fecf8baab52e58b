import type { ComparedDemo, Program } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import { recordProgram } from '../run/program';
import { Comparison, type RecordedSide } from './comparison';
import { runInFlash } from './flash-run';
import { type Heading, button, codeBlock, column, columns, sentence } from './parts';

export const OBVIOUS: Heading = { title: 'The obvious translation', tone: 'wrong' };
export const RIGHT: Heading = { title: 'The right port', tone: 'right' };

const ENGINE_NAMES = { runtime: 'our runtime', stock: 'stock CreateJS', phone: 'a phone' };

/** The three texts, and beneath them what each one did. */
export function comparedDemo(demo: ComparedDemo): HTMLElement[] {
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
  const status = element('p', { role: 'status', class: 'run-status' });
  const outcome = element('div', { class: 'outcome' });
  void run(demo, status, outcome);
  return [listings, status, outcome];
}

async function run(demo: ComparedDemo, status: HTMLElement, outcome: HTMLElement): Promise<void> {
  const { scenario } = demo;
  const sideOf = async (heading: Heading, which: 'obvious' | 'port'): Promise<RecordedSide> => ({
    ...heading,
    recording: await recordProgram(demo[which], scenario),
  });
  status.className = 'run-status';
  status.textContent = 'Running…';
  const [flash, obvious, port] = await Promise.allSettled([
    scenario.actionScript === undefined ? undefined : runInFlash(scenario, status),
    sideOf(OBVIOUS, 'obvious'),
    sideOf(RIGHT, 'port'),
  ]);

  const failure = [obvious, port, flash].find((side) => side.status === 'rejected');
  status.textContent =
    'Each side ran on this page just now, with the same clicks. The controls replay those runs.';
  if (failure) {
    status.className = 'run-status verdict failed';
    const retry = button('Try again', () => void run(demo, status, outcome));
    status.replaceChildren(`${sentence(failure.reason)} `, retry);
  }
  if (obvious.status === 'rejected' || port.status === 'rejected') return outcome.replaceChildren();

  // Without Flash, the right port is what the obvious one is measured against.
  const reference = flash.status === 'fulfilled' ? flash.value : undefined;
  const sides = reference ? [reference, obvious.value, port.value] : [port.value, obvious.value];
  const comparison = new Comparison(scenario, sides);
  outcome.replaceChildren(comparison.element);
  comparison.playWhenSeen();
}
