// A built port, over a line of our own that holds files back, drops them and cuts them short.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { decode, encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { rect, shape, stillClip } from '../../../src/runtime';
import { picture } from '../../../src/runtime/features';
import { dataUri } from '../../../src/swf/data-uri';
import { publish } from '../../../src/workshop/publisher/publish';
import { nineStones, useScratch } from '../../support/cli';
import { stageOf } from '../../support/ruffle';
import { axeViolations, useSite } from '../../support/site';
import { linkPackages, writeTree } from '../../support/workspace';

const site = useSite();
const scratch = useScratch();
const project = scratch('port');

let seed = 1;
const png = (side: number, byte: (at: number) => number) =>
  encode({
    width: side,
    height: side,
    channels: 3,
    data: new Uint8Array(3 * side * side).map((_, at) => byte(at)),
  });
const noise = (name: string) => ({
  ...{ name, width: 100, height: 100 },
  source: dataUri(
    'image/png',
    png(100, () => (seed = (seed * 48271) % 2147483647)),
  ),
});
const block = (name: string, color, height: number) =>
  stillClip(name, { draw: [shape(rect(0, 0, 100, height), color)] });
const backdrops = Array.from({ length: 12 }, (_, at) => picture(noise(`noise${at}`)));
const stage = {
  ...stageOf(
    3,
    [
      { frame: 1, script: 'start' },
      { frame: 2, script: 'wait' },
      { frame: 3, script: 'game' },
    ],
    [
      { frame: 1, place: [{ symbol: block('bar', '#ff0000', 20), name: 'bar' }] },
      { frame: 3, draw: backdrops },
    ],
  ),
  frameRate: 30,
  exports: [block('hero', '#0000ff', 10)],
};
const scripts = {
  start: `if (!saved) { saved = SharedObject.getLocal("game"); saved.data.visits = (saved.data.visits || 0) + 1; saved.flush(); flash.external.ExternalInterface.call("tell", "begun"); }
    loops = (loops || 0) + 1;`,
  wait: `if (plain != "yes") {
      bar._xscale = 100 * getBytesLoaded() / getBytesTotal();
      if (getBytesLoaded() < getBytesTotal()) gotoAndPlay(1);
    }`,
  game: `stop();
    trace("loops " + loops + ", visit " + saved.data.visits + ", hero " + attachMovie("hero", "hero", 1)._height);
    var frames = 0, level = new LoadVars();
    onEnterFrame = function () { frames++; };
    level.onLoad = function (isThere) { trace(isThere + " " + this.word + " after " + frames); };
    level.load("level.txt");`,
};
const PLAYED = ['log: begun', 'log: loops 1, visit 1, hero 10', 'log: true over after 1'];

function webpack(mode: string) {
  const args = ['node_modules/webpack/bin/webpack.js', '--mode', mode, '--output-path', mode];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: project,
    encoding: 'utf8',
  });
  return status === 0 ? '' : stdout + stderr;
}

/** What the line does with a file of packs/, given how many others it has passed. */
let line: (passed: number, text: string) => 'pass' | 'hold' | 'drop' | 'cut';
let passed: string[];
const held: (() => void)[] = [];
let server: Server;
const release = (next: typeof line) => (
  (line = next),
  held.splice(0).forEach((answer) => answer())
);

