import type { Feature } from '../../timeline/feature';
import type { Handler, Instance } from '../../timeline/instance';
import { Movie } from '../../timeline/movie';
import { type Levels, type Mixer, type SoundTransform, type Voice, mixer } from './mixer';
import { type SoundSymbol, lapOf, lengthOf } from './symbols';

/** Sounds on keyframes and buttons, streams, and the stage's `sounds`. */
export const sounds: Feature = mixer;

/** Flash's `Sound`. Its volume and pan are those of a clip and all inside it, or of a whole movie. */
export class Sound {
  /** Called when a sound that this started has played to its end. */
  onSoundComplete?: Handler;

  /** @internal */
  owner: Instance | undefined;

  /** @internal With no owner, the main timeline of the SWF whose sounds it finds by name. */
  level: Instance | undefined;
  /** @internal */
  sound: SoundSymbol | undefined;

  private readonly mixer: Mixer;
  private voice: Voice | undefined;
  private endedAt = 0;

  constructor(target: Instance | Movie) {
    this.owner = target instanceof Movie ? undefined : target;
    this.mixer = (target instanceof Movie ? target : target.movie).use(mixer);
  }

  /** In milliseconds; undefined until a sound is attached. */
  get duration(): number | undefined {
    return this.sound && Math.round(this.sound.duration);
  }

  get position(): number | undefined {
    const { voice, mixer } = this;
    const elapsed = voice && (mixer.voices.has(voice) ? mixer.elapsed(voice) : voice.stoppedAfter);
    if (!voice || elapsed === undefined) return this.sound && Math.round(this.endedAt);
    const { from = 0 } = voice.cue;
    const lap = lapOf(voice.cue);
    return Math.round(from + (elapsed >= lengthOf(voice.cue) ? lap : elapsed % lap));
  }

  /** Chooses one of the stage's `sounds`. A name that it lacks changes nothing. */
  attachSound(name: string): void {
    this.sound = this.named(name) ?? this.sound;
  }

  start(secondOffset = 0, loops = 1): void {
    const { sound } = this;
    if (!sound) return;
    const cue = {
      sound,
      from: Math.max(0, secondOffset * 1000 || 0),
      loops: Math.max(1, Math.trunc(loops) || 1),
    };
    this.voice = this.mixer.play(cue, this.owner, () => {
      this.endedAt = sound.duration;
      this.onSoundComplete?.();
    });
  }

  /** Stops one sound by its name, or all that the clip is playing, or with no clip all there are. */
  stop(name?: string): void {
    const sound = name === undefined ? undefined : this.named(name);
    this.mixer.stop((voice) =>
      name === undefined ? !this.owner || voice.owner === this.owner : voice.cue.sound === sound,
    );
  }

  /** @internal Stops what it last started, and nothing else. */
  stopOwn(): void {
    this.mixer.stop((voice) => voice === this.voice);
  }

  /** 100 is as recorded. */
  setVolume(volume: number): void {
    this.levels.volume = volume | 0;
  }

  getVolume(): number {
    return this.levels.volume;
  }

  /** From -100, left alone, to 100. */
  setPan(pan: number): void {
    const whole = Math.trunc(pan) || 0;
    this.setTransform({ ll: 100 - Math.max(0, whole), lr: 0, rl: 0, rr: 100 + Math.min(0, whole) });
  }

  getPan(): number {
    const { ll, rr } = this.levels;
    return (ll === 100 ? Math.abs(rr) - 100 : 100 - Math.abs(ll)) | 0;
  }

  /** What is left out stays as it is. */
  setTransform(change: Partial<SoundTransform>): void {
    const { levels } = this;
    for (const key of ['ll', 'lr', 'rl', 'rr'] as const)
      levels[key] = (change[key] ?? levels[key]) | 0;
  }

  getTransform(): SoundTransform {
    const { ll, lr, rl, rr } = this.levels;
    return { ll, lr, rl, rr };
  }

  private get levels(): Levels {
    return this.mixer.levelsOf(this.owner);
  }

  private named(name: string): SoundSymbol | undefined {
    const key = name.toLowerCase();
    const { definition } = (this.owner ?? this.level ?? this.mixer.movie).library;
    return definition.sounds?.find((sound) => sound.name.toLowerCase() === key);
  }
}

export function stopAllSounds(movie: Movie): void {
  movie.use(mixer).stop(() => true);
}
