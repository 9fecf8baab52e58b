/** Writes the stage, and `stage/movie.ts`, which gives it its scripts and features. */
import type { SwfMovie } from '../../swf/read';
import type { Homes } from './names';
import { SCRIPTS_SUFFIX, type WrittenScripts } from './script-files';
import { Module, type Source, list, numeral, property } from './source';
import { CORE, DataWriter, FEATURES, type Files } from './symbol-files';

const ACTIONSCRIPT = 'nine-stones/actionscript';

export function writeStage(
  title: string,
  swf: SwfMovie,
  homes: Homes,
  scripts: WrittenScripts,
  files: Files,
): void {
  const stage = new Module('stage/stage');
  const stageType = stage.importType('Stage', CORE);
  stage.declare(`export const stage: ${stageType}`, new DataWriter(stage, homes).object(swf.stage));

  const movie = new Module('stage/movie');
  const modules = [stage, movie];
  const parts: Source[] = [`...${movie.import('stage', stage.path)}`];
  const features = swf.features.map((name) => movie.import(name, FEATURES));
  if (features.length > 0) parts.push(property('features', list('[', features, ']')));
  const builtIns = scripts.builtIns.map((name) => movie.import(name, ACTIONSCRIPT));
  parts.push(property('builtIns', list('[', builtIns, ']')));

  const groups = scripts.owners.flatMap((owner) => {
    const home = homes.get(owner);
    return home ? `...${movie.importAll(home.identifier, home.module + SCRIPTS_SUFFIX)}` : [];
  });
  parts.push(property('scripts', list('{', groups, '}')));
  if (scripts.names.length > 0) {
    const names = new Module('stage/names');
    const comment =
      'Before SWF 7 names ignore case. A name that a script computes gets the spelling here.';
    names.declare(
      'export const names: string[]',
      new DataWriter(names, homes).value(scripts.names),
      comment,
    );
    modules.push(names);
    parts.push(movie.import('names', names.path));
  }
  parts.push(property('fileSize', numeral(swf.fileSize)));
  if (scripts.builtIns.includes('sharedObjectClass'))
    parts.push(property('savesAs', new DataWriter(movie, homes).value(title)));

  const make = movie.import('actionScriptMovie', ACTIONSCRIPT);
  const type = movie.importType('MovieDefinition', CORE);
  movie.declare(`export const movie: ${type}`, list(`${make}({`, parts, '})'));
  for (const module of modules) files.set(`${module.path}.ts`, module.toString());
}
