import type { Page } from 'playwright-core';

const BITS_A_SECOND = 10e6;

/** From now on the page has a line of 10 Mbit/s. */
export async function slowLine(page: Page, latency = 0) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  const [downloadThroughput, uploadThroughput] = [BITS_A_SECOND / 8, BITS_A_SECOND / 8];
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput,
    uploadThroughput,
  });
}

/** Runs before the page. Either player shows its own preloader's frames, if it can, or else frame 1. */
function noteLoading() {
  const shown = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  const whole = new Promise((resolve) => {
    Object.defineProperty(window, 'loaded', { set: resolve, get: () => whole });
  }).then(shown);
  // Ours makes no canvas until it has a frame of the movie, and Ruffle hides its own in a shadow tree.
  const first = new Promise((resolve) => {
    const look = () => document.querySelector('canvas') && resolve(undefined);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  }).then(shown);
  performance.setResourceTimingBufferSize(1e5);
  window['loading'] = Promise.all([Promise.race([first, whole]), whole]).then(
    ([firstMs, wholeMs]) => {
      const files = ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      const before = (files as PerformanceResourceTiming[]).filter(
        ({ name, responseEnd }) => name.startsWith('http') && responseEnd <= firstMs,
      );
      return {
        firstMs,
        wholeMs,
        firstBytes: before.reduce((sum, file) => sum + file.encodedBodySize, 0),
      };
    },
  );
}

/** A first visit, with an empty cache. */
export async function measureLoading(page: Page, url: string) {
  await slowLine(page);
  await page.addInitScript(noteLoading);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate<{ firstMs: number; wholeMs: number; firstBytes: number }>(
    () => window['loading'],
  );
}
