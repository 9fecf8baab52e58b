import type { Page } from 'playwright-core';
import type { Refusal, VerifyRunner, VerifySettings } from '../site/pages/verify-runner';
import type { ProjectFiles } from '../workshop/lockstep/port/messages';
import type { Outcome } from '../workshop/verify/outcome';
import type { OnProgress } from '../workshop/verify/verify';
import { encodedFiles } from './port-runner';
import { unlessHung } from './runner';

export const VERIFY_RUNNER_PAGE = 'verify-runner.html';

/** Both frames have hard stops of their own. This is for a page that hangs with one of them. */
const MAX_SILENCE_SECONDS = 300;

type Listener = (...progress: Parameters<OnProgress>) => void;

export type VerifyMovie = (
  swf: Uint8Array,
  files: ProjectFiles,
  options: VerifySettings,
  onProgress?: Listener,
) => Promise<Outcome | Refusal>;

/** Gives a function that verifies movies, one at a time, in a page that shows VERIFY_RUNNER_PAGE. */
export async function movieVerifier(page: Page): Promise<VerifyMovie> {
  let listener: Listener;
  await page.exposeFunction('onProgress', (...progress: Parameters<Listener>) =>
    listener(...progress),
  );
  return (swf, files, options, onProgress) =>
    unlessHung(MAX_SILENCE_SECONDS, async (isAlive) => {
      isAlive();
      listener = (...progress) => {
        isAlive();
        onProgress?.(...progress);
      };
      const job = {
        ...options,
        swf: Buffer.from(swf).toString('base64'),
        files: encodedFiles(files),
        beside: encodedFiles(options.beside ?? new Map()),
      };
      return page.evaluate((given) => (window as unknown as VerifyRunner).verifyMovie(given), job);
    });
}
