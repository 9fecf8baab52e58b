import { Movie, type MovieDefinition, type MovieListeners } from '../../src/runtime';
import { timeOfTicks } from '../../src/runtime/timeline/time';
import { dateAt } from '../../src/workshop/lockstep/date';
import { flashDice } from '../../src/workshop/lockstep/dice';
import type { Input } from '../../src/workshop/lockstep/lockstep';
import { ENTRY, type ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import { Modules } from '../../src/workshop/lockstep/port/modules';
import { PACKAGES } from '../../src/workshop/lockstep/port/packages';
import { PROBE_CALL } from '../../src/workshop/plays/code-map';
import { type ExploreOptions, explore } from '../../src/workshop/plays/explore';
import { Prober, withProbes } from '../../src/workshop/plays/probes';
import { Scout } from '../../src/workshop/plays/scout';
import { type Build, setClock } from '../../src/workshop/testing/rig';

const ignore = () => undefined;

/** An imported movie in Node, with the date and the dice that `verify` gives it by default. */
export class NodePort implements Build {
  readonly definition: MovieDefinition;
  readonly parts = [];
  readonly scout: Scout;
  private readonly modules: Modules;
  private readonly data: Modules['loaded'];

  /** A port with one token changed takes the rest from the `original`, since loading is slow. */
  constructor(
    readonly files: ProjectFiles,
    original?: NodePort,
  ) {
    const prober = new Prober();
    const again = (source: string, file: string) => {
      let next = original!.scout.map.probes.findIndex((probe) => probe.file === file);
      return withProbes(source, () => next++);
    };
    globalThis[PROBE_CALL] = ignore;
    const modules = new Modules(
      files,
      PACKAGES,
      ignore,
      original ? again : prober.probed.bind(prober),
    );
    for (const [file, code] of original?.modules['compiled'] ?? [])
      if (files.get(file) === original!.files.get(file)) modules['compiled'].set(file, code);
    for (const [file, exports] of original?.data ?? []) modules['loaded'].set(file, exports);
    modules.load('stage/stage.ts');
    this.data = new Map(modules['loaded']);
    this.modules = modules;
    this.definition = modules.load(ENTRY).movie as MovieDefinition;
    this.scout = new Scout(original?.scout.map ?? prober);
  }

  start(listeners: MovieListeners = {}): Movie {
    let movie: Movie | undefined = undefined;
    const now = () => dateAt(0, movie ? timeOfTicks(movie) : 0);
    setClock(now);
    const features = [...(this.definition.features ?? []), this.scout];
    const options = { random: flashDice(now), listeners: { warning: ignore, ...listeners } };
    return (movie = new Movie({ ...this.definition, features }, options));
  }

  explore(options: ExploreOptions): Input[][] {
    return explore({ scout: this.scout, newTake: () => this.start() }, 0, options);
  }
}
