/** From the bytes of a SWF to the files of a TypeScript project. It needs neither Node nor a DOM. */
import { type SwfMovie, readSwf } from '../../swf/read';
import { homesOf } from './names';
import { REPORT_FILE, type Report, reportOn, wholeReport } from './report';
import { writeScaffold } from './scaffold';
import { type ScriptListing, writeScripts } from './script-files';
import { writeStage } from './stage-files';
import { type Files, writeAssets } from './symbol-files';

export { type Finding, REPORT_FILE, type Report, summaryOf } from './report';
export { ORIGIN_FILE, RUNTIME_FOLDER } from './scaffold';
export type { ScriptListing } from './script-files';

export interface ImportOptions {
  /** The movie's title, such as its file's name without `.swf`. */
  readonly name?: string;
  /** The code page of a file older than SWF 6. */
  readonly encoding?: string;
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

function projectOf(bytes: Uint8Array, options: ImportOptions): Project {
  const { name = 'movie', encoding, onProgress } = options;
  const movie = readSwf(bytes, { encoding });
  const homes = homesOf(movie);
  const files: Files = new Map();
  writeAssets(homes, files);
  const scripts = writeScripts(movie, homes, files, onProgress);
  writeStage(name, movie, homes, scripts, files);
  writeScaffold(name, movie.stage, files);
  const report = reportOn(movie, scripts);
  files.set(REPORT_FILE, wholeReport(name, report));
  const { notes, isCutShort } = movie;
  return { files, report, notes, isCutShort, scripts: scripts.listings };
}
