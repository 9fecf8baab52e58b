import { readFileSync, readdirSync, statSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { readInputFile } from '../../src/workshop/plays/input-file';
import { nineStones, useScratch } from '../support/cli';
import { press } from '../support/compare-page';
import { boxMovie, choose, inspectorOf, saved, says, watched } from '../support/migrate-page';
import { axeViolations, useSite } from '../support/site';

const site = useSite();
const scratch = useScratch();

test('a movie is opened, played on both sides, inspected and taken home', async () => {
  const page = await site.open('migrate.html?seed=5');
  const inspector = inspectorOf(page);
  const swf = boxMovie('function leave() { new XML().load("page.html"); }');
  await choose(page, 'box.swf', swf);
  await says(page, 'verdict', 'Both sides agree');

  await page.locator('#ruffle canvas').click({ position: { x: 30, y: 30 } });
  await page.keyboard.press('ArrowRight');
  await says(page, 'story', '1 traced line');
  await press(page, 'Inspect');
  await inspector.getByRole('tab', { name: 'Watch' }).click();
  await watched(page, 'moves', '2');

  // The inspector's Pause and Step are the page's.
  await inspector.getByRole('button', { name: 'Pause' }).click();
  await says(page, 'pause', 'Play');
  await press(page, 'Pixel difference');
  await says(page, 'pixel-verdict', 'The pictures match');
  const frame = Number(await page.locator('#frame-count').textContent());
  await inspector.getByRole('button', { name: 'Step' }).click();
  await says(page, 'frame-count', new RegExp(`^${frame + 1}$`));

  await page.locator('#report').getByRole('button', { name: /XML/ }).click();
  expect(await inspector.getByRole('group', { name: 'ActionScript' }).textContent()).toContain(
    'function leave()',
  );
  expect(await inspector.getByRole('group', { name: 'TypeScript' }).textContent()).toMatch(
    /export function.*page\.html/,
  );
  expect(await axeViolations(page)).toEqual([]);

  await choose(page, 'notes.swf', Buffer.from('These are only some notes.'));
  await says(page, 'open-status', /notes\.swf was not opened\. .*not a SWF/);
  expect(await page.locator('#verdict').textContent()).toBe('Both sides agree so far.');

  const { seed, inputs } = readInputFile(
    JSON.parse(`${(await saved(page, 'Save the input')).bytes}`),
  );
  expect(seed).toBe(5);
  expect(inputs.filter((input) => input === 'tick')).toHaveLength(frame);
  expect(inputs).toEqual(expect.arrayContaining(['down', 'up', { keyDown: 'ArrowRight' }]));

  const zip = await saved(page, 'Download project');
  const folder = scratch('box');
  expect(nineStones(['import', scratch('box.swf', swf), folder]).status).toBe(0);
  const written = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    // The command alone knows this computer's paths.
    .filter((file) => !file.startsWith('.cache'))
    .filter((file) => statSync(`${folder}/${file}`).isFile())
    .map((file) => [file, readFileSync(`${folder}/${file}`, 'latin1')]);
  const zipped = Object.entries(unzipSync(zip.bytes)).map(([file, bytes]) => [
    file,
    Buffer.from(bytes).toString('latin1'),
  ]);
  expect(zip.name).toBe('box.zip');
  expect(Object.fromEntries(zipped)).toEqual(Object.fromEntries(written));
});
