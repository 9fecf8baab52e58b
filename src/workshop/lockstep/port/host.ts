import { BasePlayer } from '../../../runtime/player/base-player';
import { Movie, type MovieListeners } from '../../../runtime/timeline/movie';
import { RunawayError } from '../../../runtime/timeline/queue';
import { timeOfTicks } from '../../../runtime/timeline/time';
import type { MovieDefinition } from '../../../runtime/timeline/library';
import { MOVIES_FOLDER } from '../../project/layout';
import { forgetFonts } from '../../verify/old-fonts';
import { portraitOf } from '../../verify/portrait';
import { type ExploreOptions, explore } from '../../plays/explore';
import { Prober } from '../../plays/probes';
import { rufflesHabits } from '../../verify/ruffles-habits';
import { Scout } from '../../plays/scout';
import { fontsInRuffle } from '../../verify/static-fonts';
import { witness } from '../../verify/witness';
import { atan, atan2 } from '../arctangent';
import { evenOutCanvases } from '../even-out';
import { type Cut, LONGEST_CUT, isInCut } from '../cuts';
import { dateAt, replaceDate } from '../date';
import { flashDice } from '../dice';
import { withKeyboard } from '../keys';
import { type Input, give } from '../lockstep';
import { pictureOf } from '../picture';
import { tightenPolicy } from '../policy';
import { skipFiltersThatRuffleLacks } from './filters';
import { dataFilesOf, servedWith } from '../served-files';
import { type Answers, ENTRY, type Report, type Request } from './messages';
import { Modules } from './modules';
import { PACKAGES } from './packages';
import { drawOnWholeTwips } from './twips';

const MAX_TRACES_A_STEP = 100_000;
const PART_ENTRY = new RegExp(`^${MOVIES_FOLDER}[^/]+/${ENTRY}$`);

interface Production {
  readonly definition: MovieDefinition;
  /** The SWFs that it can load. */
  readonly parts: readonly MovieDefinition[];
  readonly seed: number;
  readonly scout: Scout | undefined;
}

/** The port's side of a PortFrame. It runs inside the frame, and plays one movie. */
export class PortHost {
  player: BasePlayer | undefined;
  private production: Production | undefined;
  /** The one whose time `Date` tells. */
  private movie: Movie | undefined;
  private cuts: readonly Cut[] = [];
  private lastDrawn = '';
  private runaway: Error | undefined;
  private traces = 0;
  private lastPlace = '';
  /** In this step. A word for every run of every script would take longer than the scripts. */
  private readonly announced = new Set<string>();

  constructor(
    private readonly report: (report: Report) => void,
    private readonly stage: HTMLElement = document.body,
  ) {}

  async answer(request: Request): Promise<void> {
    this.traces = 0;
    try {
      const answer = await this.carryOut(request);
      if (this.runaway) throw this.runaway;
      this.report({ kind: 'answer', answer });
    } catch (error) {
      this.report({
        kind: 'dead',
        message: error instanceof Error ? error.message : String(error),
      });
    }
  }

