import type { Page } from 'playwright-core';
import type { CheckOptions, OnProgress, Report } from '../../game/compare/check';
import { describeDifferences } from '../../game/compare/reading';
import { agreements, describePosition, drawBoard, drawValues } from '../../game/compare/report';
import type { RunnerWindow } from '../../site/pages/compare-runner';
import { freshSeed } from '../../rules/dice';
import type { SwfVersion } from '../../rules/move';
import { InputError } from '../input-error';
import { loadListing } from '../listing-file';
import { type Progress, progressBar } from '../progress';
import { inBrowser, unlessHung } from '../runner';
import { print } from '../terminal';

interface Options {
  readonly listing?: string;
  readonly swf: SwfVersion;
  readonly games: number;
  readonly seed?: number;
}

/** Ruffle cuts a long script, but not one long call of its own, such as joining a huge array. */
const MAX_SILENCE_SECONDS = 20;

export async function run({ listing, swf, games, seed = freshSeed() }: Options): Promise<void> {
  const moveScript = listing === undefined ? undefined : await loadListing(listing);
  const subject = listing === undefined ? 'our reconstruction' : 'the listing';
  print(`Comparing the port with ${subject} in Ruffle: SWF ${swf}, seed ${seed}`);

  const report = await inBrowser('compare-runner.html', (page) =>
    runCheck(page, { swf, moveScript, games, seed }),
  );
  for (const line of agreements(report)) print(`  same in ${line}`);
  const { difference } = report;
  if (!difference) return print('No difference.');
  print(`\nA difference. ${describeDifferences(difference)}\n${describePosition(difference)}`);
  print(`\n${drawBoard(difference)}\n\nAfter the move:\n${drawValues(difference)}`);
  process.exitCode = 1;
}

async function runCheck(page: Page, options: CheckOptions): Promise<Report> {
  let bar: Progress | undefined;
  const result = await unlessHung(MAX_SILENCE_SECONDS, async (isAlive) => {
    const onProgress: OnProgress = (_part, done, total) => {
      isAlive();
      (bar ??= progressBar('Moves', total)).update(done);
    };
    await page.exposeFunction('onProgress', onProgress);
    return page.evaluate((given) => {
      const runner = window as unknown as RunnerWindow;
      return runner.runCheck(given, runner.onProgress);
    }, options);
  }).finally(() => bar?.end());
  if ('fault' in result) throw new InputError(result.fault);
  return result.report;
}
