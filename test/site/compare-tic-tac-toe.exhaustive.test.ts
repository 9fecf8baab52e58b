import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { centerOf } from '../../stage/tic-tac-toe/layout';
import { nineStones } from '../support/cli';
import { DIST, axeViolations, useSite } from '../support/site';

const site = useSite();
const PAGE = 'compare-tic-tac-toe.html';

async function clickCell(page: Page, side: string, index: number) {
  const box = (await page.locator(`${side} canvas`).boundingBox())!;
  const [x, y] = centerOf(index).map((along) => (along * box.width) / 550);
  await page.mouse.click(box.x + x, box.y + y);
}

const valuesOf = (page: Page, name: string) =>
  page.getByRole('row', { name }).getByRole('cell').allInnerTexts();

test('a click on either board, or a key, plays both', async () => {
  const page = await site.open('compare.html');
  await page.getByRole('link', { name: 'compare the tic-tac-toe' }).click();
  await page.getByText('Both sides agree.').waitFor();
  for (const [turn, cell] of [0, 3, 1, 4, 4, 2, 8].entries()) {
    await clickCell(page, turn % 2 ? '#ruffle' : '#port', cell);
  }
  expect(await valuesOf(page, '__cell')).toEqual(Array(2).fill('1 1 1 10 10 0 0 0 0'));
  expect(await valuesOf(page, 'panel_txt')).toEqual(Array(2).fill('Player 1 wins'));
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'New game' }).press('Enter');
  await page.keyboard.press('Enter');
  expect(await valuesOf(page, '__clickNumber')).toEqual(['1', '1']);
});

test('the check finds a port that has lost a line', async () => {
  const script = readFileSync(`${DIST}/site/compare-tic-tac-toe.js`, 'utf8');
  const body = script.replace('[2,4,6]', '[0,4,8]');
  expect(body).not.toBe(script);
  const page = await site.open(PAGE, {
    prepare: (opened) =>
      opened.route('**/compare-tic-tac-toe.js', (route) => route.fulfill({ body })),
  });
  await page.getByRole('button', { name: 'Check everything' }).click();
  expect(await page.locator('#check-status:is(.good, .bad)').innerText()).toMatch(
    /^A difference .* After clicks on .* panel_txt \(the result\) is .* but Player \d wins in the ActionScript/,
  );
});

test('compare finds no difference in any game', () => {
  const { status, stdout } = nineStones(['compare', 'tic-tac-toe', '--games', '3', '--seed', '1']);
  expect(stdout).toMatch(
    /all 255,168 games: .* 5,478 positions\n.* 3 games by the pointer.*\nNo difference/,
  );
  expect(status).toBe(0);
});

test('a listing is not for it', () => {
  const { status, stderr } = nineStones(['compare', 'tic-tac-toe', '--swf', '6']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--swf is for the beetle')]);
});
