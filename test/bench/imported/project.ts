// Imports and builds a movie as its owner would.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { RUNTIME_FOLDER } from '../../../src/workshop/project';
import { COMMAND } from '../../support/cli';
import { PROJECTS } from '../folders';

const WEBPACK = path.join(__dirname, '../../node_modules/webpack/bin/webpack.js');
const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const node = (args: string[], cwd?: string) => promisify(execFile)(process.execPath, args, { cwd });

export const swfOf = (name: string) => path.join(PROJECTS, `${name}.swf`);
export const folderOf = (name: string) => path.join(PROJECTS, name);

/** Runs the command. Gives the processor time of all its threads, and its peak memory. */
export async function importProject(name: string, swf: Uint8Array) {
  rmSync(folderOf(name), { recursive: true, force: true });
  mkdirSync(PROJECTS, { recursive: true });
  writeFileSync(swfOf(name), swf);
  const report = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const { stderr } = await node([report, COMMAND, 'import', swfOf(name), folderOf(name)]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export const webpack = (name: string, more: string[] = []) =>
  node([WEBPACK, '--mode', 'production', ...more], folderOf(name));

/** What `npm install` and `npm run build` do. */
export async function buildProject(name: string) {
  const folder = folderOf(name);
  mkdirSync(`${folder}/node_modules`);
  symlinkSync(`${folder}/${RUNTIME_FOLDER}`, `${folder}/node_modules/nine-stones`, 'junction');
  await webpack(name);
}

export const gzippedKilobytes = (bytes: Uint8Array) => gzipSync(bytes).length / 1000;

export const pageKilobytes = (name: string) =>
  gzippedKilobytes(readFileSync(`${folderOf(name)}/dist/main.js`));

/** The project's own files, as `importMovie` gave them. */
export function filesOf(name: string): Map<string, string> {
  const folder = folderOf(name);
  const paths = ['assets', 'src', 'stage', 'symbols'].flatMap((part) =>
    readdirSync(folder).includes(part)
      ? readdirSync(`${folder}/${part}`, { recursive: true }).map((file) => `${part}/${file}`)
      : [],
  );
  return new Map(
    paths
      .filter((file) => /\.(ts|svg|json|png|jpg|gif|mp3|wav)$/.test(file))
      .map((file) => [file.replaceAll('\\', '/'), readFileSync(`${folder}/${file}`, 'utf8')]),
  );
}
