// `npm run test:firefox`: both games and the Migrate page in a second browser, over WebDriver BiDi.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer, { type Browser } from 'puppeteer-core';
import { type SiteServer, serveSite } from '../../src/cli/site-server';
import { useScratch } from '../support/cli';
import { boxMovie } from '../support/migrate-page';
import {
  LOSE_SOUND,
  LOSING_CELLS,
  SEED,
  WIN_SOUND,
  watch,
  winningCells,
} from '../support/play-page';
import { DIST } from '../support/site';

let browser: Browser;
let server: SiteServer;
const messages: string[] = [];
const scratch = useScratch();

function findFirefox() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found =
    process.env.FIREFOX_PATH ??
    ['firefox-esr', 'firefox']
      .flatMap((name) => folders.map((folder) => path.join(folder, name)))
      .find((file) => existsSync(file));
  if (!found) throw new Error('No Firefox found: install firefox-esr, or set FIREFOX_PATH.');
  return found;
}

beforeAll(async () => {
  server = await serveSite(`${DIST}/site`, 0);
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  process.stdout.write(`${await browser.version()}\n`);
});
afterEach(() => expect(messages.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function open(address) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on('console', (message) => messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(`${error}`));
  await page.setViewport({ width: 1100, height: 850 });
  await watch({ addInitScript: (script) => page.evaluateOnNewDocument(script) } as never);
  await page.goto(new URL(address, server.url).href);

  const status = () => page.$eval('[role=status]', (line) => line.textContent!);
  const until = (words) =>
    page.waitForFunction(
      (text) => document.querySelector('[role=status]')!.textContent!.includes(text),
      {},
      words,
    );
  async function click(name) {
    const target = await page.$(`[aria-label="${name}"], [aria-label^="${name},"]`);
    const box = (await target!.boundingBox())!;
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
  async function lay(...names) {
    for (const name of names) {
      await click(name);
      await until(`Stone on ${name}.`);
    }
  }
  /** The lengths of the sounds started. Without a sound card Firefox never lets them be heard. */
  async function sounds(count) {
    await page.waitForFunction((least) => window['seen'].sounds.length >= least, {}, count);
    return page.evaluate(() => window['seen'].sounds.map((sound) => sound.tenths));
  }
  return { page, status, until, click, lay, sounds };
}

test('the beetle game is won and lost by mouse, with its sounds, and resumes after a reload', async () => {
  const game = await open(`?seed=${SEED}`);
  await game.click('Start');
  await game.lay(...winningCells());
  expect(await game.status()).toContain('success');
  await game.click('Re-play');
  await game.lay(...LOSING_CELLS);
  expect(await game.sounds(2)).toEqual([WIN_SOUND.tenths, LOSE_SOUND.tenths]);
  await game.page.reload();
  expect(await game.status()).toContain('failure');
});

test('the one file is won from file:// by keyboard, following its hints', async () => {
  const game = await open(`${pathToFileURL(`${DIST}/nine-stones.html`)}?seed=${SEED}`);
  const { keyboard } = game.page;
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  for (const cell of winningCells()) {
    await game.page.focus('#hint');
    await keyboard.press('Enter');
    await game.until(`Hint: ${cell}.`);
    await game.page.focus('[role=gridcell][tabindex="0"]');
    await keyboard.press(' ');
    await game.until(`Stone on ${cell}.`);
  }
  expect(await game.status()).toContain('success');
  expect(await game.sounds(1)).toEqual([WIN_SOUND.tenths]);
});

test('tic-tac-toe is won by each side, and drawn', async () => {
  const game = await open('tic-tac-toe.html');
  for (const [moves, ending] of [
    ['A1 B1 A2 B2 A3', 'Player 1 wins'],
    ['A1 B1 A2 B2 C3 B3', 'Player 2 wins'],
    ['A1 B2 C3 A2 C2 C1 A3 B3 B1', 'draw'],
  ]) {
    for (const cell of moves.split(' ')) await game.click(cell);
    expect(await game.status()).toContain(ending);
    await game.click('New game');
  }
});

test('the Migrate page plays our game on both sides, and inspects the port', async () => {
  const { page } = await open('migrate.html');
  await page.click('#example');
  await page.waitForSelector('#verdict.good', { timeout: 120_000 });
  await page.click('#inspect');
  const port = await (await page.$('#port iframe'))!.contentFrame();
  const rows = await port.waitForSelector('[role=tree]');
  expect(await rows!.evaluate((tree) => tree.textContent)).toContain('_root');
});

test('the Migrate page opens a file, and gives both players the mouse and the keys', async () => {
  const { page } = await open('migrate.html');
  const says = (id, words) =>
    page.waitForSelector(`#${id}::-p-text(${words})`, { timeout: 120_000 });
  const chooser = (await page.$('input#file'))!;
  const first = `keyed = {}; keyed.onKeyDown = function () { trace(Key.getCode()); }; Key.addListener(keyed);`;
  await chooser.uploadFile(scratch('box.swf', boxMovie(first)));
  await says('verdict', 'Both sides agree');
  await page.click('#port-side', { offset: { x: 30, y: 30 } });
  await page.keyboard.press('ArrowRight');
  await says('story', '2 traced lines');

  await chooser.uploadFile(scratch('notes.swf', 'These are only some notes.'));
  await says('open-status', 'box.swf is still open');
  expect(await page.$eval('#verdict', (line) => line.textContent)).toBe('Both sides agree so far.');
});
