import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listingsOf, scriptsIn } from '../inspector/listings';
import { pathsUnder } from './disk';

const FOLDERS = ['stage', 'symbols', 'classes', 'library'];

/** For the inspector: each script of a project, as its files now are, in JSON. */
export function scriptTexts(project: string): string {
  const sources = FOLDERS.flatMap((folder) =>
    pathsUnder(path.join(project, folder)).map((name) => `${folder}/${name}`),
  ).filter((file) => /\.[at]s$/.test(file));
  const files = new Map(
    sources.map((file) => [file, readFileSync(path.join(project, file), 'utf8')]),
  );
  return JSON.stringify(listingsOf({ files, scripts: scriptsIn(files) }));
}
