// One sitting of a recorded play, in either player. See pages/driver.ts.
import { readFileSync } from 'node:fs';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { PEERS } from '../folders';
import { sum } from '../tables';
import type { Play } from './record';

/** A sitting has this many parts at a pixel ratio of 1, and then one more at 2. */
export const PARTS = 5;
/** Frames are timed in stretches, spread evenly. The rest are run and drawn as fast as they go. */
const STRETCHES_IN_A_PART = { 1: 2, 2: 5 };
const FRAMES_IN_A_STRETCH = 40;

/** For each of the browser's processes, what all its threads have used, in seconds. */
async function processorTimes(browser: Browser) {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send('SystemInfo.getProcessInfo');
  await tools.detach();
  return processInfo;
}

/** What the busiest renderer holds for itself after a collection, as Chrome's task manager counts it. */
async function megabytesOfPage(browser: Browser, tools: CDPSession): Promise<number> {
  await tools.send('HeapProfiler.collectGarbage');
  const renderers = (await processorTimes(browser)).filter(({ type }) => type === 'renderer');
  const [{ id }] = renderers.sort((a, b) => b.cpuTime - a.cpuTime);
  const sizes = readFileSync(`/proc/${id}/status`, 'utf8').matchAll(
    /^(?:RssAnon|VmSwap):\s*(\d+)/gm,
  );
  return (sum([...sizes].map(([, kibibytes]) => Number(kibibytes))) * 1024) / 1e6;
}

export async function measurePlay(page: Page, url: string, play: Play, picture: string) {
  const browser = page.context().browser();
  const tools = await page.context().newCDPSession(page);
  await page.addInitScript({ path: `${PEERS}/driver.js` });
  await page.goto(url);
  await page.evaluate((json) => window['begin'](JSON.parse(json)), JSON.stringify(play));
  const partLength = Math.floor(play.frames.length / (PARTS + 1));

  async function playPart(ratio: 1 | 2) {
    const period = Math.floor(partLength / STRETCHES_IN_A_PART[ratio]);
    const timed = Math.min(period, FRAMES_IN_A_STRETCH);
    const frameMs: number[] = [];
    let seconds = 0;
    for (let stretch = 0; stretch < STRETCHES_IN_A_PART[ratio]; stretch++) {
      await page.evaluate((frames) => window['hurry'](frames), period - timed);
      const before = new Map(
        (await processorTimes(browser)).map(({ id, cpuTime }) => [id, cpuTime]),
      );
      frameMs.push(...(await page.evaluate((frames) => window['show'](frames), timed)));
      seconds += sum(
        (await processorTimes(browser)).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0)),
      );
    }
    return { frameMs, seconds };
  }
  const costOf = (parts: { frameMs: number[]; seconds: number }[]) => {
    const slowestFirst = parts.flatMap(({ frameMs }) => frameMs).sort((a, b) => b - a);
    const cpuMs = (1000 * sum(parts.map(({ seconds }) => seconds))) / slowestFirst.length;
    return { cpuMs, slowMs: slowestFirst[Math.ceil(slowestFirst.length / 100) - 1] };
  };

  const [parts, megabytes] = [[], []];
  while (parts.length < PARTS) {
    parts.push(await playPart(1));
    megabytes.push(await megabytesOfPage(browser, tools));
  }
  await page.screenshot({ path: picture });
  await tools.send('Emulation.setDeviceMetricsOverride', {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.evaluate(() => window['reachRatio'](2));
  const sharp = costOf([await playPart(2)]);
  const stalePixels: number = await page.evaluate(() => window['stalePixels']());
  return { ...costOf(parts), sharp, megabytes, stalePixels };
}
