import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import type { Feature, Plugin } from '../timeline/feature';
import type { Movie } from '../timeline/movie';

const SHORTEST_INTERVAL = 10;
/** Flash calls an interval this often in a frame at most. */
const MAX_CALLS_PER_FRAME = 10;

interface Timer {
  readonly call: () => void;
  readonly interval: number;
  readonly repeats: boolean;
  due: number;
}

/** Time by the movie's own clock: a frame takes 1 ÷ frame rate seconds, however fast the machine is. */
export class Timers implements Plugin {
  private readonly timers = new Map<number, Timer>();
  private readonly frameTime: number;
  private lastId = 0;
  /** How far timers have been served. After a frame's scripts, that is up to the next frame. */
  private served: number;
  private player: BasePlayer | undefined;

  constructor(private readonly movie: Movie) {
    this.frameTime = 1000 / movie.definition.frameRate;
    this.served = movie.ticks * this.frameTime;
  }

  /** Milliseconds since frame 1. The time for which a player slept on an idle movie counts. */
  getTimer(): number {
    const { ticks, definition } = this.movie;
    // Divided last, or a whole number of milliseconds may come out a hair short.
    return Math.floor((ticks * 1000) / definition.frameRate + (this.player?.timeAsleep ?? 0));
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
  ticked(): void {
    const { movie, timers, frameTime } = this;
    // What the frame has moved under the pointer hears of it first.
    movie.pointer.glance();
    movie.flush();
    this.served = (movie.ticks + 1) * frameTime;
    for (let next; (next = this.nextDue());) {
      const [id, timer] = next;
      if (timer.repeats) timer.due += Math.max(timer.interval, frameTime / MAX_CALLS_PER_FRAME);
      else timers.delete(id);
      movie.queue.runNow(movie.functionEntry(timer.call));
      movie.flush();
    }
  }

  /** @internal */
  extend(player: BasePlayer): Extension {
    this.player ??= player;
    return {};
  }

  private add(call: () => void, ms: number, repeats: boolean): number {
    const interval = Math.max(SHORTEST_INTERVAL, Math.trunc(ms) || 0);
    this.timers.set(++this.lastId, { call, interval, repeats, due: this.served + interval });
    return this.lastId;
  }

  private nextDue(): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers)
      if (entry[1].due < (first?.[1].due ?? this.served)) first = entry;
    return first;
  }
}

/** `setInterval`, `setTimeout` and `getTimer`. */
export const timers: Feature<Timers> = { start: (movie) => new Timers(movie) };
