import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { useSite } from '../../../support/site';

const site = useSite();

const [bundle] = buildSync({
  stdin: {
    resolveDir: __dirname,
    contents: `
      import { Player } from '../../../../src/runtime/features/sound/player';
      import { playField } from './movies';
      window.start = (settings) => {
        Object.assign(window, playField({ input: true, variable: 'typed', ...settings }));
        window.player = new Player(document.getElementById('host'), window.movie);
      };`,
  },
  bundle: true,
  write: false,
}).outputFiles;

/** The field of `movies.ts` at the page's top left, one pixel to a pixel, with a button after it. */
async function open(settings = {}, options = {}) {
  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <body style="margin:0"><div id="host" style="width:300px"></div><button>after</button>`;
  const prepare = (page: Page) =>
    page.context().route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  const page = await site.open('host.html', { ...options, prepare });
  await page.addScriptTag({ content: bundle.text });
  await page.evaluate((given) => window['start'](given), settings);
  return page;
}

const typedIn = (page: Page) => page.evaluate(() => window['movie'].root.vars.typed);

/** The red of each pixel along a row. */
const redsIn = (page: Page, xs: number[], y: number) =>
  page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, at) => {
      window['player'].draw();
      const copy = new OffscreenCanvas(300, 200).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, at.y, 300, 1);
      return at.xs.map((x) => (data[x * 4 + 3] > 200 ? data[x * 4] : 'clear'));
    },
    { xs, y },
  );

test('the keyboard edits at the caret, within the limits, and Tab leaves the movie', async () => {
  const page = await open({ text: 'ad', maxChars: 6, restrict: 'a-z' });
  await page.mouse.click(11, 10);
  await page.keyboard.type('b1C');
  expect(await typedIn(page)).toBe('abcd');
  for (const key of ['End', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Control+x', 'Home']) {
    await page.keyboard.press(key);
  }
  for (let paste = 0; paste < 3; paste++) await page.keyboard.press('Control+v');
  expect(await typedIn(page)).toBe('cdcdab');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('after');
});

test('arrows follow the lines as the field wraps them, and a double click takes a word', async () => {
  const page = await open({ text: 'one two three', multiline: true, wordWrap: true });
  await page.mouse.click(19, 30);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.mouse.dblclick(35, 30);
  await page.keyboard.type('2');
  expect(await typedIn(page)).toBe('on\re 2 three');
});

test("an IME's draft is shown, and limits do not break it off", async () => {
  const page = await open({ text: 'a', maxChars: 3 });
  const session = await page.context().newCDPSession(page);
  await page.mouse.click(90, 10);
  for (const text of ['に', 'にほ', 'にほん']) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await session.send('Input.imeSetComposition', { text, ...caret });
  }
  expect(await typedIn(page)).toBe('aにほ');
  await session.send('Input.insertText', { text: '日本' });
  expect(await typedIn(page)).toBe('a日本');
});

test("a tap gives a real input the focus, for a phone's keyboard, which sends no keys", async () => {
  const page = await open(
    { password: true },
    { hasTouch: true, isMobile: true, viewport: { width: 980, height: 600 } },
  );
  await page.touchscreen.tap(50, 10);
  expect(await page.locator(':focus').getAttribute('type')).toBe('password');
  await page.keyboard.insertText('secret');
  expect(await typedIn(page)).toBe('secret');
  await page.touchscreen.tap(200, 150);
  expect(await page.locator('input').count()).toBe(0);
});

test('text is drawn in its colour, cut off at the box, and shown selected', async () => {
  const page = await open({ text: 'a bcdefghijkl', color: '#800000' });
  expect(await redsIn(page, [5, 15, 95, 105], 8)).toEqual([128, 'clear', 128, 'clear']);
  await page.evaluate(() => window['fields'].press('Tab'));
  expect(await redsIn(page, [5, 15], 8)).toEqual([255, 0]);
});

test("a movie's markup stays out of the page, and only web links open", async () => {
  const text =
    '<a href="javascript:alert(1)">aa</a><a href="http://localhost/b">bb</a><img src="x"><b>c</b>';
  const page = await open({ html: true, input: false, variable: undefined, text });
  await page.evaluate(() => {
    window['opened'] = [];
    window.open = (url) => window['opened'].push(url);
  });
  for (const x of [5, 25]) await page.mouse.click(x, 10);
  expect(await page.evaluate(() => window['opened'])).toEqual(['http://localhost/b']);
  expect(await page.locator('#host :is(a, img, b)').count()).toBe(0);
});
