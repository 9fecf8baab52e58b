import type { Page } from 'playwright-core';
import { axeViolations, useSite } from '../support/site';

const site = useSite();
const ADDRESS = 'tic-tac-toe.html';
const ORIGIN = { x: 248, y: 68 };
const [RED, BLUE, GREY] = ['210,58,30', '23,115,154', '102,102,102'];

const status = (page: Page) => page.getByRole('status').textContent();
const cursor = (page: Page) => page.locator('canvas').evaluate((canvas) => canvas.style.cursor);
const names = (page: Page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!));
const marks = async (page: Page) => (await names(page)).filter((name) => name.includes(','));

/** A point measured from the grid's origin, on the page. */
async function onPage(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.getByRole('grid').boundingBox())!;
  return [box.x + ((x + 15) * box.width) / 270, box.y + ((y + 15) * box.height) / 270];
}

const middleOf = (page: Page, index: number) =>
  onPage(page, 30 + (index % 3) * 90, 30 + Math.floor(index / 3) * 90);

async function click(page: Page, ...cells: number[]) {
  for (const index of cells) await page.mouse.click(...(await middleOf(page, index)));
}

/** Waits until a point measured from the grid's origin has a colour, or has it no more. */
function untilColor(page: Page, x: number, y: number, color: string, has = true) {
  return page.waitForFunction(
    ({ x, y, color, has }) => {
      const canvas = document.querySelector('canvas')!;
      const scale = canvas.width / 550;
      // Read through a copy: Chromium warns about a canvas that is read often.
      const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
      copy.drawImage(canvas, -Math.floor(x * scale), -Math.floor(y * scale));
      return (copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join() === color) === has;
    },
    { x: ORIGIN.x + x, y: ORIGIN.y + y, color, has },
  );
}

test.each([
  ['player 1 wins', [0, 3, 1, 4, 2], 'A circle on A3. Player 1 wins. Score 1–0, 0 drawn.'],
  ['player 2 wins', [0, 2, 1, 4, 8, 6], 'A cross on C1. Player 2 wins. Score 0–1, 0 drawn.'],
  ['a draw', [0, 1, 2, 4, 3, 5, 7, 6, 8], 'A circle on C3. It is a draw. Score 0–0, 1 drawn.'],
])('%s by mouse; clicks then do nothing until a new game', async (_, cells, words) => {
  const page = await site.open(ADDRESS);
  await click(page, ...cells);
  expect(await status(page)).toBe(words);
  await click(page, 5, 7);
  expect(await marks(page)).toHaveLength(cells.length);

  const button = (await page.getByRole('button', { name: 'New game' }).boundingBox())!;
  await page.mouse.click(button.x + button.width / 2, button.y + button.height / 2);
  expect(await marks(page)).toEqual([]);
  await untilColor(page, 0, 30, RED, false);
  await click(page, 8);
  expect(await marks(page)).toEqual(['C3, circle']);
});

test('draws the uneven grid, a circle of radius 30 and a cross from corner to corner', async () => {
  const page = await site.open(ADDRESS);
  await click(page, 0, 4);
  for (const at of [75, 160]) {
    await untilColor(page, at, 239, GREY);
    await untilColor(page, 239, at, GREY);
  }
  await untilColor(page, 165, 239, GREY, false);
  await untilColor(page, 0, 30, RED);
  await untilColor(page, 90, 150, BLUE);
  expect(await marks(page)).toEqual(['A1, circle', 'B2, cross']);
});

test('only an empty cell has a hand cursor and takes a click', async () => {
  const page = await site.open(ADDRESS);
  await page.mouse.click(...(await onPage(page, 63, 30)));
  expect([await cursor(page), await marks(page)]).toEqual(['', []]);
  await page.mouse.move(...(await onPage(page, 58, 58)));
  // EaselJS looks for what is under the mouse on a timer.
  await page.waitForFunction(() => document.querySelector('canvas')!.style.cursor === 'pointer');
  await click(page, 0, 0);
  expect([await cursor(page), await marks(page)]).toEqual(['', ['A1, circle']]);
  expect(await status(page)).toBe('A circle on A1. Player 2 to play a cross.');
});

test('clicks are EaselJS’s own, found by hitArea, and only the main button makes them', async () => {
  const page = await site.open(ADDRESS);
  await page.mouse.click(...(await middleOf(page, 0)), { button: 'right' });
  expect(await marks(page)).toEqual([]);
  await page.evaluate(() => {
    const { dispatchEvent } = createjs.Shape.prototype;
    createjs.Shape.prototype.dispatchEvent = function (event) {
      if (event.type === 'click') window['clicked'] = [event.nativeEvent.type, !!this.hitArea];
      return dispatchEvent.call(this, event);
    };
  });
  await click(page, 0);
  expect(await page.evaluate(() => window['clicked'])).toEqual(['mouseup', true]);
});

