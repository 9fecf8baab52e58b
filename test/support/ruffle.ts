import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../src/cli/browser';
import { type SiteServer, serveSite } from '../../src/cli/site-server';
import { publish } from '../../src/workshop/publisher/publish';
import { DIST } from './site';

/** A 100 px movie of these layers' keyframes, top layer first. */
export function stageOf(frames, ...layers) {
  const named = layers.map((keyframes, index) => ({ name: `layer ${index + 1}`, keyframes }));
  const root = { kind: 'clip' as const, name: 'root', frames, layers: named };
  return { width: 100, height: 100, frameRate: 12, background: '#ffffff' as const, root };
}

/** A one-frame SWF that runs these scripts in turn. */
export function scriptsSwf(sources: string[], options = {}) {
  const layers = sources.map((_, index) => [{ frame: 1, script: `${index}` }]);
  return publish(stageOf(1, ...layers), { version: 7, scripts: { ...sources }, ...options });
}

/** One Ruffle for a whole test file, since it is slow to start. The console must stay empty. */
export function useRuffle(options = {}) {
  let browser: Browser;
  let server: SiteServer;
  let page: Page;
  const messages: string[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveSite(`${DIST}/site`, 0)]);
    page = await browser.newPage({ viewport: { width: 100, height: 100 } });
    page.on('console', (message) => messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(error.message));
    await page.goto(`${server.url}conform-runner.html`);
  });
  afterEach(() => expect(messages.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return {
    page: () => page,
    console: messages,
    /** Loads a SWF, and gives what `use` returns in the browser: by default, frame 1's traces. */
    async play(swf: Uint8Array, use = (ruffle) => ruffle.takeTraces(), argument?) {
      const ruffle = await page.evaluateHandle(
        async ([base64, settings]) => {
          window['ruffle'] ??= new window['RuffleFrame'](document.body, settings);
          await window['ruffle'].load(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
          return window['ruffle'];
        },
        [Buffer.from(swf).toString('base64'), { maxSeconds: 60, ...options }] as const,
      );
      return ruffle.evaluate(use, argument);
    },
  };
}
