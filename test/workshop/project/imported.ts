import * as core from '../../../src/runtime';
import * as actionScript from '../../../src/runtime/actionscript';
import * as features from '../../../src/runtime/features';
import * as flash from '../../../src/runtime/flash';
import * as globals from '../../../src/runtime/globals';
import { Modules } from '../../../src/workshop/lockstep/port/modules';
import { importMovie } from '../../../src/workshop/project';

const RUNTIME = new Map<string, object>([
  ['nine-stones', core],
  ['nine-stones/features', features],
  ['nine-stones/actionscript', actionScript],
  ['nine-stones/globals', globals],
  ['nine-stones/flash', flash],
]);

/** Imports a movie that a test wrote, and loads it. */
export async function imported(swf: Uint8Array, options = {}) {
  const project = await importMovie(swf, options);
  return {
    ...project,
    text: (path: string) => project.files.get(path) as string,
    ...loaded(project.files),
  };
}

/** Loads a project's files as `run` does. */
export function loaded(files: ReadonlyMap<string, string | Uint8Array>, folder = '') {
  const modules = new Modules(files, RUNTIME, () => undefined);
  return {
    stage: modules.load(`${folder}stage/stage.ts`).stage as core.Stage,
    movie: modules.load(`${folder}stage/movie.ts`).movie as core.MovieDefinition,
  };
}

/** What the imported movie traces on its first frame. */
export async function tracesOfImport(swf: Uint8Array): Promise<string[]> {
  const traces: string[] = [];
  new core.Movie((await imported(swf)).movie, {
    listeners: { trace: (text) => traces.push(text) },
  });
  return traces;
}
