import { existsSync, readdirSync } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { ENTRY, type ProjectFiles } from '../workshop/lockstep/port/messages';
import { TITLES_FOLDER } from '../workshop/workspace/scaffold';
import { InputError, fileFault } from './input-error';
import { MEGABYTE } from './read-file';

const MAX_MEGABYTES = 200;
/** What is installed, built or hidden, and the copy of our runtime that a project carries. */
const LEFT_OUT = /^(dist|vendor)$|(^|\/)(node_modules$|\.)/;

/** The folders of a workspace's titles. Any other folder has none. */
export function titlesIn(folder: string): string[] {
  const titles = path.join(folder, TITLES_FOLDER);
  if (existsSync(path.join(folder, ENTRY)) || !existsSync(titles + path.sep)) return [];
  return readdirSync(titles)
    .map((name) => path.join(titles, name))
    .filter((title) => existsSync(path.join(title, ENTRY)));
}

export function checkIsProject(folder: string): void {
  const [title] = titlesIn(folder);
  if (title !== undefined)
    throw new InputError(`${folder} is a workspace: name one of its titles, such as ${title}`);
  if (!existsSync(path.join(folder, ENTRY))) {
    throw new InputError(`${folder} is not an imported project: it has no ${ENTRY}`);
  }
}

/** A project's own files, as they now stand. Links are not followed. */
export async function readProject(folder: string): Promise<ProjectFiles> {
  checkIsProject(folder);
  const files = new Map<string, Uint8Array>();
  let size = 0;
  async function readFolder(prefix: string): Promise<void> {
    for (const entry of await readdir(path.join(folder, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (LEFT_OUT.test(name)) continue;
      if (entry.isDirectory()) await readFolder(`${name}/`);
      if (!entry.isFile()) continue;
      const file = path.join(folder, name);
      size += (await stat(file)).size;
      if (size > MAX_MEGABYTES * MEGABYTE) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
      files.set(name, await readFile(file));
    }
  }
  await readFolder('').catch((error: unknown) => {
    throw new InputError(`cannot read ${folder}: ${fileFault(error)}`);
  });
  return files;
}
