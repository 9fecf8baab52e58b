import { dateAt, replaceDate } from '../date';

/** What Ruffle is told a script may take. The clock leaps this far to make it cut one. */
export const RUFFLE_PATIENCE_SECONDS = 15;
/** Each step is this much too long, so that rounding never drops a frame or holds a timer back. */
const SLIVER_MS = 1e-5;
const MAX_LENT_MS = 1000 * RUFFLE_PATIENCE_SECONDS;

/**
 * Runs inside the frame, and replaces its time. Time stands still between steps, so a movie does
 * the same on a slow machine as on a fast one, until a script has really run for too long.
 */
export class HandClock {
  private time = 0;
  private ticks = 0;
  /** How far the animation frames are ahead of the movie's time. */
  private lead = 0;
  private seed = 0;
  private heldTime: number | undefined;
  private leaps = 0;
  /** How often Ruffle has looked at the clock in this animation frame. */
  private looks = 0;
  /** The fewest that it takes, when it runs none of the movie's frames. */
  private idleLooks = Infinity;
  private deadline = Infinity;
  private overran = false;
  private callbacks = new Map<number, FrameRequestCallback>();
  private lastHandle = 0;
  private readonly realNow = performance.now.bind(performance);

  constructor() {
    performance.now = () => {
      this.looks++;
      if (this.realNow() > this.deadline) {
        this.overran = true;
        this.leaps += 2000 * RUFFLE_PATIENCE_SECONDS;
      }
      return this.time + this.leaps;
    };
    replaceDate(() => dateAt(this.seed, this.heldTime ?? this.time));
    window.requestAnimationFrame = (callback) => {
      this.callbacks.set(++this.lastHandle, callback);
      return this.lastHandle;
    };
    window.cancelAnimationFrame = (handle) => this.callbacks.delete(handle);
    // Ruffle would pause in a hidden tab, and lose the steps made meanwhile.
    window.addEventListener('visibilitychange', (event) => event.stopImmediatePropagation(), true);
  }

  /** For a new player, whose first animation frame is always at time 0. */
  rewind(seed: number): void {
    this.time = this.ticks = this.lead = 0;
    this.seed = seed;
    this.heldTime = undefined;
  }

  /** The date, and so the seed of the dice, stands still until `setBack`. */
  holdDate(): void {
    this.heldTime = this.time;
  }

  /** Takes back the frames since `holdDate`, as far as the movie's clocks can tell. */
  setBack(frameRate: number): void {
    const time = this.heldTime ?? this.time;
    this.lead += this.time - time;
    this.time = time;
    this.ticks = Math.round((time * frameRate) / 1000);
    this.heldTime = undefined;
  }

  /** Has Ruffle run one of the movie's frames. */
  advance(frameRate: number): void {
    // Not a sum, in which a whole number of milliseconds may come out a hair short.
    this.time = (++this.ticks * 1000) / frameRate;
    this.lead += SLIVER_MS;
    this.animate();
    // Ruffle lends time to a script that asks for it often, and would skip a frame to get it back.
    for (let lent = 0; this.looks <= this.idleLooks && lent < MAX_LENT_MS; lent++) {
      this.lead++;
      this.animate();
    }
  }

  /** Lets Ruffle run what is queued and draw, with no time passing. */
  settle(): void {
    this.animate();
    if (this.looks > 0) this.idleLooks = Math.min(this.idleLooks, this.looks);
  }

  private animate(): void {
    this.looks = 0;
    const due = this.callbacks;
    this.callbacks = new Map();
    due.forEach((callback) => callback(this.time + this.lead));
  }

  /** Gives Ruffle the time that it needs to run frame 1, whose scripts still see time 0. */
  begin(milliseconds: number): void {
    this.lead += milliseconds + SLIVER_MS;
    this.animate();
  }

  /** Runs work that enters Ruffle, and returns whether it kept within the limit. */
  limit(seconds: number, work: () => void): boolean {
    this.overran = false;
    this.deadline = this.realNow() + 1000 * seconds;
    try {
      work();
    } finally {
      this.deadline = Infinity;
    }
    return !this.overran;
  }
}
