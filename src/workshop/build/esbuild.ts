import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { loadFromDisk } from './disk';
import { HAS_LOADER } from './loaders';
import { MEDIA_FILE, mediaAddress } from './media';
import {
  PACKS_FOLDER,
  type PackedMovie,
  filesOf,
  forgetMovies,
  isStageFile,
  movieFolderOf,
  packedMovie,
  stageStub,
  symbolStub,
} from './packed-movie';

/** Lets esbuild import a project's art, pictures and sounds. Given a `site` folder, it packs them into that. */
export function esbuildPlugin({ site }: { site?: string } = {}): Plugin {
  return {
    name: 'nine-stones',
    setup(build) {
      const movies = new Map<string, PackedMovie>();
      const stubOf = (file: string): OnLoadResult | undefined => {
        const folder = (HAS_LOADER.test(file) || file.endsWith('.ts')) && movieFolderOf(file);
        if (site === undefined || !folder) return undefined;
        const movie = movies.get(folder) ?? packedMovie(folder, false);
        movies.set(folder, movie);
        if (isStageFile(movie, file)) return writePacks(movie, site);
        const contents = symbolStub(movie, file);
        return contents === undefined ? undefined : { contents };
      };
      build.onLoad(
        { filter: /./, namespace: 'file' },
        ({ path: file }) => stubOf(file) ?? loaded(file),
      );
      build.onEnd(forgetMovies);
    },
  };
}

function writePacks({ result }: PackedMovie, site: string): OnLoadResult {
  if (result instanceof Error) return { errors: [{ text: result.message }] };
  mkdirSync(path.join(site, PACKS_FOLDER), { recursive: true });
  for (const [name, text] of filesOf(result)) writeFileSync(path.join(site, name), text);
  return { contents: stageStub(result, `''`), warnings: result.warnings.map((text) => ({ text })) };
}

function loaded(file: string): OnLoadResult | undefined {
  if (MEDIA_FILE.test(file))
    return { contents: mediaAddress(file, readFileSync(file)), loader: 'text' };
  if (!HAS_LOADER.test(file)) return undefined;
  const named = (text: string): { text: string } => ({
    text: `${path.relative('', file)}: ${text}`,
  });
  try {
    const { code, warnings } = loadFromDisk(file, () => undefined);
    return { contents: code, warnings: warnings.map(named) };
  } catch (error) {
    return { errors: [named((error as Error).message)] };
  }
}
