import path from 'node:path';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium } from '../../src/cli/browser';
import { type SiteServer, serveSite } from '../../src/cli/site-server';

/** With no GPU, Chromium's own driver says these of a WebGL canvas that is read, or long left undrawn. */
const SOFTWARE_GPU_NOTICE =
  /GL Driver Message .* (GPU stall due to ReadPixels|Running out of reserved outsideRenderPass)/;

export const DIST = path.join(__dirname, '../../dist');

interface OpenOptions extends BrowserContextOptions {
  /** Runs before the page loads: the place for init scripts and routes. */
  prepare?: (page: Page) => Promise<unknown>;
}

/**
 * Serves the built site to Chromium for one test file. A test fails if a page that it opened
 * wrote to the console or threw; one that expects a message takes it out of `site.console`.
 */
export function useSite() {
  let browser: Browser;
  let server: SiteServer;
  const messages: string[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveSite(`${DIST}/site`, 0)]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(messages.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return {
    console: messages,
    url: (address = '') => new URL(address, server.url).href,
    async open(address = '', { prepare, ...options }: OpenOptions = {}) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 850 },
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on('console', (message) => {
        if (!SOFTWARE_GPU_NOTICE.test(message.text()))
          messages.push(`${message.type()}: ${message.text()}`);
      });
      context.on('weberror', (error) => messages.push(`thrown: ${error.error().stack}`));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(new URL(address, server.url).href);
      return page;
    },
  };
}

/** A list, in the page, of each text that an element shows from now on. Polling misses a brief one. */
export function textsShownIn(target: Locator) {
  return target.evaluateHandle((element) => {
    const texts: (string | null)[] = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(element.textContent)).observe(element, changes);
    return texts;
  });
}

/** What axe-core finds wrong with the page as it is now. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate((await import('axe-core')).default.source);
  return page.evaluate(async () => {
    const { violations } = await window['axe'].run({ iframes: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
