import type { Movie } from '../timeline/movie';
import { Mirror } from './mirror';
import { type TouchAim, connectPointer, showCursor } from './pointer-input';
import type { Rectangle } from './rectangle';
import { type SoundSources, Speaker } from '../features/sound/speaker';
import { Viewport } from './viewport';

/** With reduced motion, an animation this short is skipped to its end. */
const MAX_SKIPPED_TICKS = 120;
/** Display frames do not land on tick times; without slack a tick would often wait one more. */
const SLACK_MS = 2;

export interface PlayerOptions {
  readonly sounds?: SoundSources;
  /** The part of the stage that matters most. A narrow host shows it alone, and so larger. */
  readonly safeArea?: Rectangle;
  readonly touchAim?: TouchAim;
  /** Start with the clock stopped. */
  readonly paused?: boolean;
  /** False leaves `movie.pointer` to the caller. */
  readonly interactive?: boolean;
}

/** Plays a movie in an element. It draws only after a change, and sleeps while the movie is idle. */
export class Player {
  readonly viewport: Viewport;
  readonly speaker: Speaker;

  private readonly mirror: Mirror;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly stopListening: () => void;
  private isPaused: boolean;
  private drawnRevision = -1;
  private frameRequest: number | undefined;
  private nextTickAt: number | undefined;
  private neverSettles = false;

  constructor(
    host: HTMLElement,
    readonly movie: Movie,
    options: PlayerOptions = {},
  ) {
    const { width, height, background } = movie.definition;
    this.viewport = new Viewport(host, { width, height, background, safeArea: options.safeArea });
    this.mirror = new Mirror(movie.root);
    this.speaker = new Speaker(options.sounds ?? {});
    this.isPaused = options.paused ?? false;
    if (options.interactive ?? true) connectPointer(this.viewport, movie.pointer, options.touchAim);
    this.stopListening = movie.listen({
      update: () => {
        showCursor(this.viewport, movie.pointer);
        this.wake();
      },
      sound: (name) => this.speaker.play(name),
    });
    this.draw();
    this.wake();
  }

  /** While paused, the movie still takes input and is drawn; `movie.tick()` steps it. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.wake();
  }

  /** Draws now, if anything has changed, and does not wait for the next display frame. */
  draw(): void {
    if (this.drawnRevision === this.movie.revision) return;
    this.drawnRevision = this.movie.revision;
    const { stage } = this.viewport;
    const view = this.mirror.update();
    if (stage.children[0] !== view) {
      stage.removeAllChildren();
      stage.addChild(view);
    }
    this.viewport.draw();
  }

  dispose(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.stopListening();
    this.isPaused = true;
    this.speaker.dispose();
    this.viewport.dispose();
  }

  private get isRunning(): boolean {
    return !this.isPaused && !this.movie.isIdle;
  }

  private wake(): void {
    if (this.frameRequest !== undefined) return;
    if (!this.isRunning && this.drawnRevision === this.movie.revision) return;
    this.frameRequest = requestAnimationFrame((now) => {
      try {
        this.advance(now);
        this.draw();
      } finally {
        this.frameRequest = undefined;
      }
      this.wake();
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
