import { readFile, readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Entry, type Folder, inOrder, isHidden } from '../workshop/title/folder';

/** A link counts as what it leads to, but only if that could also be reached without it. */
export function diskFolder(top: string): Folder {
  async function entryAt(place: string, isLink: boolean): Promise<Entry[]> {
    const name = path.basename(place);
    if (isLink) {
      const inside = path.relative(await realpath(top), await realpath(place));
      // `..` is a hidden name too.
      if (path.isAbsolute(inside) || inside.split(path.sep).some(isHidden))
        return [{ name, kind: 'link' }];
    }
    const found = await stat(place);
    if (found.isDirectory()) return [{ name, kind: 'folder', isLink }];
    // Reading a pipe or a device might never end.
    return found.isFile() ? [{ name, kind: 'file', size: found.size }] : [];
  }
  async function entriesIn(place: string): Promise<Entry[]> {
    const entries = await readdir(place, { withFileTypes: true }).catch(() => []);
    const found = entries.map((entry) =>
      entryAt(path.join(place, entry.name), entry.isSymbolicLink()).catch(() => []),
    );
    return (await Promise.all(found)).flat().sort((a, b) => inOrder(a.name, b.name));
  }
  const listings = new Map<string, Entry[]>();
  return {
    async list(folder) {
      const entries = listings.get(folder) ?? (await entriesIn(path.join(top, folder)));
      listings.set(folder, entries);
      return entries;
    },
    read: (file) => readFile(path.join(top, file)),
  };
}
