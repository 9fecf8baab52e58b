// The game as it is written by hand, beside stock CreateJS and Ruffle.
import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { serveSite } from '../../../src/cli/site-server';
import { beetleSwf } from '../../../src/game/compare/beetle-swf';
import { PEERS, SITE } from '../folders';
import { type Findings, atLeast, atMost, figure, median, spread } from '../tables';
import { serve } from '../games/server';
import { heapAfterGames } from './heap';
import { WINDOW } from './size';
import { firstFrameOf, gzippedKilobytes, visit } from './visit';

const VISITS = 3;
const FIRST_FRAMES = 11;
const LOOP_SAMPLES = 7;
const ROUND_TRIP_MS = 40;

export async function benchBeetle(browser: Browser): Promise<Findings> {
  writeFileSync(`${PEERS}/game.swf`, beetleSwf({ swf: 6 }));
  const [site, peers] = await Promise.all([serveSite(SITE, 0), serveSite(PEERS, 0)]);
  const urls = [site.url, `${peers.url}stock.html`, `${peers.url}ruffle.html`];
  async function inTurn(rounds, measure, pages = urls) {
    const found = pages.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [index, url] of pages.entries()) found[index].push(await measure(browser, url));
    }
    return found;
  }
  // These come first, and so warm the browser up.
  const visits = await inTurn(VISITS, visit);
  const firstFrame = await inTurn(FIRST_FRAMES, firstFrameOf);
  const hosts = await Promise.all([serve(SITE), serve(PEERS)]);
  const hosted = [`${hosts[0].url}index.html`, `${hosts[1].url}stock.html`];
  const overALine = await inTurn(
    FIRST_FRAMES,
    (_, url) => firstFrameOf(browser, url, ROUND_TRIP_MS),
    hosted,
  );
  const bytes = await Promise.all(visits.map(([first]) => gzippedKilobytes(first.urls)));
  const [cpu, click] = ['waitingCpu', 'clickFrames'].map((key) =>
    visits.map((each) => each.map((one) => one[key])),
  );

  async function innerLoop(name, ...args) {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(`${peers.url}inner-loops.html`);
    const times = await page.evaluate(
      ([call, given]) => window[call](...given),
      [name, [...args, LOOP_SAMPLES]],
    );
    await page.close();
    return times;
  }
  const hit = await innerLoop('findButtons');
  const small = await innerLoop('animateCrowd', 1000);
  const large = await innerLoop('animateCrowd', 10_000);

  const { after10, after1000 } = await heapAfterGames(browser, site.url);
  await Promise.all([site.close(), peers.close()]);

  const table = [
    ['the beetle game', 'ours', 'stock CreateJS', 'Ruffle'],
    ['bytes to play, gzipped (kB)', ...bytes.map(figure)],
    ['first playable frame, over loopback (ms)', ...firstFrame.map(spread)],
    [`… at 10 Mbit/s and ${ROUND_TRIP_MS} ms a round trip`, ...overALine.map(spread)],
    ['CPU while waiting (% of a core)', ...cpu.map(spread)],
    ['finding the button under the pointer (ms)', spread(hit.ours), spread(hit.stock)],
    ['click to changed pixels (display frames)', ...click.map(spread)],
    ['tick and draw, 1,000 clips (ms)', spread(small.ours), spread(small.stock)],
    ['tick and draw, 10,000 clips (ms)', spread(large.ours), spread(large.stock)],
    ['heap after 10 games (MB)', figure(after10.total)],
    ['… of which compiled code', figure(after10.code)],
    ['heap after 1,000 games (MB)', figure(after1000.total)],
    ['… of which compiled code', figure(after1000.code)],
  ];
  const ratio = (a, b) => median(a) / median(b);
  const targets = [
    atLeast('bytes, Ruffle ÷ ours', bytes[2] / bytes[0], 50),
    atLeast('first frame, Ruffle ÷ ours', ratio(firstFrame[2], firstFrame[0]), 10),
    atLeast('first frame, stock ÷ ours', ratio(firstFrame[1], firstFrame[0]), 1),
    atLeast('… over a line', ratio(overALine[1], overALine[0]), 1),
    atLeast('waiting CPU, stock ÷ ours', ratio(cpu[1], cpu[0]), 20),
    atLeast('finding a button, stock ÷ ours', ratio(hit.stock, hit.ours), 100),
    atMost('click to pixels, our slowest, in frames', Math.max(...click[0]), 1),
    atLeast('1,000 clips, stock ÷ ours', ratio(small.stock, small.ours), 1),
    atMost('10,000 clips ÷ 1,000 clips', ratio(large.ours, small.ours), 12),
    atMost('heap, 1,000 games ÷ 10 games', after1000.total / after10.total, 1.1),
  ];
  return { tables: [table], targets };
}
