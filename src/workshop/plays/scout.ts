// Runs inside the port's frame.
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import type { Movie } from '../../runtime/timeline/movie';
import { type LibrarySymbol, libraryOf } from '../../runtime/symbols/symbol';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { PROBE_CALL, type Probe, withProbes } from './probes';

/** A script, a function or a branch of the project. */
export interface CodePart extends Omit<Probe, 'kind'> {
  readonly kind: Probe['kind'] | 'script';
  readonly file: string;
  /** In which frame it last ran, and how late among all that ran. */
  readonly lastRun: { readonly frame: number; readonly order: number } | undefined;
}

export interface TimelineReach {
  readonly symbol: string;
  readonly frames: number;
  readonly reached: readonly number[];
}

/** How much of a movie a play has reached. */
export interface Survey {
  readonly code: readonly CodePart[];
  /** The main timeline, and every clip of more than one frame. */
  readonly timelines: readonly TimelineReach[];
}

/** Lines of code that may hold the number of a key. */
const ABOUT_KEYS = /^.*(getCode|getAscii|\bcase\b|key).*$/gim;

/** Watches which code and which frames a movie reaches. It changes nothing that the movie does. */
export class Scout implements Feature {
  /** It rises with each part of the code that runs for the first time, and each new main frame. */
  discoveries = 0;
  /** How many functions and branches have been entered. */
  steps = 0;
  readonly scriptsRun = new Set<string>();
  /** Numbers that the code may compare with `Key.getCode()`. */
  readonly keyCodes = new Set<number>();
  /** Whether the code has a function that may be told of every key. */
  mentionsKeyEvents = false;

  private readonly probes: (Probe & { file: string; frame: number; order: number })[] = [];
  private readonly frames = new Map<LibrarySymbol, Set<number>>();
  private movie: Movie | undefined;

  constructor() {
    Reflect.set(globalThis, PROBE_CALL, (index: number) => {
      const probe = this.probes[index];
      if (!probe) return;
      if (probe.order === 0) this.discoveries++;
      probe.order = ++this.steps;
      probe.frame = 1 + (this.movie?.ticks ?? 0);
    });
  }

  /** A file of the project, as it must be run. */
  probed(source: string, file: string): string {
    const lines = /getCode|getAscii/.test(source) ? source.match(ABOUT_KEYS) : undefined;
    for (const code of lines?.join().match(/\b\d{1,3}\b/g) ?? []) this.keyCodes.add(Number(code));
    this.mentionsKeyEvents ||= /onKey(Down|Up)|getCode|getAscii/i.test(source);
    return withProbes(
      source,
      (probe) => this.probes.push({ ...probe, file, frame: 0, order: 0 }) - 1,
    );
  }

  start(movie: Movie): Plugin {
    this.movie = movie;
    movie.listen({ script: ({ name }) => this.scriptsRun.add(name) });
    return {
      enteredFrame: ({ symbol, library, _currentframe }) => {
        const reached = this.frames.get(symbol) ?? new Set();
        if (symbol === library.definition.root && !reached.has(_currentframe)) this.discoveries++;
        this.frames.set(symbol, reached.add(_currentframe));
      },
    };
  }

  /** For another play of the same code. */
  forget(): void {
    this.discoveries = this.steps = 0;
    for (const probe of this.probes) probe.order = 0;
    this.frames.clear();
    this.scriptsRun.clear();
  }

  /** Whether every script and function has run, if not each of its branches. */
  get isComplete(): boolean {
    return this.probes.every(({ kind, order }) => kind === 'branch' || order > 0);
  }

  hasRun(script: string): boolean {
    return this.scriptsRun.has(script);
  }

  /** Of a movie, and of the SWFs that it can load. */
  survey(definitions: readonly MovieDefinition[]): Survey {
    const code = this.probes.map(({ frame, order, kind, ...place }): CodePart => {
      const isScript = definitions.some(({ scripts = {} }) =>
        Object.hasOwn(scripts, place.name ?? ''),
      );
      const lastRun = order > 0 ? { frame, order } : undefined;
      return { ...place, kind: isScript ? 'script' : kind, lastRun };
    });
    const roots = new Set<LibrarySymbol>(definitions.map(({ root }) => root));
    const timelines = definitions
      .flatMap((definition) => libraryOf(definition).reverse())
      .flatMap((symbol) => {
        if (symbol.kind !== 'clip' || (symbol.frames < 2 && !roots.has(symbol))) return [];
        const reached = [...(this.frames.get(symbol) ?? [])];
        return { symbol: symbol.name, frames: symbol.frames, reached };
      });
    return { code, timelines };
  }
}
