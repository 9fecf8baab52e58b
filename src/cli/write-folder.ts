import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ProjectFiles } from '../workshop/lockstep/port/messages';
import { InputError, fileFault } from './input-error';
import { Stopped, holdingSignals } from './stopped';

/** What a file manager or `git init` leaves in a folder that its owner sees as empty. */
const UNSEEN =
  /^(\.DS_Store|\._.*|\.localized|Icon\r|(eh)?Thumbs\.db|desktop\.ini|\.directory|\.git)$/i;

/** Passes a folder that is empty, or that is not there yet. */
export function checkIsEmpty(folder: string): void {
  if (folder === '' || folder === '-')
    throw new InputError('give the project a folder, such as my-game');
  let first: string | undefined;
  try {
    first = readdirSync(folder).find((name) => !UNSEEN.test(name));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return;
    const fault = code === 'ENOTDIR' ? 'it is a file, or inside one' : fileFault(error);
    throw new InputError(`cannot write ${folder}: ${fault}`);
  }
  if (first !== undefined) {
    throw new InputError(
      `cannot write ${folder}: it already holds ${first}. Name a new or empty folder.`,
    );
  }
}

/** Fills an empty folder. After a fault or a signal, it leaves things as they were. */
export function writeFolder(folder: string, files: ProjectFiles): Promise<void> {
  return holdingSignals((stop) => {
    checkIsEmpty(folder);
    return addFiles(folder, files, stop);
  });
}

/** Adds all of the files or none, and replaces nothing. */
export async function addFiles(
  folder: string,
  files: ProjectFiles,
  stop: AbortSignal,
): Promise<void> {
  const made = new Set<string>();
  try {
    for (const [file, contents] of files) {
      const target = path.resolve(folder, file);
      made.add(mkdirSync(path.dirname(target), { recursive: true }) ?? target);
      writeFileSync(target, contents, { flag: 'wx' });
      await nextTurn();
      stop.throwIfAborted();
    }
  } catch (error) {
    for (const each of made) rmSync(each, { recursive: true, force: true });
    if (error instanceof Stopped) throw error;
    throw new InputError(`cannot write ${folder}: ${fileFault(error)}`, { cause: error });
  }
}
