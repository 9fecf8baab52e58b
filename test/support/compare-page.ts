import type { Page } from 'playwright-core';
import { centerOf } from '../../symbols/parts/measures';
import type { Cell } from '../../src/rules/board';

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).press('Enter');

export const verdictIs = (page: Page, text: string | RegExp) =>
  page.locator('#verdict', { hasText: text }).waitFor();

/** A row of the live table: the port's value, and the ActionScript's. */
export const values = (page: Page, field: string) =>
  page
    .locator('#values tr', { has: page.locator('th', { hasText: new RegExp(`^≠${field} `) }) })
    .locator('td')
    .allTextContents();

/** Where a cell of one side is on the screen. */
export async function pointOf(page: Page, side: 'port' | 'ruffle', cell: Cell) {
  const canvas = page.locator(`#${side} canvas`);
  await canvas.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const { x, y, width } = (await canvas.boundingBox())!;
  const [across, down] = centerOf(cell);
  return [x + (across * width) / 550, y + (down * width) / 550] as const;
}

export const step = (page: Page, frames: number) =>
  page.locator('#step').evaluate((button: HTMLElement, times) => {
    for (let frame = 0; frame < times; frame++) button.click();
  }, frames);

export async function runListing(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Move script' }).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await page.keyboard.press('ControlOrMeta+Enter');
}
