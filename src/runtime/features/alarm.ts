import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import type { Timers } from './timers';

/** A browser takes a longer one for 0. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Wakes a movie's timers when they are due, between its frames, while a player's clock runs. */
export class Alarm implements Extension {
  isDisposed = false;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  /** The movie's revision, if all that is yet to be drawn is the work of timers that did not ask. */
  private withheld: number | undefined;
  private isDrawingAsked = false;

  constructor(
    private readonly timers: Timers,
    private readonly player: BasePlayer,
  ) {}

  get withholdsPicture(): boolean {
    const { movie, clock } = this.player;
    // An idle or a paused movie has no next frame to wait for.
    return this.withheld === movie.revision && clock.isRunning && !movie.isIdle;
  }

  /** Lets the next display frame show all that has changed. */
  releasePicture(): void {
    this.withheld = undefined;
    this.isDrawingAsked = true;
  }

  /** Sets it for the timer that is due first. */
  set(): void {
    clearTimeout(this.timeout);
    if (!this.player.clock.isRunning || !this.timers.isBusy) return;
    const wait = Math.min(Math.floor(this.timers.timeToNext) + 1, LONGEST_TIMEOUT);
    this.timeout = setTimeout(() => this.ring(), wait);
  }

  paused(): void {
    this.timers.resync();
  }

  dispose(): void {
    this.isDisposed = true;
  }

  private ring(): void {
    const { timers, player } = this;
    const { movie } = player;
    const wasUpToDate = [player.drawnRevision, this.withheld].includes(movie.revision);
    this.isDrawingAsked = !timers.drawsOnlyWhenAsked;
    movie.run(() => timers.serve());
    if (wasUpToDate && !this.isDrawingAsked) this.withheld = movie.revision;
  }
}
