import type { Movie } from '../timeline/movie';
import { timeOfTicks } from '../timeline/time';

/** A movie's time in a player. It is real time while it runs; while it is stopped, only ticks move it. */
export class Clock {
  isRunning = false;
  private offset = 0;

  constructor(private readonly movie: Movie) {}

  /** In milliseconds since frame 1. */
  get time(): number {
    return this.offset + (this.isRunning ? performance.now() : timeOfTicks(this.movie));
  }

  /** Starts or stops it, at the time that it shows. */
  setRunning(isRunning: boolean): void {
    const before = this.time;
    this.isRunning = isRunning;
    this.offset += before - this.time;
  }
}
