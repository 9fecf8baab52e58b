import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { useScratch } from '../../support/cli';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const scratch = useScratch();
const ROOT = path.join(__dirname, '../../..');

test('the files on the page build against the package, and the game plays to its end', async () => {
  const page = await site.open('learn.html#port-your-own');
  expect(await axeViolations(page)).toEqual([]);
  const folder = `${ROOT}/docs/walkthrough`;
  for (const name of readdirSync(folder).filter((file) => !file.endsWith('.as'))) {
    const shown = await page.getByRole('figure', { name }).locator('pre').textContent();
    expect(shown).toBe(readFileSync(`${folder}/${name}`, 'utf8').trimEnd());
    scratch(name, shown!);
  }
  // Links stand in for the install commands.
  mkdirSync(scratch('node_modules'));
  symlinkSync(ROOT, scratch('node_modules/nine-stones'), 'junction');
  symlinkSync(`${ROOT}/node_modules/ts-loader`, scratch('node_modules/ts-loader'), 'junction');
  const webpack = `${ROOT}/node_modules/webpack/bin/webpack.js`;
  execFileSync(process.execPath, [webpack, '--no-optimization-minimize'], { cwd: scratch('.') });

  await page.goto(pathToFileURL(scratch('index.html')).href);
  const canvas = page.locator('canvas');
  /** The stage is shown at twice its size. */
  const band = async (top: number, bottom: number) => {
    const { data, width } = PNG.sync.read(await canvas.screenshot());
    return data.subarray(8 * top * width, 8 * bottom * width);
  };
  const caption = await band(20, 45);
  for (const x of [80, 160, 240]) {
    expect((await band(20, 45)).equals(caption)).toBe(true);
    await canvas.click({ position: { x: 2 * x, y: 200 } });
  }
  while ((await band(20, 45)).equals(caption));
  const bubbles = await band(60, 140);
  expect(bubbles.every((value, index) => value === bubbles[index % 4])).toBe(true);
});
