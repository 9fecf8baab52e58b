import type { Plugin } from '../timeline/feature';
import type { Movie } from '../timeline/movie';
import { timeOfTicks } from '../timeline/time';
import { Clock } from './clock';
import type { Extension } from './extension';
import { Mirror } from './mirror';
import { type TouchAim, connectPointer, showCursor } from './pointer-input';
import type { Rectangle } from './rectangle';
import { Viewport } from './viewport';

/** With reduced motion, an animation this short is skipped to its end. */
const MAX_SKIPPED_TICKS = 120;
/** Display frames do not land on tick times; without slack a tick would often wait one more. */
const SLACK_MS = 2;
/** A tick later than this, and than a whole frame, is not made up for: the movie slows down. */
const MAX_LATENESS_MS = 100;
/** Once ticks have taken this much of a display frame, the rest wait for the next. */
const TICKING_MS = 8;

export interface BasePlayerOptions {
  /** The part of the stage that matters most. A narrow host shows it alone, and so larger. */
  readonly safeArea?: Rectangle;
  readonly touchAim?: TouchAim;
  /** Start with the clock stopped. */
  readonly paused?: boolean;
  /** False leaves `movie.pointer` to the caller. */
  readonly interactive?: boolean;
  /** Under reduced motion, skip to each animation's end. Not for a movie in which time matters. */
  readonly skipsAnimation?: boolean;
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
  /** @internal It runs unless the player is paused or its tab is hidden. */
  readonly clock: Clock;
  /** @internal */
  drawnRevision = -1;
  private readonly mirror: Mirror;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly stopListening: () => void;
  private isPaused: boolean;
  private isHeld = false;
  private frameRequest: number | undefined;
  private nextTickAt: number | undefined;
  private maySkip: boolean | undefined;

  constructor(
    host: HTMLElement,
    readonly movie: Movie,
    options: BasePlayerOptions = {},
  ) {
    const { width, height, background } = movie.definition;
    this.viewport = new Viewport(host, { width, height, background, safeArea: options.safeArea });
    this.mirror = new Mirror(movie.top, undefined, this.extensions);
    this.clock = new Clock(movie);
    this.isPaused = options.paused ?? false;
    this.maySkip = options.skipsAnimation;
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
    document.addEventListener('visibilitychange', this.setClock);
    this.draw();
    this.setClock();
  }

  /** While paused, the movie still takes input and is drawn; `movie.tick()` steps it. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.setClock();
  }

  /** @internal Stops the clock as a pause does, while something that the movie needs is on its way. */
  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.setClock();
  }

  /** Settles when the movie's pictures have arrived, or failed to. */
  get ready(): Promise<unknown> {
    return Promise.allSettled(this.extensions.flatMap(({ loading }) => loading ?? []));
  }

  /** @internal For a change in the picture that the movie knows nothing of. */
  redraw(): void {
    this.movie.noteChange();
    this.drawnRevision = -1;
    this.wake();
  }

  /** Draws now, if anything has changed, and does not wait for the next display frame. */
  draw(): void {
    if (this.drawnRevision === this.movie.revision) return;
    const isAllStale = this.drawnRevision < 0;
    for (const extension of this.extensions) extension.willDraw?.();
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
    this.paused = true;
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    document.removeEventListener('visibilitychange', this.setClock);
    this.stopListening();
    for (const extension of this.extensions.splice(0)) extension.dispose?.();
    this.viewport.dispose();
  }

  private get isRunning(): boolean {
    return this.clock.isRunning && !this.movie.isIdle;
  }

  private readonly setClock = (): void => {
    this.clock.setRunning(!this.isPaused && !this.isHeld && !document.hidden);
    for (const extension of this.extensions) extension.paused?.();
    this.wake();
  };

  private extend(plugin: Plugin): void {
    const extension = plugin.extend?.(this);
    if (extension) this.extensions.push(extension);
  }

  private wake(): void {
    if (!this.isRunning) this.nextTickAt = undefined;
    if (this.frameRequest !== undefined) return;
    if (!this.isRunning && this.drawnRevision === this.movie.revision) return;
    this.frameRequest = requestAnimationFrame((now) => {
      try {
        this.advance(now);
      } finally {
        // A script's error goes on to the console, and the movie goes on playing.
        this.frameRequest = undefined;
        if (!this.extensions.some((each) => each.withholdsPicture)) this.draw();
        this.wake();
      }
    });
  }

  private advance(now: number): void {
    const interval = timeOfTicks(this.movie, 1);
    if (this.maySkip && this.reducedMotion.matches) this.skipAnimation();
    if (!this.isRunning) return;
    const isPaced = this.extensions.some((each) => each.pace?.());
    let due = isPaced ? now + interval : (this.nextTickAt ?? now + interval);
    if (now - due >= Math.max(interval, MAX_LATENESS_MS)) due = now;
    this.nextTickAt = due;
    // A frame rate above the screen's takes several ticks to a display frame.
    const deadline = performance.now() + TICKING_MS;
    while (this.isRunning && due <= now + SLACK_MS && performance.now() < deadline) {
      this.nextTickAt = due += interval;
      this.movie.tick();
    }
  }

  /** Every tick still runs, so only the frames between go unseen. One that never settles just plays. */
  private skipAnimation(): void {
    for (let tick = 0; tick < MAX_SKIPPED_TICKS && this.isRunning; tick++) this.movie.tick();
    this.maySkip = !this.isRunning;
  }
}
