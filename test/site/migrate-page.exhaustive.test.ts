import type { Page } from 'playwright-core';
import { rect, shape, stillClip } from '../../src/runtime';
import { Tag } from '../../src/workshop/swf/format';
import { nineStones, useScratch } from '../support/cli';
import { press } from '../support/compare-page';
import { boxMovie, choose, inspectorOf, saved, says, watched } from '../support/migrate-page';
import { axeViolations, useSite } from '../support/site';
import { END, SHOW, define, exported, place, sprite, swf } from '../workshop/swf/tags';

const site = useSite();
const scratch = useScratch();

async function playing(bytes: Uint8Array, options = {}) {
  const page = await site.open('migrate.html?seed=1', options);
  await choose(page, 'movie.swf', bytes);
  await says(page, 'verdict', /agree|difference|stopped/);
  return page;
}

async function openTab(page: Page, name: string) {
  await press(page, 'Inspect');
  await inspectorOf(page).getByRole('tab', { name }).press('Enter');
}

test('our game plays alike on a phone, which the page fits', async () => {
  const page = await site.open('migrate.html', {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
  });
  await press(page, 'Try our game');
  await says(page, 'verdict', 'Both sides agree');
  await openTab(page, 'Actions');
  await inspectorOf(page).getByRole('searchbox').fill('dongArray');
  await inspectorOf(page)
    .getByText(/^1 of \d+ shown/)
    .waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await axeViolations(page)).toEqual([]);
});

test.each([
  ['+ 50', '+ 110', /at frame \d+: the pictures differ in 2 places/],
  ['pressed at', 'pushed at', /Ruffle traced “pressed at \d+”, and the port “pushed at \d+”/],
])('a port with %s changed to %s is caught', async (from, to, verdict) => {
  const spoilPort = ([from, to]: string[]) => {
    const post = Reflect.get(MessagePort.prototype, 'postMessage');
    MessagePort.prototype.postMessage = function (message) {
      for (const [path, text] of message.files ?? []) {
        if (path.endsWith('.scripts.ts'))
          message.files.set(path, text.replace('+= 50', '+= 0 + 50').replace(from, to));
      }
      post.call(this, message);
    };
  };
  const page = await playing(boxMovie(), {
    prepare: (page) => page.addInitScript(spoilPort, [from, to]),
  });
  await says(page, 'verdict', 'Both sides agree');
  await page.locator('#port-side canvas').click({ position: { x: 30, y: 30 } });
  await says(page, 'verdict', verdict);
  await press(page, 'Restart');
  await says(page, 'verdict', 'Both sides agree');
});

test('the keyboard alone presses a button, and verify replays what was saved', async () => {
  const movie = boxMovie();
  const page = await playing(movie);
  await press(page, 'Pointer by keys');
  for (let step = 0; step < 7; step++) {
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowUp');
  }
  await page.keyboard.press('Enter');
  await says(page, 'story', '1 traced line');
  const input = scratch('input.json', (await saved(page, 'Save the input')).bytes);
  const replay = nineStones(['verify', scratch('box.swf', movie), '--input', input]);
  expect([replay.status, replay.stderr]).toEqual([0, expect.any(String)]);
});

test('a dropped file opens, and a cancelled import leaves it playing', async () => {
  const page = await site.open('migrate.html');
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'dropped.swf'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...boxMovie()],
  );
  await says(page, 'verdict', 'Both sides agree');

  // A worker that never arrives stands for an import that takes long.
  await page.route('**/migrate-worker.js', () => undefined);
  await press(page, 'Try our game');
  await press(page, 'Cancel');
  await says(page, 'open-status', 'Our game was not opened. Cancelled.');
  expect((await saved(page, 'Save the input')).name).toBe('dropped.input.json');
});

test('a movie reaches neither the network nor the site’s storage', async () => {
  const requests: string[] = [];
  const prepare = async (page) =>
    page.context().on('request', (request) => requests.push(request.url()));
  const target = site.url('wanted');
  const page = await playing(
    boxMovie(`box.loadVariables("${target}"); new XML().load("${target}"); box.getURL("${target}");
      kept = SharedObject.getLocal("kept"); kept.data.score = 1; kept.flush();`),
    { prepare },
  );
  await says(page, 'frame-count', /\d\d/);
  expect(requests.filter((url) => url.includes('wanted'))).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await page.locator('#port iframe').getAttribute('sandbox')).toBe('allow-scripts');
});

test('an endless loop stops the movie, and the project can still be had', async () => {
  const page = await playing(boxMovie('while (true) moves++;'));
  await says(page, 'verdict', 'The movie has stopped');
  expect((await saved(page, 'Download project')).name).toBe('movie.zip');
});

test('Watch shows what scripts hold, and calls no getter of theirs', async () => {
  const page = await playing(
    boxMovie(`list = [1, [2], { a: box }]; loop = {}; loop.self = loop;
      this.addProperty("costly", function () { trace("got"); return moves++; }, null);`),
  );
  await openTab(page, 'Watch');
  await watched(page, 'list', '[1, [2], {a: _root.box}]');
  await watched(page, 'loop', '{self: {self: {…}}}');
  await watched(page, 'moves', '0');
  expect(await page.locator('#verdict').textContent()).toBe('Both sides agree so far.');
});

test('a timeline of 5,000 keyframes is drawn only where it is in sight', async () => {
  const symbol = stillClip('dot', { draw: [shape(rect(0, 0, 9, 9), '#000000')] });
  const keyframes = Array.from({ length: 5000 }, (_, at) => ({
    frame: at + 1,
    place: at % 2 ? [] : [{ symbol }],
    label: `at${at + 1}`,
  }));
  const root = { ...symbol, name: 'main', frames: 5000, layers: [{ name: 'dots', keyframes }] };
  const page = await playing(boxMovie('', { root }));
  await press(page, 'Inspect');
  await inspectorOf(page).getByRole('slider', { name: 'Scrub' }).press('End');
  await inspectorOf(page).locator('.marks').getByText('at5000').waitFor();
  expect(await inspectorOf(page).locator('.span').count()).toBeLessThan(1000);
  await says(page, 'pause', 'Play');
});

test('an item of the report opens its symbol in the library', async () => {
  const clips = [sprite(1), sprite(2), exported(1, 'arrow'), exported(2, 'panel')];
  const guides = define(Tag.DefineScalingGrid, 2, 0);
  const page = await playing(swf([clips, guides, place(1, { id: 2 }), SHOW, END], { version: 8 }));
  await page
    .locator('#report')
    .getByRole('button', { name: /9-slice/ })
    .click();
  const chosen = inspectorOf(page).getByRole('listbox', { name: 'Symbols' });
  expect(await chosen.inputValue()).toBe('panel');
});
