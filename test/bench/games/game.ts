// The steps in measuring one game. Each result is saved as it comes, and is not measured twice.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { PEERS } from '../folders';
import { secondsFromEditToPage } from './editing';
import { measureLoading } from './loading';
import { SHARP_FRAMES, measurePlay } from './playing';
import { buildProject, filesIn, folderOf, importProject, swfOf } from './project';
import type { Play } from './record';
import { serve } from './server';
import type { Turns } from './turns';

export const SIDES = ['ours', 'ruffle'] as const;
export type Side = (typeof SIDES)[number];
export type Measured = Awaited<ReturnType<Game['measured']>>;

const LONGEST_STEP_MS = 20 * 60_000;

export class Game {
  constructor(
    readonly name: string,
    private readonly swf: Uint8Array,
    private readonly results: string,
    private readonly minutes: number,
  ) {}

  imported() {
    return this.step('import', () => importProject(this.name, this.swf));
  }

  async play(): Promise<Play> {
    await this.step('record', async () => {
      const lengths = [60 * this.minutes, SHARP_FRAMES].map(String);
      const command = [
        `${__dirname}/record.js`,
        folderOf(this.name),
        ...lengths,
        this.saved('play'),
      ];
      await promisify(execFile)(process.execPath, command, { timeout: LONGEST_STEP_MS });
    });
    return JSON.parse(readFileSync(this.saved('play'), 'utf8'));
  }

  built() {
    return this.step('build', () => buildProject(this.name));
  }

  edited(browser: Browser) {
    return this.step('edit', () => secondsFromEditToPage(browser, this.name));
  }

  loaded(side: Side, browser: Browser) {
    return this.step(`${side}-loading`, () => this.visit(side, browser, measureLoading));
  }

  played(side: Side, browser: Browser, turns: Turns) {
    return this.step(`${side}-playing`, async () => {
      const [play, picture] = [await this.play(), this.saved(`${side}.png`)];
      const work = (page: Page, url: string) => measurePlay(page, url, play, picture, turns);
      return { ...(await this.visit(side, browser, work)), picture };
    });
  }

  async measured(browser: Browser, turns: Turns) {
    const of = async (side: Side) => ({
      ...(await this.loaded(side, browser)),
      ...(await this.played(side, browser, turns)),
    });
    return {
      ...{ name: this.name, ...(await this.imported()), ...(await this.built()) },
      editSeconds: await this.edited(browser),
      ours: await of('ours'),
      ruffle: await of('ruffle'),
    };
  }

  private saved(what: string): string {
    return path.join(this.results, `${this.name}.${what}`);
  }

  private async step<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
    const file = this.saved(`${what}.json`);
    if (!existsSync(file)) {
      const result = await work();
      console.error(`  ${Math.round(process.uptime())} s, ${this.name}: ${what}`);
      writeFileSync(file, JSON.stringify({ result }));
    }
    return JSON.parse(readFileSync(file, 'utf8')).result;
  }

  private async visit<Result>(
    side: Side,
    browser: Browser,
    work: (page: Page, url: string) => Promise<Result>,
  ): Promise<Result> {
    const { name } = this;
    const { width, height } = await this.play();
    const [address, files] =
      side === 'ours'
        ? [`projects/${name}/dist/index.html`, filesIn(`${folderOf(name)}/dist`)]
        : [`ruffle.html?movie=projects/${name}.swf`, [swfOf(name), ...filesIn(`${PEERS}/ruffle`)]];
    const server = await serve();
    server.warm(files);
    const page = await browser.newPage({
      viewport: { width: Math.round(width), height: Math.round(height) },
    });
    const watchdog = setTimeout(() => void page.close(), LONGEST_STEP_MS);
    try {
      return await work(page, server.url + address);
    } finally {
      clearTimeout(watchdog);
      await page.close();
      server.close();
    }
  }
}
