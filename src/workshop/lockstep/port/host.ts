import * as runtime from '../../../runtime';
import * as actionScript from '../../../runtime/actionscript';
import * as features from '../../../runtime/features';
import { BasePlayer } from '../../../runtime/player/base-player';
import { Movie, type MovieListeners } from '../../../runtime/timeline/movie';
import { RunawayError } from '../../../runtime/timeline/queue';
import type { MovieDefinition } from '../../../runtime/symbols/symbol';
import { Explorer } from '../../verify/explorer';
import { portraitOf } from '../../verify/portrait';
import { rufflesHabits } from '../../verify/ruffles-habits';
import { Scout } from '../../verify/scout';
import { dateAt, replaceDate } from '../date';
import { flashDice } from '../dice';
import { withKeyboard } from '../keys';
import { give } from '../lockstep';
import { pictureOf } from '../picture';
import { type Answers, ENTRY, type Report, type Request } from './messages';
import { Modules } from './modules';

const PACKAGES = new Map<string, object>([
  ['nine-stones', runtime],
  ['nine-stones/features', features],
  ['nine-stones/actionscript', actionScript],
]);

const MAX_TRACES_A_STEP = 100_000;

/** The port's side of a PortFrame. It runs inside the frame, and plays one movie. */
export class PortHost {
  player: BasePlayer | undefined;
  private scouting: { scout: Scout; explorer: Explorer } | undefined;
  private runaway: Error | undefined;
  private traces = 0;
  private lastPlace = '';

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
    const { player } = this;
    if (!player) throw new Error('No movie is loaded');
    if (request.kind === 'give') return void give(withKeyboard(player.movie), request.input);
    if (request.kind === 'explore') return this.scouting?.explorer.next();
    if (request.kind === 'survey') return this.scouting?.scout.survey(player.movie.definition);
    await player.ready;
    const { width, height } = request.size ?? player.movie.definition;
    const draw = request.size ? portraitOf : pictureOf;
    return draw(player, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  }

  private load(request: Request & { kind: 'load' }): Answers['load'] {
    const { files, seed, isScouted, isCompared } = request;
    const now = (): number => {
      const movie = this.player?.movie;
      return dateAt(seed, movie ? (1000 * movie.ticks) / movie.definition.frameRate : 0);
    };
    replaceDate(now);
    const scout = isScouted ? new Scout() : undefined;
    const onRun = (path: string): void => {
      this.report({ kind: 'compiled' });
      this.announce(path);
    };
    const rewrite = (source: string, path: string): string => scout?.probed(source, path) ?? source;
    const modules = new Modules(files, PACKAGES, onRun, rewrite);
    const definition = modules.load(ENTRY).movie as MovieDefinition | undefined;
    if (!definition) throw new Error(`${ENTRY} does not export "movie"`);
    const options = { random: flashDice(now), listeners: this.listeners() };
    const watchers = [...(scout ? [scout] : []), ...(isCompared ? [rufflesHabits] : [])];
    const features = [...(definition.features ?? []), ...watchers];
    const movie = new Movie({ ...definition, features }, options);
    this.scouting = scout && { scout, explorer: new Explorer(movie, scout, seed) };
    this.player = new BasePlayer(this.stage, movie, { paused: true, interactive: false });
    const { width, height, frameRate } = definition;
    return { width, height, frameRate };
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
    if (place !== this.lastPlace) this.report({ kind: 'running', place });
    this.lastPlace = place;
  }
}

/** Puts first the project's file and line at which it was thrown, where the stack tells. */
function withPlace({ message, stack = '' }: Error): string {
  const [, file, line] = /[ (@]([^\s(:@]+\.[jt]s):(\d+):\d+/.exec(stack) ?? [];
  // `new Function` puts two lines of its own before the code.
  return file ? `${decodeURI(file)}, line ${Number(line) - 2}: ${message}` : message;
}
