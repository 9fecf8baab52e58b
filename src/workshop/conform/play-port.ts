import type { Point } from '../../runtime/symbols/art';
import type { Feature } from '../../runtime/timeline/feature';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { Movie, type ScriptRun } from '../../runtime/timeline/movie';
import { withKeyboard } from '../lockstep/keys';
import { type Input, play } from '../lockstep/lockstep';
import { ENTRY } from '../lockstep/port/messages';
import { Modules } from '../lockstep/port/modules';
import { PACKAGES } from '../lockstep/port/packages';
import { dataFilesOf, servedWith } from '../lockstep/served-files';
import { importMovie } from '../project';
import { rufflesHabits } from '../verify/ruffles-habits';
import { filesOf, swfOf } from './actionscript';
import type { Plan, Trace } from './plan';

/** A line has been traced, a named script is about to run, or the pointer is about to go to a point. */
export interface Moment {
  readonly line?: string;
  readonly script?: ScriptRun;
  readonly point?: Point;
  readonly isStepOver?: boolean;
}

/** Publishes a plan, imports that SWF as a user would, and plays the TypeScript that comes of it. */
export async function playPort(
  plan: Plan,
  watch: (movie: Movie, moment: Moment) => void = () => undefined,
): Promise<Trace> {
  const { files } = await importMovie(swfOf(plan), { files: filesOf(plan) });
  const modules = new Modules(files, PACKAGES, () => undefined);
  const imported = await servedWith(
    modules.load(ENTRY).movie as MovieDefinition,
    dataFilesOf(files),
  );
  const lines: string[] = [];
  // As a feature, since frame 1 runs before `new Movie` returns.
  const listener: Feature = {
    start(movie) {
      movie.listen({
        script: (script) => watch(movie, { script }),
        trace(line) {
          lines.push(line);
          watch(movie, { line });
        },
      });
      return {};
    },
  };
  const features = [...(imported.features ?? []), rufflesHabits, listener];
  const movie = new Movie({ ...imported, features });

  function endStep(): string[] {
    // A rollOver script can change what is under the pointer, and so set off another.
    for (let before = -1; before !== lines.length; movie.run(() => undefined))
      before = lines.length;
    watch(movie, { isStepOver: true });
    movie.root.callHandler('snapshot');
    return lines.splice(0);
  }

  function* watchedInputs(): Generator<Input> {
    for (const input of plan.inputs) {
      if (Array.isArray(input)) watch(movie, { point: input as Point });
      yield input;
    }
  }

  return [...play(withKeyboard(movie), watchedInputs(), endStep)];
}
