/** Tells a folder's titles apart: which are copies, and what each of the others is called. */
import { titleOf } from '../../swf/read/containers';
import { UniqueNames } from '../../swf/read/names';
import { addTo } from '../../swf/read/tidy';
import { safeStem } from '../project/names';
import { folderPart, namePart } from '../title/folder';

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
  /** Its heading on the index page. */
  readonly section: string;
}

/**
 * A title is called after its file, with as many of its folders as tell it from the others. A folder
 * that holds one title is that title's own: it goes into its name, and is no heading.
 */
export function namerAmong(movies: readonly string[]): (movie: string) => TitleNames {
  const endsOf = (movie: string): string[] =>
    titleOf(movie)
      .split('/')
      .map((_, at, steps) => steps.slice(-1 - at).join(' - '));
  const uses = tally(movies.flatMap(endsOf).map(folded));
  const neighbours = tally(movies.map(folderPart));
  const [names, stems] = [new UniqueNames(), new UniqueNames()];
  return (movie) => {
    const folder = folderPart(movie);
    const isAlone = folder !== '' && neighbours.get(folder) === 1;
    const saysMore = isAlone && folded(namePart(folder)) !== folded(titleOf(namePart(movie)));
    const ends = endsOf(movie).slice(Number(saysMore));
    const name = names.claim(ends.find((end) => uses.get(folded(end)) === 1) ?? ends.at(-1) ?? '');
    const stem = stems.claim(folded(safeStem(name.replaceAll('_', ' '))) || 'title');
    return { name, stem, section: isAlone ? folderPart(folder) : folder };
  };
}

function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** A file system that ignores case may also take ß for ss. */
function folded(name: string): string {
  return name.toUpperCase().toLowerCase();
}
