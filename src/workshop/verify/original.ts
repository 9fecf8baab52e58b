/** The SWF's side of a comparison. */
import { LONGEST_CUT } from '../lockstep/cuts';
import { type Input, give } from '../lockstep/lockstep';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import { STATE_LIMITS } from '../plays/state';
import type { Acceptance } from './accepted';
import { type Sight, grainOf, traceDifference } from './pair';
import { placesAtGrain } from './places';
import { type ProbedCopy, SOUND_MARK } from './probe/copy';
import type { AnyReading } from './probe/reading';

export type View = Pick<Sight, 'picture' | 'grain'>;

export interface Probed {
  readonly reading: AnyReading;
  /** The lengths of the sounds that have started since the last reading. */
  readonly sounds: readonly number[];
  readonly marksKeyframes: boolean;
}

export interface Original {
  give(input: Input): void;
  takeTraces(): readonly string[];
  view(): View;
  /** Nothing, where there is no probe. */
  read(): Probed | undefined;
}

interface Seen {
  readonly picture: ImageData;
  readonly frame: number;
  /** How many lines had been traced by then. */
  readonly traced: number;
}

const LAST_LEVEL = 100;
/** The probe reads no deeper once it has read about half this many values. */
const MOST_READ = 60_000;
const MOST_KEPT_PICTURES = 8;

/** The original played frames that the port has cut, and never left them. */
export class EndlessCutError extends Error {}

/** A SWF in Ruffle, which draws only when it is looked at. */
export class LiveOriginal implements Original {
  /** All that was done to Ruffle in this play, and the pictures that it gave on the way. */
  private log: { act?: () => void; seen?: Seen }[] = [];
  private allTraces: string[] = [];
  private traces: string[] = [];
  private sounds: number[] = [];
  private seed = 0;
  private ticks = 0;

  constructor(
    private readonly ruffle: RuffleFrame,
    private readonly swf: Uint8Array,
    /** Played in the SWF's place, for as long as there is one. */
    public probed: ProbedCopy | undefined,
    private readonly acceptance: Acceptance,
  ) {}

  /** Runs frame 1. */
  async start(seed: number): Promise<void> {
    Object.assign(this, { seed, log: [], allTraces: [], traces: [], sounds: [], ticks: 0 });
    await this.load(this.probed?.swf ?? this.swf);
    this.passCut();
  }

  give(input: Input): void {
    this.do(() => this.step(input));
    if (input === 'tick') this.ticks++;
    this.passCut();
  }

  takeTraces(): readonly string[] {
    this.listen();
    return this.traces.splice(0);
  }

  view(): View {
    const picture = this.ruffle.pixels();
    const kept = this.log.filter(({ seen }) => seen);
    // Any but the first may go, so that those which stay are spread over the play.
    if (kept.length >= MOST_KEPT_PICTURES)
      delete kept[1 + (this.log.length % (kept.length - 1))]?.seen;
    this.listen();
    this.log.push({ seen: { picture, frame: this.ticks + 1, traced: this.allTraces.length } });
    return { picture, grain: grainOf(this.ruffle) };
  }

  read(): Probed | undefined {
    if (!this.probed) return undefined;
    const reading = this.ruffle.call('nineStonesRead', LAST_LEVEL, STATE_LIMITS.depth, MOST_READ);
    if (!reading) return undefined;
    this.listen();
    const { marksKeyframes } = this.probed;
    return { reading: reading as AnyReading, sounds: this.sounds.splice(0), marksKeyframes };
  }

  /**
   * Whether the unchanged SWF traces and draws what the probed one has in this play, which it ends.
   * It goes as far as the first picture that is kept from a frame on.
   */
  async playsAsUnchanged(frames = Infinity): Promise<boolean> {
    const { ruffle } = this;
    this.listen();
    await this.load(this.swf);
    let traced = this.allTraces.length;
    for (const { act, seen } of this.log) {
      act?.();
      if (!seen) continue;
      if (placesAtGrain(seen.picture, ruffle.pixels(), 1).length > 0) return false;
      ({ traced } = seen);
      if (seen.frame >= frames) break;
    }
    return !traceDifference(ruffle.takeTraces(), this.allTraces.slice(0, traced));
  }

  private async load(swf: Uint8Array): Promise<void> {
    await this.ruffle.load(swf, this.seed);
    this.ruffle.drawAtStageSize();
    this.ruffle.settle();
  }

  /** Ruffle looks under the pointer as it draws, which must not hang on whether we want the picture. */
  private step(input: Input): void {
    give(this.ruffle, input);
    if (input === 'tick') this.ruffle.settle();
  }

  private do(act: () => void): void {
    this.log.push({ act });
    act();
  }

  /** It plays alone through frames that the port has cut. What it traces and sounds there is dropped. */
  private passCut(): void {
    const { ruffle, acceptance } = this;
    const isInCut = (): boolean => acceptance.cuts(Number(ruffle.call('nineStonesMainFrame')));
    if (!this.probed || !acceptance.hasCuts || !isInCut()) return;
    this.do(() => ruffle.holdDate());
    this.listen();
    const [traced, heard] = [this.traces.length, this.sounds.length];
    for (let frames = 0; isInCut(); frames++) {
      if (frames === LONGEST_CUT) throw new EndlessCutError();
      this.traces.length = traced;
      this.sounds.length = heard;
      this.do(() => this.step('tick'));
      this.listen();
    }
    this.do(() => ruffle.setClockBack());
  }

  private listen(): void {
    for (const line of this.ruffle.takeTraces()) {
      if (this.probed && line.startsWith(SOUND_MARK)) {
        this.sounds.push(Number(line.slice(SOUND_MARK.length)));
      } else {
        const unprobed = this.withTrueSize(line);
        this.traces.push(unprobed);
        this.allTraces.push(unprobed);
      }
    }
  }

  /** ActionScript 3 cannot be kept from seeing that the probe has made its file longer. */
  private withTrueSize(line: string): string {
    const { probed, swf } = this;
    if (!probed?.isActionScript3) return line;
    return line.replaceAll(String(probed.swf.length), String(swf.length));
  }
}
