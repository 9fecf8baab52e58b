import type { Page } from 'playwright-core';
import type { Mark } from '../site/course/marking/assignment';
import type { Outline } from '../site/course/marking/mark-class';
import type { RunnerResult, RunnerWindow } from '../site/pages/mark-runner';
import { InputError } from './input-error';
import { inBrowser, unlessHung } from './runner';
import { SITE_FOLDER } from './site-server';

const SWITCHES = [
  // An answer's frame gets a process of its own, which can hang or die without the page.
  '--site-per-process',
  '--enable-features=IsolateSandboxedIframes',
  '--js-flags=--max-old-space-size=512',
];

/** The page has far shorter limits of its own. This one is for when the page itself hangs. */
const MAX_ANSWER_SECONDS = 120;
const BROKE_THE_PAGE: Mark = { passed: false, message: 'The code hung or crashed the browser.' };

/** Marks answers in a browser with no window, which never outlives the work. */
export function withMarkingPage<T>(work: (marking: MarkingPage) => Promise<T>): Promise<T> {
  return inBrowser(
    'mark-runner.html',
    (page) => work(new MarkingPage(page)),
    SITE_FOLDER,
    SWITCHES,
  );
}

/** The page that marks, which is opened afresh if an answer brings it down. */
export class MarkingPage {
  private readonly address: string;

  constructor(private page: Page) {
    this.address = page.url();
  }

  outlines(): Promise<readonly Outline[]> {
    return this.page.evaluate(() => (window as unknown as RunnerWindow).outlines);
  }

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
    const result = await unlessHung(MAX_ANSWER_SECONDS, (isAlive) => {
      isAlive();
      return this.page.evaluate((given) => (window as unknown as RunnerWindow).mark(...given), job);
    }).catch(() => undefined);
    if (!result || 'fault' in result) await this.reopen();
    return result;
  }

  private async reopen(): Promise<void> {
    const context = this.page.context();
    const browser = context.browser();
    if (!browser?.isConnected()) throw new InputError('the browser closed before all was marked');
    await context.close();
    this.page = await browser.newPage();
    await this.page.goto(this.address);
  }
}
