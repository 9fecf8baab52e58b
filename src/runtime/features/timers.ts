import type { BasePlayer } from '../player/base-player';
import type { Clock } from '../player/clock';
import type { Extension } from '../player/extension';
import type { Feature, Plugin } from '../timeline/feature';
import type { Movie } from '../timeline/movie';
import { timeOfTicks } from '../timeline/time';
import { Alarm } from './alarm';

const SHORTEST_INTERVAL = 10;
/** Flash calls an interval this often in a frame at most. */
const MAX_CALLS_PER_FRAME = 10;
/** A timer that is due just as a frame begins waits for that frame, however the sums have rounded. */
const ROUNDING_MS = 1e-6;

interface Timer {
  readonly call: () => void;
  readonly interval: number;
  readonly repeats: boolean;
  due: number;
}

/**
 * While a player's clock runs, time is real and a timer is called when it is due. Otherwise time is
 * the movie's own: it passes by ticks, and each tick serves the timers up to the next.
 */
export class Timers implements Plugin {
  /** @internal As in Flash, what a timer changes waits for the next frame or `updateAfterEvent`. */
  drawsOnlyWhenAsked = false;

  private readonly timers = new Map<number, Timer>();
  private lastId = 0;
  /** How far timers have been served. */
  private served: number;
  private clock: Clock | undefined;
  /** What an earlier player's clock, or frame rate, had gained on the ticks. */
  private carried = 0;
  private alarm: Alarm | undefined;

  constructor(private readonly movie: Movie) {
    this.served = movie.ticks * this.frameTime;
  }

  /** Milliseconds since frame 1, without those for which a player was paused or hidden. */
  getTimer(): number {
    return Math.floor(this.now);
  }

  setInterval<Args extends unknown[]>(
    call: (...args: Args) => void,
    ms: number,
    ...args: Args
  ): number {
    return this.add(() => call(...args), ms, true);
  }

  setTimeout<Args extends unknown[]>(
    call: (...args: Args) => void,
    ms: number,
    ...args: Args
  ): number {
    return this.add(() => call(...args), ms, false);
  }

  /** Cancels a timeout too. */
  clearInterval(id: number): void {
    this.timers.delete(id);
  }

  /** @internal */
  get isBusy(): boolean {
    return this.timers.size > 0;
  }

  /** @internal */
  get isRealTime(): boolean {
    return this.clock?.isRunning ?? false;
  }

  /** @internal */
  get timeToNext(): number {
    return (this.firstDueBefore(Infinity)?.[1].due ?? Infinity) - this.now;
  }

  /** @internal */
  updateAfterEvent(): void {
    this.alarm?.releasePicture();
  }

  /** @internal */
  ticked(): void {
    // What the frame has moved under the pointer hears of it first.
    this.movie.pointer.glance();
    this.movie.flush();
    this.serve();
    this.alarm?.releasePicture();
  }

  /** @internal Calls the timers that are due. */
  serve(): void {
    const { movie, timers, isRealTime } = this;
    this.served = isRealTime ? this.now : this.timeAtTick(movie.ticks + 1);
    const until = isRealTime ? this.served : this.served - ROUNDING_MS;
    for (let next; (next = this.firstDueBefore(until));) {
      const [id, timer] = next;
      const period = Math.max(timer.interval, this.frameTime / MAX_CALLS_PER_FRAME);
      timer.due += period;
      // Calls that a busy page has missed are dropped, and do not come in a burst.
      if (isRealTime && timer.due < this.served) timer.due = this.served + period;
      if (!timer.repeats) timers.delete(id);
      movie.queue.runNow(movie.functionEntry(timer.call));
      movie.flush();
    }
    this.alarm?.set();
  }

  /** @internal For when the clock has started or stopped. */
  resync(): void {
    this.served = Math.max(this.served, this.timeAtTick(this.movie.ticks));
    this.alarm?.set();
  }

  /** @internal As `retime`, and ends every timer. */
  restart(change: () => void): void {
    this.timers.clear();
    this.retime(change);
  }

  /** @internal Time runs on without a jump, although the change may set another frame rate. */
  retime(change: () => void): void {
    const before = this.now;
    change();
    this.carried += before - this.now;
    this.served = Math.min(this.served, this.timeAtTick(this.movie.ticks + 1));
  }

  /** @internal The first player keeps the time, until it is disposed of. */
  extend(player: BasePlayer): Extension {
    if (this.alarm && !this.alarm.isDisposed) return {};
    if (this.clock) this.carried = this.now - player.clock.time;
    this.clock = player.clock;
    this.alarm = new Alarm(this, player);
    this.resync();
    return this.alarm;
  }

  private get now(): number {
    return (this.clock?.time ?? timeOfTicks(this.movie)) + this.carried;
  }

  /** @internal */
  get frameTime(): number {
    return timeOfTicks(this.movie, 1);
  }

  /** The time at which a tick comes, if time passes by ticks from now on. */
  private timeAtTick(tick: number): number {
    return tick * this.frameTime + (this.now - timeOfTicks(this.movie));
  }

  private add(call: () => void, ms: number, repeats: boolean): number {
    const interval = Math.max(SHORTEST_INTERVAL, Math.trunc(ms) || 0);
    const due = (this.isRealTime ? this.now : this.served) + interval;
    this.timers.set(++this.lastId, { call, interval, repeats, due });
    this.alarm?.set();
    return this.lastId;
  }

  private firstDueBefore(time: number): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (entry[1].due < (first?.[1].due ?? time)) first = entry;
    return first;
  }
}

/** `setInterval`, `setTimeout` and `getTimer`. */
export const timers: Feature<Timers> = { start: (movie) => new Timers(movie) };
