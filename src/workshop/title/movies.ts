/** Which of a folder's movies are titles, and which only their parts or copies. */
import { titleOf } from '../../swf/read/containers';
import { type Folder, folderPart, inOrder, isHidden, joined } from './folder';

const MOVIE = /\.(swf(\.gz)?|exe)$/i;
const FRONT_DOOR = /(^|\/)(index|main|start|menu|home|(pre)?loader)$/i;

export interface Movies {
  /** The likelier one is to load the others, the earlier it is. */
  readonly movies: readonly string[];
  /** Those that lead out of the folder, and may be to movies. */
  readonly links: readonly string[];
}

export async function moviesIn(folder: Folder): Promise<Movies> {
  const links: string[] = [];
  const movies: string[] = [];
  const folders = [''];
  for (const path of folders) {
    for (const entry of await folder.list(path)) {
      if (isHidden(entry.name)) continue;
      if (entry.kind === 'file' && MOVIE.test(entry.name)) movies.push(joined(path, entry.name));
      if (entry.kind === 'link' && (MOVIE.test(entry.name) || !entry.name.includes('.')))
        links.push(joined(path, entry.name));
      if (entry.kind === 'folder' && !entry.isLink) folders.push(joined(path, entry.name));
    }
  }
  const rank = (path: string): number =>
    2 * path.split('/').length - Number(FRONT_DOOR.test(titleOf(path)));
  // Of two with one title, the SWF goes before the projector.
  movies.sort((a, b) => rank(a) - rank(b) || inOrder(titleOf(a), titleOf(b)) || inOrder(b, a));
  return { movies, links };
}

/** What was learnt of a movie: the paths, from its own folder, of the files that it brings. */
export interface Surveyed {
  readonly brought: readonly string[];
}

export interface Sorted<Survey> {
  readonly titles: ReadonlyMap<string, Survey>;
  /** For each movie that a title loads, the first such title. */
  readonly parts: ReadonlyMap<string, string>;
}

/**
 * Of movies that load each other, the first is the title. `survey` is called for up to `atOnce`
 * movies at a time, and the answer does not depend on which of them ends first.
 */
export async function sortMovies<Survey extends Surveyed>(
  movies: readonly string[],
  survey: (movie: string) => Promise<Survey>,
  { atOnce = 1, onProgress }: { atOnce?: number; onProgress?: (done: number) => void } = {},
): Promise<Sorted<Survey>> {
  const titles = new Map<string, Survey>();
  const loaders = new Map<string, string>();
  const ahead = new Map<string, Promise<Survey>>();
  for (const [at, movie] of movies.entries()) {
    for (const next of movies.slice(at, at + atOnce)) {
      if (loaders.has(next) || ahead.has(next)) continue;
      const coming = survey(next);
      // It may fail before its turn, or turn out to be a part.
      coming.catch(() => undefined);
      ahead.set(next, coming);
    }
    const found = loaders.has(movie) ? undefined : await ahead.get(movie);
    ahead.delete(movie);
    if (found) titles.set(movie, found);
    for (const path of found?.brought ?? []) {
      const part = joined(folderPart(movie), path);
      if (part === movie) continue;
      titles.delete(part);
      if (!titles.has(loaders.get(part) ?? '')) loaders.set(part, movie);
    }
    onProgress?.(at + 1);
  }
  const titleOver = (movie: string): string => {
    const loader = loaders.get(movie);
    return loader === undefined ? movie : titleOver(loader);
  };
  const parts = movies.filter((movie) => !titles.has(movie));
  return { titles, parts: new Map(parts.map((part) => [part, titleOver(part)])) };
}
