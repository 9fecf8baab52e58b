import path from 'node:path';
import { PNG } from 'pngjs';
import { messageOf } from '../../src/cli/input-error';
import { readSwf } from '../../src/swf/read';
import { usesFlash8Graphics } from '../../src/swf/read/graphics';
import type { Choice } from './choice';
import { moviesIn } from './movies';
import type { Players } from './players';
import { projectOfArt, projectOf } from './project';
import { type Row, percent, writeSheets } from './sheet';
import { stripped, unpacked } from './strip';
import { compareTiles } from './tiles';

export interface PictureOptions extends Choice {
  readonly scripts?: boolean;
  readonly graphics?: boolean;
  readonly cache: string;
  readonly out: string;
}

/** Which frames are drawn, the share of tiles that a movie needs, and the share of movies. */
const STRIPPED = { frames: [1, 12, 36], tiles: 0.95, movies: 0.9 };
const SCRIPTED = { frames: [48], tiles: 0.9, movies: 0.8 };
const GRAPHICS = { frames: [12, 48, 96], tiles: 0.98, movies: 0.85 };

/** Gives whether enough movies look as they do in Ruffle. */
export async function checkPictures(players: Players, folder: string, given: PictureOptions) {
  const options = { ...given, scripts: given.scripts || given.graphics };
  const rule = options.graphics ? GRAPHICS : options.scripts ? SCRIPTED : STRIPPED;
  const rows: Row[] = [];
  const skipped: string[] = [];
  for (const [name, file] of moviesIn(
    folder,
    options,
    options.graphics ? usesFlash8Graphics : undefined,
  )) {
    const swf = options.scripts ? file : stripped(unpacked(file)!);
    const ruffle = await players
      .picturesInRuffle(swf, rule.frames, options.cache)
      .catch((error) => {
        skipped.push(`${name}: in Ruffle, ${messageOf(error).split('\n')[0]}`);
      });
    if (!ruffle) continue;
    const row = await worstFrame(players, swf, ruffle, rule.frames, options).catch((error) => {
      return { share: 0, differing: [], note: messageOf(error), ruffle: ruffle[0] };
    });
    rows.push({ name, ...row });
    console.log(
      `${row.share >= rule.tiles ? 'ok  ' : 'FAIL'} ${percent(row.share)} ${name} ${row.note}`,
    );
  }
  await writeSheets(rows, options.out, players.page);
  for (const line of skipped) console.log(`skip ${line}`);
  const passed = rows.filter(({ share }) => share >= rule.tiles).length;
  console.log(
    `${passed} of ${rows.length} movies (${percent(passed / rows.length)}) agree in ${percent(rule.tiles)} of their tiles.`,
  );
  console.log(
    `The contact sheet is ${path.join(options.out, 'index.html')}, and its top is sheet-1.png.`,
  );
  return passed >= rule.movies * rows.length && passed > 0;
}

async function worstFrame(
  players: Players,
  swf: Buffer,
  ruffle: string[],
  frames: number[],
  { scripts }: PictureOptions,
): Promise<Omit<Row, 'name'>> {
  const movie = readSwf(swf);
  const files = scripts ? await projectOf(swf) : projectOfArt(movie);
  const { pictures, death, fault } = await players.playPort(files, {
    frames: frames.at(-1)!,
    pictured: frames,
  });
  if (death) throw new Error(death);
  const background = [...Buffer.from(movie.stage.background.slice(1), 'hex')];
  const rows = pictures.map((ours, index) => {
    const [a, b] = [ours, ruffle[index]].map((png) => PNG.sync.read(Buffer.from(png, 'base64')));
    const note = `frame ${frames[index]}${fault ? `; ${fault}` : ''}`;
    const size = { width: b.width, height: b.height };
    return { ...compareTiles(a, b, background), note, size, ours, ruffle: ruffle[index] };
  });
  return rows.reduce((worst, row) => (row.share < worst.share ? row : worst));
}
