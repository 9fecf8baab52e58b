// Imports, builds and weighs a game as its owner would.
import { execFile } from 'node:child_process';
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { RUNTIME_FOLDER } from '../../../src/workshop/project';
import { DEPENDENCIES } from '../../../src/workshop/project/scaffold';
import { COMMAND } from '../../support/cli';
import { PROJECTS } from '../folders';
import { sum } from '../tables';

/** Gives the port the dice of its recorded play, and tells the benchmark when it has loaded. */
const MEASURED_PORT = `import { mountPort as mount } from './port';
export const mountPort: typeof mount = (host, options) => (window.loaded = mount(host, { ...options, random: window.dice }));
`;

export const swfOf = (name: string) => path.join(PROJECTS, `${name}.swf`);
export const folderOf = (name: string) => path.join(PROJECTS, name);

async function secondsOf(program: string, args: string[], cwd?: string) {
  const start = performance.now();
  await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 });
  return (performance.now() - start) / 1000;
}

/** Once for all projects, in the folder above them. */
export async function installTools() {
  mkdirSync(PROJECTS, { recursive: true });
  const { devDependencies } = DEPENDENCIES;
  writeFileSync(`${PROJECTS}/package.json`, JSON.stringify({ private: true, devDependencies }));
  await secondsOf(
    'npm',
    ['install', '--ignore-scripts', '--prefer-offline', '--no-audit'],
    PROJECTS,
  );
}

export async function importProject(name: string, swf: Uint8Array) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(swfOf(name), swf);
  await secondsOf(process.execPath, [COMMAND, 'import', swfOf(name), folder]);
  mkdirSync(`${folder}/node_modules`);
  symlinkSync(`${folder}/${RUNTIME_FOLDER}`, `${folder}/node_modules/nine-stones`);
  const entry = readFileSync(`${folder}/src/index.ts`, 'utf8');
  if (!entry.includes(`'./port'`)) throw new Error('src/index.ts no longer imports ./port');
  writeFileSync(`${folder}/src/index.ts`, entry.replace(`'./port'`, `'./measured'`));
  writeFileSync(`${folder}/src/measured.ts`, MEASURED_PORT);
  return { swfBytes: packed(swf).length };
}

export async function buildProject(name: string) {
  const folder = folderOf(name);
  const buildSeconds = await secondsOf('npm', ['run', 'build'], folder);
  const siteBytes = sum(filesIn(`${folder}/dist`).map((file) => packed(readFileSync(file)).length));
  return { buildSeconds, siteBytes, runtimeBytes: runtimeBytesOf(folder) };
}

/** As a host would send it: gzipped, unless that makes it larger. */
export function packed(bytes: Uint8Array): Uint8Array {
  const gzipped = gzipSync(bytes);
  return gzipped.length < bytes.length ? gzipped : bytes;
}

export function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return paths.map((file) => path.join(folder, file)).filter((file) => statSync(file).isFile());
}

/** The project's own TypeScript. */
export function sourcesIn(folder: string): string[] {
  const parts = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !/^(\..*|dist|node_modules|test|vendor)$/.test(entry.name),
  );
  return parts
    .flatMap(({ name }) => filesIn(`${folder}/${name}`))
    .filter((file) => file.endsWith('.ts'));
}

/** All that the project imports from the runtime, and nothing else. */
function runtimeBytesOf(folder: string): number {
  const lines = new Set<string>();
  for (const file of sourcesIn(folder)) {
    const imports = readFileSync(file, 'utf8').matchAll(
      /^import \{([^}]*)\} from ('nine-stones.*')/gm,
    );
    for (const [, names, from] of imports) {
      const values = names
        .split(',')
        .flatMap((each) => /^\s*(\w+)( as \S+)?\s*$/.exec(each)?.[1] ?? []);
      for (const value of values) lines.add(`{ ${value} as $ } from ${from}`);
    }
  }
  const contents = [...lines]
    .map((line, at) => `export ${line.replace('$', `_${at}`)};`)
    .join('\n');
  const stdin = { contents, resolveDir: folder };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  return packed(outputFiles[0].contents).length;
}
