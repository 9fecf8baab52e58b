import { availableParallelism } from 'node:os';
import type { Page } from 'playwright-core';
import type { Mark } from '../course/marking/assignment';
import type { MarkOne, Outline } from '../course/marking/mark-class';
import type { RunnerResult, RunnerWindow } from '../site/pages/mark-runner';
import { InputError } from './input-error';
import { inBrowser, unlessHung } from './runner';
import { SITE_FOLDER } from './site-server';

const SWITCHES = ['--js-flags=--max-old-space-size=512'];

/** The page has far shorter limits of its own. This one is for when the page itself hangs. */
const MAX_ANSWER_SECONDS = 120;
const BROKE_THE_PAGE: Mark = { passed: false, message: 'The code hung or crashed the browser.' };

/** Each starts a Ruffle of its own, so more would cost more than they save. */
const MAX_PAGES = 3;

/** Marks answers in a browser with no window, which never outlives the work. */
export function withMarkers<T>(
  work: (outlines: readonly Outline[], markers: readonly MarkOne[]) => Promise<T>,
): Promise<T> {
  const start = async (first: Page): Promise<T> => {
    const outlines = await first.evaluate(() => (window as unknown as RunnerWindow).outlines);
    const browser = first.context().browser();
    const address = first.url();
    // Each is in a context of its own, and so shares no process with another.
    const open = async (): Promise<Page> => {
      if (!browser?.isConnected()) throw new InputError('the browser closed before all was marked');
      const page = await browser.newPage();
      await page.goto(address);
      return page;
    };
    const markers = Array.from(
      { length: Math.min(availableParallelism(), MAX_PAGES) },
      (_, index): MarkOne => {
        const page = new MarkingPage(open, index === 0 ? first : undefined);
        return (assignment, answer) => page.mark(assignment, answer);
      },
    );
    return work(outlines, markers);
  };
  return inBrowser('mark-runner.html', start, SITE_FOLDER, SWITCHES);
}

/** A page that marks. It is opened when it is needed, and again if an answer brings it down. */
class MarkingPage {
  constructor(
    private readonly open: () => Promise<Page>,
    private page: Page | undefined,
  ) {}

  /** A first failure may be the doing of an earlier answer, so only a second one counts. */
  async mark({ id, parts }: Outline, answer: string): Promise<readonly Mark[]> {
    const result = await this.attempt(id, answer).then((first) =>
      first && 'marks' in first ? first : this.attempt(id, answer),
    );
    if (!result) return parts.map(() => BROKE_THE_PAGE);
    if ('fault' in result) throw new InputError(`cannot mark ${id}: ${result.fault}`);
    return result.marks;
  }

  /** Gives nothing if the page hung or crashed. */
  private async attempt(
    ...job: Parameters<RunnerWindow['mark']>
  ): Promise<RunnerResult | undefined> {
    const page = (this.page ??= await this.open());
    const result = await unlessHung(MAX_ANSWER_SECONDS, (isAlive) => {
      isAlive();
      return page.evaluate((given) => (window as unknown as RunnerWindow).mark(...given), job);
    }).catch(() => undefined);
    if (result && 'marks' in result) return result;
    // If the whole browser has gone, that is no answer's fault, and opening a page says so.
    await page
      .context()
      .close()
      .catch(() => undefined);
    this.page = await this.open();
    return result;
  }
}
