/** `import FOLDER DIR`. This process holds only a row for each movie: the pool's hold the movies. */
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { decoderFor } from '../../swf/read/code-pages';
import { inOrder } from '../../workshop/title/folder';
import { type Movies, moviesIn, sortMovies } from '../../workshop/title/movies';
import { RESULTS_FILE, type Row, csvOf, lineOf, tallyOf } from '../../workshop/workspace/results';
import { PICTURE_FILE, TITLES_FOLDER, workspaceFiles } from '../../workshop/workspace/scaffold';
import { type TitleNames, copiesAmong, namerAmong } from '../../workshop/workspace/titles';
import { diskFolder } from '../disk-folder';
import { InputError, fileFault, messageOf } from '../input-error';
import { originText } from '../origin';
import { progressBar } from '../progress';
import { vendoredRuntime } from '../runtime-copy';
import { Stopped, holdingSignals } from '../stopped';
import { print, tell } from '../terminal';
import { addFiles, checkIsEmpty } from '../write-folder';
import type { Survey } from './jobs';
import { type Sitter, takePictures } from './pictures';
import { LANES, Pool } from './pool';

const LINK = 'It is a link that leads out of the folder.';

export async function importFolder(
  source: string,
  target: string,
  encoding?: string,
): Promise<void> {
  const shared = new Map([
    ...workspaceFiles(path.basename(path.resolve(source))),
    ...vendoredRuntime(),
  ]);
  checkIsEmpty(target);
  if (encoding !== undefined) decoderFor(encoding);
  const { movies, links } = await moviesAt(source);
  await holdingSignals(async (stop) => {
    const made = makeTitlesFolder(target);
    const work = new FolderImport(source, target, stop, encoding);
    for (const movie of links) work.note({ movie, result: 'not carried over', why: [LINK] });
    try {
      await work.carryOver(movies).finally(() => work.pool.close());
      await work.addPictures();
      const rows = [...work.rows.values()].sort((a, b) => inOrder(a.movie, b.movie));
      for (const row of rows) print(lineOf(row));
      if (work.written.length === 0)
        throw new InputError(`no title of ${source} could be carried over`);
      await addFiles(target, shared.set(RESULTS_FILE, csvOf(rows)), stop);
      print(
        `Wrote ${target}: ${tallyOf(rows)}. The list is in ${RESULTS_FILE}. To play them, run there:`,
      );
      print('  npm install && npm start');
    } catch (error) {
      rmSync(made, { recursive: true, force: true });
      throw error;
    }
  });
}

async function moviesAt(source: string): Promise<Movies> {
  try {
    readdirSync(source);
  } catch (error) {
    throw new InputError(`cannot read ${source}: ${fileFault(error)}`);
  }
  const found = await moviesIn(diskFolder(source));
  if (found.movies.length + found.links.length === 0)
    throw new InputError(`found no .swf file in or below ${source}`);
  return found;
}

/** Gives the outermost folder that it had to make. */
function makeTitlesFolder(target: string): string {
  const folder = path.resolve(target, TITLES_FOLDER);
  try {
    return mkdirSync(folder, { recursive: true }) ?? folder;
  } catch (error) {
    throw new InputError(`cannot write ${target}: ${fileFault(error)}`);
  }
}

class FolderImport {
  readonly pool: Pool;
  readonly rows = new Map<string, Row>();
  readonly written: (Sitter & { readonly row: Row })[] = [];
  private namer?: (movie: string) => TitleNames;

  constructor(
    private readonly source: string,
    private readonly target: string,
    private readonly stop: AbortSignal,
    private readonly encoding?: string,
  ) {
    this.pool = new Pool(stop);
  }

