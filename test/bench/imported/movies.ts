// Whole movies, imported and built, beside Ruffle.
import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { beetleSwf } from '../../../src/game/compare/beetle-swf';
import { firefliesSwf } from '../../../src/game/fireflies-swf';
import { readSwf } from '../../../src/swf/read';
import { chosen } from '../../outside/choice';
import { loaded } from '../../workshop/project/imported';
import { type Findings, atLeast, atMost, figure, median, sum } from '../tables';
import { gesturesFor } from './gestures';
import { type Players, RENDERERS, type Side } from './players';
import { buildProject, filesOf, importProject, pageKilobytes } from './project';
import { runtimeKilobytes } from './runtime-size';

const WARMING_FRAMES = 30;
const FRAMES = 90;
/** Ruffle's first frame takes five seconds, so only the first few outside movies have one measured. */
const OUTSIDE_FIRST_FRAMES = 5;

type Source = { name: string; swf: Uint8Array };

/** The first of a draw, leaving out ActionScript 3, whose scripts only Ruffle would run. */
function drawnFrom(folder: string, sample: number): Source[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const sources = new Map<string, Source>();
  for (const file of chosen(files.filter((name) => /\.swf$/i.test(name)).sort(), {})) {
    if (sources.size === sample) break;
    const swf = readFileSync(path.join(folder, file));
    const name = path.basename(file, path.extname(file)).replace(/[^\w-]/g, '_');
    const isAs3 = !!readSwf(swf).classes;
    if (!isAs3) sources.set(name, { name, swf });
  }
  if (sources.size === 0) throw new Error(`${folder} holds no ActionScript 1 or 2 movie`);
  return [...sources.values()];
}

/** Nothing else is measured meanwhile, so every core builds. */
async function prepare(sources: Source[]) {
  const waiting = [...sources];
  const imports = new Map<string, number>();
  async function work() {
    for (let next; (next = waiting.shift());) {
      imports.set(next.name, (await importProject(next.name, next.swf)).seconds);
      await buildProject(next.name);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return sources.map(({ name, swf }) => {
    const stage = loaded(filesOf(name)).movie;
    const gestures = gesturesFor(stage, WARMING_FRAMES + FRAMES);
    const sizes = {
      swf: swf.length / 1000,
      page: pageKilobytes(name),
    };
    const { width, height, frameRate } = stage;
    return {
      name,
      stage: { width, height, frameRate },
      gestures,
      sizes,
      seconds: imports.get(name),
    };
  });
}

async function frameCost(players: Players, movie, side: Side, frames = FRAMES) {
  const { page, play } = await players.driven(movie, side);
  await play(movie.gestures.slice(0, WARMING_FRAMES));
  const cost = await play(movie.gestures.slice(WARMING_FRAMES, WARMING_FRAMES + frames));
  const stale: number = side === 'ours' ? await page.evaluate(() => window['stalePixels']()) : 0;
  await page.close();
  return { ...cost, stale };
}

export async function benchMovies(
  players: Players,
  folder: string | undefined,
  sample: number,
): Promise<Findings> {
  const own = [
    { name: 'beetle', swf: beetleSwf({ swf: 6 }) },
    { name: 'fireflies', swf: firefliesSwf() },
  ];
  const movies = await prepare([...own, ...(folder ? drawnFrom(folder, sample) : [])]);
  const [beetle, fireflies] = movies;

  const trials = [];
  for (const side of RENDERERS)
    trials.push((await frameCost(players, fireflies, side, FRAMES / 3)).ms);
  const renderer = RENDERERS[trials.indexOf(Math.min(...trials))];
  const inTurn = async <Result>(measure: (side: Side) => Promise<Result>) => [
    await measure('ours'),
    await measure(renderer),
  ];

  const rows = [];
  for (const [index, movie] of movies.entries()) {
    console.error(`  ${movie.name}`);
    const [ours, ruffle] = await inTurn((side) => frameCost(players, movie, side));
    const hasFirst = index < own.length + OUTSIDE_FIRST_FRAMES;
    const first = hasFirst ? await inTurn((side) => players.firstFrameMs(movie, side)) : [];
    rows.push({ ...movie, ours, ruffle, first, share: ours.ms / ruffle.ms });
  }
  const atRest = await inTurn((side) => players.framesAtRest(beetle, side));

  const table = [
    [
      ...['imported movie', 'SWF (kB)', 'import (s)', 'page (kB)'],
      ...[
        'first frame (ms)',
        "Ruffle's",
        `frames asked for`,
        'CPU a frame (ms)',
        "Ruffle's",
        'ours ÷ Ruffle',
      ],
    ],
    ...rows.map(({ name, sizes, seconds, first, ours, ruffle, share }) => [
      name,
      ...[sizes.swf, seconds, sizes.page].map(figure),
      ...[0, 1].map((side) => (first[side] ? figure(first[side]) : '')),
      ...[ours.asked, ours.ms, ruffle.ms, share].map(figure),
    ]),
  ];
  const renderers = [
    ["Ruffle's renderer", ...RENDERERS],
    ['CPU for a frame of fireflies (ms)', ...trials.map(figure)],
  ];
  const judged = folder ? rows.slice(own.length) : rows;
  const runtime = await runtimeKilobytes(judged.map(({ name }) => name));
  const runtimes = [
    ['runtime', 'least', 'median', 'most'],
    ['gzipped (kB)', ...runtime.map(figure)],
  ];
  const shares = judged.map(({ share }) => share);
  const busy = judged.filter(({ ours }) => ours.asked > 0.9 * FRAMES).map(({ share }) => share);
  const firsts = judged.flatMap(({ first: [ours, ruffle] }) => (ours ? ruffle / ours : []));
  const targets = [
    atMost(`runtime (kB), median of ${judged.length}`, runtime[1], 110),
    atLeast(
      `first frame at 10 Mbit/s, Ruffle ÷ ours, median of ${firsts.length}`,
      median(firsts),
      10,
    ),
    atMost(`CPU for a frame, ours ÷ Ruffle, median of ${judged.length}`, median(shares), 0.5),
    ...(busy.length > 0
      ? [atMost(`… of the ${busy.length} that hardly rest`, median(busy), 0.5)]
      : []),
    atMost('… of the worst', Math.max(...shares), 1.5),
    atMost('pixels left stale by painting in patches', sum(rows.map(({ ours }) => ours.stale)), 0),
    atMost(`frames asked for in a second at rest (Ruffle: ${atRest[1]})`, atRest[0], 0),
  ];
  return { tables: [table, runtimes, renderers], targets };
}
