import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { rect, shape, stillClip } from '../../src/runtime';
import { Tag } from '../../src/swf/format';
import { nineStones, useScratch } from '../support/cli';
import { press } from '../support/compare-page';
import {
  boxMovie,
  choose,
  drop,
  inspectorOf,
  saved,
  says,
  spoilPort,
  watched,
} from '../support/migrate-page';
import { scriptsSwf } from '../support/ruffle';
import { axeViolations, useSite } from '../support/site';
import { projector, withLzma } from '../swf/containers';
import { END, SHOW, define, exported, place, sprite, swf } from '../swf/tags';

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

test('a projector with an LZMA movie plays on both sides, and is named after its file', async () => {
  const page = await site.open('migrate.html');
  await choose(page, 'box.exe', projector(withLzma(boxMovie())));
  await says(page, 'verdict', 'Both sides agree');
  expect((await saved(page, 'Download project')).name).toBe('box.zip');
});

test('on a huge stage the port plays alone, and the cause is named', async () => {
  const page = await site.open('migrate.html');
  await choose(page, 'movie.swf', boxMovie('', { width: 100_000, height: 100_000 }));
  await says(page, 'verdict', 'The port plays alone');
  await says(page, 'story', 'The stage is 100000 × 100000 pixels');
});

test('in the port’s frame, no string becomes code', async () => {
  const addAttempt = () => {
    const post = Reflect.get(MessagePort.prototype, 'postMessage');
    MessagePort.prototype.postMessage = function (message) {
      const entry = 'stage/movie.ts';
      message?.files?.set(entry, `${message.files.get(entry)} Function('return 1');`);
      post.call(this, message);
    };
  };
  const prepare = (page: Page) => page.addInitScript(addAttempt);
  const page = await site.open('migrate.html', { prepare });
  await choose(page, 'movie.swf', boxMovie());
  await page.getByText(/stage\/movie\.ts: .*Content Security Policy/).waitFor();
});

