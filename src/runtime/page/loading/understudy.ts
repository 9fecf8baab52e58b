/**
 * The real movie starts only when all of it has come, and so plays alike on every line. Meanwhile a copy
 * of what has come shows its preloader, and is told the truth about the rest. That copy takes no input,
 * makes no sound, saves nothing, reaches neither the page nor a server, and is then thrown away.
 */
import { loader } from '../../features/loading/loader';
import { castAsUnderstudy, ticksSinceAsking } from '../../features/loading/progress';
import type { Download } from '../../features/packs/download';
import { BasePlayer } from '../../player/base-player';
import { stillClip } from '../../symbols/symbol';
import type { Feature } from '../../timeline/feature';
import type { MovieDefinition } from '../../timeline/library';
import { Movie } from '../../timeline/movie';

/** A movie that does not ask how much has loaded for this long has no preloader, or has left it. */
const PATIENCE_SECONDS = 1.5;
/** A preloader may loop over a few frames, and ask on one. */
const LONGEST_LOOP = 4;
const MOST_TICKS_MADE_UP = 400;

const ignore = (): void => undefined;

export class Understudy {
  /** It has come to something that is still on its way, so another could do better later. */
  isShort = false;
  private hasFailed = false;
  private movie: Movie;
  private readonly player: BasePlayer;
  /** The names of the symbols that it has shown. */
  private readonly shown = new Set<string>();

  /** `onChange` hears when it may have stopped showing progress. */
  constructor(
    host: HTMLElement,
    private readonly definition: MovieDefinition,
    private readonly download: Download,
    onChange: () => void,
  ) {
    this.movie = this.start();
    const hasPreloader = this.findPreloader();
    if (!hasPreloader && this.movie.ticks > 0) this.movie = this.start();
    this.player = new BasePlayer(host, this.movie, { interactive: false, paused: !hasPreloader });
    const curtain = { withholdsPicture: false };
    this.player.extensions.push(curtain);
    const update = (): void => {
      if (this.player.paused || (!this.hasFailed && ticksSinceAsking(this.movie) <= this.patience))
        return;
      // Its last good picture stays.
      curtain.withholdsPicture = this.player.paused = true;
      onChange();
    };
    this.movie.listen({ update });
  }

  get showsProgress(): boolean {
    return !this.player.paused && !this.movie.isIdle;
  }

  /**
   * Some preloaders take their time even when all is there. This runs the real movie's, unseen, through
   * as much as has been watched already, and stops at the first thing that is new.
   */
  catchUp(real: Movie): void {
    let isNew = false;
    real.use({
      start: () => ({ created: ({ symbol }) => void (isNew ||= !this.shown.has(symbol.name)) }),
    });
    const ticks = Math.min(this.movie.ticks, MOST_TICKS_MADE_UP);
    const isPreloading = (): boolean =>
      ticksSinceAsking(real) <= LONGEST_LOOP && !real.use(loader).isBusy;
    while (real.ticks < ticks && !isNew && isPreloading()) real.tick();
  }

  stop(): void {
    this.player.paused = true;
  }

  dispose(): void {
    this.player.dispose();
  }

  private get patience(): number {
    return Math.max(LONGEST_LOOP, this.definition.frameRate * PATIENCE_SECONDS);
  }

  /** Plays unseen until it first asks. */
  private findPreloader(): boolean {
    const { movie } = this;
    const hasAsked = (): boolean => Number.isFinite(ticksSinceAsking(movie));
    while (!hasAsked() && !this.hasFailed && !movie.isIdle && movie.ticks < this.patience)
      movie.tick();
    return hasAsked() && !this.hasFailed;
  }

  private start(): Movie {
    const { parts, reaches, awaited } = this.download.soFar();
    const blanks = new Set<object>(awaited.map((name) => stillClip(name, {})));
    const watch: Feature = {
      start: (movie) => {
        castAsUnderstudy(movie, () => this.download.share);
        movie.use(loader).source = { has: () => false, fetch: () => new Promise(ignore) };
        return {
          created: ({ symbol }) => {
            this.shown.add(symbol.name);
            this.isShort ||= blanks.has(symbol);
          },
          enteredFrame: ({ symbol, _currentframe: frame }) => {
            if (frame > (reaches.get(symbol) ?? Infinity)) this.hasFailed = this.isShort = true;
          },
        };
      },
    };
    const exports = [...(parts.exports ?? []), ...(blanks as Set<never>)];
    const features = [...(this.definition.features ?? []), watch];
    const listeners = { warning: ignore, error: () => void (this.hasFailed = true) };
    // The real movie is checked, and tells of any fault.
    return new Movie(
      { ...this.definition, ...parts, exports, features },
      { listeners, isChecked: true },
    );
  }
}
