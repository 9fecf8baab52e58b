import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';

const FOLDER = path.join(__dirname, '../../src/site/course/lessons');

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
