import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { type Findings, atMost, figure, median, sum } from '../tables';
import type { Measured } from './game';

type Side = Measured['ours'];

/** Of 255. */
const SAME_COLOR = 48;

const memoryOf = ({ megabytes }: Side) => megabytes.at(-1);
/** Over the last two fifths of the play, in percent. */
const growthOf = ({ megabytes }: Side) => 100 * (megabytes.at(-1) / megabytes.at(-3) - 1);

/** The share of pixels on which the players agree at the end. A low one means that their plays have parted. */
function likenessOf({ ours, ruffle }: Measured): number {
  const [a, b] = [ours, ruffle].map(({ picture }) => PNG.sync.read(readFileSync(picture)).data);
  let alike = 0;
  for (let at = 0; at < a.length; at += 4)
    alike += Number(
      [0, 1, 2].every((channel) => Math.abs(a[at + channel] - b[at + channel]) <= SAME_COLOR),
    );
  return (400 * alike) / a.length;
}

export function reportOn(games: Measured[], minutes: number): Findings {
  const usual = (of: (game: Measured) => number) => median(games.map(of));
  const shares = (of: (side: Side) => number) =>
    games.map(({ ours, ruffle }) => of(ours) / of(ruffle));
  const share = (of: (side: Side) => number) => median(shares(of));
  const ofBoth: Record<string, (side: Side) => number> = {
    'bytes before the first frame (kB)': ({ firstBytes }) => firstBytes / 1000,
    'first frame at 10 Mbit/s (ms)': ({ firstMs }) => firstMs,
    'whole game loaded (ms)': ({ wholeMs }) => wholeMs,
    'CPU for a frame (ms)': ({ cpuMs }) => cpuMs,
    'CPU for a frame at a pixel ratio of 2 (ms)': ({ sharp }) => sharp.cpuMs,
    'slowest frame in a hundred (ms)': ({ slowMs }) => slowMs,
    [`memory after ${minutes} minutes (MB)`]: memoryOf,
  };
  const siteShare = (game: Measured) => (game.siteBytes - game.runtimeBytes) / game.swfBytes;
  const both = (game: Measured, of: (side: Side) => number) =>
    `${figure(of(game.ours))} / ${figure(of(game.ruffle))}`;

  const summary = [
    [`median of ${games.length} games`, 'ours', 'Ruffle', 'ours ÷ Ruffle'],
    ...Object.entries(ofBoth).map(([name, of]) => [
      name,
      ...[usual(({ ours }) => of(ours)), usual(({ ruffle }) => of(ruffle)), share(of)].map(figure),
    ]),
    [
      '… its growth over the last two fifths (%)',
      ...['ours', 'ruffle'].map((side) => figure(usual((game) => growthOf(game[side])))),
    ],
    ['the site less the runtime ÷ the SWF', figure(usual(siteShare))],
    ['`npm run build` (s)', figure(usual(({ buildSeconds }) => buildSeconds))],
    ['from a saved edit to the running page (s)', figure(usual(({ editSeconds }) => editSeconds))],
  ];
  const inPlay = [
    ['ours / Ruffle', ...Object.keys(ofBoth), 'growth (%)', 'alike at the end (%)'],
    ...games.map((game) => [
      game.name,
      ...[...Object.values(ofBoth), growthOf].map((of) => both(game, of)),
      figure(likenessOf(game)),
    ]),
  ];
  const projects = [
    ['project', 'SWF (kB)', 'site (kB)', 'of which runtime', 'build (s)', 'edit (s)'],
    ...games.map((game) => [
      game.name,
      ...[game.swfBytes, game.siteBytes, game.runtimeBytes].map((bytes) => figure(bytes / 1000)),
      ...[game.buildSeconds, game.editSeconds].map(figure),
    ]),
  ];
  const targets = [
    atMost(
      'bytes before the first frame (kB)',
      usual(({ ours }) => ours.firstBytes / 1000),
      200,
    ),
    atMost(
      'first frame, ours ÷ Ruffle',
      share(({ firstMs }) => firstMs),
      0.1,
    ),
    atMost('the site less the runtime ÷ the SWF', usual(siteShare), 1),
    atMost(
      'CPU for a frame, ours ÷ Ruffle',
      share(({ cpuMs }) => cpuMs),
      0.333,
    ),
    atMost(
      '… at a pixel ratio of 2',
      share(({ sharp }) => sharp.cpuMs),
      0.333,
    ),
    atMost('… of the worst game', Math.max(...shares(({ cpuMs }) => cpuMs)), 1),
    atMost(
      'slowest frame in a hundred, ours ÷ Ruffle',
      share(({ slowMs }) => slowMs),
      1,
    ),
    atMost('memory, ours ÷ Ruffle', share(memoryOf), 0.5),
    atMost(
      '… its growth over the last two fifths (%)',
      usual(({ ours }) => growthOf(ours)),
      5,
    ),
    atMost('pixels left stale, in all', sum(games.map(({ ours }) => ours.stalePixels)), 0),
    atMost(
      '`npm run build` (s)',
      usual(({ buildSeconds }) => buildSeconds),
      15,
    ),
    atMost(
      'from a saved edit to the running page (s)',
      usual(({ editSeconds }) => editSeconds),
      2,
    ),
  ];
  return { tables: [summary, inPlay, projects], targets };
}
