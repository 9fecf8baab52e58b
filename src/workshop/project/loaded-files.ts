/** Takes what a movie loads into its project: each SWF as source, and every other file as it is. */
import { type SwfMovie, SwfError } from '../../swf/read';
import { isSwf } from '../../swf/read/containers';
import { quoted } from '../../translator/print/typescript';
import { DATA_FOLDER, MOVIES_FOLDER, MOVIES_MODULE } from './layout';
import { UniqueStems, safeStem } from './names';
import type { Part } from './parts';
import type { Files } from './symbol-files';

export interface LoadedFiles {
  readonly parts: readonly Part[];
  /** For each SWF that could not be read, its path and why. */
  readonly unreadable: readonly string[];
}

/** Writes the data files, and reads the SWFs. */
export function takeLoadedFiles(
  brought: ReadonlyMap<string, Uint8Array>,
  read: (bytes: Uint8Array) => SwfMovie,
  files: Files,
): LoadedFiles {
  const [parts, unreadable, stems] = [[] as Part[], [] as string[], new UniqueStems()];
  for (const [path, bytes] of brought) {
    if (!isSwf(bytes)) {
      files.set(DATA_FOLDER + path, bytes);
      continue;
    }
    try {
      const stem = stems.claim(safeStem(path.replace(/\.swf$/i, '')) || 'movie');
      parts.push({ path, folder: `${MOVIES_FOLDER}${stem}/`, movie: read(bytes) });
    } catch (error) {
      if (!(error instanceof SwfError)) throw error;
      unreadable.push(`${path}: ${error.message}`);
    }
  }
  return { parts, unreadable };
}

export function writeMovieList(parts: readonly Part[], files: Files): void {
  const lines = parts.map(
    ({ path = '', folder }) =>
      `  ${quoted(path)}: () => import(${quoted(`../${folder}stage/movie`)}),\n`,
  );
  files.set(
    `${MOVIES_MODULE}.ts`,
    `import type { Files } from 'nine-stones/features';

/** The SWFs that scripts load, by the names that they ask for. Each is fetched when it is wanted. */
export const movies: Files = {
${lines.join('')}};
`,
  );
}
