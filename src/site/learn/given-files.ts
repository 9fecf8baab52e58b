import { element } from '../../runtime/player/dom';
import { MAX_FILES, TOO_MANY_FILES } from '../../course/marking/class-files';
import type { GivenFile } from '../../course/marking/hand-in';
import { filesIn } from '../pages/shared/dropped-files';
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
export async function droppedFiles(dropped: DataTransfer): Promise<GivenFile[]> {
  const files = await filesIn(dropped, MAX_FILES);
  if (!files) throw tooMany();
  // One that cannot be had is named with the damaged files, and holds up no other.
  return files.map(({ path, file }) =>
    file instanceof File
      ? givenFile(file, path)
      : { path, size: 0, bytes: () => Promise.reject(file) },
  );
}

function tooMany(): Error {
  return new Error(`That was not marked, since ${TOO_MANY_FILES}`);
}