beforeAll(async () => {
  const source = writeTree(scratch('old'), {
    'game.swf': publish(stage, { version: 8, scripts }),
    'level.txt': 'word=over',
  });
  nineStones(['import', `${source}/game.swf`, project]);
  linkPackages(project);
  writeTree(project, {
    'src/index.ts': `import { mountPort } from './port';
      const flashVars = Object.fromEntries(new URLSearchParams(location.search));
      const listeners = { trace: (text: string) => console.log((document.title = text)) };
      void mountPort(document.querySelector('main')!, { flashVars, listeners, functions: { tell: console.log } });`,
    // The owner has put a larger picture, all green, in the top one's place.
    [`assets/${readdirSync(`${project}/assets`)
      .filter((name) => name.endsWith('.png'))
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .at(-1)}`]: png(170, (at) => (at % 3 === 1 ? 255 : 0)),
    'symbols/art/spare.svg': '<svg/>',
  });
  expect(webpack('production')).toBe('');

  const [tools] = (await import(`${project}/vendor/nine-stones/build`)).withTools(project)([]);
  server = createServer((request, response) => {
    const file = project + new URL(request.url!, 'http://localhost').pathname;
    if (!existsSync(file)) return tools(request, response, () => response.writeHead(404).end());
    const text = readFileSync(file, 'utf8');
    const answer = () => {
      const fate = file.includes('/packs/') ? line(passed.length, text) : undefined;
      if (fate === 'hold') return held.push(answer);
      if (fate === 'drop') return response.writeHead(503).end();
      if (fate === 'pass') passed.push(file);
      response.setHeader(
        'Content-Type',
        `text/${file.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`,
      );
      response.end(fate === 'cut' ? text.slice(0, text.length / 2) : text);
    };
    answer();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
});
afterAll(() => server?.close().closeAllConnections());

function open(over: typeof line, address = 'production/index.html') {
  [line, passed, held.length] = [over, [], 0];
  const { port } = server.address() as AddressInfo;
  const prepare = (page: Page) => {
    // Files that are held back would hold up the page's load event too.
    const goto = page.goto.bind(page);
    page.goto = (url) => goto(url, { waitUntil: 'domcontentloaded' });
    return Promise.resolve();
  };
  return site.open(`http://127.0.0.1:${port}/${address}`, {
    viewport: { width: 400, height: 400 },
    prepare,
  });
}
const ended = (page: Page) =>
  page.waitForFunction(() => document.title.includes('after'), undefined, { polling: 'raf' });
const logged = () => site.console.splice(0).filter((message) => message.startsWith('log'));

/** How much of a row of the window has a colour, in hundredths. */
async function shareOf(page: Page, color: string, row: number) {
  const { data, width, channels } = decode(await page.screenshot());
  const pixels = Array.from({ length: width }, (_, x) =>
    data
      .subarray((row * width + x) * channels)
      .subarray(0, 3)
      .join(),
  );
  return (100 * pixels.filter((pixel) => pixel === color).length) / width;
}
async function untilRedIs(page: Page, isRight: (share: number) => boolean) {
  while (!isRight(await shareOf(page, '255,0,0', 10)));
}

test('it plays from a disk, with a replaced picture in the place of the old', async () => {
  const page = await site.open(pathToFileURL(`${project}/production/index.html`).href, {
    viewport: { width: 400, height: 400 },
  });
  await ended(page);
  while ((await shareOf(page, '0,255,0', 398)) < 100);
  expect(site.console.splice(0)).toEqual(PLAYED);
  expect(readdirSync(`${project}/production`)).not.toContain('symbols.html');
});

test('its own preloader shows true progress, and it then plays as on a quick line', async () => {
  const page = await open((count) => (count < 1 ? 'pass' : 'hold'));
  await page.locator('canvas').waitFor();
  await untilRedIs(page, (share) => share < 2);
  // Three packs of symbols, and two of the eleven large pictures.
  release((count) => (count < 5 ? 'pass' : 'hold'));
  await untilRedIs(page, (share) => share > 15 && share < 45);
  expect(await page.getByRole('progressbar').isVisible()).toBe(false);
  expect([site.console, await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);

  // The file that it loads is late too.
  release((_, text) => (text.includes('payload') ? 'pass' : 'hold'));
  await page.waitForFunction(() => document.title.includes('loops'), undefined, { polling: 'raf' });
  await page.getByRole('progressbar').waitFor();
  release(() => 'pass');
  await ended(page);
  expect(site.console.splice(0)).toEqual(PLAYED);
});

test('with no preloader, it shows its first frame under a plain bar', async () => {
  const page = await open(
    (count) => (count < 5 ? 'pass' : 'hold'),
    'production/index.html?plain=yes',
  );
  await page.waitForFunction(
    () => (document.querySelector('progress')?.value ?? 0) > 0.1,
    undefined,
    {
      polling: 'raf',
    },
  );
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
  await untilRedIs(page, (share) => share === 100);
  release(() => 'pass');
  await ended(page);
  expect(site.console.splice(0)).toEqual(PLAYED);
});

test('a file that is dropped or cut short is fetched again, unasked', async () => {
  const tried = new Set<string>();
  const page = await open((_, text) => {
    const isFirst = !tried.has(text) && tried.add(text);
    return isFirst ? (tried.size % 2 ? 'drop' : 'cut') : 'pass';
  });
  await ended(page);
  expect(logged()).toEqual(PLAYED);
});

test('when the line stays down it says so, and goes on from where it was', async () => {
  const page = await open((count) => (count < 3 ? 'pass' : 'drop'));
  await page.getByRole('alert').getByText('The download failed.').waitFor();
  expect(
    (await axeViolations(page)).filter((fault) => !fault.startsWith('page-has-heading')),
  ).toEqual([]);
  release((_, text) => (text.includes('payload') ? 'pass' : 'drop'));
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.waitForFunction(() => document.title.includes('loops'), undefined, { polling: 'raf' });
  await page.getByRole('alert').waitFor();
  release(() => 'pass');
  await page.getByRole('button', { name: 'Try again' }).click();
  await ended(page);
  expect(logged()).toEqual(PLAYED);
  expect(passed).toEqual([...new Set(passed)]);
});

test('in development, a page shows each symbol with its file and its uses', async () => {
  expect(webpack('development')).toBe('');
  const page = await open(() => 'pass', 'development/symbols.html');
  await page.getByRole('searchbox').fill('hero');
  const card = page.getByRole('article');
  await card.locator('canvas').waitFor();
  expect(await card.innerText()).toMatch(
    /hero\s+Movie clip · exported\s+symbols\/hero\.ts\s+Named in stage\/main\.scripts\.ts/,
  );
  await page.getByRole('searchbox').fill('.svg');
  await page.getByRole('article').getByRole('link', { name: 'hero' }).click();
  expect(await page.locator(':target h3').innerText()).toBe('hero');
  await page.getByText('Nothing imports symbols/art/spare.svg').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('a drawing that cannot be carried stops the build, which names its file', () => {
  const name = readdirSync(`${project}/symbols/art`).find((one) => one.startsWith('shape'));
  writeTree(project, { [`symbols/art/${name}`]: '<svg>\n<text>Hi</text></svg>' });
  const output = webpack('development');
  expect(output).toContain(`symbols/art/${name}: line 2: <text> is text`);
  expect(output).not.toMatch(/\n\s+at /);
});
