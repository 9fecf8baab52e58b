// What a newcomer meets on the Migrate page: bad files, a small window, no Ruffle, a way back.
import { zlibSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { Tag } from '../../src/swf/format';
import { matrix, rectangle, tag } from '../../src/swf/write/records';
import { framesIn, readInputFile } from '../../src/workshop/plays/input-file';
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
import { axeViolations, useSite } from '../support/site';
import {
  END,
  SHOW,
  bytes,
  define,
  edges,
  place,
  shapeTag,
  sprite,
  square,
  swf,
  u16,
} from '../swf/tags';

const site = useSite();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1280, height: 600 } };

/** PlaceObject3, with a name and the blend mode `layer`, so that Ruffle draws with WebGL. */
const layered = (depth, id, name) =>
  tag(Tag.PlaceObject3, bytes(0x22, 0x02, u16(depth, id), name, 0, 2));
const LAMP = { left: 24, top: 24, right: 48, bottom: 48 };
const shows = (count) => Array(count).fill(SHOW);

/** On frame 19 of 400, `lamp` comes over a red wall. Its fill is one pixel, which Flash smears and a port does not. `shelf` has a video on its frame 3. */
const lampMovie = swf(
  [
    shapeTag(1, [0, 1, ...square(0, 100)]),
    define(Tag.DefineBitsLossless, 6, 5, u16(1, 1), bytes(zlibSync(Uint8Array.of(0, 0, 0, 255)))),
    define(
      Tag.DefineShape,
      2,
      rectangle(LAMP),
      1,
      [0x41, u16(6), matrix(IDENTITY)],
      0,
      edges([0, 1, ...square(24, 48)]),
    ),
    sprite(3, place(1, { id: 2 })),
    define(Tag.DefineVideoStream, 4),
    define(Tag.DefineSprite, 5, u16(4), shows(2), place(1, { id: 4 }), shows(2), END),
    place(1, { id: 1 }),
    place(2, { id: 5, name: 'shelf' }),
    shows(18),
    layered(3, 3, 'lamp'),
    shows(382),
    END,
  ],
  { version: 8, frames: 400 },
);

async function playing(movie: Uint8Array, options = {}) {
  const page = await site.open('migrate.html?seed=1', options);
  await choose(page, 'movie.swf', movie);
  await says(page, 'verdict', /agree|difference|alone/);
  return page;
}

const click = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
const recorded = async (page: Page) =>
  readInputFile(JSON.parse(`${(await saved(page, 'Save the input')).bytes}`));
const pressBox = (page: Page) => page.locator('#port-side').click({ position: { x: 30, y: 30 } });

async function watch(page: Page, name: string, value: string) {
  await press(page, 'Inspect');
  await inspectorOf(page).getByRole('tab', { name: 'Watch' }).click();
  await watched(page, name, value);
}

/** Waits until all of an element is within the window, without scrolling to it. */
async function comesIntoView(page: Page, target: Locator) {
  const { height } = page.viewportSize()!;
  let box;
  for (let tries = 0; tries < 300; tries++) {
    box = await target.boundingBox();
    if (box && box.y >= 0 && box.y + box.height <= height) return;
    await page.waitForTimeout(100);
  }
  throw new Error(`It stays out of sight, at ${JSON.stringify(box)}`);
}

test('a file that cannot play leaves the open movie and its input, and is offered', async () => {
  const page = await playing(boxMovie(), LAPTOP);
  await pressBox(page);
  for (const [name, file, reason, offer] of [
    ['loop.swf', boxMovie('while (true) moves++;'), 'Its port cannot play', 'Open it anyway'],
    ['cut.swf', lampMovie.subarray(0, -101), 'is cut short', 'Open what is left'],
  ] as const) {
    await page.locator('#download').scrollIntoViewIfNeeded();
    await drop(page.locator('body'), { [name]: file });
    await says(
      page,
      'open-status',
      RegExp(`${name} was not opened.*${reason}.*movie.swf is still open`),
    );
    await comesIntoView(page, page.getByRole('button', { name: offer }));
    await comesIntoView(page, page.locator('#open-status'));
  }
  expect(await page.locator('#verdict').textContent()).toBe('Both sides agree so far.');
  expect((await recorded(page)).inputs).toContain('down');
  expect(await axeViolations(page)).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await click(page, 'Open what is left');
  await says(page, 'open-status', 'cut.swf is open. The file is cut short');
  await says(page, 'verdict', 'on what is left of the file');
  expect(await page.locator('.good:visible').count()).toBe(0);

  await press(page, 'Back to movie.swf');
  await says(page, 'story', '1 traced line');
  await watch(page, 'moves', '1');
});

