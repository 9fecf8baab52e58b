import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beetleSwf } from '../../src/game/compare/beetle-swf';
import { type Cell, OPENING, type Position } from '../../src/rules/board';
import { rollFor } from '../../src/rules/dice';
import { playTurn, whyUnplayable } from '../../src/rules/game';
import { actionScript } from '../../stage/beetle/actionscript';
import { pointOf, press, runListing, step, values, verdictIs } from '../support/compare-page';
import { axeViolations, useSite } from '../support/site';

const SEED = 1;
const site = useSite();

async function open(options?: Parameters<typeof site.open>[1]) {
  const page = await site.open(`compare.html?seed=${SEED}`, options);
  await verdictIs(page, 'Press Start');
  return page;
}

async function pixels(page: Page) {
  await page.locator('#pixels[aria-busy=false]').waitFor();
  const [agreement, worstPatch] = (await page.locator('#pixels b').allTextContents()).map(
    parseFloat,
  );
  return { agreement, worstPatch, verdict: await page.locator('#pixel-verdict').textContent() };
}

async function expectSamePictures(page: Page) {
  const { agreement, worstPatch, verdict } = await pixels(page);
  expect(agreement).toBeGreaterThanOrEqual(99);
  expect(worstPatch).toBeGreaterThanOrEqual(85);
  expect(verdict).toBe('The pictures match');
}

const listingSays = (page: Page, text: string) =>
  page.locator('#listing-status', { hasText: text }).waitFor();
const editorText = (page: Page) => page.getByRole('textbox').innerText();

test('a whole game, clicked on each side in turn, looks the same; a beetle one cell off does not', async () => {
  const page = await open();
  for (const name of ['Pause', 'Pixel difference']) await press(page, name);
  await expectSamePictures(page);
  await press(page, 'Start');
  await step(page, 18);

  let position: Position = OPENING;
  for (let result = 'playing'; result === 'playing';) {
    const [x, y] = position.beetle;
    const near: Cell[] = [
      [x, y - 1],
      [x - 1, y],
      [x + 1, y],
      [x, y + 1],
    ];
    const place = near.find((cell) => !whyUnplayable(position, cell))!;
    await page.mouse.click(...(await pointOf(page, position.step % 2 ? 'port' : 'ruffle', place)));
    ({ position, result } = playTurn(
      position,
      { place, roll: rollFor(SEED, position.step + 1) },
      6,
    ));
    await step(page, 4);
    await verdictIs(page, 'Both sides agree');
    expect(await values(page, 'ti')).toEqual(
      Array(2).fill(`${position.beetle[1] * 15 + position.beetle[0]}`),
    );
    await expectSamePictures(page);
  }
  await step(page, 6);
  await verdictIs(page, /Both sides agree: (success|failure)/);
  await expectSamePictures(page);

  await runListing(page, `${actionScript.beetleMove}\n_root.gui._x += 20;`);
  await verdictIs(page, 'the beetle is on H8');
  await page.mouse.click(...(await pointOf(page, 'port', [0, 0])));
  await step(page, 18);
  await verdictIs(page, 'The sides differ in gui._x.');
  expect(await page.locator('tr.differs th').allInnerTexts()).toEqual([
    expect.stringContaining('gui._x'),
  ]);
  await expect(expectSamePictures(page)).rejects.toThrow();
  expect((await pixels(page)).verdict).toBe('The pictures differ');
  expect(await axeViolations(page)).toEqual([]);
});

test('by keyboard: a turn frame by frame, both quirks, and the SWF of either version', async () => {
  const page = await open();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Pause');
  await press(page, 'Start');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  expect(await values(page, 'mover frame')).toEqual(['2', '2']);
  await press(page, 'Step a frame');
  expect(await values(page, 'mover frame')).toEqual(['3', '3']);
  await press(page, 'Play');
  await page.getByRole('cell', { name: '[2, 3, 4]' }).nth(1).waitFor();

  await press(page, 'Show the walk off the edge');
  await page.getByText('try to put a stone there').waitFor();
  await page.getByRole('gridcell', { name: 'G15' }).press('Enter');
  expect(await values(page, 'xxx')).toEqual(['-1', '-1']);
  expect(await values(page, 'buttons')).toEqual(Array(2).fill('216 visible, dian104 hidden'));

  await press(page, 'Show the Long-- slip');
  await page.getByText('the beetle stood still').waitFor();
  expect(await values(page, 'long')).toEqual(['4', '4']);
  expect(await values(page, 'dong')).toEqual(['undefined', 'undefined']);

  for (const swf of [7, 6] as const) {
    await page.getByRole('radio', { name: `SWF ${swf}` }).press('Space');
    await page.getByText(`as SWF ${swf} in Ruffle`).waitFor();
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download .swf')]);
    expect(readFileSync(await file.path()).equals(beetleSwf({ swf }))).toBe(true);
  }
  await page.getByRole('textbox').press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('Run this listing');
});

