/** Writes each SWF of a title as source. Each is translated by itself, knowing of the others' scripts. */
import type { SwfMovie } from '../../swf/read';
import { decompileMovie } from '../../translator/avm1/decompile';
import { unifySpelling } from '../../translator/simplify/spelling';
import type { Script } from '../../translator/tree';
import type { Scripted } from '../pad';
import { writeClasses } from './class-files';
import { homesOf } from './names';
import { type Setting, type WrittenScripts, writeScripts } from './script-files';
import { type StageOptions, writeStage } from './stage-files';
import { type Files, writeAssets } from './symbol-files';

/** A SWF of the title. */
export interface Part {
  /** From the movie's folder. The movie itself has none. */
  readonly path?: string;
  /** What the paths of its source start with. */
  readonly folder: string;
  readonly movie: SwfMovie;
}

export interface WrittenPart extends Part, Scripted {
  readonly scripts: WrittenScripts;
}

/** The first part is the movie itself. */
export function writeParts(
  parts: readonly [Part, ...Part[]],
  files: Files,
  { title, codePage, hasData, onProgress }: StageOptions & Pick<Setting, 'hasData' | 'onProgress'>,
): [WrittenPart, ...WrittenPart[]] {
  const decompiled = parts.map((part) => {
    const blocks = decompileMovie(part.movie);
    return { part, blocks, trees: [...blocks.values()].flat().map(({ script }) => script) };
  });
  const spellings = settledSpellings(decompiled);
  let [before, after] = [0, parts.reduce((sum, { movie }) => sum + movie.scripts.size, 0)];

  const written = decompiled.map(({ part, blocks }): WrittenPart => {
    const { movie, folder } = part;
    const [homes, own, isLoaded] = [homesOf(movie), new Map() as Files, part !== parts[0]];
    const rest = decompiled.filter((other) => other.part !== part);
    after -= movie.scripts.size;
    const tell = (done: number, total: number): void =>
      onProgress?.(before + done, before + total + after);
    const scripts = movie.classes
      ? writeClasses(movie, movie.classes, own, tell)
      : writeScripts(movie, blocks, homes, own, {
          others: rest.length > 0 ? rest.flatMap(({ trees }) => trees) : undefined,
          isLoaded,
          hasData,
          spellings,
          onProgress: tell,
        });
    before += movie.scripts.size;
    for (const name of scripts.names) spellings.set(name.toLowerCase(), name);
    writeAssets(homes, own);
    const options = isLoaded ? { title, folder } : { title, codePage, hasMovies: rest.length > 0 };
    writeStage(options, movie, homes, scripts, own);
    for (const [path, content] of own) files.set(folder + path, content);
    const ownScripts = [...blocks]
      .filter(([name]) => !scripts.listings.get(name)?.file.startsWith('library/'))
      .map(([name, each]) => [name, each.map(({ script }) => script)] as const);
    return { ...part, scripts, ownScripts: new Map(ownScripts) };
  });
  return written as [WrittenPart, ...WrittenPart[]];
}

/** Before SWF 7 names ignore case, so such a SWF takes its spellings from the title's newer ones. */
function settledSpellings(
  parts: readonly { part: Part; trees: readonly Script[] }[],
): Map<string, string> {
  const newer = parts.filter(({ part }) => (part.movie.stage.swfVersion ?? 1) >= 7);
  if (newer.length === parts.length) return new Map();
  return unifySpelling(
    structuredClone(newer.flatMap(({ trees }) => trees)),
    newer.flatMap(({ part }) => part.movie.library.flatMap(({ instanceNames }) => instanceNames)),
  );
}
