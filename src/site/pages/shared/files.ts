import { byId, element } from '../../../runtime/player/dom';

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function saveFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Hears of a file that is chosen through `#open` and `#file`, or dropped on the page. */
export function acceptFiles(open: (file: File) => void): void {
  const take = ([first]: Iterable<File>): void => first && open(first);
  onFilesChosen('open', 'file', take);
  onFilesDropped(({ files }) => take(files));
}

/** Has a button open a hidden file input. Both are given by their ids. */
export function onFilesChosen(button: string, input: string, take: (files: File[]) => void): void {
  const chooser = byId(input, HTMLInputElement);
  byId(button).addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', () => {
    take([...(chooser.files ?? [])]);
    chooser.value = '';
  });
}

/** Hears of files that are dropped anywhere on the page. Meanwhile its body has the class `dropping`. */
export function onFilesDropped(take: (dropped: DataTransfer) => void): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer);
  };
  // Captured, or an editor would take the file and read it as UTF-8.
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, handle, { capture: true });
  }
}
