import { isHidden } from '../../../workshop/title/folder';

export interface DroppedFile {
  /** With the folders that were dropped. */
  readonly path: string;
  /** Or why it cannot be had. */
  readonly file: File | Error;
}

/**
 * The files that were dropped, and those in any folder that was. Call it during the event. It gives
 * nothing if there are more than `most` files and folders.
 */
export async function filesIn(
  { items }: DataTransfer,
  most: number,
): Promise<DroppedFile[] | undefined> {
  const files: DroppedFile[] = [];
  const entries: FileSystemEntry[] = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) entries.push(entry);
    else if (file) files.push({ path: file.name, file });
  }
  const room = most - files.length;
  for (const entry of entries) {
    if (entries.length > room) break;
    if (isHidden(entry.name)) continue;
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) files.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
      else await addEntries(entry as FileSystemDirectoryEntry, entries, room);
    } catch (error) {
      files.push({ path, file: error as Error });
    }
  }
  return entries.length > room ? undefined : files;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** A folder is read a batch at a time, until one comes back empty. */
async function addEntries(
  folder: FileSystemDirectoryEntry,
  all: FileSystemEntry[],
  most: number,
): Promise<void> {
  const reader = folder.createReader();
  let batch: FileSystemEntry[];
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    all.push(...batch);
  } while (batch.length > 0 && all.length <= most);
}
