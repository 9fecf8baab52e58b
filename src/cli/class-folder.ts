import { readFile, readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { MAX_FILES, TOO_MANY_FILES, isHidden } from '../course/marking/class-files';
import type { GivenFile } from '../course/marking/hand-in';
import { InputError, fileFault } from './input-error';

/** Every file in a folder and below it, or the one file that was given in its place. None is read yet. */
export async function listClassFolder(folder: string): Promise<GivenFile[]> {
  const files: GivenFile[] = [];
  /** A link may lead back up. */
  const visited = new Set<string>();
  let count = 0;

  async function visit(place: string, name: string): Promise<void> {
    const found = await stat(place);
    if (found.isFile()) {
      const bytes = (): Promise<Uint8Array> => readFile(place).catch(refuse);
      return void files.push({ path: name || path.basename(place), size: found.size, bytes });
    }
    // Reading a pipe or a device might never end.
    if (!found.isDirectory()) throw new Error('it is neither a file nor a folder');
    const real = await realpath(place);
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of await readdir(place)) {
      if (isHidden(entry)) continue;
      if (++count > MAX_FILES) return;
      const below = path.posix.join(name, entry);
      await visit(path.join(place, entry), below).catch((error: unknown) => {
        // It is named with the damaged files, and holds up no other.
        files.push({ path: below, size: 0, bytes: () => refuse(error) });
      });
    }
  }

  try {
    await visit(folder, '');
    if (count > MAX_FILES) throw new Error(TOO_MANY_FILES);
  } catch (error) {
    throw new InputError(`cannot read ${folder}: ${fileFault(error)}`);
  }
  return files;
}

function refuse(error: unknown): Promise<never> {
  return Promise.reject(new Error(fileFault(error)));
}
