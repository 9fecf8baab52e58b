/** A folder on a disk, in a zip or dropped on a page. Paths are from its top, with forward slashes. */
export interface Folder {
  /** In a fixed order, and quick the second time. The top is `''`, and what cannot be read is empty. */
  list(path: string): Promise<readonly Entry[]>;
  read(path: string): Promise<Uint8Array>;
}

export type Entry =
  | { readonly name: string; readonly kind: 'file'; readonly size: number }
  /** If it `isLink`, it is another way to a folder that has a path of its own. */
  | { readonly name: string; readonly kind: 'folder'; readonly isLink?: boolean }
  /** It leads out of the folder, and is never followed. */
  | { readonly name: string; readonly kind: 'link' };

/** A file that is read only if it is wanted. */
export interface LazyFile {
  readonly path: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
}

export function folderOfFiles(files: readonly LazyFile[]): Folder {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const folders = new Map<string, Map<string, Entry>>();
  for (const { path, size } of files.toSorted((a, b) => inOrder(a.path, b.path))) {
    let folder = '';
    path.split('/').forEach((name, at, { length }) => {
      const entry: Entry =
        at < length - 1 ? { name, kind: 'folder' } : { name, kind: 'file', size };
      folders.set(folder, (folders.get(folder) ?? new Map<string, Entry>()).set(name, entry));
      folder = joined(folder, name);
    });
  }
  return {
    list: (path) => Promise.resolve([...(folders.get(path)?.values() ?? [])]),
    read: (path) => byPath.get(path)?.bytes() ?? Promise.reject(new Error('no such file')),
  };
}

/** Settings, keys and histories, and what systems leave in folders. No title owns them. */
export function isHidden(name: string): boolean {
  return /^(\.|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function joined(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

export function folderPart(path: string): string {
  return path.replace(/\/?[^/]*$/, '');
}

export function namePart(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The same on every machine, with "level 2" before "level 10". */
export function inOrder(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}
const collator = new Intl.Collator('en', { numeric: true });