  async carryOver(movies: readonly string[]): Promise<void> {
    const { surveys, parts } = await this.survey(movies);
    const copies = copiesAmong(surveys);
    for (const [movie, original] of copies)
      this.note({ movie, result: 'duplicate', why: [`the same as ${original}`] });
    const titles = [...surveys].filter(([movie]) => !copies.has(movie));
    const namesOf = (this.namer ??= namerAmong(titles.map(([movie]) => movie)));
    const bar = progressBar('Importing titles', titles.length);
    let done = 0;
    const writing = titles.map(async ([movie, survey]) => {
      await this.write(movie, survey, namesOf(movie));
      bar.update(++done);
    });
    await Promise.all(writing).finally(() => bar.end());

    // The parts of a title that failed may be of use by themselves.
    const orphans: string[] = [];
    for (const [movie, title] of parts) {
      if (this.rows.get(copies.get(title) ?? title)?.project === undefined) orphans.push(movie);
      else this.note({ movie, result: 'part', why: [`loaded by ${title}`] });
    }
    if (orphans.length > 0) await this.carryOver(orphans);
  }

  /** A site is still of use with no pictures. */
  async addPictures(): Promise<void> {
    if (this.written.length === 0) return;
    const bar = progressBar('Taking pictures', this.written.length);
    let done = 0;
    try {
      await takePictures(this.written, ({ row }, trouble) => {
        if (trouble !== undefined)
          this.note({ ...row, result: 'partly', why: [...row.why, `In play: ${trouble}`] });
        bar.update(++done);
      }).finally(() => bar.end());
    } catch (error) {
      if (error instanceof Stopped) throw error;
      tell(
        `Warning: ${this.written.length - done} of the titles were not played, and have no picture: ${messageOf(error)}`,
      );
      tell(`To add one, run in its folder: nine-stones run . --png ${PICTURE_FILE}`);
    }
    this.stop.throwIfAborted();
  }

  private async survey(
    movies: readonly string[],
  ): Promise<{ surveys: Map<string, Survey>; parts: ReadonlyMap<string, string> }> {
    const bar = progressBar('Reading movies', movies.length);
    const { titles, parts } = await sortMovies(
      movies,
      async (movie) => {
        const reply = await this.pool.run('survey', {
          file: this.fileOf(movie),
          encoding: this.encoding,
        });
        this.stop.throwIfAborted();
        return 'fault' in reply ? { ...reply, brought: [] } : reply.answer;
      },
      // Several wait for each lane, so that one slow movie leaves none idle.
      { atOnce: 4 * LANES, onProgress: (done) => bar.update(done) },
    ).finally(() => bar.end());
    const surveys = new Map<string, Survey>();
    for (const [movie, found] of titles) {
      if ('fault' in found) this.note({ movie, result: 'not carried over', why: [found.fault] });
      else surveys.set(movie, found);
    }
    return { surveys, parts };
  }

  private async write(
    movie: string,
    survey: Survey,
    { name, stem, section }: TitleNames,
  ): Promise<void> {
    const { encoding } = this;
    const file = this.fileOf(movie);
    const project = path.join(this.target, TITLES_FOLDER, stem);
    const origin = originText({ movie: file, encoding });
    const reply = await this.pool.run('write', {
      file,
      encoding,
      survey,
      name,
      section,
      project,
      origin,
    });
    this.stop.throwIfAborted();
    if ('fault' in reply) {
      rmSync(project, { recursive: true, force: true });
      return this.note({ movie, result: 'not carried over', why: [reply.fault] });
    }
    if ('diskFault' in reply.answer) throw new InputError(reply.answer.diskFault);
    const why = reply.answer.lacks;
    const row: Row = {
      movie,
      result: why.length > 0 ? 'partly' : 'whole',
      why,
      project: `${TITLES_FOLDER}/${stem}`,
    };
    this.note(row);
    this.written.push({ row, project, stage: survey.stage });
  }

  note(row: Row): void {
    this.rows.set(row.movie, row);
  }

  private fileOf(movie: string): string {
    return path.resolve(this.source, movie);
  }
}
