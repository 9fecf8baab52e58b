import path from 'node:path';
import { type Finding, type Project, type Report, importMovie } from '../workshop/project';
import { LIMITS, SwfError, readSwf } from '../swf/read';
import { InputError } from './input-error';
import { type Progress, progressBar } from './progress';
import { MEGABYTE, nameOfInput, readBytes } from './read-file';

/** Work that is over sooner than this shows no progress. */
const QUIET_MS = 1000;

/** Imports a SWF file, or standard input for `-`, in memory. */
export async function importFile(file: string, encoding?: string): Promise<Project> {
  return importBytes(await readMovie(file), file, encoding);
}

export function readMovie(file: string): Promise<Uint8Array> {
  return readBytes(file, Math.ceil(LIMITS.bytes.most / MEGABYTE));
}

/** Refuses in the reader's words what Ruffle would refuse in none, or play as ActionScript 3. */
export function checkIsMovie(bytes: Uint8Array, file: string): void {
  try {
    readSwf(bytes);
  } catch (error) {
    if (!(error instanceof SwfError)) throw error;
    throw new InputError(`cannot read ${nameOfInput(file)}: ${error.message}`);
  }
}

/** Says on standard error what an import in memory has left out. */
export function tellOfGaps({ leftOut, warnings }: Report): void {
  const tell = (lead: string, { title, places }: Finding): void =>
    console.error(`${lead}: ${title} (${places[0]}${places.length > 1 ? ', and more' : ''})`);
  for (const finding of leftOut) tell('Left out', finding);
  for (const finding of warnings) tell('Warning', finding);
}

export async function importBytes(
  bytes: Uint8Array,
  file: string,
  encoding?: string,
): Promise<Project> {
  const name = file === '-' ? undefined : path.basename(file).replace(/(?<=.)\.swf$/i, '');
  const start = performance.now();
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number): void => {
    if (performance.now() - start < QUIET_MS) return;
    progress ??= progressBar('Translating scripts', total);
    progress.update(done);
  };
  try {
    return await importMovie(bytes, { name, encoding, onProgress });
  } catch (error) {
    if (!(error instanceof SwfError)) throw error;
    throw new InputError(`cannot import ${nameOfInput(file)}: ${error.message}`);
  } finally {
    progress?.end();
  }
}
