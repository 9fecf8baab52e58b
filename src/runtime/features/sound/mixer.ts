import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { Button } from '../../timeline/button';
import type { Clip } from '../../timeline/clip';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { familyOf } from '../../timeline/removal';
import { timeOfTicks } from '../../timeline/time';
import type { ButtonEvent, ClipSymbol, Keyframe } from '../../symbols/symbol';
import { between } from '../../symbols/tween';
import { type Timers, timers } from '../timers';
import { Playback } from './playback';
import { speakers } from './speakers';
import { type SoundCue, isStream, lengthOf } from './symbols';

/** In percent. `lr` is how much of the right input comes out on the left. */
export interface SoundTransform {
  ll: number;
  lr: number;
  rl: number;
  rr: number;
}

export interface Levels extends SoundTransform {
  volume: number;
}

/** A sound that is playing by the movie's clock, whether or not anyone hears it. */
export interface Voice {
  readonly cue: SoundCue;
  /** Its levels, and those of the clips round it, apply. */
  readonly owner: Instance | undefined;
  /** In real time it starts only when the scripts are over, however long they take. */
  startedAt: number | undefined;
  readonly onComplete?: () => void;
  /** How long it had played when it was stopped. */
  stoppedAfter?: number;
}

interface StreamStretch {
  readonly cue: SoundCue;
  readonly first: number;
  readonly last: number;
}

const stretches = new WeakMap<ClipSymbol, readonly StreamStretch[]>();

/** What a movie is playing, and how loud. It makes no noise itself: see Playback. */
export class Mixer implements Plugin {
  readonly voices = new Set<Voice>();
  /** @internal Flash plays no more sounds at once, and ignores the rest. */
  mostVoices = 32;
  private readonly levels = new WeakMap<Instance | Movie, Levels>();
  /** The clips that have streams, and the one that each is playing. */
  private readonly streams = new Map<Clip, Voice | undefined>();
  private readonly clock: Timers;

  constructor(readonly movie: Movie) {
    this.clock = movie.use(timers);
  }

  get isBusy(): boolean {
    const needsTicks = (voice: Voice): boolean =>
      voice.onComplete !== undefined ||
      (voice.cue.envelope?.length ?? 0) > 1 ||
      (isStream(voice.cue) && !this.hasEnded(voice));
    return [...this.voices].some(needsTicks);
  }

  play(cue: SoundCue, owner: Instance | undefined, onComplete?: () => void): Voice | undefined {
    const isSame = (voice: Voice): boolean => voice.cue.sound === cue.sound;
    if (cue.sync === 'stop') return void this.stop(isSame);
    this.stop((voice) => !voice.onComplete && this.hasEnded(voice));
    if (this.voices.size >= this.mostVoices) return undefined;
    if (cue.sync === 'start' && [...this.voices].some(isSame)) return undefined;
    const startedAt = this.clock.isRealTime ? undefined : this.timeFor(cue);
    const voice = { cue, owner, startedAt, onComplete };
    this.voices.add(voice);
    return voice;
  }

  stop(isMeant: (voice: Voice) => boolean): void {
    for (const voice of this.voices) {
      if (!isMeant(voice)) continue;
      voice.stoppedAfter = this.elapsed(voice);
      this.voices.delete(voice);
    }
  }

  /** Milliseconds since it started, over all its loops. */
  elapsed({ cue, startedAt }: Voice): number {
    return startedAt === undefined ? 0 : this.timeFor(cue) - startedAt;
  }

  hasEnded(voice: Voice): boolean {
    return this.elapsed(voice) >= lengthOf(voice.cue);
  }

  /** An instance's own levels, or with none the whole movie's. */
  levelsOf(owner: Instance | undefined): Levels {
    const key = owner ?? this.movie;
    const levels = this.levels.get(key) ?? { volume: 100, ll: 100, lr: 0, rl: 0, rr: 100 };
    this.levels.set(key, levels);
    return levels;
  }

