import path from 'node:path';
import { type Finding, type Project, type Report, importMovie } from '../workshop/project';
import { LIMITS, SwfError, readSwf } from '../swf/read';
import { movieIn, titleOf } from '../swf/read/containers';
import { SwfFile } from '../swf/read/file';
import { findTitleFiles } from '../workshop/title';
import { type Folder, folderOfFiles } from '../workshop/title/folder';
import { diskFolder } from './disk-folder';
import { InputError } from './input-error';
import { type Progress, progressBar } from './progress';
import { MEGABYTE, nameOfInput, readBytes } from './read-file';
import { tell } from './terminal';

/** Work that is over sooner than this shows no progress. */
const QUIET_MS = 1000;

/** Imports a SWF file, or standard input for `-`, in memory. */
export async function importFile(file: string, encoding?: string): Promise<Project> {
  return importBytes(await readMovie(file), file, encoding);
}

/** The SWF in a file, out of any container. */
export async function readMovie(file: string): Promise<Uint8Array> {
  const bytes = await readBytes(file, Math.ceil(LIMITS.bytes.most / MEGABYTE));
  return reading(file, () => movieIn(bytes));
}

/** Refuses in the reader's words what Ruffle would refuse in none. */
export function openMovie(bytes: Uint8Array, file: string, encoding?: string): SwfFile {
  return reading(file, () => new SwfFile(bytes, encoding));
}

export function titleOfInput(file: string): string {
  return file === '-' ? 'movie' : titleOf(path.basename(file));
}

function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SwfError)) throw error;
    throw new InputError(`cannot read ${nameOfInput(file)}: ${error.message}`);
  }
}

/** Says on standard error what an import in memory has left out. */
export function tellOfGaps({ leftOut, warnings }: Report): void {
  const tellOf = (lead: string, { title, places }: Finding): void =>
    tell(`${lead}: ${title} (${places[0]}${places.length > 1 ? ', and more' : ''})`);
  for (const finding of leftOut) tellOf('Left out', finding);
  for (const finding of warnings) tellOf('Warning', finding);
}

/** Standard input lies in no folder. */
function folderOf(file: string): Folder {
  return file === '-' ? folderOfFiles([]) : diskFolder(path.dirname(file));
}

export async function filesBeside(
  bytes: Uint8Array,
  file: string,
  encoding?: string,
): Promise<ReadonlyMap<string, Uint8Array>> {
  return (await findTitleFiles(bytes, folderOf(file), encoding)).files;
}

/** Brings the files that the movie loads from beside `file`. */
export async function importBytes(
  bytes: Uint8Array,
  file: string,
  encoding?: string,
): Promise<Project> {
  const start = performance.now();
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number): void => {
    if (performance.now() - start < QUIET_MS) return;
    progress ??= progressBar('Translating scripts', total);
    progress.update(done);
  };
  try {
    const alone = readSwf(bytes, { encoding });
    const beside = { alone, ...(await findTitleFiles(alone, folderOf(file), encoding)) };
    return await importMovie(bytes, { name: titleOfInput(file), encoding, onProgress, ...beside });
  } catch (error) {
    if (!(error instanceof SwfError)) throw error;
    throw new InputError(`cannot import ${nameOfInput(file)}: ${error.message}`);
  } finally {
    progress?.end();
  }
}
