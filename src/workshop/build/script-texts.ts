import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { listingsOf, scriptsIn } from '../inspector/listings';

const FOLDERS = ['stage', 'symbols', 'classes', 'library'];

/** For the inspector: each script of a project, as its files now are, in JSON. */
export function scriptTexts(project: string): string {
  const sources = FOLDERS.filter((folder) => existsSync(path.join(project, folder)))
    .flatMap((folder) =>
      readdirSync(path.join(project, folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `${folder}/${name.replaceAll(path.sep, '/')}`,
      ),
    )
    .filter((file) => /\.[at]s$/.test(file));
  const files = new Map(
    sources.map((file) => [file, readFileSync(path.join(project, file), 'utf8')]),
  );
  return JSON.stringify(listingsOf({ files, scripts: scriptsIn(files) }));
}
