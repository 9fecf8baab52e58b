/** From the bytes of a SWF to the files of a TypeScript project. It needs neither Node nor a DOM. */
import { type LibrarySymbol, libraryOf } from '../../runtime/symbols/symbol';
import { type SwfMovie, readSwf } from '../../swf/read';
import { writePad } from '../pad';
import { writeWords } from '../words/gather';
import { type MissingFile, withFileFindings } from './file-report';
import { takeLoadedFiles, writeMovieList } from './loaded-files';
import { writeParts } from './parts';
import { REPORT_FILE, type Report, reportOn, wholeReport } from './report';
import { writeScaffold } from './scaffold';
import type { ScriptListing } from './script-files';
import type { Files } from './symbol-files';

export { type Finding, REPORT_FILE, type Report, summaryOf } from './report';
export { ORIGIN_FILE, RUNTIME_FOLDER } from './layout';
export type { MissingFile };
export type { ScriptListing } from './script-files';

export interface ImportOptions {
  /** The movie's title, such as its file's name without `.swf`. */
  readonly name?: string;
  /** The code page of a file older than SWF 6. */
  readonly encoding?: string;
  /** What the movie loads, by its path from the movie's folder, with forward slashes. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
  /** What it names, and `files` lacks. */
  readonly missing?: readonly MissingFile[];
  /** The movie, if it has been read already, with no files. The import changes it. */
  readonly alone?: SwfMovie;
  /** Told how many of the scripts have been translated, which is most of the work. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Project extends Pick<SwfMovie, 'notes' | 'isCutShort'> {
  /** By path. All but the runtime, which belongs in `RUNTIME_FOLDER`. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly report: Report;
  /** By the name that a keyframe or an instance gives. */
  readonly scripts: ReadonlyMap<string, ScriptListing>;
}

/** The same bytes always give the same files. Throws a SwfError if they are no movie. */
export function importMovie(bytes: Uint8Array, options: ImportOptions = {}): Promise<Project> {
  return new Promise((resolve) => resolve(projectOf(bytes, options)));
}

/** ActionScript 2 gives each class an empty symbol, only so that it has an init action. */
function withoutClassHolders(movie: SwfMovie): SwfMovie {
  const placed = new Set<object>(libraryOf({ ...movie.stage, exports: [] }));
  const isHolder = (symbol: LibrarySymbol): boolean =>
    symbol.kind === 'clip' &&
    symbol.name.startsWith('__Packages.') &&
    symbol.layers.length === 0 &&
    !placed.has(symbol);
  const exports = movie.stage.exports?.filter((symbol) => !isHolder(symbol));
  const used = new Set<object>(libraryOf({ ...movie.stage, exports }));
  const library = movie.library.filter(
    (entry) => entry.type !== 'symbol' || !isHolder(entry.asset) || used.has(entry.asset),
  );
  // In place, since its notes still grow as its scripts are read.
  return Object.assign(movie, {
    stage: { ...movie.stage, exports: exports?.length ? exports : undefined },
    library,
  });
}

function projectOf(bytes: Uint8Array, options: ImportOptions): Project {
  const {
    name = 'movie',
    encoding,
    files: brought = new Map<string, Uint8Array>(),
    onProgress,
  } = options;
  const read = (swf: Uint8Array): SwfMovie =>
    withoutClassHolders(readSwf(swf, { encoding, files: brought }));
  const files: Files = new Map();
  const movie =
    options.alone && brought.size === 0 ? withoutClassHolders(options.alone) : read(bytes);
  const { parts, unreadable } = takeLoadedFiles(brought, read, files);
  const [main, ...loaded] = writeParts([{ folder: '', movie }, ...parts], files, {
    title: name,
    codePage: encoding,
    hasData: brought.size > parts.length + unreadable.length,
    onProgress,
  });
  if (parts.length > 0) writeMovieList(parts, files);
  const loads =
    brought.size > 0 || main.scripts.gaps.some(({ gap }) => gap === 'loading' || gap === 'data');
  writeWords([main, ...loaded], files);
  writePad([main, ...loaded], files);
  writeScaffold(name, movie.stage, files, loads);
  const report = withFileFindings(reportOn(main, loaded, unreadable), options);
  files.set(REPORT_FILE, wholeReport(name, report));
  const { notes, isCutShort } = movie;
  return { files, report, notes, isCutShort, scripts: main.scripts.listings };
}
