import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import manifest from '../../../package.json';
import { ORIGIN_FILE, RUNTIME_FOLDER } from '../../workshop/project';
import { InputError, fileFault } from '../input-error';
import { originOf, originText } from '../origin';
import { checkIsProject, titlesIn } from '../project-folder';
import { holderOf, isOurRuntime, runtimeFiles } from '../runtime-copy';
import { Stopped, holdingSignals } from '../stopped';
import { print } from '../terminal';
import { writeFolder } from '../write-folder';

/** A title shares its runtime, so all of its workspace is upgraded. */
export async function run(given: string): Promise<void> {
  if (titlesIn(given).length === 0) checkIsProject(given);
  const folder = holderOf(given);
  const copy = path.join(folder, RUNTIME_FOLDER);
  const origin = path.join(folder, ORIGIN_FILE);
  const version = versionOf(copy);
  if (version?.localeCompare(manifest.version, 'en', { numeric: true }) === 1) {
    throw new InputError(
      `${folder} has runtime ${version}, and this command is the older ${manifest.version}`,
    );
  }
  try {
    // An older command would verify a project on its own runtime.
    for (const project of [folder, ...titlesIn(folder)]) {
      await mkdir(path.dirname(path.join(project, ORIGIN_FILE)), { recursive: true });
      await writeFile(path.join(project, ORIGIN_FILE), originText(originOf(project)));
    }
    if (isOurRuntime(copy)) return print(`${folder} has runtime ${manifest.version} already.`);
    await holdingSignals(() => replace(copy, path.dirname(origin)));
  } catch (error) {
    if (error instanceof InputError || error instanceof Stopped) throw error;
    throw new InputError(`cannot upgrade ${folder}: ${fileFault(error)}`);
  }
  print(`${folder} now has runtime ${manifest.version}. To check it, run there:`);
  print('  npm install && npm test');
}

/** The old copy is moved into `cache`, and not removed: its owner may have changed it. */
async function replace(copy: string, cache: string): Promise<void> {
  await mkdir(path.dirname(copy), { recursive: true });
  const draft = `${copy}.${process.pid}.tmp`;
  await writeFolder(draft, runtimeFiles());
  try {
    if (existsSync(copy)) {
      const kept = path.join(await mkdtemp(path.join(cache, 'replaced-')), path.basename(copy));
      await rename(copy, kept);
      print(`The runtime that it had is kept in ${kept}.`);
    }
    await rename(draft, copy);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

function versionOf(copy: string): string | undefined {
  const file = path.join(copy, 'package.json');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return /"version": "([\d.]+)"/.exec(text)?.[1];
}
