import { randomInt } from 'node:crypto';
import type { Page } from 'playwright-core';
import type { CheckOptions, OnProgress, Report } from '../../game/compare/check';
import { agreements, describePosition, drawBoard, drawValues } from '../../game/compare/report';
import type { RunnerWindow } from '../../site/pages/compare-runner';
import { MAX_SEED } from '../../rules/dice';
import type { SwfVersion } from '../../rules/move';
import { launchChromium } from '../browser';
import { InputError } from '../input-error';
import { loadListing } from '../listing-file';
import { type Progress, progressBar } from '../progress';
import { SITE_FOLDER, serveSite } from '../site-server';

interface Options {
  readonly listing?: string;
  readonly swf: SwfVersion;
  readonly games: number;
  readonly seed?: number;
}

/** Ruffle cuts a long script, but not one long call of its own, such as joining a huge array. */
const MAX_SILENCE_SECONDS = 20;

export async function run({
  listing,
  swf,
  games,
  seed = randomInt(MAX_SEED),
}: Options): Promise<void> {
  const moveScript = listing === undefined ? undefined : await loadListing(listing);
  const subject = listing === undefined ? 'our reconstruction' : 'the listing';
  console.log(`Comparing the port with ${subject} in Ruffle: SWF ${swf}, seed ${seed}`);

  const report = await inRunnerPage((page) => runCheck(page, { swf, moveScript, games, seed }));
  for (const line of agreements(report)) console.log(`  same in ${line}`);
  const { difference } = report;
  if (!difference) return console.log('No difference.');
  console.log(`\nA difference. ${describePosition(difference)}`);
  console.log(`\n${drawBoard(difference)}\n\nAfter the move:\n${drawValues(difference)}`);
  process.exitCode = 1;
}

async function inRunnerPage<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const server = await serveSite(SITE_FOLDER, 0);
  try {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}compare-runner.html`);
      return await work(page);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

async function runCheck(page: Page, options: CheckOptions): Promise<Report> {
  let bar: Progress | undefined;
  let watchdog: NodeJS.Timeout | undefined;
  let giveUp: (error: Error) => void;
  const stuck = new Promise<never>((_, reject) => (giveUp = reject));
  const onProgress: OnProgress = (_part, done, total) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(
      () =>
        giveUp(
          new InputError(`a script ran for over ${MAX_SILENCE_SECONDS} s: is a loop endless?`),
        ),
      1000 * MAX_SILENCE_SECONDS,
    );
    (bar ??= progressBar('Moves', total)).update(done);
  };
  await page.exposeFunction('onProgress', onProgress);
  const checking = page.evaluate((given) => {
    const runner = window as unknown as RunnerWindow;
    return runner.runCheck(given, runner.onProgress);
  }, options);
  try {
    const result = await Promise.race([checking, stuck]);
    if ('report' in result) return result.report;
    throw new InputError(result.fault);
  } finally {
    clearTimeout(watchdog);
    bar?.end();
  }
}
