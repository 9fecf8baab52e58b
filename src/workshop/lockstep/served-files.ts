/** The files that the two players are served, which for data are the same: those of the project. */
import { preloaded, withFiles } from '../../runtime/features/loading/files';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { DATA_FOLDER } from '../project/layout';
import type { PortFiles } from './port/messages';

/** By each file's path from the movie's folder. */
export type ServedFiles = ReadonlyMap<string, Uint8Array>;

/** A project's movie with all its files at hand. */
export function servedWith(movie: MovieDefinition, data: ServedFiles): Promise<MovieDefinition> {
  const files = Object.fromEntries([...data].map(([path, bytes]) => [path, () => bytes]));
  return preloaded(data.size > 0 ? withFiles(movie, files) : movie);
}

export function dataFilesOf(project: PortFiles): ServedFiles {
  return new Map(
    [...project].flatMap(([path, content]) => {
      if (!path.startsWith(DATA_FOLDER) || path.includes('/.')) return [];
      const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      return [[path.slice(DATA_FOLDER.length), bytes as Uint8Array]];
    }),
  );
}
