import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { useScratch } from '../../support/cli';
import {
  SEED,
  WIN_SOUND,
  playWith,
  seenWhenStill,
  watch,
  winningCells,
} from '../../support/play-page';
import { DIST, axeViolations, useSite } from '../../support/site';

const site = useSite();
const scratch = useScratch();
const file = scratch('nine-stones.html');
beforeAll(() => copyFileSync(`${DIST}/nine-stones.html`, file));

test('alone in a folder and offline, the one file wins a game with its coach and sound', async () => {
  const requests: string[] = [];
  const prepare = async (page) => {
    await watch(page);
    page.on('request', (request) => requests.push(request.url()));
  };
  const address = `${pathToFileURL(file)}?seed=${SEED}`;
  const game = playWith(await site.open(address, { prepare, offline: true }));
  await game.press('Start');
  for (let turn = 0; turn < winningCells().length; turn++) await game.lay(await game.hint());
  expect(await game.status()).toContain('success');
  expect((await seenWhenStill(game.page)).sounds).toEqual([WIN_SOUND]);
  expect(await axeViolations(game.page)).toEqual([]);

  await game.press('Puzzles');
  const head = game.page.locator('.dialog-head');
  expect(await head.evaluate((node) => getComputedStyle(node).display)).toBe('flex');
  await game.use(game.page.getByRole('button', { name: /^Puzzle 1:/ }));
  await game.lay(await game.hint());
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test.each(['', 'sandbox="allow-scripts"'])('it plays in an <iframe %s>', async (attributes) => {
  const frame = `<iframe src="nine-stones.html" width="600" height="560" ${attributes}></iframe>`;
  const page = await site.open(pathToFileURL(scratch('host.html', `<!doctype html>${frame}`)).href);
  const inside = page.frameLocator('iframe');
  for (const target of [
    inside.getByRole('button', { name: 'Start' }),
    inside.getByRole('gridcell', { name: 'H9' }),
  ]) {
    const box = (await target.boundingBox())!;
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
  await inside.getByText('8 stones left').waitFor();
  expect(await inside.getByRole('gridcell', { name: 'H9, stone' }).count()).toBe(1);
});

test('the site offers the same file, and it carries its libraries’ licences', async () => {
  const page = await site.open();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /one offline file/ }).click(),
  ]);
  const html = readFileSync(await download.path(), 'utf8');
  expect(html === readFileSync(file, 'utf8')).toBe(true);
  expect(html.match(/^\w+js 1\.0\.\d, MIT/gm)).toHaveLength(3);
  expect(html.match(/Permission is hereby granted/g)).toHaveLength(4);
});
