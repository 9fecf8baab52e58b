// Replaces a page's time, so that either player runs exactly the frames that it is given.
import { dateAt, replaceDate } from '../../../src/workshop/lockstep/date';

/** Each step is this much too long, so that rounding never drops a frame. */
const SLIVER_MS = 1e-5;
/** After so many looks in one step time creeps on, so that a script which waits for it ends. */
const LOOKS_OF_A_WAITING_LOOP = 10_000;

export class DrivenClock {
  time = 0;
  /** How far display frames are ahead of the movie's time. */
  private lead = 0;
  private looks = 0;
  private lastHandle = 0;
  private callbacks = new Map<number, FrameRequestCallback>();
  private readonly timeouts = new Map<number, { due: number; call: () => void }>();

  constructor() {
    performance.now = () => this.time + Math.max(0, ++this.looks - LOOKS_OF_A_WAITING_LOOP) / 1000;
    replaceDate(() => dateAt(0, performance.now()));
    window.requestAnimationFrame = (callback) => (
      this.callbacks.set(++this.lastHandle, callback),
      this.lastHandle
    );
    window.cancelAnimationFrame = (handle) => this.callbacks.delete(handle);
  }

  get isFrameWanted(): boolean {
    return this.callbacks.size > 0;
  }

  /** Ours calls a movie's timers from timeouts, where Ruffle does so in its frames. */
  driveTimeouts(): void {
    const cancel = clearTimeout.bind(window);
    Object.assign(window, {
      setTimeout: (call: () => void, delay = 0) => {
        this.timeouts.set(-++this.lastHandle, { due: this.time + Math.max(1, delay), call });
        return -this.lastHandle;
      },
      clearTimeout: (handle: number) => this.timeouts.delete(handle) || cancel(handle),
    });
  }

  advanceTo(time: number): void {
    for (;;) {
      const [handle, first] = [...this.timeouts].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!first || first.due > time) break;
      this.timeouts.delete(handle);
      this.time = first.due;
      first.call();
    }
    this.time = time;
    this.animate(SLIVER_MS);
  }

  /** A display frame, which may seem later than the movie's clock says. */
  animate(lead = 0): void {
    this.lead += lead;
    this.looks = 0;
    const due = this.callbacks;
    this.callbacks = new Map();
    due.forEach((callback) => callback(this.time + this.lead));
  }
}
