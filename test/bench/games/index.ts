// Other people's games, imported and built, beside Ruffle.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { chosen } from '../../outside/choice';
import { isActionScript3 } from '../../outside/movies';
import { COMMAND } from '../../support/cli';
import { offlineBrowser } from '../browser';
import { LIBRARY, RESULTS } from '../folders';
import type { Findings } from '../tables';
import { Game, type Measured, SIDES } from './game';
import { filesIn, installTools } from './project';
import { reportOn } from './report';
import { Turns, inLanes } from './turns';

export interface GameOptions {
  readonly folder: string;
  readonly sample: number;
  readonly named?: string[];
  readonly minutes: number;
  readonly as3?: boolean;
}

const MOST_LANES = 4;

/** The first of a draw by hash, of those in the one language. */
function* drawn({ folder, sample, named, as3 = false }: GameOptions) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const names = new Set<string>();
  for (const file of chosen(files.filter((name) => /\.swf$/i.test(name)).sort(), { only: named })) {
    if (names.size === sample) return;
    const name = path.basename(file, path.extname(file)).replace(/[^\w-]/g, '_');
    const swf = readFileSync(path.join(folder, file));
    if (names.has(name) || isActionScript3(swf) !== as3) continue;
    names.add(name);
    yield { name, swf };
  }
}

/** Results hold for one build, one browser and one length of play. */
function folderOfResults(browser: Browser, minutes: number): string {
  const hash = createHash('sha1').update(`${browser.version()} ${minutes}`);
  for (const file of [COMMAND, ...filesIn(LIBRARY)]) hash.update(readFileSync(file));
  return path.join(RESULTS, hash.digest('hex').slice(0, 8));
}

export async function benchGames(browser: Browser, options: GameOptions): Promise<Findings> {
  const results = folderOfResults(browser, options.minutes);
  mkdirSync(results, { recursive: true });
  console.error(`  saving to ${results}`);
  await installTools();
  const games = [...drawn(options)].map(
    ({ name, swf }) => new Game(name, swf, results, options.minutes),
  );
  const failures = new Map<string, string>();
  async function attempt({ name }: Game, work: () => Promise<unknown>) {
    if (failures.has(name)) return;
    await work().catch((error) => {
      console.error(error);
      failures.set(name, String(error).split('\n')[0]);
    });
  }

  // A browser to a lane, since processor time is counted for a whole browser.
  const lanes = await Promise.all(
    Array.from({ length: Math.min(MOST_LANES, availableParallelism()) }, offlineBrowser),
  );
  await inLanes(games, lanes, (game) =>
    attempt(game, () => game.imported().then(() => game.play())),
  );
  for (const game of games) {
    await attempt(game, async () => {
      await game.built();
      for (const side of SIDES) await game.loaded(side, browser);
      await game.edited(browser);
    });
  }
  const turns = new Turns();
  const visits = games.flatMap((game) => SIDES.map((side) => ({ game, side })));
  await inLanes(visits, lanes, ({ game, side }, lane) =>
    attempt(game, () => game.played(side, lane, turns)),
  );
  await Promise.all(lanes.map((lane) => lane.close()));

  const measured: Measured[] = [];
  for (const game of games)
    await attempt(game, async () => measured.push(await game.measured(browser, turns)));
  if (measured.length === 0) throw new Error(`No game in ${options.folder} could be measured`);
  const { tables, targets } = reportOn(measured, options.minutes);
  if (failures.size > 0) process.exitCode = 1;
  return {
    targets,
    tables: failures.size > 0 ? [...tables, [['not measured', 'why'], ...failures]] : tables,
  };
}
