// `npm run bench`: prints the table in docs/benchmark.md. It judges nothing, and CI does not run it.
import { cpSync } from 'node:fs';
import { cpus } from 'node:os';
import { launchChromium } from '../../src/cli/browser';
import { serveSite } from '../../src/cli/site-server';
import { nineStones } from '../support/cli';
import { heapAfterGames } from './heap';
import { WINDOW } from './size';
import { benchHints, benchSolver } from './solver';
import { gzippedKilobytes, visit } from './visit';

const SAMPLES = 11;
const HEAP_SAMPLES = 3;
const [SITE, PEERS] = [`${__dirname}/../../dist/site`, `${__dirname}/site`];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((total, value) => total + value);
const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
const spread = (values) =>
  `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

async function main() {
  cpSync(`${SITE}/ruffle`, `${PEERS}/ruffle`, { recursive: true });
  const published = nineStones(['publish', `${PEERS}/game.swf`]);
  if (published.status !== 0) throw new Error(published.stderr);
  const [site, peers, browser] = await Promise.all([
    serveSite(SITE, 0),
    serveSite(PEERS, 0),
    launchChromium(),
  ]);

  const urls = [site.url, `${peers.url}stock.html`, `${peers.url}ruffle.html`];
  const visits = urls.map(() => []);
  // The first round only warms the browser up.
  for (let round = 0; round <= SAMPLES; round++) {
    console.error(`visits: round ${round} of ${SAMPLES}`);
    for (const [index, url] of urls.entries()) visits[index].push(await visit(browser, url));
  }
  const [bytes, firstFrame, cpu, click] = [
    await Promise.all(visits.map(([first]) => gzippedKilobytes(first.urls))),
    ...['firstFrameMs', 'waitingCpu', 'clickFrames'].map((key) =>
      visits.map((each) => each.slice(1).map((one) => one[key])),
    ),
  ];

  async function innerLoop(name, ...args) {
    console.error(name, ...args);
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(`${peers.url}inner-loops.html`);
    const times = await page.evaluate(
      ([call, given]) => window[call](...given),
      [name, [...args, SAMPLES]],
    );
    await page.close();
    return times;
  }
  const hit = await innerLoop('findButtons');
  const small = await innerLoop('animateCrowd', 1000);
  const large = await innerLoop('animateCrowd', 10_000);

  const heaps = [];
  while (heaps.length < HEAP_SAMPLES) {
    console.error(`heap: run ${heaps.length + 1} of ${HEAP_SAMPLES}`);
    heaps.push(await heapAfterGames(browser, site.url));
  }
  const [after10, after1000, code10, code1000] = ['total', 'code'].flatMap((part) =>
    ['after10', 'after1000'].map((when) => heaps.map((heap) => heap[when][part])),
  );
  const version = browser.version();
  await Promise.all([browser.close(), site.close(), peers.close()]);

  console.error('solver');
  const [solver, { hintMs, positions }] = [benchSolver(), benchHints()];

  console.log(
    `${cpus().length} × ${cpus()[0].model}, Chromium ${version}, Node ${process.versions.node}\n`,
  );
  row('figure', 'ours', 'stock CreateJS', 'Ruffle');
  row('---', '---', '---', '---');
  row('bytes to play, gzipped (kB)', ...bytes.map(figure));
  row('first playable frame (ms)', ...firstFrame.map(spread));
  row('CPU while waiting (% of a core)', ...cpu.map(spread));
  row('finding the button under the pointer (ms)', spread(hit.ours), spread(hit.stock), '');
  row('click to changed pixels (display frames)', ...click.map(spread));
  row('tick and draw, 1,000 clips (ms)', spread(small.ours), spread(small.stock), '');
  row('tick and draw, 10,000 clips (ms)', spread(large.ours), spread(large.stock), '');
  row('heap after 10 games (MB)', spread(after10), '', '');
  row('… of which compiled code', spread(code10), '', '');
  row('heap after 1,000 games (MB)', spread(after1000), '', '');
  row('… of which compiled code', spread(code1000), '', '');

  console.log();
  row('solver', 'ours', 'plain expectimax');
  row('---', '---', '---');
  row(`one of ${solver.positions} positions (ms)`, spread(solver.oursMs), spread(solver.plainMs));
  row(`a first hint, in ${positions} positions of real games (ms)`, spread(hintMs), '');
  row('memory of `solve` (MB)', figure(solver.peakMegabytes), '');

  console.log();
  const ratio = (a, b) => median(a) / median(b);
  const atLeast = (name, value, goal) =>
    row(name, `≥ ${goal}`, figure(value), value >= goal ? 'yes' : 'no');
  const atMost = (name, value, goal) =>
    row(name, `≤ ${goal}`, figure(value), value <= goal ? 'yes' : 'no');
  row('target', 'wanted', 'measured', 'met');
  row('---', '---', '---', '---');
  atLeast('bytes, Ruffle ÷ ours', bytes[2] / bytes[0], 50);
  atLeast('first frame, Ruffle ÷ ours', ratio(firstFrame[2], firstFrame[0]), 10);
  atLeast('first frame, stock ÷ ours', ratio(firstFrame[1], firstFrame[0]), 1);
  atLeast('waiting CPU, stock ÷ ours', ratio(cpu[1], cpu[0]), 20);
  atLeast('finding a button, stock ÷ ours', ratio(hit.stock, hit.ours), 100);
  atMost('click to pixels, our slowest, in frames', Math.max(...click[0]), 1);
  atLeast('1,000 clips, stock ÷ ours', ratio(small.stock, small.ours), 1);
  atMost('10,000 clips ÷ 1,000 clips', ratio(large.ours, small.ours), 12);
  atMost('heap, 1,000 games ÷ 10 games', ratio(after1000, after10), 1.1);
  atLeast('solver, plain ÷ ours, in all', sum(solver.plainMs) / sum(solver.oursMs), 20);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
