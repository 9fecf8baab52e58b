import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { startButtonPoint } from '../../../src/game/game';
import { centerOf } from '../../../symbols/parts/measures';
import { slowLine } from '../games/loading';
import { SCALE, WINDOW } from './size';

const WAIT_SECONDS = 2;

/** Notes the canvas, and the end of the task that first fills a shape on it. The same for all three. */
function noteFirstFrame() {
  const { fill } = CanvasRenderingContext2D.prototype;
  window['firstFrame'] = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fill = function (...args) {
      if (this.canvas.isConnected) {
        CanvasRenderingContext2D.prototype.fill = fill;
        window['context'] = this;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }
      return fill.apply(this, args);
    };
  });
}

/** Counts display frames from the next pointerup until a canvas pixel has changed. */
function countFramesToChange([x, y]) {
  const pixel = () => window['context'].getImageData(x, y, 1, 1).data.join();
  const before = pixel();
  window['framesToChange'] = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    let frames = 0;
    // A message is heard after all of a frame's callbacks, the player's own included.
    const nextFrame = () => requestAnimationFrame(() => port2.postMessage(0));
    port1.onmessage = () => (++frames > 60 || pixel() !== before ? resolve(frames) : nextFrame());
    addEventListener('pointerup', nextFrame, { once: true, capture: true });
  });
}

async function cpuPercent(page: Page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const read = async () => {
    const { metrics } = await tools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  await page.waitForTimeout(WAIT_SECONDS * 1000);
  const after = await read();
  return (100 * (after.ThreadTime - before.ThreadTime)) / (after.Timestamp - before.Timestamp);
}

/** Loads a page with an empty cache. With a round trip's time, it does so over a slow line. */
async function open(browser: Browser, url: string, roundTripMs?: number) {
  const context = await browser.newContext({ viewport: WINDOW });
  const page = await context.newPage();
  if (roundTripMs) await slowLine(page, roundTripMs);
  const responses = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  await page.addInitScript(noteFirstFrame);
  const failure = new Promise<never>((_, reject) => page.once('pageerror', reject));
  const shown = page.goto(url).then(() => page.evaluate(() => window['firstFrame']));
  const firstFrameMs = await Promise.race([shown, failure]);
  return { context, page, responses, firstFrameMs };
}

export async function firstFrameOf(browser: Browser, url: string, roundTripMs?: number) {
  const { context, firstFrameMs } = await open(browser, url, roundTripMs);
  await context.close();
  return firstFrameMs;
}

/** One visit: load, press Start, wait with the pointer on the board, lay a stone. */
export async function visit(browser: Browser, url: string) {
  const { context, page, responses } = await open(browser, url);
  const box = await page.evaluate(() => window['context'].canvas.getBoundingClientRect().toJSON());
  if (box.width !== 550 * SCALE) throw new Error(`${url} draws ${box.width} pixels wide`);
  const onCanvas = ([x, y]) => [x * SCALE, y * SCALE];
  const pointAt = (point) =>
    page.mouse.move(box.x + onCanvas(point)[0], box.y + onCanvas(point)[1]);
  const click = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
  await pointAt(startButtonPoint(false));
  await click();
  const cell = centerOf([8, 7]);
  await pointAt(cell);
  // The blink ends, and a random extra keeps the click out of step with any 12-a-second clock.
  await page.waitForTimeout(2500 + Math.random() * 83);
  const waitingCpu = await cpuPercent(page);

  await page.evaluate(countFramesToChange, onCanvas(cell));
  await click();
  const clickFrames = await page.evaluate(() => window['framesToChange']);
  if (clickFrames > 60) throw new Error(`${url} did not lay a stone`);

  const urls = responses.map((response) => response.url());
  await context.close();
  return { waitingCpu, clickFrames, urls };
}

export async function gzippedKilobytes(urls: string[]) {
  let bytes = 0;
  for (const url of new Set(urls)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes / 1000;
}