test('a port that cannot play can still be opened, for its project', async () => {
  const page = await site.open('migrate.html');
  await choose(page, 'deep.swf', boxMovie('function dive() { dive(); } dive();'));
  await click(page, 'Open it anyway');
  await says(page, 'verdict', 'The movie has stopped');
  expect((await saved(page, 'Download project')).name).toBe('deep.zip');
});

test.each([
  ['laptop', LAPTOP],
  ['phone', PHONE],
])('on a %s, the inspector and each script come into view', async (_, options) => {
  const filler = 'moves = 0;\n'.repeat(60);
  const page = await playing(
    boxMovie(`${filler} function leave() { new XML().load("a"); box.getURL("b"); }`),
    options,
  );
  const inspector = inspectorOf(page);
  await click(page, 'Inspect');
  await comesIntoView(page, inspector.locator('.timeline'));
  for (const item of [/XML/, /getURL/]) {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator('#report').getByRole('button', { name: item }).click();
    await comesIntoView(page, inspector.getByRole('heading', { name: /^Actions/ }));
    await comesIntoView(page, inspector.locator('[aria-label=TypeScript] code').first());
  }
  const scrollers = await inspector
    .locator('dialog, dialog *')
    .evaluateAll(
      (all) =>
        all.filter((one) => one.clientHeight > 0 && one.scrollHeight > one.clientHeight + 1).length,
    );
  expect(scrollers).toBe(options === PHONE ? 0 : 2);
  await page.keyboard.press('Escape');
  await inspector.locator('dialog').waitFor({ state: 'hidden' });
});

test('a difference has its true frame and its symbol, and the report’s items lead to theirs', async () => {
  const page = await playing(lampMovie);
  const inspector = inspectorOf(page);
  await says(page, 'verdict', 'A difference was seen at frame 19, and none before');
  await press(page, 'Pixel difference');
  await says(page, 'parting-title', /^When they first differed, at frame 19$/);
  expect(await page.locator('#parting-boxes li').allTextContents()).toEqual([
    expect.stringMatching(
      /^The symbol \w+, at _root\.lamp.* The report explains it: .*not smeared/,
    ),
  ]);
  expect(await axeViolations(page)).toEqual([]);

  await page
    .locator('#report')
    .getByRole('button', { name: /"shelf", frame 3/ })
    .click();
  await inspector.getByText('showing frame 3').waitFor();
  expect(await inspector.getByRole('listbox', { name: 'Symbols' }).inputValue()).toBe('shelf');
  await comesIntoView(page, inspector.locator('.preview'));
});

test('a difference that the report does not explain is said to be so', async () => {
  const prepare = (page) => spoilPort(page, '+ 50', '+ 110');
  const page = await playing(boxMovie(), { prepare });
  await press(page, 'Pixel difference');
  await pressBox(page);
  await says(page, 'pixel-verdict', 'The pictures differ');
  expect((await page.locator('#pixel-boxes li').allTextContents()).sort()).toEqual([
    'The port has no symbol here. The report does not explain it.',
    'The symbol box, at _root.box. The report does not explain it.',
  ]);
});

test.each(['**/ruffle-frame.html', '**/ruffle/*.wasm'])(
  'without %s, the port plays and is inspected',
  async (missing) => {
    const prepare = (page) => page.route(missing, (route) => route.fulfill({ body: 'nothing' }));
    const page = await playing(boxMovie(), { prepare });
    await says(page, 'verdict', 'The port plays alone');
    await says(page, 'story', 'Ruffle could not be loaded');
    await says(page, 'frame-count', /\d\d/);
    await pressBox(page);
    await watch(page, 'moves', '1');

    await page.unroute(missing);
    await press(page, 'Restart');
    await says(page, 'verdict', 'Both sides agree');
    expect(await page.getByText('Ruffle is not playing').count()).toBe(0);
  },
);

