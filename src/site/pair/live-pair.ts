import type { Input } from '../../workshop/lockstep/lockstep';
import type { Pair, Verdict } from '../../workshop/verify/pair';

/** While the movie plays, two verdicts are this far apart, and this many times a verdict's own cost. */
const REST = { ms: 250, costs: 4 };

interface Listeners {
  readonly onFrame: (frame: number) => void;
  readonly onVerdict: (verdict: Verdict) => void;
  /** One of the players has stopped for good. */
  readonly onError: (error: Error) => void;
}

/**
 * A pair that a person plays, in real time. Input comes when it likes and the pair takes one thing
 * at a time, so it waits in line. A slow machine gets a slow movie, never a backlog.
 */
export class LivePair {
  /** The input that was last given to the pair. */
  passing: Promise<void> | undefined;

  private readonly waiting: Input[] = [];
  private readonly timer: number;
  private isWorking = false;
  private isTickDue = false;
  private isStopped = false;
  private needsVerdict = true;
  private nextVerdictAt = 0;

  constructor(
    private readonly pair: Pair,
    private readonly clock: { readonly paused: boolean },
    private readonly listeners: Listeners,
  ) {
    this.timer = window.setInterval(() => {
      this.isTickDue = !document.hidden;
      void this.work();
    }, 1000 / pair.ruffle.size.frameRate);
    void this.work();
  }

  give(input: Input): void {
    // Of several moves in a row, only the last is worth waiting for.
    if (Array.isArray(input) && Array.isArray(this.waiting.at(-1))) this.waiting.pop();
    this.waiting.push(input);
    void this.work();
  }

  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      while (!this.isStopped) {
        const input = this.waiting.shift();
        if (input !== undefined) await this.pass(input);
        else if (this.isVerdictDue) await this.judge();
        else if (this.isTickDue && !this.clock.paused) await this.pass('tick');
        else break;
      }
    } catch (error) {
      if (!this.isStopped) this.listeners.onError(error as Error);
      this.stop();
    }
    this.isWorking = false;
  }

  private get isVerdictDue(): boolean {
    return this.needsVerdict && (this.clock.paused || performance.now() >= this.nextVerdictAt);
  }

  private async pass(input: Input): Promise<void> {
    if (input === 'tick') this.isTickDue = false;
    await (this.passing = this.pair.give(input));
    this.needsVerdict = true;
    this.listeners.onFrame(this.pair.frames);
  }

  private async judge(): Promise<void> {
    const start = performance.now();
    this.listeners.onVerdict(await this.pair.verdict());
    const end = performance.now();
    this.needsVerdict = false;
    this.nextVerdictAt = end + Math.max(REST.ms, REST.costs * (end - start));
  }
}
