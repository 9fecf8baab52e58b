import { gzipSync } from 'node:zlib';
import {
  LOSE_SOUND,
  LOSING_CELLS,
  SEED,
  WIN_SOUND,
  playWith,
  seenWhenStill,
  watch,
  winningCells,
} from '../../support/play-page';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const WINNING_CELLS = winningCells();
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

async function start(options = {}, hand?, address = `?seed=${SEED}`) {
  const game = playWith(await site.open(address, { prepare: watch, ...options }), hand);
  await game.press('Start');
  await game.until('9 stones left');
  return game;
}

test('games are won and lost by mouse, and each sound starts once', async () => {
  const game = await start();
  await game.lay(...WINNING_CELLS);
  expect(await game.status()).toContain('success');
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND]);

  await game.press('Re-play');
  expect(await game.board()).toEqual(['H8, beetle']);
  await game.lay(...LOSING_CELLS);
  expect(await game.status()).toMatch(/0 stones left: failure/);
  const ended = await game.board();
  await game.choose('O15');
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND, LOSE_SOUND]);
  expect(await game.board()).toEqual(ended);

  await game.press('Re-play');
  await game.lay(...WINNING_CELLS);
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND, LOSE_SOUND, WIN_SOUND]);
});

test('a game is won by touch on a 320 px phone, where a cell’s corner counts too', async () => {
  const game = await start(PHONE, 'touch');
  const corner = (await game.cell(WINNING_CELLS[0]).boundingBox())!;
  expect(corner.width).toBeGreaterThan(17);
  await game.page.touchscreen.tap(corner.x + 1.5, corner.y + 1.5);
  await game.until('8 stones left');
  await game.lay(...WINNING_CELLS.slice(1));
  expect(await game.status()).toContain('success');
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND]);
});

test('a mouse click in the corner of a square lays a stone there', async () => {
  const game = await start();
  const { x, y } = (await game.cell('C3').boundingBox())!;
  await game.page.mouse.click(x + 1.5, y + 1.5);
  await game.until('Stone on C3.');
});

test('a screen reader that explores by touch finds the buttons and the cells', async () => {
  const game = playWith(await site.open('', PHONE), 'touch');
  const foundAt = async (target) =>
    game.page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y)!.ariaLabel,
      await game.middleOf(target),
    );
  expect(await foundAt(game.button('Start'))).toBe('Start');
  await game.press('Start');
  expect(await foundAt(game.cell('H8'))).toBe('H8, beetle');
});

test('the page says whose turn it is, how the beetle moves, and what its title means', async () => {
  const game = await start({ prepare: (page) => page.clock.install() });
  expect(await game.status()).toMatch(/Your turn\.\s+It steps at random, and the edge is no wall/);
  expect(await game.page.getByText('“Nine sub lock beetle” is the title').isVisible()).toBe(true);
  await game.page.clock.pauseAt(Date.now() + 600_000);
  await game.choose('A1');
  expect(await game.status()).not.toContain('Your turn');
  await game.page.clock.runFor(1000);
  expect(await game.status()).toMatch(/8 stones left\. Your turn\.$/);
});

test.each(['', 'tic-tac-toe.html'])(
  'with text twice as large, nothing of /%s is cut off on a phone',
  async (address) => {
    const page = await site.open(address, { viewport: PHONE.viewport });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    const cutOff = await page.locator('a:visible, button:visible').evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, right } = control.getBoundingClientRect();
        return left < 0 || right > innerWidth ? [control.textContent] : [];
      }),
    );
    expect(cutOff).toEqual([]);
  },
);

test('a browser that is too old is told which are not', async () => {
  const prepare = (page) => page.addInitScript(() => (CSS.supports = () => false));
  const page = await site.open('', { prepare });
  expect(await page.getByRole('alert').innerText()).toMatch(/too old.*Firefox 121/);
});

