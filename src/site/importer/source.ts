/** What a visitor gave the page: movies, files beside them, folders and zips. */
import type { DroppedFile } from '../pages/shared/dropped-files';

export interface Source {
  /** The file's or the folder's. */
  readonly name: string;
  readonly files: readonly DroppedFile[];
}

/** A folder or a zip with more was chosen by mistake. */
export const MOST_FILES = 20_000;
export const TOO_MANY_FILES = `It holds over ${MOST_FILES.toLocaleString('en')} files and folders. Give the title's own folder.`;

/** A zip inside a folder is just a file. */
export function isZip(path: string): boolean {
  return /^[^/]*\.zip$/i.test(path);
}

export function sourceOf(files: readonly DroppedFile[]): Source {
  return { name: files[0]?.path.split('/')[0] ?? 'That folder', files };
}
