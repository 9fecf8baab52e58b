import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

/** Saves the package and each file that the open walk-through shows. Gives its commands, in order. */
export async function saveWalkthrough(page: Page, scratch): Promise<string[]> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /^Download/ }).click(),
  ]);
  await download.saveAs(scratch(download.suggestedFilename()));
  const commands: string[] = [];
  for (const figure of await page.getByRole('figure').all()) {
    const [name, text] = await figure.locator('figcaption, pre').allTextContents();
    if (name === 'Commands') commands.push(...text.split('\n'));
    else if (/^[\w.]+$/.test(name)) scratch(name, text);
  }
  return commands;
}

/** Plays the built game to its end. */
export async function popTheBubbles(page: Page, file: string) {
  await page.goto(pathToFileURL(file).href);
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
}
