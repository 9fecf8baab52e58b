/**
 * A bundler never compiles a movie's symbols. They are packed into files of their own, and each of their
 * modules that the page's script imports is replaced by a stub.
 */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { LISTS } from '../../runtime/features/packs/format';
import { slashed, stampOf } from './disk';
import { type PackedStage, packStage } from './pack';
import { STAGE_FILE, type StageOnDisk, forgetCompiled, readStage } from './stage-on-disk';

/** In the built site. Each name in it is a hash, so a server may have them cached for good. */
export const PACKS_FOLDER = 'packs/';

export interface PackedMovie {
  readonly folder: string;
  /** Every file and folder that it was made from, or looked for. */
  readonly looks: ReadonlyMap<string, { isFolder: boolean; stamp: string }>;
  /** An Error if the symbols could not be read. */
  readonly result: (StageOnDisk & PackedStage) | Error;
}

const latest = new Map<string, PackedMovie>();

/** The folder of the movie that a file belongs to: the project's, or that of a SWF that it loads. */
export function movieFolderOf(file: string): string | undefined {
  const folder = path.dirname(file);
  if (existsSync(path.join(folder, STAGE_FILE))) return folder;
  return folder === file ? undefined : movieFolderOf(folder);
}

/** It is packed again only if one of its files has changed. */
export function packedMovie(folder: string, isQuick: boolean): PackedMovie {
  const key = `${isQuick} ${folder}`;
  const known = latest.get(key);
  if (known && [...known.looks].every(([place, { stamp }]) => stampOf(place) === stamp))
    return known;
  const looks = new Map<string, { isFolder: boolean; stamp: string }>();
  const look = (place: string, isFolder: boolean): string => {
    const seen = looks.get(place) ?? { isFolder, stamp: stampOf(place) };
    looks.set(place, seen);
    return seen.stamp;
  };
  let result: PackedMovie['result'];
  try {
    const read = readStage(folder, look);
    const exported = [...read.modules.values()]
      .flatMap((exports) => Object.values(exports))
      .filter(isRecord);
    result = {
      ...read,
      warnings: read.warnings.map(fromHere),
      ...packStage(read.stage, new Set(exported), isQuick),
    };
  } catch (error) {
    result = new Error(fromHere((error as Error).message));
  }
  latest.set(key, { folder, looks, result });
  return { folder, looks, result };
}

/** For a workspace, which builds one title after another. */
export function forgetMovies(): void {
  latest.clear();
  forgetCompiled();
}

export function isStageFile({ folder }: PackedMovie, file: string): boolean {
  return file === path.join(folder, STAGE_FILE);
}

/** The scripts to write, by their paths in the site. */
export function filesOf({ scripts }: PackedStage): [path: string, text: string][] {
  return [...scripts].map(([name, text]) => [`${PACKS_FOLDER}${name}.js`, text]);
}

/** `site` is code that gives the address of the site's folder. */
export function stageStub(
  { stage, manifest, entries }: StageOnDisk & PackedStage,
  site: string,
): string {
  const fields = Object.entries(stage).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const isList = (LISTS as readonly string[]).includes(name);
    const code = isList
      ? `download.list("${name}")`
      : name === 'root'
        ? shellOf(stage.root, entries)
        : JSON.stringify(value);
    return `${JSON.stringify(name)}: ${code}`;
  });
  return `import { Download } from 'nine-stones/features';
const download = new Download(${site} + '${PACKS_FOLDER}', ${JSON.stringify(manifest)});
export const stage = { ${fields.join(', ')}, download };
`;
}

/** It is undefined for a module that exports anything that is not in the packs, and so must be compiled. */
export function symbolStub({ folder, result }: PackedMovie, file: string): string | undefined {
  if (result instanceof Error) return undefined;
  const exports = Object.entries(result.modules.get(file) ?? {});
  if (exports.length === 0 || !exports.every(([, value]) => result.entries.has(value as object)))
    return undefined;
  const lines = exports.map(
    ([name, value], at) =>
      `const entry${at} = ${shellOf(value as object, result.entries)};\nexport { entry${at} as ${name} };`,
  );
  const stageFile = `./${slashed(path.relative(path.dirname(file), path.join(folder, STAGE_FILE)))}`;
  return [
    `import { stage } from ${JSON.stringify(stageFile)};`,
    'const { download } = stage;',
    ...lines,
  ].join('\n');
}

function shellOf(value: object, entries: PackedStage['entries']): string {
  const known = Object.entries(value).filter(([key]) =>
    /^(kind|name|frames|width|height)$/.test(key),
  );
  return `download.entry(${entries.get(value)}, ${JSON.stringify(Object.fromEntries(known))})`;
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fromHere(message: string): string {
  return message.replaceAll(`${slashed(process.cwd())}/`, '');
}