test('on a phone it fits, takes taps, and the check finds and shrinks a difference', async () => {
  const page = await open({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2.625,
    hasTouch: true,
  });
  await press(page, 'Pause');
  await press(page, 'Pixel difference');
  await expectSamePictures(page);
  await press(page, 'Pixel difference');
  await press(page, 'Start');
  await page.touchscreen.tap(...(await pointOf(page, 'ruffle', [14, 14])));
  expect(await values(page, 'stones')).toEqual(['1', '1']);

  await press(page, 'Check everything');
  await page.getByText('Checking the 4,096 neighbourhoods').waitFor();
  await press(page, 'Stop checking');
  await page.getByText('Stopped.').waitFor();
  await runListing(page, actionScript.beetleMove.replace('dy * 20', 'dy * 21'));
  await press(page, 'Check everything');
  await page.getByText('the beetle on H8, no stones, step 1').waitFor();
  expect(await page.locator('#check-details .differs td').allTextContents()).toEqual([
    '160',
    '159',
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
});

test('a listing is kept across errors, wrong files and a reload', async () => {
  const page = await open();
  await runListing(page, '_root.a = 1;\n_root.b = ;');
  await listingSays(page, 'line 2, column 11');
  expect(await page.locator('.cm-error-line').textContent()).toBe('_root.b = ;');

  await runListing(page, 'while (true) {}');
  await verdictIs(page, 'the beetle is on H8');
  await page.getByRole('gridcell', { name: 'A1', exact: true }).press('Enter');
  await verdictIs(page, 'is a loop endless?');
  for (const [text, fault] of [
    ['Just a letter home.', 'no listing found'],
    [' '.repeat(2 ** 21), 'it is over 1 MB'],
  ]) {
    await page.setInputFiles('#file', {
      name: 'a.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
    await listingSays(page, `a.txt was not opened: ${fault}`);
  }
  await press(page, 'Restore the reconstruction');
  await verdictIs(page, 'Both sides agree');
  await page.getByRole('textbox').press('ControlOrMeta+z');

  await page.reload();
  await listingSays(page, 'from last time');
  expect(await editorText(page)).toBe('while (true) {}');
});

test('a dropped listing is mended, shows only as text, and reaches neither page nor network', async () => {
  const page = await open({
    prepare: (page) =>
      page.addInitScript(() => {
        if (window !== top) return;
        Storage.prototype.setItem = () => {
          throw new DOMException('', 'SecurityError');
        };
      }),
  });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const listing = `Some words come first.
    If (_root.playnow == “com puter”) { dong = "<img src=x id=markup>";
    new LoadVars().load("${site.url('leak')}");
    _root.gui.loadMovie("${site.url('leak')}");
    flash.external.ExternalInterface.call("function () { parent.document.title = 'reached'; }");`;
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'move.txt'));
      return transfer;
    },
    [...Buffer.from(listing, 'utf16le')],
  );
  await page.getByRole('textbox').dispatchEvent('drop', { dataTransfer });
  await listingSays(page, 'Your listing: lines 2 to 5, 4 repairs.');
  await page.getByText('This browser blocks storage').waitFor();
  await press(page, 'Line 5');
  expect(
    await page.evaluate(
      () => getSelection()!.anchorNode!.parentElement!.closest('.cm-line')!.textContent,
    ),
  ).toContain('ExternalInterface');

  await verdictIs(page, 'the beetle is on H8');
  await page.getByRole('gridcell', { name: 'A1', exact: true }).press('Enter');
  await page.getByRole('cell', { name: '"<img src=x id=markup>"' }).waitFor();
  await step(page, 5);
  expect(await page.locator('#markup').count()).toBe(0);
  expect(await page.title()).not.toBe('reached');
  expect(requests).toEqual([]);
});

test('it shows Ruffle loading, and says why when that fails', async () => {
  let answer: () => void;
  const asked = new Promise<void>((resolve) => (answer = resolve));
  const page = await site.open('compare.html', {
    prepare: (page) =>
      page.route('**/*.wasm', (route) => asked.then(() => route.fulfill({ status: 404 }))),
  });
  await page.getByRole('progressbar', { name: 'Loading Ruffle' }).waitFor();
  answer!();
  expect(await page.getByRole('alert').textContent()).toMatch(
    /Ruffle could not be loaded: .*(WASM|WebAssembly)/,
  );
  await page.getByRole('link', { name: 'Try again' }).waitFor();
  expect(site.console.splice(0).filter((line) => !line.includes('404'))).toEqual([]);
});
