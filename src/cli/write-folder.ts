import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, fileFault } from './input-error';

/** Passes a folder that is empty, or that is not there yet. */
export function checkIsEmpty(folder: string): void {
  if (folder === '' || folder === '-')
    throw new InputError('give the project a folder, such as my-game');
  let first: string | undefined;
  try {
    [first] = readdirSync(folder);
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

/**
 * Fills an empty folder, or leaves things as they were. `copies` gives the folders to copy into it.
 * It never waits, so a signal is handled only before or after.
 */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  copies: ReadonlyMap<string, string>,
): void {
  checkIsEmpty(folder);
  const made = new Set<string>();
  const makeRoomFor = (file: string): string => {
    const target = path.resolve(folder, file);
    const first = mkdirSync(path.dirname(target), { recursive: true });
    made.add(first ?? target);
    return target;
  };
  try {
    for (const [file, contents] of files)
      writeFileSync(makeRoomFor(file), contents, { flag: 'wx' });
    for (const [file, source] of copies) cpSync(source, makeRoomFor(file), { recursive: true });
  } catch (error) {
    for (const each of made) rmSync(each, { recursive: true, force: true });
    throw new InputError(`cannot write ${folder}: ${fileFault(error)}`);
  }
}
