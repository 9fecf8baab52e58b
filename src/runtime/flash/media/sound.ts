import { type Voice, mixer } from '../../features/sound/mixer';
import { type SoundSymbol, lapOf } from '../../features/sound/symbols';
import { Instance } from '../../timeline/instance';
import * as api from '../api';
import { BLANK, runningEngine } from '../engine/engine';
import { HOME, addressOf, announceFailure, announceProgress, fetchFile } from '../engine/requests';
import { dispatch } from '../events/dispatch';
import { Event } from '../events/event';
import { EventDispatcher } from '../events/event-dispatcher';
import { type int, type uint, defineClass, running, NULL } from '../language';
import type { URLRequest } from '../net/url-request';
import { type SoundTransform, setSoundTransform, soundTransformOf } from './sound-transform';

const START = Symbol('start');

export class SoundLoaderContext {
  static {
    defineClass(this, api.SoundLoaderContext);
  }

  constructor(
    public bufferTime: number = 1000,
    public checkPolicyFile: boolean = false,
  ) {}
}

export class Sound extends EventDispatcher {
  static {
    defineClass(this, api.Sound);
  }

  readonly isBuffering: boolean = false;
  #sound: SoundSymbol | undefined;
  #url: string = NULL;
  #size = 0;
  #cancel: (() => void) | undefined;
  /** Starts what was played before its file had come. */
  readonly #waiting: ((sound: SoundSymbol) => void)[] = [];

  /** A class that is linked to a sound has that sound. */
  constructor(stream: URLRequest | null = null, _context: SoundLoaderContext | null = null) {
    super();
    this.#sound = runningEngine().linkage.of(new.target)?.sound;
    this.#size = Math.floor(((this.#sound?.source.length ?? 0) * 3) / 4);
    if (stream) this.#load(stream);
  }

  /** In milliseconds. */
  get length(): number {
    return this.#sound?.duration ?? 0;
  }

  get url(): string {
    return this.#url;
  }

  get bytesLoaded(): uint {
    return this.#size;
  }

  get bytesTotal(): int {
    return this.#size;
  }

  load(stream: URLRequest, _context: SoundLoaderContext | null = null): void {
    if (stream && !this.#sound) this.#load(stream);
  }

  close(): void {
    this.#cancel?.();
  }

  /** Null if 32 sounds are playing already. */
  play(
    startTime: number = 0,
    loops: int = 0,
    transform: SoundTransform | null = null,
  ): SoundChannel {
    const channel = new SoundChannel();
    if (transform) channel.soundTransform = transform;
    const start = (sound: SoundSymbol): boolean =>
      channel[START](sound, Math.max(0, startTime || 0), Math.max(1, loops));
    if (this.#sound) return start(this.#sound) ? channel : NULL;
    if (this.#cancel) this.#waiting.push(start);
    return channel;
  }

  #load(stream: URLRequest): void {
    const url = addressOf(stream);
    this.#cancel = fetchFile(stream, (file) => {
      const [sound, waiting] = [file?.asSound(), this.#waiting.splice(0)];
      this.#cancel = undefined;
      if (!file || !sound) return announceFailure(this, 2032, 'Stream Error.', url);
      [this.#sound, this.#url, this.#size] = [sound, HOME + url, file.bytes.length];
      announceProgress(this, this.#size);
      for (const start of waiting) start(sound);
      dispatch(this, new Event(Event.COMPLETE));
    });
  }
}

export class SoundChannel extends EventDispatcher {
  static {
    defineClass(this, api.SoundChannel);
  }

  /** @gap is always 0 */
  readonly leftPeak: number = 0;
  /** @gap is always 0 */
  readonly rightPeak: number = 0;
  readonly #engine = runningEngine();
  readonly #mixer = this.#engine.movie.use(mixer);
  /** The mixer keeps levels for instances. This one is on no display list. */
  readonly #owner = new Instance(this.#engine.movie, undefined, { symbol: BLANK });
  #voice: Voice | undefined;
  #stoppedAt: number | undefined;

  constructor() {
    super();
  }

  /** In milliseconds. */
  get position(): number {
    const voice = this.#voice;
    if (!voice || this.#stoppedAt !== undefined) return this.#stoppedAt ?? 0;
    const lap = lapOf(voice.cue);
    return (
      (voice.cue.from ?? 0) + (this.#mixer.hasEnded(voice) ? lap : this.#mixer.elapsed(voice) % lap)
    );
  }

  get soundTransform(): SoundTransform {
    return soundTransformOf(this.#owner);
  }
  set soundTransform(transform: SoundTransform) {
    setSoundTransform(this.#owner, transform);
  }

  stop(): void {
    this.#stoppedAt = this.position;
    this.#mixer.stop((voice) => voice === this.#voice);
  }

  /** @internal Returns whether there was room for it. */
  [START](sound: SoundSymbol, from: number, loops: number): boolean {
    if (this.#stoppedAt !== undefined) return false;
    const complete = (): void =>
      this.#engine.run(() => dispatch(this, new Event(Event.SOUND_COMPLETE)));
    this.#voice = this.#mixer.play({ sound, from, loops }, this.#owner, complete);
    return this.#voice !== undefined;
  }
}

export class SoundMixer {
  static {
    defineClass(this, api.SoundMixer);
  }

  static get soundTransform(): SoundTransform {
    return soundTransformOf(undefined);
  }
  static set soundTransform(transform: SoundTransform) {
    setSoundTransform(undefined, transform);
  }

  static stopAll(): void {
    running.movie.use(mixer).stop(() => true);
  }

  static areSoundsInaccessible(): boolean {
    return false;
  }
}