  /** How loud a voice is now on the left and the right, from 0 to 1. */
  loudnessOf(voice: Voice): readonly [left: number, right: number] {
    let [left, right] = envelopeAt(voice.cue, this.elapsed(voice));
    for (let owner = voice.owner; ; owner = owner.holder) {
      const { volume, ll, lr, rl, rr } = this.levelsOf(owner);
      const scale = Math.abs(volume) / 100 / 100;
      [left, right] = [(left * ll + right * lr) * scale, (left * rl + right * rr) * scale];
      if (!owner) return [left, right];
    }
  }

  enteredFrame(clip: Clip, keyframes: readonly Keyframe[], from: number): void {
    for (const { sound } of keyframes) if (sound && sound.sync !== 'stream') this.play(sound, clip);
    if (streamsOf(clip.symbol).length === 0) return;
    const stream = this.streams.get(clip);
    // Only the next frame carries a stream on. After a jump it starts again from there.
    if (stream && clip._currentframe === from + 1) return;
    if (stream) this.voices.delete(stream);
    this.streams.set(clip, undefined);
  }

  /** A loaded SWF's sounds go with it. */
  emptying(clip: Clip): void {
    if (clip.symbol !== clip.library.definition.root) return;
    const family = new Set<Instance | undefined>(familyOf(clip));
    this.stop(({ owner }) => family.has(owner));
  }

  buttonEvent(target: Instance, event: ButtonEvent): void {
    if (!(target instanceof Button) || event === 'dragOver' || event === 'dragOut') return;
    const cue = target.symbol.sounds?.[event === 'releaseOutside' ? 'rollOut' : event];
    if (cue) this.play(cue, target);
  }

  ticked(): void {
    for (const voice of this.voices) {
      if (isStream(voice.cue) || !this.hasEnded(voice)) continue;
      this.voices.delete(voice);
      if (voice.onComplete) this.movie.queue.push(this.movie.functionEntry(voice.onComplete));
    }
  }

  /** Scripts have had their say, so it is known which timelines are playing. */
  settled(): void {
    for (const [clip, voice] of this.streams) {
      const frame = clip._currentframe;
      const isOn = ({ first, last }: StreamStretch): boolean => first <= frame && frame <= last;
      const due = clip.isPlaying && !clip.removed ? streamsOf(clip.symbol).find(isOn) : undefined;
      if (voice && voice.cue === due?.cue) continue;
      if (voice) this.voices.delete(voice);
      const next = due && this.play(due.cue, clip);
      if (next) next.startedAt = this.timeFor(due.cue) - timeOfTicks(this.movie, frame - due.first);
      if (clip.removed) this.streams.delete(clip);
      else this.streams.set(clip, next);
    }
    for (const voice of this.voices) voice.startedAt ??= this.timeFor(voice.cue);
  }

  extend(player: BasePlayer): Extension {
    return new Playback(this, this.movie.use(speakers).of(player), player);
  }

  /** A stream's place is its playhead's, however fast the frames come. */
  private timeFor(cue: SoundCue): number {
    return isStream(cue) ? Math.floor(timeOfTicks(this.movie)) : this.clock.getTimer();
  }
}

function envelopeAt({ envelope = [] }: SoundCue, time: number): readonly [number, number] {
  const before = envelope.findLast(([at]) => at <= time) ?? envelope[0];
  const after = envelope.find(([at]) => at > time) ?? before;
  if (!before || !after) return [1, 1];
  const [, left, right] = between(
    before,
    after,
    (time - before[0]) / (after[0] - before[0] || Infinity),
  );
  return [left, right];
}

function streamsOf(symbol: ClipSymbol): readonly StreamStretch[] {
  const found =
    stretches.get(symbol) ??
    symbol.layers.flatMap(({ keyframes }) =>
      keyframes.flatMap(({ sound: cue, frame: first }, index) => {
        const last = (keyframes[index + 1]?.frame ?? symbol.frames + 1) - 1;
        return cue?.sync === 'stream' ? { cue, first, last } : [];
      }),
    );
  stretches.set(symbol, found);
  return found;
}

export const mixer: Feature<Mixer> = { name: 'sounds', start: (movie) => new Mixer(movie) };
