/** A project carries a copy of the runtime, while `run` and `verify` play the command's own. */
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { RUNTIME_FOLDER } from '../workshop/project';
import { TITLES_FOLDER } from '../workshop/workspace/scaffold';
import { InputError } from './input-error';

/** The build puts the runtime's package beside the command's own folder. */
const RUNTIME = path.join(__dirname, '..', 'lib');
/** It is a link to the project's copy, unless another package manager or the owner has replaced it. */
const INSTALLED = 'node_modules/nine-stones';

/** This release's runtime, by each file's path inside it. */
export function runtimeFiles(): Map<string, string> {
  if (!existsSync(RUNTIME)) throw new InputError('the runtime is not built: run npm run build');
  return new Map(
    readdirSync(RUNTIME, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(path.join(RUNTIME, name)).isFile())
      .map((name) => [
        name.split(path.sep).join('/'),
        readFileSync(path.join(RUNTIME, name), 'utf8'),
      ]),
  );
}

/** The same, by each file's path in a project. */
export function vendoredRuntime(): Map<string, string> {
  return new Map([...runtimeFiles()].map(([name, text]) => [`${RUNTIME_FOLDER}/${name}`, text]));
}

/** The folder that holds a project's runtime: its own, or for a title its workspace. */
export function holderOf(project: string): string {
  const workspace = path.join(project, '../..');
  const isTitle =
    path.basename(path.resolve(project, '..')) === TITLES_FOLDER &&
    existsSync(path.join(workspace, 'package.json'));
  return isTitle && !existsSync(path.join(project, RUNTIME_FOLDER)) ? workspace : project;
}

/** Git may have changed the copy's line ends, which changes nothing that it does. */
export function isOurRuntime(copy: string): boolean {
  const linesOf = (text: string): string => text.replaceAll('\r\n', '\n');
  return [...runtimeFiles()].every(([name, text]) => {
    const file = path.join(copy, name);
    return existsSync(file) && linesOf(readFileSync(file, 'utf8')) === linesOf(text);
  });
}

export function carriesRuntime(project: string): boolean {
  return [RUNTIME_FOLDER, INSTALLED].some((place) =>
    existsSync(path.join(holderOf(project), place)),
  );
}

/** If the project has another runtime than this release's, says so, and what to do. */
export function otherRuntimeIn(folder: string): string | undefined {
  const project = holderOf(folder);
  // The whole package has the runtime in dist/lib.
  const isOther = (place: string): boolean =>
    existsSync(path.join(project, place)) &&
    !['.', 'dist/lib'].some((part) => isOurRuntime(path.join(project, place, part)));
  const other = [RUNTIME_FOLDER, INSTALLED].find(isOther);
  if (other === undefined) return undefined;
  const remedy =
    other === RUNTIME_FOLDER
      ? `To give it this one, run: nine-stones upgrade ${project}`
      : 'Remove that folder, and install again.';
  return `its ${other} is not this release's runtime, which is the only one that can be played here. ${remedy}`;
}
