import type { Movie } from '../timeline/movie';

type Method = (...args: unknown[]) => void;

/** The `addListener` and `removeListener` of Flash's `Key`, `Mouse` and `Stage`. */
export class Listeners<Listener extends object> {
  private readonly all = new Set<Listener>();

  constructor(protected readonly movie: Movie) {}

  /** Adding one again moves it to the end. */
  addListener(listener: Listener): void {
    this.all.delete(listener);
    this.all.add(listener);
  }

  removeListener(listener: Listener): boolean {
    return this.all.delete(listener);
  }

  protected hears(name: keyof Listener): boolean {
    return [...this.all].some((listener) => listener[name] !== undefined);
  }

  /** Queues a call of each listener's method of that name. */
  protected broadcast(name: keyof Listener, ...args: unknown[]): void {
    const { movie } = this;
    // Who listens is settled when its turn comes, after the scripts that were queued before it.
    const callAll = (): void => {
      for (const listener of [...this.all]) {
        const call = (): void => (listener[name] as Method | undefined)?.apply(listener, args);
        movie.queue.runNow(movie.functionEntry(call));
      }
    };
    movie.queue.push(movie.functionEntry(callAll));
  }
}
