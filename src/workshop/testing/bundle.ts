/** Makes one file of a project's movie, with probes in its code, and loads it. */
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { SourceMap, type SourceMapPayload, createRequire } from 'node:module';
import path from 'node:path';
import { type Plugin, build } from 'esbuild';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { pathsUnder } from '../build/disk';
import { ENTRY } from '../lockstep/port/messages';
import { servedWith } from '../lockstep/served-files';
import { type CodeMap, PROBE_CALL } from '../plays/code-map';
import { Prober } from '../plays/probes';
import { Scout } from '../plays/scout';
import { DATA_FOLDER, MOVIES_FOLDER } from '../project/layout';
import type { Build } from './rig';

interface Bundle {
  readonly movie: MovieDefinition;
  readonly parts: readonly MovieDefinition[];
  /** By its path, each data file in base64. */
  readonly data: readonly (readonly [string, string])[];
  readonly map: CodeMap;
}

/** The file holds all of the project that a play needs, so it still shows today's movie after an edit. Gives the plugins' warnings. */
export async function writeBundle(
  project: string,
  file: string,
  plugins: readonly Plugin[],
): Promise<string[]> {
  const prober = new Prober();
  const probing: Plugin = {
    name: 'probes',
    setup(builder) {
      builder.onLoad({ filter: /\.ts$/ }, ({ path: source }) => ({
        contents: prober.probed(readFileSync(source, 'utf8'), nameIn(project, source)),
        loader: 'ts',
      }));
      builder.onEnd(({ errors }) => {
        const map = `\nmodule.exports = { ...module.exports, map: ${JSON.stringify(prober)} };\n`;
        if (errors.length === 0) appendFileSync(file, map);
      });
    },
  };
  const { warnings } = await build({
    absWorkingDir: project,
    stdin: { contents: entryOf(project), resolveDir: project },
    outfile: file,
    bundle: true,
    platform: 'node',
    external: ['nine-stones'],
    banner: { js: "'use strict';" },
    plugins: [probing, ...plugins],
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
  });
  // esbuild's own are about code that the movie's author wrote.
  return warnings.flatMap(({ pluginName, text }) => (pluginName ? text : []));
}

/** Only the last that was loaded can be played, since its scout takes over the probes. */
export async function loadBundle(file: string): Promise<Build> {
  // A module may call its functions as it loads, before its map is at hand.
  Reflect.set(globalThis, PROBE_CALL, () => undefined);
  const { movie, parts, data, map } = createRequire(file)(file) as Bundle;
  const files = new Map(data.map(([name, text]) => [name, Buffer.from(text, 'base64')]));
  return { definition: await servedWith(movie, files), parts, scout: new Scout(map) };
}

/** The file and the line of the project at which an error was thrown, where its stack tells. */
export function placeOf({ stack = '' }: Error, project: string, file: string): string | undefined {
  const [, line, column] = /^:(\d+):(\d+)/.exec(stack.split(file)[1] ?? '') ?? [];
  if (!line) return undefined;
  const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')) as SourceMapPayload);
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!('originalSource' in entry)) return undefined;
  const source = path.resolve(path.dirname(file), decodeURI(entry.originalSource));
  return `${nameIn(project, source)}:${entry.originalLine + 1}`;
}

function entryOf(project: string): string {
  const parts = filesIn(path.join(project, MOVIES_FOLDER))
    .filter((name) => name.replace(/^[^/]+\//, '') === ENTRY)
    .map((name) => `require(${JSON.stringify(`./${MOVIES_FOLDER}${name}`)}).movie`);
  const data = filesIn(path.join(project, DATA_FOLDER))
    .filter((name) => !`/${name}`.includes('/.'))
    .map((name) => [name, readFileSync(path.join(project, DATA_FOLDER, name), 'base64')]);
  return `export { movie } from './${ENTRY}';
export const parts = [${parts.join()}];
export const data = ${JSON.stringify(data)};`;
}

function filesIn(folder: string): string[] {
  return pathsUnder(folder).filter((name) => statSync(path.join(folder, name)).isFile());
}

function nameIn(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join('/');
}
