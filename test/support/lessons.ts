import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';

const FOLDER = path.join(__dirname, '../../src/course/lessons');

export const LESSON_IDS = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

export const lessonFile = (id: string, name: string) =>
  readFileSync(path.join(FOLDER, id, name), 'utf8');

export const editor = (page: Page) => page.getByRole('textbox', { name: 'Your JavaScript' });

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();

export async function type(page: Page, code: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

export async function goTo(page: Page, id: string) {
  const before = await page.title();
  await page.evaluate((hash) => (location.hash = hash), id);
  await page.waitForFunction((title) => document.title !== title, before);
}

/** A coarse picture of each side, as it is shown now. */
export function pictures(page: Page, within = '.demo') {
  return page.locator(`${within} .pictures canvas`).evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.map((canvas) => {
      const small = new OffscreenCanvas(40, 26).getContext('2d')!;
      small.imageSmoothingQuality = 'high';
      small.drawImage(canvas, 0, 0, 40, 26);
      return [...small.getImageData(0, 0, 40, 26).data];
    }),
  );
}

export const farApart = (a: number[], b: number[]) =>
  a.filter((value, index) => Math.abs(value - b[index]) > 48).length;

/** Presses Check, and gives the verdict. */
export async function check(page: Page) {
  await press(page, 'Check');
  return page.locator('.exercise .verdict:is(.passed, .failed)').innerText();
}

/** Each side's lines, by its title. */
export async function traces(page: Page, within = '.demo') {
  const table = page.locator(`${within} .trace`);
  const [titles, ...rows] = await table.evaluate((element: HTMLTableElement) =>
    [...element.rows].map((row) =>
      [...row.cells].slice(1).map((cell) => cell.firstChild!.textContent!),
    ),
  );
  return Object.fromEntries(titles.map((title, side) => [title, rows.map((row) => row[side])]));
}

export const [FLASH, OBVIOUS, RIGHT] = [
  'Flash, in Ruffle',
  'The obvious translation',
  'The right port',
];

/** The verdicts on the exercise as handed out, and on the solution that the page offers. */
export async function verdicts(page: Page) {
  const handedOut = await check(page);
  await page.getByText('Show solution').click();
  await press(page, 'Put it in the editor');
  return { handedOut, solved: await check(page) };
}

export const FAILS_THEN_PASSES = {
  handedOut: expect.stringMatching(/^Not yet\. |^Line \d+: TypeError/),
  solved: expect.stringMatching(/^Passed\./),
};
