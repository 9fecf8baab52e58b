import type { Input } from '../../workshop/lockstep/lockstep';
import type { Players, Sighting } from './players';

/** While the movie plays, two verdicts are this far apart, and this many times a verdict's own cost. */
const REST = { ms: 250, costs: 4 };

interface Listeners {
  readonly onFrame: (frame: number) => void;
  /** With nothing, if the port plays alone. */
  readonly onVerdict: (sighting: Sighting | undefined) => void;
  /** The port has stopped for good. */
  readonly onError: (error: Error) => void;
}

interface Pace {
  readonly frameRate: number;
  readonly clock: { readonly paused: boolean };
  /** An earlier play, which is gone through first, as fast as may be. */
  readonly recorded: readonly Input[];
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
  private judgedFrame = 0;
  private nextVerdictAt = 0;

  constructor(
    private readonly players: Players,
    private readonly pace: Pace,
    private readonly listeners: Listeners,
  ) {
    this.timer = window.setInterval(() => {
      this.isTickDue = !document.hidden;
      void this.work();
    }, 1000 / pace.frameRate);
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
        const input = this.isVerdictDue ? undefined : this.takeInput();
        if (input !== undefined) await this.pass(input);
        else if (this.isVerdictDue) await this.judge();
        else break;
      }
    } catch (error) {
      if (!this.isStopped) this.listeners.onError(error as Error);
      this.stop();
    }
    this.isWorking = false;
  }

  private get nextRecorded(): Input | undefined {
    return this.pace.recorded[this.players.pair.inputs.length];
  }

  private takeInput(): Input | undefined {
    const tick = this.isTickDue && !this.pace.clock.paused ? 'tick' : undefined;
    return this.nextRecorded ?? this.waiting.shift() ?? tick;
  }

  /** While paused, it is due on every frame, and after the last of the input that waits. */
  private get isVerdictDue(): boolean {
    if (!this.needsVerdict) return false;
    const isRested = performance.now() >= this.nextVerdictAt;
    if (this.nextRecorded !== undefined) return isRested;
    const isIdle = this.waiting.length === 0;
    if (!this.pace.clock.paused) return isIdle && isRested;
    return isIdle || this.players.pair.frames > this.judgedFrame;
  }

  private async pass(input: Input): Promise<void> {
    if (input === 'tick') this.isTickDue = false;
    await (this.passing = this.players.give(input));
    this.needsVerdict = true;
    if (!this.isStopped) this.listeners.onFrame(this.players.pair.frames);
  }

  private async judge(): Promise<void> {
    const start = performance.now();
    const sighting = await this.players.compare();
    const end = performance.now();
    this.needsVerdict = false;
    this.judgedFrame = this.players.pair.frames;
    this.nextVerdictAt = end + Math.max(REST.ms, REST.costs * (end - start));
    if (!this.isStopped) this.listeners.onVerdict(sighting);
  }
}
