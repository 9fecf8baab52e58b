import type { Command } from 'commander';
import type { Page } from 'playwright-core';
import type { OnProgress } from '../../game/compare/check';
import { describeDifferences } from '../../game/compare/reading';
import { agreements, describePosition, drawBoard, drawValues } from '../../game/compare/report';
import type { RunnerResult, RunnerWindow } from '../../site/pages/compare-runner';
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

export async function run(game: string, options: Options, command: Command): Promise<void> {
  if (game === 'beetle') return compareBeetle(options);
  const stray = ['listing', 'swf'].find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray) throw new InputError(`--${stray} is for the beetle, and not for the ${game}`);
  return compareTicTacToe(options);
}

async function compareTicTacToe({ games, seed = freshSeed() }: Options): Promise<void> {
  print(`Comparing the tic-tac-toe with our ActionScript 3 in Ruffle: seed ${seed}`);
  const report = await runCheck('Games', (page) =>
    page.evaluate(
      (given) => {
        const runner = window as unknown as RunnerWindow;
        return runner.checkTicTacToe(given, runner.onProgress);
      },
      { games, seed },
    ),
  );
  for (const line of report.agreements) print(`  same in ${line}`);
  if (!report.difference) return print('No difference.');
  print(`\nA difference. ${report.difference}`);
  process.exitCode = 1;
}

async function compareBeetle({ listing, swf, games, seed = freshSeed() }: Options): Promise<void> {
  const moveScript = listing === undefined ? undefined : await loadListing(listing);
  const subject = listing === undefined ? 'our reconstruction' : 'the listing';
  print(`Comparing the port with ${subject} in Ruffle: SWF ${swf}, seed ${seed}`);

  const report = await runCheck('Moves', (page) =>
    page.evaluate(
      (given) => {
        const runner = window as unknown as RunnerWindow;
        return runner.runCheck(given, runner.onProgress);
      },
      { swf, moveScript, games, seed },
    ),
  );
  for (const line of agreements(report)) print(`  same in ${line}`);
  const { difference } = report;
  if (!difference) return print('No difference.');
  print(`\nA difference. ${describeDifferences(difference)}\n${describePosition(difference)}`);
  print(`\n${drawBoard(difference)}\n\nAfter the move:\n${drawValues(difference)}`);
  process.exitCode = 1;
}

async function runCheck<Report>(
  counted: string,
  check: (page: Page) => Promise<RunnerResult<Report>>,
): Promise<Report> {
  let bar: Progress | undefined;
  const result = await inBrowser('compare-runner.html', (page) =>
    unlessHung(MAX_SILENCE_SECONDS, async (isAlive) => {
      const onProgress: OnProgress = (_part, done, total) => {
        isAlive();
        (bar ??= progressBar(counted, total)).update(done);
      };
      await page.exposeFunction('onProgress', onProgress);
      return check(page);
    }),
  ).finally(() => bar?.end());
  if ('fault' in result) throw new InputError(result.fault);
  return result.report;
}
