// The ways in which a visitor gives the page files, and the movies among those.
import { type Choice, runJob, unlessCancelled } from '../../importer/jobs';
import { MOST_FILES, type Source, TOO_MANY_FILES, isZip, sourceOf } from '../../importer/source';
import { type DroppedFile, filesIn } from '../shared/dropped-files';
import { onFilesChosen, onFilesDropped } from '../shared/files';

/** A dropped folder takes a while to list. */
export function acceptSources(take: (name: string, reading: Promise<Source>) => void): void {
  const give = (name: string, listing: Promise<readonly DroppedFile[] | undefined>): void => {
    const reading = listing.then((files) => {
      if (!files || files.length > MOST_FILES) throw new Error(TOO_MANY_FILES);
      return sourceOf(files);
    });
    take(name, reading);
  };
  const takeChosen = (chosen: readonly File[]): void => {
    const files = chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (files.length > 0) give(sourceOf(files).name, Promise.resolve(files));
  };
  onFilesChosen('open', 'file', takeChosen);
  onFilesChosen('open-folder', 'folder', takeChosen);
  onFilesDropped((dropped) => {
    const [first] = dropped.files;
    if (first) give(first.name, filesIn(dropped, MOST_FILES));
  });
}

/** The one to open is first. A file that was given by itself may be a movie, whatever its name. */
export async function choicesIn(
  reading: Promise<Source>,
  signal: AbortSignal,
): Promise<[Choice, ...Choice[]]> {
  const source = await unlessCancelled(reading, signal);
  const loose = source.files
    .map(({ path }) => path)
    .filter((path) => !path.includes('/') && !isZip(path));
  const isPlain = loose.length === 1 && source.files.length === 1;
  const movies = isPlain ? [] : await runJob({ kind: 'list', source }, { signal });
  const [first, ...others] = [...new Set([...movies, ...loose])].map((path) => ({ source, path }));
  if (!first) throw new Error('It holds no SWF.');
  return [first, ...others];
}