test('a pen places one stone a tap', async () => {
  const game = await start();
  const [x, y] = await game.middleOf(game.cell('C3'));
  const input = await game.page.context().newCDPSession(game.page);
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await input.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
  }
  await game.until('Stone on C3.');
  expect(await game.status()).toContain('8 stones left');
});

test('a game is won by keyboard alone, with one tab stop and a visible focus', async () => {
  const game = await start({}, 'keyboard');
  const focused = game.page.locator(':focus');
  expect(await focused.getAttribute('aria-label')).toBe('H8, beetle');
  expect(await focused.evaluate((cell) => getComputedStyle(cell).outlineStyle)).toBe('solid');
  await game.lay(...WINNING_CELLS);
  expect(await game.status()).toContain('success');
  expect(await game.page.getByRole('gridcell').count()).toBe(225);
  expect(await game.page.locator('[role=gridcell][tabindex="0"]').count()).toBe(1);
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND]);
});

test('clicks on the beetle, on a stone and during the beetle’s turn change nothing', async () => {
  const game = await start({ prepare: (page) => page.clock.install() });
  await game.page.clock.pauseAt(Date.now() + 600_000);
  for (const name of ['H8', 'A1', 'A2', 'A3']) await game.choose(name);
  await game.page.clock.runFor(1000);
  await game.choose('A1');
  await game.page.clock.runFor(1000);
  expect((await game.board()).filter((name) => name!.endsWith('stone'))).toEqual(['A1, stone']);
  expect(await game.status()).toContain('8 stones left');
});

