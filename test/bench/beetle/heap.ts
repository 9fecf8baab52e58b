import type { Browser, CDPSession } from 'playwright-core';
import { WINDOW } from './size';

/** Plays games on the real page through its overlay, with the display's frames driven by hand. */
function installRobot() {
  let callbacks = [];
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  const frame = () => {
    const due = callbacks;
    callbacks = [];
    due.forEach((callback) => callback(performance.now()));
  };
  window['playGames'] = async (games) => {
    const status = document.querySelector('[role=status]')!;
    for (let game = 0; game < games; game++) {
      document.querySelector<HTMLElement>('.stage-overlay button:not([hidden])')!.click();
      frame();
      const cells = document.querySelectorAll<HTMLElement>('[role=gridcell]');
      for (let tries = 0; !/success|failure/.test(status.textContent!); tries++) {
        if (tries > 1000) throw new Error('A game did not end');
        // Near the middle, so that some games are won.
        const [x, y] = [0, 0].map(() => 5 + Math.floor(Math.random() * 5));
        cells[y * 15 + x].click();
        frame();
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

/** The share of the heap that is compiled code, which grows as the engine warms up. */
export async function compiledCodeBytes(tools: CDPSession) {
  let json = '';
  const collect = ({ chunk }) => (json += chunk);
  await tools
    .on('HeapProfiler.addHeapSnapshotChunk', collect)
    .send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[0][nodes[at]] === 'code') bytes += nodes[at + fields.indexOf('self_size')];
  }
  return bytes;
}

/** The JavaScript heap in megabytes, after a full collection. */
export async function collectedHeap(tools: CDPSession) {
  for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
  return (await tools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

/** The heap at 10 games and at 1,000. */
export async function heapAfterGames(browser: Browser, url: string) {
  const context = await browser.newContext({ viewport: WINDOW, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await page.addInitScript(installRobot);
  await page.goto(url);
  // A gesture, so that the sounds load and play.
  await page.mouse.click(1, 1);
  const after = async (games) => {
    await page.evaluate((count) => window['playGames'](count), games);
    await page.waitForTimeout(2000);
    return { total: await collectedHeap(tools), code: (await compiledCodeBytes(tools)) / 1e6 };
  };
  const sizes = { after10: await after(10), after1000: await after(990) };
  await context.close();
  return sizes;
}