  private async carryOut(request: Request): Promise<Answers[keyof Answers]> {
    if (request.kind === 'load') return this.load(request);
    const { player, production } = this;
    if (!player || !production) throw new Error('No movie is loaded');
    if (request.kind === 'give') return void this.give(player.movie, request.inputs);
    if (request.kind === 'restart') return void this.open(production);
    if (request.kind === 'testify') return player.movie.use(witness).testify(request.reading);
    if (request.kind === 'drawnAt')
      return request.places.map((place) => player.movie.use(witness).drawnAt(place));
    if (request.kind === 'explore') return this.explore(production, request.options);
    if (request.kind === 'survey')
      return production.scout?.survey([production.definition, ...production.parts]);
    await player.ready;
    const { width, height } = request.size ?? player.movie.definition;
    const drawn = [player.movie.revision, width, height, Boolean(request.size)].join();
    if (drawn === this.lastDrawn) return undefined;
    this.lastDrawn = drawn;
    const draw = request.size ? portraitOf : pictureOf;
    return draw(player, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  }

  private async load(request: Request & { kind: 'load' }): Promise<Answers['load']> {
    const { files, seed, isScouted, isCompared, oldFonts } = request;
    this.cuts = request.cuts;
    replaceDate(() => this.dateWith(seed));
    if (isCompared) {
      evenOutCanvases();
      drawOnWholeTwips();
      Object.assign(Math, { atan, atan2 });
      skipFiltersThatRuffleLacks();
    }
    const prober = isScouted ? new Prober() : undefined;
    const onRun = (path: string): void => {
      this.report({ kind: 'compiled' });
      this.announce(path);
    };
    const rewrite = (source: string, path: string): string =>
      prober?.probed(source, path) ?? source;
    const modules = new Modules(files, PACKAGES, onRun, rewrite);
    await modules.compileInTurns(ENTRY, () => this.report({ kind: 'compiled' }));
    const scout = prober && new Scout(prober);
    // None of the project has run yet. From here on, no string can become code.
    tightenPolicy("script-src 'none'");
    const main = await movieIn(modules, ENTRY);
    const parts: MovieDefinition[] = [];
    for (const path of modules.compiledPaths.filter((one) => PART_ENTRY.test(one)))
      parts.push(await movieIn(modules, path));
    for (const stage of [main, ...parts]) {
      forgetFonts(stage, oldFonts);
      // Ruffle keeps the first background, whatever is loaded into level 0.
      const { background } = main;
      if (isCompared) Object.assign(stage, { fonts: fontsInRuffle(stage, oldFonts), background });
    }
    const loaded = await servedWith(main, dataFilesOf(files));
    const watchers = [...(scout ? [scout] : []), ...(isCompared ? [rufflesHabits] : [])];
    const definition = { ...loaded, features: [...(loaded.features ?? []), ...watchers] };
    this.production = { definition, parts, seed, scout };
    this.open(this.production);
    const { width, height, frameRate } = definition;
    return { width, height, frameRate };
  }

  /** Runs frame 1 of a new play, in place of any other. */
  private open(production: Production): void {
    const { definition, scout } = production;
    this.player?.dispose();
    this.lastDrawn = '';
    const features = [...(definition.features ?? []), ...(scout ? [witness] : [])];
    const witnessed = { ...production, definition: { ...definition, features } };
    const movie = this.start(witnessed, this.listeners());
    this.passCut(movie);
    this.player = new BasePlayer(this.stage, movie, { paused: true, interactive: false });
  }

  private give(movie: Movie, inputs: readonly Input[]): void {
    const player = withKeyboard(movie);
    for (const input of inputs) {
      if (this.runaway) return;
      this.traces = 0;
      this.announced.clear();
      this.report({ kind: 'giving' });
      give(player, input);
      this.passCut(movie);
    }
  }

  /** A frame that has lost its intro still takes a tick, which must not move the clock. */
  private passCut(movie: Movie): void {
    const isInside = (cut: Cut): boolean => isInCut(cut, movie.root._currentframe);
    for (let left = LONGEST_CUT; left > 0 && !this.runaway && this.cuts.some(isInside); left--) {
      movie.ticks--;
      movie.tick();
    }
  }

  private start({ definition, seed }: Production, listeners: MovieListeners): Movie {
    this.movie = undefined;
    const random = flashDice(() => this.dateWith(seed));
    return (this.movie = new Movie(definition, { random, listeners }));
  }

  private dateWith(seed: number): number {
    const { movie } = this;
    return dateAt(seed, movie ? timeOfTicks(movie) : 0);
  }

  private explore(production: Production, options: ExploreOptions): Answers['explore'] {
    const { scout, seed } = production;
    if (!scout) throw new Error('Only a scouted movie can be explored');
    const ignore = (): void => undefined;
    const { error } = this.listeners();
    const newTake = (): Movie => {
      this.report({ kind: 'take' });
      return this.start(production, { error, trace: ignore, warning: ignore });
    };
    const onInput = (input: Input): void => {
      if (this.runaway) throw this.runaway;
      this.report({ kind: 'rehearsing', input });
    };
    const onProgress = (share: number): void => this.report({ kind: 'explored', share });
    return explore({ scout, newTake, onInput, onProgress }, seed, options);
  }

  private listeners(): MovieListeners {
    return {
      script: ({ name }) => this.announce(`the script ${name}`),
      trace: (line) => {
        if (++this.traces <= MAX_TRACES_A_STEP) return this.report({ kind: 'trace', line });
        const limit = MAX_TRACES_A_STEP.toLocaleString('en');
        throw new RunawayError(
          `Over ${limit} lines were traced in one frame, by ${this.lastPlace}`,
        );
      },
      error: (error) => {
        // A RangeError is how JavaScript says that its stack or its memory has run out.
        if (error instanceof RunawayError) this.runaway ??= error;
        else if (error instanceof RangeError) this.runaway ??= new Error(withPlace(error));
        else this.report({ kind: 'fault', message: withPlace(error) });
      },
      warning: () => undefined,
    };
  }

  private announce(place: string): void {
    if (!this.announced.has(place)) this.report({ kind: 'running', place });
    this.announced.add(place);
    this.lastPlace = place;
  }
}

async function movieIn(modules: Modules, path: string): Promise<MovieDefinition> {
  const { movie } = await modules.loadInTurns(path);
  if (!movie) throw new Error(`${path} does not export "movie"`);
  return movie as MovieDefinition;
}

/** Puts first the project's file and line at which it was thrown, where the stack tells. */
function withPlace({ message, stack = '' }: Error): string {
  const [, file, line] = /[ (@]([^\s(:@]+\.[jt]s):(\d+):\d+/.exec(stack) ?? [];
  // `new Function` puts two lines of its own before the code.
  return file ? `${decodeURI(file)}, line ${Number(line) - 2}: ${message}` : message;
}