test('the port does not wait for ever for a Ruffle that never comes', async () => {
  async function prepare(page: Page) {
    await page.clock.install();
    await page.route('**/ruffle/*.wasm', () => undefined);
  }
  const page = await site.open('migrate.html', { prepare });
  await choose(page, 'movie.swf', boxMovie());
  await says(page, 'open-status', 'is open');
  await watch(page, 'moves', '0');
  await page.clock.fastForward('02:00');
  await says(page, 'story', 'Ruffle took too long to start');
  await pressBox(page);
  await watched(page, 'moves', '1');
});

test('after a click on Play, Restart or Resume, the keys are the movie’s', async () => {
  const page = await playing(boxMovie(), { ...LAPTOP, reducedMotion: 'reduce' });
  const inspector = inspectorOf(page);
  async function keysReachMovie(moves: string) {
    await page.locator('.stage-frame:focus').waitFor();
    const scrolled = await page.evaluate(() => scrollY);
    for (const key of ['Space', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await watched(page, 'moves', moves);
    expect(await page.locator('#pause').textContent()).toBe('Pause');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  }
  await watch(page, 'moves', '0');
  await click(page, 'Play');
  await keysReachMovie('1');
  await inspector.getByRole('button', { name: 'Pause' }).click();
  await inspector.getByRole('button', { name: 'Resume' }).click();
  await keysReachMovie('2');
  await click(page, 'Restart');
  await page.locator('.stage-frame:focus').waitFor();
});

test('no file is passed over in silence, and a double click saves one', async () => {
  const page = await playing(boxMovie());
  await press(page, 'Inspect');
  await drop(inspectorOf(page).locator('.timeline'), {
    'page.html': Buffer.from('<html>'),
    'one.swf': boxMovie(),
    'two.swf': boxMovie(),
  });
  await says(page, 'open-status', 'one.swf is open');
  await says(page, 'offers', '2 other files were set aside');
  await click(page, 'Open two.swf');
  await says(page, 'open-status', 'two.swf is open');
  await says(page, 'verdict', 'Both sides agree');

  await press(page, 'Pause');
  const names: string[] = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await page.locator('#save-input').dblclick();
  await page.locator('#download').dblclick();
  await says(page, 'download-status', 'is ready');
  // By the end of a third download, any repeat of the first two would have begun.
  await Promise.all([
    page.waitForEvent('download', () => names.length > 2),
    press(page, 'Download project'),
  ]);
  await Promise.all([
    page.waitForEvent('download', (file) => file.suggestedFilename().endsWith('json')),
    press(page, 'Save the input'),
  ]);
  expect(names).toEqual(['two.input.json', 'two.zip', 'two.zip', 'two.input.json']);
});

test('the movie and its input outlast leaving the page, until it is closed', async () => {
  const page = await playing(boxMovie());
  await pressBox(page);
  await page.mouse.move(0, 0);
  await says(page, 'story', '1 traced line');
  await says(page, 'frame-count', /\d\d/);
  await press(page, 'Pause');
  const before = await recorded(page);
  await page.goto('about:blank');
  await page.goto(site.url('migrate.html'));
  await says(page, 'open-status', 'movie.swf is open, where you left it.');
  await says(page, 'story', '1 traced line');
  await says(page, 'frame-count', RegExp(`^${framesIn(before.inputs)}$`));
  expect(await recorded(page)).toEqual(before);
  await watch(page, 'moves', '1');

  await press(page, 'Close the movie');
  await says(page, 'open-status', 'movie.swf is closed');
  const kept = await page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((ok) => (request.onsuccess = () => ok(request.result)));
    const database = await done(indexedDB.open('nine-stones:migrate'));
    const movies = await done(database.transaction('movies').objectStore('movies').count());
    return movies + localStorage.length;
  });
  expect(kept).toBe(0);
});
