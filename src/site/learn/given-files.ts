import { element } from '../../runtime/player/dom';
import { MAX_FILES, TOO_MANY_FILES, isHidden } from '../../course/marking/class-files';
import type { GivenFile } from '../../course/marking/hand-in';
import { button } from './parts';

export function givenFile(file: File, path = file.name): GivenFile {
  return { path, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** A button that opens the browser's chooser. `attributes` are those of its file input. */
export function fileButton(
  label: string,
  attributes: Readonly<Record<string, string>>,
  take: (files: File[]) => void,
): HTMLElement {
  const chooser = element('input', { type: 'file', hidden: '', ...attributes });
  chooser.addEventListener('change', () => {
    take([...(chooser.files ?? [])]);
    chooser.value = '';
  });
  return element(
    'span',
    {},
    button(label, () => chooser.click()),
    chooser,
  );
}

export function chosenFiles(files: readonly File[]): Promise<GivenFile[]> {
  if (files.length > MAX_FILES) return Promise.reject(tooMany());
  return Promise.resolve(
    files.map((file) => givenFile(file, file.webkitRelativePath || file.name)),
  );
}

/** The files that were dropped, and those in any folder that was. Call it during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const files: GivenFile[] = [];
  const entries: FileSystemEntry[] = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) entries.push(entry);
    else if (file) files.push(givenFile(file));
  }
  const loose = files.length;
  for (const entry of entries) {
    if (loose + entries.length > MAX_FILES) break;
    if (isHidden(entry.name)) continue;
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) files.push(givenFile(await fileOf(entry as FileSystemFileEntry), path));
      else await addEntries(entry as FileSystemDirectoryEntry, entries);
    } catch (error) {
      // It is named with the damaged files, and holds up no other.
      files.push({ path, size: 0, bytes: () => Promise.reject(error as Error) });
    }
  }
  if (loose + entries.length > MAX_FILES) throw tooMany();
  return files;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** A folder is read a batch at a time, until one comes back empty. */
async function addEntries(folder: FileSystemDirectoryEntry, all: FileSystemEntry[]): Promise<void> {
  const reader = folder.createReader();
  let batch: FileSystemEntry[];
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    all.push(...batch);
  } while (batch.length > 0 && all.length <= MAX_FILES);
}

function tooMany(): Error {
  return new Error(`That was not marked, since ${TOO_MANY_FILES}`);
}
