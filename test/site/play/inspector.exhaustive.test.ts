import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const TABS = ['Display tree', 'Library', 'Scripts', 'Watch', 'X-ray'];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const readout = (page: Page, words: string) =>
  page.locator('.readout', { hasText: words }).waitFor();
const choose = (page: Page, label: string) =>
  page.getByRole('combobox', { name: 'Clip' }).selectOption({ label });
const scrub = (page: Page, frame: number) =>
  page.getByRole('slider', { name: 'Scrub' }).fill(`${frame}`);
const cell = (page: Page, name: string) => page.locator(`[role=gridcell][aria-label="${name}"]`);
const picture = (canvas: Locator) => canvas.evaluate((c: HTMLCanvasElement) => c.toDataURL());
const untilBeetleLeaves = (page: Page) => cell(page, 'H8').waitFor();

/** A game that has just started, paused on its first tick. */
async function openPaused(options = {}) {
  const page = await site.open('?inspect&seed=1', options);
  await button(page, 'Pause').click();
  await button(page, 'Start').press('Enter');
  return page;
}

async function step(page: Page, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) await button(page, 'Step').click();
}

test('is fetched only when it is opened', async () => {
  const fetched: string[] = [];
  const page = await site.open('', {
    prepare: async (opened) => opened.on('request', (request) => fetched.push(request.url())),
  });
  await button(page, 'Start').waitFor();
  expect(fetched.join()).not.toContain('inspector');
  await button(page, 'Inspect').click();
  await page.getByRole('tree').waitFor();
  expect(fetched.join()).toContain('inspector');
});

test('shows keyframes, blank keyframes, tweens, labels and scripts, and steps the playhead', async () => {
  const page = await openPaused();
  const layers = () => page.locator('.layer').evaluateAll((all) => all.map((l) => l.ariaLabel));
  await choose(page, '_root.tray.stone0 (falling piece)');
  await readout(page, 'Frame 1 of 4, stopped');
  expect((await layers()).join()).toMatch(/2, label drop.*script stop.*keyframe 2, \w+ tween/);

  await choose(page, '_root.gui (beetle)');
  await step(page, 3);
  await readout(page, 'Frame 4 of 19, playing · tick 3');
  expect(await page.getByRole('slider', { name: 'Scrub' }).inputValue()).toBe('4');
  expect((await layers())[1]).toContain('keyframe 1; blank keyframe 4; keyframe 7');
  const dots = await page
    .locator('.layer:last-child .span')
    .evaluateAll((spans) =>
      spans.map((span) => getComputedStyle(span, '::before').backgroundColor),
    );
  expect(dots.slice(0, 2)).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);

  // The choice passes to the new game's beetle.
  await button(page, 'Re-play').press('Enter');
  await readout(page, 'Frame 1 of 19');
});

test('a scrub draws the frame that playing would', async () => {
  const page = await openPaused();
  await choose(page, '_root.gui (beetle)');
  await readout(page, 'Frame 1 of 19');
  const live = page.locator('#stage canvas').first();
  const scrubbed = page.locator('.inspector-scrub canvas');
  const withBeetle = await picture(live);
  await scrub(page, 7);
  expect((await picture(scrubbed)) === withBeetle).toBe(true);
  await scrub(page, 4);
  const blank = await picture(scrubbed);
  expect(blank === withBeetle).toBe(false);
  await step(page, 3);
  await readout(page, 'Frame 4 of 19');
  expect(await scrubbed.count()).toBe(0);
  expect((await picture(live)) === blank).toBe(true);
});

