import type { Plugin } from '../timeline/feature';
import type { Movie } from '../timeline/movie';
import type { Extension } from './extension';
import { Mirror } from './mirror';
import { type TouchAim, connectPointer, showCursor } from './pointer-input';
import type { Rectangle } from './rectangle';
import { Viewport } from './viewport';

/** With reduced motion, an animation this short is skipped to its end. */
const MAX_SKIPPED_TICKS = 120;
/** Display frames do not land on tick times; without slack a tick would often wait one more. */
const SLACK_MS = 2;

export interface BasePlayerOptions {
  /** The part of the stage that matters most. A narrow host shows it alone, and so larger. */
  readonly safeArea?: Rectangle;
  readonly touchAim?: TouchAim;
  /** Start with the clock stopped. */
  readonly paused?: boolean;
  /** False leaves `movie.pointer` to the caller. */
  readonly interactive?: boolean;
}

/**
 * Plays a movie in an element, with the movie's features and nothing else.
 * It draws only after a change, and sleeps while the movie is idle.
 */
export class BasePlayer {
  readonly viewport: Viewport;
  /** @internal Whether the user's own pointer and keyboard go to the movie. */
  readonly isInteractive: boolean;

  /** @internal */
  readonly extensions: Extension[] = [];
  private readonly mirror: Mirror;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly stopListening: () => void;
  private isPaused: boolean;
  private drawnRevision = -1;
  private frameRequest: number | undefined;
  private nextTickAt: number | undefined;
  private neverSettles = false;
  private rested = 0;
  private restingSince: number | undefined;

  constructor(
    host: HTMLElement,
    readonly movie: Movie,
    options: BasePlayerOptions = {},
  ) {
    const { width, height, background } = movie.definition;
    this.viewport = new Viewport(host, { width, height, background, safeArea: options.safeArea });
    this.mirror = new Mirror(movie.root, undefined, this.extensions);
    this.isPaused = options.paused ?? false;
    this.isInteractive = options.interactive ?? true;
    if (this.isInteractive) connectPointer(this.viewport, movie.pointer, options.touchAim);
    this.stopListening = movie.listen({
      update: () => {
        showCursor(this.viewport, movie.pointer);
        this.wake();
      },
      feature: (plugin) => this.extend(plugin),
    });
    for (const plugin of [...movie.plugins]) this.extend(plugin);
    this.draw();
    this.wake();
  }

  /** While paused, the movie still takes input and is drawn; `movie.tick()` steps it. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    for (const extension of this.extensions) extension.paused?.();
    this.wake();
  }

  /** Settles when the movie's pictures have arrived, or failed to. */
  get ready(): Promise<unknown> {
    return Promise.allSettled(this.extensions.flatMap(({ loading }) => loading ?? []));
  }

  /** @internal The milliseconds for which it has slept, in which an idle movie's time went on. */
  get timeAsleep(): number {
    return this.rested + (this.restingSince ? performance.now() - this.restingSince : 0);
  }

  /** @internal For a change in the picture that the movie knows nothing of. */
  redraw(): void {
    this.drawnRevision = -1;
    this.wake();
  }

  /** Draws now, if anything has changed, and does not wait for the next display frame. */
  draw(): void {
    if (this.drawnRevision === this.movie.revision) return;
    const isAllStale = this.drawnRevision < 0;
    this.drawnRevision = this.movie.revision;
    const { stage } = this.viewport;
    const view = this.mirror.update();
    if (stage.children[0] !== view) {
      stage.removeAllChildren();
      stage.addChild(view);
    }
    if (!this.extensions.some((each) => each.repaint?.(this.mirror, isAllStale)))
      this.viewport.draw();
  }

  dispose(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.stopListening();
    this.isPaused = true;
    for (const extension of this.extensions.splice(0)) extension.dispose?.();
    this.viewport.dispose();
  }

  private get isRunning(): boolean {
    return !this.isPaused && !this.movie.isIdle;
  }

  private extend(plugin: Plugin): void {
    const extension = plugin.extend?.(this);
    if (extension) this.extensions.push(extension);
  }

  private wake(): void {
    this.rested = this.timeAsleep;
    this.restingSince = this.isPaused || this.isRunning ? undefined : performance.now();
    if (this.frameRequest !== undefined) return;
    if (!this.isRunning && this.drawnRevision === this.movie.revision) return;
    this.frameRequest = requestAnimationFrame((now) => {
      try {
        this.advance(now);
      } finally {
        // A script's error goes on to the console, and the movie goes on playing.
        this.frameRequest = undefined;
        this.draw();
        this.wake();
      }
    });
  }

  private advance(now: number): void {
    const interval = 1000 / this.movie.definition.frameRate;
    if (this.reducedMotion.matches) this.skipAnimation();
    this.nextTickAt ??= now + interval;
    if (this.isRunning && now + SLACK_MS >= this.nextTickAt) {
      // Time lost in a hidden tab or a slow frame is dropped, never made up.
      this.nextTickAt = (now - this.nextTickAt < interval ? this.nextTickAt : now) + interval;
      this.movie.tick();
    }
    if (!this.isRunning) this.nextTickAt = undefined;
  }

  /** Every tick still runs, so the movie behaves the same; only the frames between go unseen. */
  private skipAnimation(): void {
    if (this.neverSettles) return;
    for (let tick = 0; tick < MAX_SKIPPED_TICKS && this.isRunning; tick++) this.movie.tick();
    this.neverSettles = this.isRunning;
  }
}
