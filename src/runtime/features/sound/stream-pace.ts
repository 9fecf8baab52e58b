import type { BasePlayer } from '../../player/base-player';
import { timeOfTicks } from '../../timeline/time';
import type { Mixer, Voice } from './mixer';
import { lengthOf } from './symbols';

// All in milliseconds.
/** A timeline this near to its sound is in step, since display frames and audio both come in lumps. */
const TOLERANCE = 40;
/** While a timeline catches up, the picture is drawn at least this often. */
const LONGEST_UNDRAWN = 100;
/** An audio clock that stands still for this long has been interrupted, and is not waited for. */
const LONGEST_WAIT = 250;

/** Keeps a movie's frames in step with the oldest stream that is heard, as Flash does. */
export class StreamPace {
  /** For each stream that is heard, the audio clock's time at its beginning. */
  private readonly origins = new Map<Voice, number>();
  private readonly stoppedAt = new WeakMap<Voice, number>();
  private lastMove = { audioTime: NaN, at: 0 };

  constructor(
    private readonly mixer: Mixer,
    private readonly player: BasePlayer,
    /** The sound card's own clock. */
    private readonly audioTime: () => number,
  ) {}

  /** Notes that a stream is about to be heard, and gives its place: never before what was heard. */
  start(voice: Voice): number {
    const position = Math.max(this.mixer.elapsed(voice), this.stoppedAt.get(voice) ?? 0);
    this.origins.set(voice, this.audioTime() - position);
    return position;
  }

  stop(voice: Voice): void {
    const position = this.positionOf(voice);
    if (position !== undefined) this.stoppedAt.set(voice, position);
    this.origins.delete(voice);
  }

  /** Whether the timeline went on without it, while the audio was interrupted. */
  isLeftBehind(voice: Voice): boolean {
    const limit = LONGEST_WAIT + timeOfTicks(this.mixer.movie, 1);
    return this.lagOf(voice) < -limit && this.isAudioMoving();
  }

  /** Hurries or holds the timeline if it is out of step, and returns whether it was. */
  correct(): boolean {
    const { movie, clock } = this.player;
    const [frameTime, lag] = [timeOfTicks(movie, 1), this.lag];
    if (lag < -TOLERANCE) return this.isAudioMoving();
    if (lag < frameTime + TOLERANCE) return false;
    const deadline = performance.now() + LONGEST_UNDRAWN;
    do movie.tick();
    while (this.lag >= frameTime && clock.isRunning && performance.now() < deadline);
    return true;
  }

  /** How far the leading stream's sound is past the start of its timeline's frame. */
  private get lag(): number {
    const leader = [...this.origins.keys()].find((voice) => !this.mixer.hasEnded(voice));
    return leader ? this.lagOf(leader) : 0;
  }

  private lagOf(voice: Voice): number {
    const elapsed = this.mixer.elapsed(voice);
    return (this.positionOf(voice) ?? elapsed) - elapsed;
  }

  private positionOf(voice: Voice): number | undefined {
    const origin = this.origins.get(voice);
    if (origin === undefined) return undefined;
    return Math.min(this.audioTime() - origin, lengthOf(voice.cue));
  }

  private isAudioMoving(): boolean {
    const [audioTime, now] = [this.audioTime(), performance.now()];
    if (audioTime !== this.lastMove.audioTime) this.lastMove = { audioTime, at: now };
    return now - this.lastMove.at < LONGEST_WAIT;
  }
}
