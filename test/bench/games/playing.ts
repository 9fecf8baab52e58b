// One sitting of a recorded play, in either player. See pages/driver.ts.
import { readFileSync } from 'node:fs';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { PEERS } from '../folders';
import { sum } from '../tables';
import type { Play } from './record';
import type { Turns } from './turns';

/** Memory is read after each of so many parts of a sitting. */
const PARTS = 5;
/** Frames are timed in stretches, spread evenly. The rest are run as fast as they go. */
const STRETCHES_IN_A_PART = 2;
const FRAMES_IN_A_STRETCH = 40;
const FRAMES_IN_A_TURN = 30;
/** A play ends with these, at a pixel ratio of 2. The first stretch's worth are not timed. */
export const SHARP_FRAMES = 4 * FRAMES_IN_A_STRETCH;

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

export async function measurePlay(
  page: Page,
  url: string,
  play: Play,
  picture: string,
  turns: Turns,
) {
  const browser = page.context().browser();
  const tools = await page.context().newCDPSession(page);
  await turns.together(async () => {
    await page.addInitScript({ path: `${PEERS}/driver.js` });
    await page.goto(url);
    await page.evaluate((json) => window['begin'](JSON.parse(json)), JSON.stringify(play));
  });

  async function playStretch(frames: number, timed: number) {
    for (let left = frames - timed; left > 0; left -= FRAMES_IN_A_TURN) {
      const turn = Math.min(left, FRAMES_IN_A_TURN);
      await turns.together(() => page.evaluate((frames) => window['hurry'](frames), turn));
    }
    return turns.alone(async () => {
      await page.evaluate(() => window['rest']());
      const times = await processorTimes(browser);
      const before = new Map(times.map(({ id, cpuTime }) => [id, cpuTime]));
      const frameMs: number[] = await page.evaluate((frames) => window['show'](frames), timed);
      const after = await processorTimes(browser);
      return {
        frameMs,
        seconds: sum(after.map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0))),
      };
    });
  }
  const costOf = (stretches: { frameMs: number[]; seconds: number }[]) => {
    const slowestFirst = stretches.flatMap(({ frameMs }) => frameMs).sort((a, b) => b - a);
    const cpuMs = (1000 * sum(stretches.map(({ seconds }) => seconds))) / slowestFirst.length;
    return { cpuMs, slowMs: slowestFirst[Math.ceil(slowestFirst.length / 100) - 1] };
  };

  const period = Math.floor((play.frames.length - SHARP_FRAMES) / PARTS / STRETCHES_IN_A_PART);
  const [stretches, megabytes] = [[], []];
  while (megabytes.length < PARTS) {
    for (let stretch = 0; stretch < STRETCHES_IN_A_PART; stretch++)
      stretches.push(await playStretch(period, Math.min(period, FRAMES_IN_A_STRETCH)));
    megabytes.push(await turns.together(() => megabytesOfPage(browser, tools)));
  }
  await turns.together(async () => {
    await page.screenshot({ path: picture });
    await tools.send('Emulation.setDeviceMetricsOverride', {
      ...page.viewportSize(),
      deviceScaleFactor: 2,
      mobile: false,
    });
    await page.evaluate(() => window['reachRatio'](2));
  });
  const sharp = costOf([await playStretch(SHARP_FRAMES, SHARP_FRAMES - FRAMES_IN_A_STRETCH)]);
  const stalePixels: number = await turns.together(() =>
    page.evaluate(() => window['stalePixels']()),
  );
  return { ...costOf(stretches), sharp, megabytes, stalePixels };
}