test('the picture comes back with a lost context', async () => {
  const page = await site.open(ADDRESS, { reducedMotion: 'reduce' });
  await untilColor(page, 75, 239, GREY);
  const canvas = page.locator('canvas');
  await canvas.evaluate((c: HTMLCanvasElement) => c.getContext('2d')!.reset());
  await untilColor(page, 75, 239, GREY, false);
  await canvas.dispatchEvent('contextrestored');
  await untilColor(page, 75, 239, GREY);
});

test('a press that is dragged to another cell is no click', async () => {
  const page = await site.open(ADDRESS);
  await page.mouse.move(...(await middleOf(page, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, 1)));
  await page.mouse.up();
  expect(await marks(page)).toEqual([]);
});

test('on a phone a tap marks one cell, even from the gap beside it', async () => {
  const page = await site.open(ADDRESS, { viewport: { width: 320, height: 600 }, hasTouch: true });
  await page.touchscreen.tap(...(await onPage(page, 66, 30)));
  await page.touchscreen.tap(...(await middleOf(page, 8)));
  expect(await marks(page)).toEqual(['A1, circle', 'C3, cross']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a game is won by keyboard alone, and axe finds nothing', async () => {
  const page = await site.open(ADDRESS);
  await page.getByRole('link', { name: 'Learn', exact: true }).focus();
  const keys = 'Tab Enter ArrowLeft Space ArrowUp Enter End Enter PageDown Enter';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  expect(await status(page)).toContain('Player 1 wins');
  expect(await axeViolations(page)).toEqual([]);
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect(await marks(page)).toEqual(['C3, circle']);
});

test('the computer answers, cannot be played for, and beats careless play', async () => {
  const page = await site.open(ADDRESS);
  await page.getByRole('button', { name: 'Play the computer' }).click();
  await page.getByRole('gridcell').evaluateAll((cells: HTMLElement[]) => {
    cells[0].click();
    cells[1].click();
  });
  await page.getByRole('gridcell', { name: 'B2, cross' }).waitFor();
  expect(await marks(page)).toEqual(['A1, circle', 'B2, cross']);
  await click(page, 1);
  await page.getByRole('gridcell', { name: 'A3, cross' }).waitFor();
  await click(page, 3);
  await page.getByText('Player 2 (computer) wins').waitFor();
});

test('a change of opponent cancels the move that the computer was about to make', async () => {
  const page = await site.open(ADDRESS, { prepare: (opened) => opened.clock.install() });
  await page.evaluate(() => {
    for (const id of ['computer-first', 'two-players']) document.getElementById(id)!.click();
  });
  await page.clock.runFor(2000);
  expect(await marks(page)).toEqual([]);
  await page.getByRole('button', { name: 'Computer starts' }).click();
  await page.clock.runFor(2000);
  expect(await marks(page)).toHaveLength(1);
});

test('asks for no frames and runs no Ticker while it waits', async () => {
  const page = await site.open(ADDRESS, { prepare: (opened) => opened.clock.install() });
  await click(page, 4);
  await page.clock.runFor(1000);
  await page.evaluate(() => {
    window['asked'] = 0;
    const original = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (window['asked']++, original(callback));
  });
  await page.mouse.move(...(await middleOf(page, 0)));
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window['asked'])).toBe(0);
  expect(await page.evaluate(() => createjs.Ticker.hasEventListener('tick'))).toBe(false);
  await click(page, 0);
  expect(await page.evaluate(() => window['asked'])).toBeGreaterThan(0);
});

test('a mark is heard once, and not after Mute, which a reload remembers', async () => {
  const page = await site.open(ADDRESS, {
    prepare: (opened) =>
      opened.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        window['heard'] = [];
        AudioBufferSourceNode.prototype.start = function (...args) {
          // SoundJS wakes the context with a buffer of one sample.
          if (this.buffer!.length > 1)
            window['heard'].push(this.buffer!.duration > 1 ? 'tune' : 'note');
          start.apply(this, args);
        };
      }),
  });
  const mute = page.getByRole('button', { name: 'Mute' });
  await click(page, 0);
  await page.waitForFunction(() => window['heard'].length > 0);
  await mute.click();
  await click(page, 3, 1, 4);
  await mute.click();
  await click(page, 2);
  await page.waitForFunction(() => window['heard'].includes('tune'));
  expect(await page.evaluate(() => window['heard'])).toEqual(['note', 'tune']);
  await mute.click();
  await page.reload();
  expect(await mute.getAttribute('aria-pressed')).toBe('true');
});