test('scrubbing in the middle of a turn changes nothing, and closing lets the game go on', async () => {
  const page = await openPaused();
  await cell(page, 'H9').press('Enter');
  await step(page, 1);
  await tab(page, 'Scripts');
  await button(page, 'Clear log').click();
  const state = () =>
    page.evaluate(() => [
      JSON.stringify(localStorage),
      document.querySelector('[role=status]')!.textContent,
    ]);
  const before = await state();
  for (const [clip, frames] of [
    ['_root.mover (beetles move)', [5, 1]],
    ['_root.jieguo (result)', [2, 3]],
    ['_root (main timeline)', [1, 2, 1]],
  ] as const) {
    await choose(page, clip);
    for (const frame of frames) await scrub(page, frame);
    await readout(page, `Showing frame ${frames.at(-1)}`);
  }
  expect(await page.locator('.log tbody tr').count()).toBe(0);
  expect(await state()).toEqual(before);

  await button(page, 'Inspect').click();
  await untilBeetleLeaves(page);
  await cell(page, 'H9, stone').waitFor();
});

test('a click on a scrubbed picture dismisses it, and lays no stone beneath', async () => {
  const page = await openPaused();
  await readout(page, 'Frame 2 of 2');
  await scrub(page, 1);
  await page.locator('.inspector-scrub').click();
  await readout(page, 'Frame 2 of 2');
  expect(await page.getByRole('gridcell', { name: 'stone' }).count()).toBe(0);
});

test('logs scripts in order, and opens each in both languages', async () => {
  const page = await openPaused();
  await tab(page, 'Scripts');
  await button(page, 'Clear log').click();
  await cell(page, 'H9').press('Enter');
  await step(page, 4);
  await readout(page, 'tick 4');
  expect(
    (await page.locator('.log tbody tr').allInnerTexts()).map((row) => row.split('\t')),
  ).toEqual([
    ['0', '_root.dian113', 'on release', 'placeStone'],
    ['2', '_root.tray.stone0', 'frame 4', 'stop'],
    ['3', '_root.mover', 'frame 5', 'beetleMove'],
    ['4', '_root.mover', 'frame 1', 'stop'],
  ]);

  await button(page, 'Script beetleMove').click();
  const source = (file) => readFileSync(`${__dirname}/../../../${file}`, 'utf8');
  const shown = async (name) =>
    `${(await page.getByRole('group', { name }).locator('code').allTextContents()).join('\n')}\n`;
  expect(await shown('ActionScript')).toBe(source('stage/beetle/scripts/beetleMove.as'));
  expect(await shown('TypeScript')).toContain(source('src/rules/move.ts'));
  expect(await shown('TypeScript')).toContain(source('stage/beetle/scripts/beetleMove.ts'));
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => document.activeElement!.textContent)).toBe('beetleMove');
});

test('the tree is walked by keyboard, and the watch follows it and the game', async () => {
  const page = await openPaused();
  await page.getByRole('treeitem', { name: 'dian0 … dian224' }).waitFor();
  await page.getByRole('treeitem', { name: '_root' }).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(
    await page.getByRole('treeitem', { selected: true }).locator('span').allTextContents(),
  ).toEqual(['dian224', 'hide button MC', '224']);
  const box = (await page.locator('.inspector-outline').boundingBox())!;
  const corner = (await cell(page, 'O15').boundingBox())!;
  expect(Math.hypot(box.x - corner.x, box.y - corner.y)).toBeLessThan(2);

  await tab(page, 'Watch');
  await page.getByRole('row', { name: 'column 14' }).waitFor();
  await cell(page, 'H9').press('Enter');
  await page.getByRole('row', { name: 'playnow "computer"' }).waitFor();
  expect(await page.locator('.changed th').allTextContents()).toEqual(['step', 'playnow', 'table']);
});

test('the watch marks the variables that the first move makes', async () => {
  const page = await openPaused();
  await page.getByRole('treeitem', { name: 'mover' }).click();
  await tab(page, 'Watch');
  await cell(page, 'H9').press('Enter');
  await step(page, 3);
  await page.getByRole('row', { name: 'dongArray' }).waitFor();
  expect(await page.locator('.changed th').allTextContents()).toContain('dongArray');
});

