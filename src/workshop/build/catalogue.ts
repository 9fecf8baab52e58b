/** What the page of symbols is made of, and what it is told of each symbol. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Catalogue, CatalogueItem } from '../development/routes';
import { ART_FOLDER, MOVIES_FOLDER } from '../project/layout';
import { pathsUnder, slashed } from './disk';
import { MEDIA_FILE } from './media';
import { isPath } from './pack/data';
import { packedMovie } from './packed-movie';
import { STAGE_FILE } from './stage-on-disk';

const SCRIPT_FOLDERS = ['stage', 'symbols', 'classes', 'library', 'data'];
const STRING = /(['"])((?:(?!\1).){1,200})\1/g;

export const SYMBOLS_HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Symbols</title>
<script defer src="symbols.js"></script>
</html>
`;

/** The project's own movie, and each SWF that it loads. */
function moviesOf(project: string): string[] {
  const loaded = pathsUnder(path.join(project, MOVIES_FOLDER)).map(
    (name) => `${MOVIES_FOLDER}${name}/`,
  );
  return ['', ...loaded].filter((folder) => existsSync(path.join(project, folder, STAGE_FILE)));
}

/** The page's script, as a module that lies beside the project's stage. */
export function symbolsEntry(project: string): string {
  const movies = moviesOf(project);
  const imports = movies.map(
    (folder, at) =>
      `import { stage as stage${at} } from ${JSON.stringify(`../${folder}${STAGE_FILE}`)};`,
  );
  const stages = movies.map((folder, at) => `${JSON.stringify(folder)}: stage${at}`);
  return [
    `import { showSymbols } from 'nine-stones/development';`,
    ...imports,
    `showSymbols({ ${stages.join()} });`,
  ].join('\n');
}

export function catalogueOf(project: string): Catalogue {
  return moviesOf(project).map((folder) => ({
    folder,
    ...movieCatalogue(project, path.resolve(project, folder)),
  }));
}

function movieCatalogue(project: string, folder: string): Omit<Catalogue[number], 'folder'> {
  const { result } = packedMovie(folder, true);
  if (result instanceof Error) throw result;
  const { stage, modules, entries } = result;
  const shown = (file: string): string => slashed(path.relative(project, file));
  const files = new Map<unknown, string>();
  for (const [file, exports] of modules) {
    for (const value of Object.values(exports))
      if (typeof value === 'object' || MEDIA_FILE.test(file)) files.set(value, shown(file));
  }

  const items = new Map<object, CatalogueItem & { users: number[] }>();
  const exported = new Set<object>(
    [stage.exports, stage.sounds, stage.bitmaps, stage.fonts].flatMap(
      (list): readonly object[] => list ?? [],
    ),
  );
  const mentions = stringsInScripts(folder, modules);
  for (const [value, entry] of entries) {
    const { name, source } = value as { name?: unknown; source?: string };
    const file = files.get(source ?? value) ?? files.get(value);
    if (typeof name !== 'string' || !(file || exported.has(value))) continue;
    const isExported = exported.has(value);
    const scripts = isExported ? [...(mentions.get(name) ?? [])].map(shown) : [];
    items.set(value, { entry, file, isExported, scripts, users: [] });
  }
  for (const [user, { entry }] of items) {
    const visit = (value: unknown): void => {
      if (typeof value !== 'object' || value === null || (Array.isArray(value) && isPath(value)))
        return;
      const used = items.get(value);
      if (!used) Object.values(value).forEach(visit);
      else if (used.users.at(-1) !== entry) used.users.push(entry);
    };
    Object.values(user).forEach(visit);
  }
  const art = pathsUnder(path.join(folder, ART_FOLDER)).map((name) =>
    path.join(folder, ART_FOLDER, name),
  );
  const unused = art.filter((file) => file.endsWith('.svg') && !modules.has(file)).map(shown);
  return { items: [...items.values()], unused };
}

/** For each string, the scripts that have it. An export is attached by its name. */
function stringsInScripts(
  folder: string,
  symbols: ReadonlyMap<string, unknown>,
): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const top of SCRIPT_FOLDERS.map((name) => path.join(folder, name))) {
    for (const file of pathsUnder(top).map((name) => path.join(top, name))) {
      if (
        !file.endsWith('.ts') ||
        /[/\\](names|assumptions|zeros)\.ts$/.test(file) ||
        symbols.has(file)
      )
        continue;
      for (const [, , text = ''] of readFileSync(file, 'utf8').matchAll(STRING))
        found.set(text, (found.get(text) ?? new Set<string>()).add(file));
    }
  }
  return found;
}
