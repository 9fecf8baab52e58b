import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { type LoadedSource, loadSource } from './loaders';

/** Hears of each file and folder that is looked at, whether or not it is there. */
export type Look = (place: string, isFolder: boolean) => void;

/** Many sources read the same few files. */
const beside = new Map<string, { stamp: string; bytes: Uint8Array }>();

/** It changes whenever a file does, or a folder's list. It is empty if nothing is there. */
export function stampOf(file: string): string {
  const found = statSync(file, { throwIfNoEntry: false });
  return found ? `${found.mtimeMs} ${found.ctimeMs} ${found.size}` : '';
}

/** The paths of all that lies in a folder, however deep, if there is such a folder. */
export function pathsUnder(folder: string): string[] {
  const found = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return found.map(slashed).sort();
}

export function slashed(file: string): string {
  return file.split(path.sep).join('/');
}

/** `onLook` hears first, so that a watcher learns of a file even if this throws. */
export function loadFromDisk(file: string, onLook: Look): LoadedSource {
  const look = (relative: string, isFolder: boolean): string => {
    const place = path.resolve(file, '..', relative);
    onLook(place, isFolder);
    return place;
  };
  return loadSource({
    path: slashed(file),
    bytes: readFileSync(file),
    read: (relative) => bytesOf(look(relative, false)),
    list(relative) {
      const folder = look(relative, true);
      const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
      return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
    },
  });
}

export function forgetFiles(): void {
  beside.clear();
}

function bytesOf(file: string): Uint8Array | undefined {
  const [stamp, known] = [stampOf(file), beside.get(file)];
  if (known?.stamp === stamp) return known.bytes;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const bytes = readFileSync(file);
  beside.set(file, { stamp, bytes });
  return bytes;
}
