// Other people's games, imported and built, beside Ruffle. Each result is saved as it comes.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { readSwf } from '../../../src/swf/read';
import { chosen } from '../../outside/choice';
import { COMMAND } from '../../support/cli';
import { LIBRARY, PEERS, RESULTS } from '../folders';
import type { Findings } from '../tables';
import { secondsFromEditToPage } from './editing';
import { measureLoading } from './loading';
import { PARTS, measurePlay } from './playing';
import { buildProject, filesIn, folderOf, installTools, swfOf } from './project';
import type { Play } from './record';
import { reportOn } from './report';
import { serve } from './server';

export interface GameOptions {
  readonly folder: string;
  readonly sample: number;
  readonly named?: string[];
  readonly minutes: number;
}

export type Measured = Awaited<ReturnType<typeof measure>>;

const LONGEST_STEP_MS = 20 * 60_000;

/** The first of a draw by hash, less ActionScript 3 and what is no SWF. */
function* drawn({ folder, sample, named }: GameOptions) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const names = new Set<string>();
  for (const file of chosen(files.filter((name) => /\.swf$/i.test(name)).sort(), { only: named })) {
    if (names.size === sample) return;
    const name = path.basename(file, path.extname(file)).replace(/[^\w-]/g, '_');
    const swf = readFileSync(path.join(folder, file));
    if (names.has(name) || !isActionScript2(swf)) continue;
    names.add(name);
    yield { name, swf };
  }
}

function isActionScript2(swf: Uint8Array): boolean {
  try {
    return !readSwf(swf).classes;
  } catch {
    return false;
  }
}

/** Results hold for one build, one browser and one length of play. */
function folderOfResults(browser: Browser, minutes: number): string {
  const hash = createHash('sha1').update(`${browser.version()} ${minutes}`);
  for (const file of [COMMAND, ...filesIn(LIBRARY)]) hash.update(readFileSync(file));
  return path.join(RESULTS, hash.digest('hex').slice(0, 8));
}

async function measure(browser: Browser, { name, swf }, results: string, minutes: number) {
  const saved = (what: string) => path.join(results, `${name}.${what}`);
  let seconds = 0;
  async function step<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
    const file = saved(`${what}.json`);
    if (!existsSync(file)) {
      console.error(`  ${name}: ${what}`);
      const start = performance.now();
      const result = await work();
      writeFileSync(file, JSON.stringify({ result, seconds: (performance.now() - start) / 1000 }));
    }
    const kept = JSON.parse(readFileSync(file, 'utf8'));
    seconds += kept.seconds;
    return kept.result;
  }

  const built = await step('build', () => buildProject(name, swf));
  const play = await step('record', async (): Promise<Play> => {
    const length = (60 * minutes * (PARTS + 1)) / PARTS;
    const command = [`${__dirname}/record.js`, folderOf(name), String(length), saved('play')];
    await promisify(execFile)(process.execPath, command, { timeout: LONGEST_STEP_MS });
    return JSON.parse(readFileSync(saved('play'), 'utf8'));
  });
  async function inPage<Result>(work: (page: Page) => Promise<Result>) {
    const page = await browser.newPage({
      viewport: { width: Math.round(play.width), height: Math.round(play.height) },
    });
    const watchdog = setTimeout(() => void page.close(), LONGEST_STEP_MS);
    return work(page).finally(() => (clearTimeout(watchdog), page.close()));
  }
  const server = await serve();
  async function visit(side: string, address: string, files: string[]) {
    const url = server.url + address;
    const loading = await step(
      `${side}-loading`,
      () => (server.warm(files), inPage((page) => measureLoading(page, url))),
    );
    const playing = await step(`${side}-playing`, () =>
      inPage((page) => measurePlay(page, url, play, saved(`${side}.png`))),
    );
    return { ...loading, ...playing, picture: saved(`${side}.png`) };
  }
  try {
    const ours = await visit(
      'ours',
      `projects/${name}/dist/index.html`,
      filesIn(`${folderOf(name)}/dist`),
    );
    const ruffle = await visit('ruffle', `ruffle.html?movie=projects/${name}.swf`, [
      swfOf(name),
      ...filesIn(`${PEERS}/ruffle`),
    ]);
    const editSeconds = await step('edit', () => secondsFromEditToPage(browser, name));
    return { name, ...built, editSeconds, ours, ruffle, seconds };
  } finally {
    server.close();
  }
}

export async function benchGames(browser: Browser, options: GameOptions): Promise<Findings> {
  const results = folderOfResults(browser, options.minutes);
  mkdirSync(results, { recursive: true });
  console.error(`  saving to ${results}`);
  await installTools();
  const [measured, failures] = [[], []];
  for (const game of drawn(options)) {
    try {
      measured.push(await measure(browser, game, results, options.minutes));
    } catch (error) {
      console.error(error);
      failures.push([game.name, String(error).split('\n')[0]]);
    }
  }
  if (measured.length === 0) throw new Error(`No game in ${options.folder} could be measured`);
  const { tables, targets } = reportOn(measured, options.minutes);
  if (failures.length > 0) process.exitCode = 1;
  return {
    targets,
    tables: failures.length > 0 ? [...tables, [['not measured', 'why'], ...failures]] : tables,
  };
}
