import path from 'node:path';
import { type Project, importMovie } from '../workshop/project';
import { LIMITS, SwfError } from '../workshop/swf/read';
import { InputError } from './input-error';
import { type Progress, progressBar } from './progress';
import { MEGABYTE, nameOfInput, readBytes } from './read-file';

/** Work that is over sooner than this shows no progress. */
const QUIET_MS = 1000;

/** Imports a SWF file, or standard input for `-`, in memory. */
export async function importFile(file: string, encoding?: string): Promise<Project> {
  const bytes = await readBytes(file, Math.ceil(LIMITS.bytes.most / MEGABYTE));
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