/** Notes, at each draw after the first, whether the middle of H8 has the beetle's red in it. */
async function recordBlink(options) {
  const game = playWith(await site.open('', { prepare: watch, ...options }));
  await game.page.evaluate(() => {
    const canvas = document.querySelector('canvas')!;
    const copy = new OffscreenCanvas(8, 8).getContext('2d', { willReadFrequently: true })!;
    const scale = canvas.width / 550;
    const context = canvas.getContext('2d')!;
    const clear = context.clearRect;
    window['blink'] = [];
    context.clearRect = (...area) => {
      clear.apply(context, area);
      queueMicrotask(() => {
        copy.drawImage(canvas, 364 * scale, 180 * scale, 12 * scale, 8 * scale, 0, 0, 8, 8);
        const { data } = copy.getImageData(0, 0, 8, 8);
        window['blink'].push(
          data.some((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 90),
        );
      });
    };
  });
  await game.button('Start').press('Enter');
  await seenWhenStill(game.page);
  return game.page.evaluate(() => window['blink']);
}

test('the beetle blinks three times by its pixels, and only the changes are drawn', async () => {
  expect(await recordBlink({})).toEqual([true, false, true, false, true, false, true]);
});

test('with reduced motion it does not blink', async () => {
  expect(await recordBlink({ reducedMotion: 'reduce' })).toEqual([true]);
});

test('while it waits it draws nothing and asks for no frames, even as the pointer crosses the board', async () => {
  const game = await start();
  await game.lay('H9');
  const [from, to] = [await game.middleOf(game.cell('B2')), await game.middleOf(game.cell('N14'))];
  const before = await seenWhenStill(game.page);
  await game.page.mouse.move(...from);
  await game.page.mouse.move(...to, { steps: 20 });
  expect(await seenWhenStill(game.page)).toEqual(before);
  expect(before.draws).toBeGreaterThan(0);
});

test('time lost in a hidden tab is not made up', async () => {
  const game = await start({ prepare: (page) => page.clock.install() });
  await game.page.clock.pauseAt(Date.now() + 600_000);
  await game.choose('A1');
  await game.page.clock.runFor(20);
  await game.page.clock.fastForward(60_000);
  await game.page.clock.runFor(50);
  expect(await game.status()).toContain('9 stones left');
  await game.page.clock.runFor(300);
  expect(await game.status()).toContain('8 stones left');
});

test('a button has up, over and down pictures, and the hand cursor follows the hidden buttons', async () => {
  const game = playWith(await site.open('', { prepare: watch }));
  const { mouse } = game.page;
  const canvas = game.page.locator('canvas');
  const picture = async () =>
    (await seenWhenStill(game.page)) && canvas.evaluate((c: HTMLCanvasElement) => c.toDataURL());
  const pictures = new Set([await picture()]);
  await mouse.move(...(await game.middleOf(game.button('Start'))));
  pictures.add(await picture());
  await mouse.down();
  pictures.add(await picture());
  await mouse.up();
  expect(pictures.size).toBe(3);

  const cursorOn = async (name) => {
    await mouse.move(...(await game.middleOf(game.cell(name))));
    return canvas.evaluate((c) => getComputedStyle(c).cursor);
  };
  expect([await cursorOn('H9'), await cursorOn('H8')]).toEqual(['pointer', 'auto']);
});

test('mute silences the result, and is remembered', async () => {
  const game = await start({ reducedMotion: 'reduce' });
  await game.press('Mute');
  await game.page.reload();
  expect(await game.button('Mute').getAttribute('aria-pressed')).toBe('true');
  await game.lay(...LOSING_CELLS);
  expect((await seenWhenStill(game.page)).sounds).toEqual([]);
});

test.each([
  [320, 568, 3],
  [568, 320, 2],
  [768, 1024, 1.5],
  [1920, 1080, 1],
])(
  'it fits %i by %i, with %p device pixels to a CSS pixel',
  async (width, height, deviceScaleFactor) => {
    const { page } = await start({ deviceScaleFactor });
    await page.setViewportSize({ width, height });
    await seenWhenStill(page);
    const canvas = page.locator('canvas');
    const box = (await canvas.boundingBox())!;
    expect(
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
    ).toBeGreaterThanOrEqual(0);
    expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.75);
    expect(await canvas.evaluate((c: HTMLCanvasElement) => c.width)).toBe(
      Math.round(box.width * deviceScaleFactor),
    );
    expect(await page.locator('.stage-overlay').boundingBox()).toEqual(box);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test('after a zoom the canvas is as sharp as the screen', async () => {
  const { page } = await start();
  const screen = await page.context().newCDPSession(page);
  const metrics = { width: 733, height: 566, deviceScaleFactor: 1.5, mobile: false };
  await screen.send('Emulation.setDeviceMetricsOverride', metrics);
  await seenWhenStill(page);
  const density = await page
    .locator('canvas')
    .evaluate((c: HTMLCanvasElement) => c.width / c.clientWidth);
  expect(density).toBeCloseTo(1.5, 2);
});

test('a bad seed or SWF version is told, and the game plays', async () => {
  const game = await start({}, 'mouse', '?seed=<b>x</b>&swf=9');
  expect(await game.page.getByRole('alert').allInnerTexts()).toEqual([
    expect.stringContaining('swf must be 6 or 7'),
    expect.stringContaining('seed must be a whole number'),
  ]);
});

test('axe-core finds nothing before, during or after a game', async () => {
  const game = playWith(await site.open(`?seed=${SEED}`, { reducedMotion: 'reduce' }));
  expect(await axeViolations(game.page)).toEqual([]);
  await game.press('Start');
  await game.lay(LOSING_CELLS[0]);
  expect(await axeViolations(game.page)).toEqual([]);
  await game.lay(...LOSING_CELLS.slice(1));
  expect(await axeViolations(game.page)).toEqual([]);
});

test('a whole game, sounds included, loads at most 85 kB gzipped, and no solver', async () => {
  const bodies = new Map<string, Promise<Buffer>>();
  const prepare = async (page) => {
    await watch(page);
    page.on('response', (response) => bodies.set(response.url(), response.body()));
  };
  const game = await start({ prepare, reducedMotion: 'reduce' });
  await game.lay(...LOSING_CELLS);
  expect((await seenWhenStill(game.page)).sounds).toEqual([LOSE_SOUND]);
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(85_000);
  expect([...bodies.keys()].join()).not.toMatch(/solver|inspector|ruffle/);
});