test('the library draws every symbol, and its preview runs', async () => {
  const page = await openPaused();
  await tab(page, 'Library');
  const canvas = page.locator('.preview canvas');
  const first = await picture(canvas);
  await page.waitForFunction(
    (was) => document.querySelector<HTMLCanvasElement>('.preview canvas')!.toDataURL() !== was,
    first,
  );
  await button(page, 'Hold preview').click();
  const list = page.getByRole('listbox', { name: 'Symbols' });
  const pictures = new Map<string, string>();
  for (const label of await list.getByRole('option').allTextContents()) {
    await list.selectOption({ label });
    pictures.set(label, await picture(canvas));
  }
  // "result" alone starts on a blank keyframe.
  const blank = [...pictures.keys()].filter(
    (name) => pictures.get(name) === pictures.get('result'),
  );
  expect(blank).toEqual(['result']);
  expect(pictures.has('hide button')).toBe(true);
});

test('the X-ray shows the 225 buttons and the verdicts, on the board and in words', async () => {
  const page = await openPaused();
  await tab(page, 'X-ray');
  await cell(page, 'H9').press('Enter');
  await page.getByText('4 right, dropped: H9 holds a stone').waitFor();
  const signs = (kind: string) => page.locator(`#stage .x-ray-drawing .${kind}`).count();
  const kinds = ['there', 'hidden', 'removed', 'kept', 'dropped'];
  expect(await Promise.all(kinds.map(signs))).toEqual([223, 1, 1, 3, 1]);
  await button(page, 'Resume').click();
  await page.getByText(/dongArray is \[1, 2, 3\] and long is 3: it went/).waitFor();
  await page.getByRole('radio', { name: 'Its last move' }).check();
  expect(await signs('taken')).toBe(1);
  await tab(page, 'Watch');
  expect(await signs('there')).toBe(0);
});

test('the X-ray does not call a puzzle’s beetle random', async () => {
  const page = await openPaused();
  await tab(page, 'X-ray');
  await page.getByText('random(4) picks the way').waitFor();
  await button(page, 'Puzzles').click();
  await page.getByRole('button', { name: /^Puzzle 9:/ }).click();
  await page.getByText('a puzzle’s beetle picks its best way').waitFor();
  expect(await page.locator('.x-ray').innerText()).not.toContain('random');
});

test('every tab fits a phone, and axe finds nothing', async () => {
  const page = await openPaused({ viewport: { width: 320, height: 640 } });
  for (const name of TABS) {
    await tab(page, name);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test('closed, it leaves no element, listener or frame request', async () => {
  const page = await site.open('?seed=1', { reducedMotion: 'reduce' });
  const devtools = await page.context().newCDPSession(page);
  // Driven from inside the page, since Playwright's own handles would keep elements alive.
  const openAndClose = () =>
    page.evaluate(async () => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const toggle = async (isOpen: boolean) => {
        document.getElementById('inspect')!.click();
        while (all('.inspector').length !== Number(isOpen))
          await new Promise(requestAnimationFrame);
      };
      await toggle(true);
      for (const each of all('.inspector [role=tab]')) each.click();
      all('.inspector [role=tab]')[1].click();
      all('.library button')[0].click();
      const slider = document.querySelector<HTMLInputElement>('.timeline input')!;
      slider.value = '2';
      slider.dispatchEvent(new Event('input'));
      await toggle(false);
      let requests = 0;
      const original = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (requests++, original(callback));
      for (let frame = 0; frame < 5; frame++) await new Promise((next) => original(next));
      window.requestAnimationFrame = original;
      return { requests, elements: all('main *').length };
    });
  const listeners = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Memory.getDOMCounters')).jsEventListeners;
  };
  const elements = await page.evaluate(() => document.querySelectorAll('main *').length);
  const before = await listeners();
  for (let round = 0; round < 3; round++) {
    expect(await openAndClose()).toEqual({ requests: 0, elements });
  }
  expect(await listeners()).toBeLessThanOrEqual(before);
});
