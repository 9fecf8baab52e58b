/** Tells a folder's titles apart: which are copies, and what each of the others is called. */
import { titleOf } from '../../swf/read/containers';
import { UniqueNames } from '../../swf/read/names';
import { addTo } from '../../swf/read/tidy';
import { safeStem } from '../project/names';

export interface Digests {
  /** Of the movie, unpacked. */
  readonly digest: string;
  /** Of each file that it brings, with its path. */
  readonly fileDigests: readonly string[];
}

/**
 * Gives each copy its original. One movie with two sets of files, such as a slideshow's player, is
 * two titles, but a copy that has only lost some of its files is none.
 */
export function copiesAmong(titles: ReadonlyMap<string, Digests>): Map<string, string> {
  const originals = new Map<string, { movie: string; files: ReadonlySet<string> }[]>();
  const copies = new Map<string, string>();
  const fullestFirst = [...titles].sort(
    ([, a], [, b]) => b.fileDigests.length - a.fileDigests.length,
  );
  for (const [movie, { digest, fileDigests }] of fullestFirst) {
    const original = originals
      .get(digest)
      ?.find(({ files }) => fileDigests.every((one) => files.has(one)));
    if (original) copies.set(movie, original.movie);
    else addTo(originals, digest, { movie, files: new Set(fileDigests) });
  }
  return copies;
}

export interface TitleNames {
  /** Its saved data is kept under this, so no two titles of a site share one. */
  readonly name: string;
  /** Its folder in the workspace and in the site. */
  readonly stem: string;
}

/** A title is called after its file, with as many of its folders as tell it from the others. */
export function namerAmong(movies: readonly string[]): (movie: string) => TitleNames {
  const namesOf = (movie: string): string[] =>
    titleOf(movie)
      .split('/')
      .map((_, at, steps) => steps.slice(-1 - at).join(' - '));
  const uses = new Map<string, number>();
  for (const name of movies.flatMap(namesOf))
    uses.set(folded(name), (uses.get(folded(name)) ?? 0) + 1);
  const [names, stems] = [new UniqueNames(), new UniqueNames()];
  return (movie) => {
    const all = namesOf(movie);
    const name = names.claim(all.find((one) => uses.get(folded(one)) === 1) ?? all.at(-1) ?? '');
    return { name, stem: stems.claim(folded(safeStem(name.replaceAll('_', ' '))) || 'title') };
  };
}

/** A file system that ignores case may also take ß for ss. */
function folded(name: string): string {
  return name.toUpperCase().toLowerCase();
}
