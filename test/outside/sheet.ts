import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { TILE, type TileScore } from './tiles';

/** One movie at its worst frame. The pictures are PNG files in base64. */
export interface Row extends TileScore {
  readonly name: string;
  readonly note: string;
  readonly ours?: string;
  readonly ruffle?: string;
  readonly size?: { width: number; height: number };
}

const [ROWS_A_SHEET, MAX_SHEETS] = [10, 8];
const STYLE = `body { margin: 0; width: 1800px; font: 15px sans-serif; background: #ccc }
  section { display: grid; grid-template-columns: 1fr 1fr; gap: 6px 18px }
  p { margin: 2px; width: 880px; overflow: hidden; white-space: nowrap }
  img, svg { width: 292px; height: 220px; object-fit: contain }`;

export const percent = (share: number) => `${(Math.floor(share * 1000) / 10).toFixed(1)}%`;

const escaped = (text: string) => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Writes index.html, the worst movie first, with each picture as a file, and its top as sheet-N.png. */
export async function writeSheets(rows: readonly Row[], folder: string, page: Page) {
  mkdirSync(path.join(folder, 'pictures'), { recursive: true });
  const figures = rows
    .toSorted((a, b) => a.share - b.share)
    .map(({ name, note, share, differing, size, ...pictures }) => {
      const [ruffle, ours] = (['ruffle', 'ours'] as const).map((side) => {
        const file = `pictures/${name.replace(/\W+/g, '-')}-${side}.png`;
        writeFileSync(path.join(folder, file), pictures[side] ?? '', 'base64');
        return file;
      });
      const marks = differing.map(([x, y]) => `M${x} ${y}h${TILE}v${TILE}h-${TILE}z`).join('');
      return `<div><p><b>${percent(share)}</b> ${escaped(`${name} ${note}`)}</p>
        <img src="${ruffle}" alt="Ruffle"> <img src="${ours}" alt="ours">
        <svg viewBox="0 0 ${size?.width ?? 1} ${size?.height ?? 1}">
        <image href="${ruffle}" opacity=".3"/><path d="${marks}" fill="#e00"/></svg></div>`;
    });
  let sections = '';
  while (figures.length > 0)
    sections += `<section>${figures.splice(0, ROWS_A_SHEET).join('')}</section>`;
  const index = path.join(folder, 'index.html');
  const title = 'Ruffle, ours, and the tiles that differ';
  writeFileSync(
    index,
    `<!doctype html><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style>${sections}`,
  );

  await page.goto(pathToFileURL(index).href, { timeout: 0 });
  const sheets = await page.locator('section').all();
  for (let number = 1; number <= MAX_SHEETS; number++) {
    const file = path.join(folder, `sheet-${number}.png`);
    rmSync(file, { force: true });
    await sheets[number - 1]?.screenshot({ path: file, timeout: 0 });
  }
}
