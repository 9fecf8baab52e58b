import * as core from '../../../src/runtime';
import * as actionScript from '../../../src/runtime/actionscript';
import * as features from '../../../src/runtime/features';
import { Modules } from '../../../src/workshop/lockstep/port/modules';
import { importMovie } from '../../../src/workshop/project';

const RUNTIME = new Map<string, object>([
  ['nine-stones', core],
  ['nine-stones/features', features],
  ['nine-stones/actionscript', actionScript],
]);

/** Imports a movie that a test wrote, and loads the files as `run` does. */
export async function imported(swf: Uint8Array, options = {}) {
  const project = await importMovie(swf, options);
  const modules = new Modules(project.files, RUNTIME, () => undefined);
  return {
    ...project,
    text: (path: string) => project.files.get(path) as string,
    stage: modules.load('stage/stage.ts').stage as core.Stage,
    movie: modules.load('stage/movie.ts').movie as core.MovieDefinition,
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