test.each([
  ['+ 50', '+ 110', /at frame \d+, and none before: the pictures differ in 2 places/],
  ['pressed at', 'pushed at', /Ruffle traced “pressed at \d+”, and the port “pushed at \d+”/],
])('a port with %s changed to %s is caught', async (from, to, verdict) => {
  const page = await playing(boxMovie(), {
    prepare: (page) => spoilPort(page, from, to),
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
  const ring = await page.locator('#ruffle').evaluate((side) => getComputedStyle(side).outline);
  expect(ring).toContain('solid');
  const input = scratch('input.json', (await saved(page, 'Save the input')).bytes);
  const replay = nineStones(['verify', scratch('box.swf', movie), '--input', input]);
  expect([replay.status, replay.stderr]).toEqual([0, expect.any(String)]);
});

test('what input changes between two frames is no difference, here or in a replay', async () => {
  const movie = boxMovie('onMouseMove = function () { box._y = 100; };');
  const page = await playing(movie, { reducedMotion: 'reduce' });
  const stage = page.getByRole('application').first();
  await stage.focus();
  await page.keyboard.down('ArrowRight');
  await says(page, 'story', 'Compared: 2 pictures');
  await stage.hover();
  await says(page, 'story', /Compared: [3-9] pictures/);
  expect(await page.locator('#verdict').textContent()).toBe('Both sides agree so far.');
  const input = scratch('key.json', (await saved(page, 'Save the input')).bytes);
  expect(nineStones(['verify', scratch('box.swf', movie), '--input', input]).status).toBe(0);
});

test('a dropped file opens, and a cancelled import leaves it playing', async () => {
  const page = await site.open('migrate.html');
  await drop(page.locator('body'), { 'dropped.swf': boxMovie() });
  await says(page, 'verdict', 'Both sides agree');

  // A worker that never arrives stands for an import that takes long.
  await page.route('**/migrate-worker.js', () => undefined);
  await press(page, 'Try our game');
  await press(page, 'Cancel');
  await says(page, 'open-status', 'Our game was not opened. Cancelled.');
  expect((await saved(page, 'Save the input')).name).toBe('dropped.input.json');
});

test('a start that is cancelled leaves the movie that was open', async () => {
  const page = await playing(boxMovie());
  // A frame that never arrives stands for a start that takes long.
  await page.route('**/inspector-frame.html*', () => undefined, { times: 1 });
  const asked = page.waitForRequest('**/inspector-frame.html*');
  await choose(page, 'slow.swf', boxMovie());
  await asked;
  await says(page, 'open-status', 'Starting slow.swf');
  await press(page, 'Cancel');
  await says(page, 'open-status', 'slow.swf was not opened. Cancelled. movie.swf is still open.');
  await says(page, 'verdict', 'Both sides agree');
  expect((await saved(page, 'Save the input')).name).toBe('movie.input.json');
});

test('on a phone, the screen has the keys that the movie asks for, and a box to type in', async () => {
  const page = await playing(
    boxMovie(`onEnterFrame = function () { if (Key.isDown(90)) fired = true; };
      createTextField("entry", 1, 0, 100, 200, 50); entry.type = "input"; entry.variable = "typed";`),
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  );
  await press(page, 'Keys');
  await openTab(page, 'Watch');
  await page.getByRole('button', { name: 'Right' }).tap();
  await watched(page, 'moves', '1');
  await page.getByRole('button', { name: 'z', exact: true }).hover();
  await page.mouse.down();
  await watched(page, 'fired', 'true');
  await page.mouse.up();

  const { width, height } = (await page.locator('#port-side').boundingBox())!;
  await page.locator('#port-side').tap({ position: { x: width / 2, y: 0.8 * height } });
  // As a phone's keyboard corrects a word, with no key named.
  const box = page.getByLabel('Type into the movie');
  for (const text of ['teh', 'the']) await box.fill(text);
  await box.press('Home');
  await page.keyboard.insertText('A');
  await watched(page, 'typed', '"Athe"');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
});

test('an old movie is read again in the code page that is chosen', async () => {
  const old = Buffer.from(scriptsSwf(['word = "??"']));
  old.set([0xe4, 0xe0], old.indexOf('??'));
  old[3] = 5;
  const page = await playing(old);
  await says(page, 'open-status', 'Text in an unknown code page');
  await openTab(page, 'Watch');
  await watched(page, 'word', '"äà"');
  await page.getByLabel('Its text is read as').selectOption('windows-1251');
  await says(page, 'open-status', /is open\.$/);
  const files = unzipSync((await saved(page, 'Download project')).bytes);
  expect(strFromU8(files['stage/main.scripts.ts'])).toContain('да');

  await choose(page, 'new.swf', boxMovie());
  await page.locator('#code-page').waitFor({ state: 'hidden' });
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
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    'nine-stones:migrate-input',
  ]);
  expect(await page.locator('#port iframe').getAttribute('sandbox')).toBe('allow-scripts');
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

test('a scrub outlasts the tick that was on its way when it began', async () => {
  const keyframes = [{ frame: 1, script: 'first' }];
  const root = { ...stillClip('main', {}), frames: 9, layers: [{ name: 'all', keyframes }] };
  const page = await playing(boxMovie('stop();', { root }));
  await press(page, 'Inspect');
  const release = await page.evaluateHandle(
    () =>
      new Promise<() => void>((held) => {
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message) {
          if (!message?.inputs?.includes('tick')) return postMessage.call(this, message);
          MessagePort.prototype.postMessage = postMessage;
          held(() => this.postMessage(message));
        };
      }),
  );
  const readout = inspectorOf(page).locator('.timeline .readout');
  await inspectorOf(page).getByRole('slider', { name: 'Scrub' }).press('End');
  await says(page, 'pause', 'Play');
  const frame = Number(await page.locator('#frame-count').textContent());
  await release.evaluate((send) => send());
  await says(page, 'frame-count', new RegExp(`^${frame + 1}$`));
  // The frame redraws its panels before it can answer this.
  await readout.evaluate(() => new Promise(requestAnimationFrame));
  expect(await readout.textContent()).toContain('Showing frame 9');
  await press(page, 'Step a frame');
  await readout.getByText('Frame 1 of 9').waitFor();
});

test('an item of the report opens its symbol in the library', async () => {
  const clips = [sprite(1), sprite(2), exported(1, 'arrow'), exported(2, 'panel')];
  // They are cut short.
  const guides = define(Tag.DefineScalingGrid, 2, 0xff);
  const page = await playing(swf([clips, guides, place(1, { id: 2 }), SHOW, END], { version: 8 }));
  await page
    .locator('#report')
    .getByRole('button', { name: /9-slice/ })
    .click();
  const chosen = inspectorOf(page).getByRole('listbox', { name: 'Symbols' });
  expect(await chosen.inputValue()).toBe('panel');
});
