import { type LibrarySymbol, libraryOf } from '../../runtime/symbols/symbol';
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import type { MovieDefinition } from '../../runtime/timeline/library';
import type { Movie } from '../../runtime/timeline/movie';
import { RunawayError } from '../../runtime/timeline/queue';
import { type CodeMap, LOOP_PASS, PROBE_CALL, type Probe } from './code-map';

/** A script, a function or a branch of the project. */
export interface CodePart extends Omit<Probe, 'kind' | 'opening'> {
  readonly kind: Probe['kind'] | 'script';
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

/** Something that a play can reach: a part of the code, a timeline's frame, or an error. */
export interface Find {
  readonly worth: number;
  readonly isCode: boolean;
  /** Its place among all that this play has entered, or 0 if the play has not reached it. */
  order: number;
  frame: number;
}

const WORTH = { error: 50, script: 6, function: 3, branch: 1, frame: 0.05 } as const;

/** Watches which code and which frames a movie reaches. It changes nothing that the movie does. */
export class Scout implements Feature {
  /** What this play has reached, in order. The same thing is the same object in every play. */
  readonly finds: Find[] = [];
  /** How many functions, branches and passes of loops this play has entered. */
  steps = 0;
  /** A step past this one is taken for an endless loop, and throws. */
  lastStep = Infinity;
  /** How many instances it has made. */
  births = 0;

  /** By the numbers of its probes. */
  readonly code: readonly Find[];

  private readonly named = new Map<string, number>();
  private readonly frames = new Map<LibrarySymbol, Find[]>();
  private readonly errors = new Map<string, Find>();
  private movie: Movie | undefined;

  /** All the project's code must have been probed. */
  constructor(readonly map: CodeMap) {
    this.code = map.probes.map(({ kind, name }, index) => {
      if (name !== undefined) this.named.set(name, index);
      return newFind(WORTH[name === undefined ? kind : 'script'], true);
    });
    Reflect.set(globalThis, PROBE_CALL, (index: number) => {
      if (++this.steps > this.lastStep) throw new RunawayError('A loop does not end');
      if (index !== LOOP_PASS) this.reach(this.code[index] as Find, this.steps);
    });
  }

  /** A movie that starts with it is another play of the same code. */
  start(movie: Movie): Plugin {
    this.movie = movie;
    for (const find of this.finds.splice(0)) find.order = 0;
    this.steps = this.births = 0;
    movie.listen({
      error: ({ message }) => {
        // The rest names the clip, of which there may be any number.
        const [words = ''] = message.split(', in ');
        const find = this.errors.get(words) ?? newFind(WORTH.error, true);
        this.errors.set(words, find);
        this.reach(find, 1);
      },
    });
    return {
      created: () => void this.births++,
      enteredFrame: ({ symbol, _currentframe }) => {
        let frames = this.frames.get(symbol);
        if (!frames) this.frames.set(symbol, (frames = []));
        this.reach((frames[_currentframe] ??= newFind(WORTH.frame, false)), 1);
      },
    };
  }

  /** In this play. */
  hasRun(script: string): boolean {
    return (this.code[this.named.get(script) ?? -1]?.order ?? 1) > 0;
  }

  /** How a script's code begins. */
  openingOf(script: string): string {
    return this.map.probes[this.named.get(script) ?? -1]?.opening ?? '';
  }

  /** Of a movie, and of the SWFs that it can load. */
  survey(definitions: readonly MovieDefinition[]): Survey {
    const code = this.map.probes.map((probe, index): CodePart => {
      const { kind, file, line, lastLine, name, innerName, digest } = probe;
      const { order, frame } = this.code[index] as Find;
      const isScript = definitions.some(({ scripts = {} }) => Object.hasOwn(scripts, name ?? ''));
      const lastRun = order > 0 ? { frame, order } : undefined;
      const place = { file, line, lastLine, name, innerName, digest };
      return { ...place, kind: isScript ? 'script' : kind, lastRun };
    });
    const roots = new Set<LibrarySymbol>(definitions.map(({ root }) => root));
    const timelines = definitions
      .flatMap((definition) => libraryOf(definition).reverse())
      .flatMap((symbol) => {
        if (symbol.kind !== 'clip' || (symbol.frames < 2 && !roots.has(symbol))) return [];
        const frames = this.frames.get(symbol) ?? [];
        const reached = frames.flatMap(({ order }, frame) => (order > 0 ? frame : []));
        return { symbol: symbol.name, frames: symbol.frames, reached };
      });
    return { code, timelines };
  }

  private reach(find: Find, order: number): void {
    if (find.order === 0) this.finds.push(find);
    find.order = order;
    find.frame = 1 + (this.movie?.ticks ?? 0);
  }
}

function newFind(worth: number, isCode: boolean): Find {
  return { worth, isCode, order: 0, frame: 0 };
}

/** What several plays of one project have reached between them. */
export function mergeSurveys(surveys: readonly Survey[]): Survey {
  const { code = [], timelines = [] } = surveys[0] ?? {};
  return {
    code: code.map((part, at) => ({
      ...part,
      lastRun: surveys.map((survey) => survey.code[at]?.lastRun).findLast(Boolean),
    })),
    timelines: timelines.map((timeline, at) => ({
      ...timeline,
      reached: [...new Set(surveys.flatMap((survey) => survey.timelines[at]?.reached ?? []))],
    })),
  };
}
