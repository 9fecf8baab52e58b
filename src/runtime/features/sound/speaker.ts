import { createjs } from '../../symbols/createjs';

/** Each sound's address, or a function that makes one (a data URI, say) when it is first needed. */
export type SoundSources = Readonly<Record<string, string | (() => string)>>;

/** What SoundJS 1.0 has and its type definitions lack. */
export interface WebAudioPlugin {
  context?: AudioContext;
  _isFileXHRSupported(): boolean;
}

/** @internal */
export type Channel = createjs.AbstractSoundInstance;

const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'click'];

/** Plays a movie's sounds through SoundJS. */
export class Speaker {
  /** @internal Called when it becomes audible, or stops being so. */
  onChange: (() => void) | undefined;

  private readonly sources = new Map<string, SoundSources[string]>();
  /** The address of each sound that has loaded or is loading; undefined if it turns out not to. */
  private readonly addresses = new Map<string, Promise<string | undefined>>();
  /** SoundJS never lets go of an instance that it has played, so finished ones are used again. */
  private readonly voices: Channel[] = [];
  private readonly listening = new AbortController();
  /** A finger is a gesture only once it lifts: these are the sounds of the first one's press. */
  private waiting: string[] | undefined;
  private isAwake = false;
  private isMuted = false;

  constructor(sources: SoundSources = {}) {
    this.learn(sources);
  }

  /** @internal Adds to the sounds that it can play. */
  learn(sources: SoundSources): void {
    const wasListening = this.sources.size > 0;
    for (const [name, source] of Object.entries(sources)) this.sources.set(name, source);
    if (wasListening || this.sources.size === 0) return;
    // Browsers allow sound only after a gesture, and a movie may start one many frames later.
    const options = { capture: true, signal: this.listening.signal };
    for (const type of GESTURES) addEventListener(type, (event) => this.wake(event), options);
    addEventListener('pointercancel', () => (this.waiting = undefined), options);
  }

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    this.isMuted = muted;
    if (muted) this.hush();
    this.onChange?.();
  }

  /** Before the first gesture, and for a name that it does not know, it stays silent. */
  play(name: string): void {
    if (!this.isAwake) return void this.waiting?.push(name);
    void this.open(name).then((play) => play?.({}));
  }

  /** @internal */
  get isAudible(): boolean {
    return this.isAwake && !this.isMuted;
  }

  /** @internal Loads a sound, and gives a way to start it if it can be heard. */
  async open(name: string): Promise<((settings: object) => Channel) | undefined> {
    const address = await this.load(name);
    if (address === undefined || this.isMuted) return undefined;
    const { Sound } = createjs;
    return (settings) => {
      const isFree = (v: Channel): boolean =>
        v.src === address && v.playState !== Sound.PLAY_SUCCEEDED;
      const voice = this.voices.find(isFree) ?? Sound.createInstance(address);
      if (!this.voices.includes(voice)) this.voices.push(voice);
      const duration = (voice.playbackResource as AudioBuffer | undefined)?.duration;
      const whole = {
        startTime: 0,
        duration: duration && duration * 1000,
        offset: 0,
        loop: 0,
        volume: 1,
        pan: 0,
      };
      return voice.play({ ...whole, ...settings });
    };
  }

  dispose(): void {
    this.listening.abort();
    this.muted = true;
  }

  private hush(): void {
    for (const voice of this.voices) voice.stop();
  }

  /** @internal */
  wake({ type }: Pick<Event, 'type'>): void {
    // Escape and some other keys are not gestures either; a context made then would only warn.
    if (navigator.userActivation?.hasBeenActive === false) {
      this.waiting = type === 'pointerdown' ? [] : undefined;
      return;
    }
    const context = webAudio()?.context;
    if (context && context.state !== 'running') void context.resume();
    if (this.isAwake) return;
    this.isAwake = true;
    for (const name of this.sources.keys()) void this.load(name);
    for (const name of this.waiting ?? []) this.play(name);
    this.onChange?.();
  }

  /** Each sound loads by itself, and one that failed is tried again when it is next wanted. */
  private load(name: string): Promise<string | undefined> {
    const source = this.sources.get(name);
    if (source === undefined) return Promise.resolve(undefined);
    const loading =
      this.addresses.get(name) ??
      loadSoundJs()
        .then(() => register(typeof source === 'string' ? source : source()))
        .catch(() => void this.addresses.delete(name));
    this.addresses.set(name, loading);
    return loading;
  }
}

/** @internal */
export function webAudio(): WebAudioPlugin | undefined {
  return createjs.WebAudioPlugin as unknown as WebAudioPlugin | undefined;
}

async function loadSoundJs(): Promise<void> {
  await import(/* webpackChunkName: "sound" */ 'soundjs/lib/soundjs.js');
  const plugin = webAudio();
  // On file:// SoundJS probes with a request that fails, and then gives up on Web Audio.
  if (plugin) plugin._isFileXHRSupported = () => true;
  // It also refuses an address that has no extension it knows. The browser goes by the bytes.
  Object.assign(createjs.Sound, { _parsePath: (src: string) => ({ src }) });
}

/** Resolves to the address once its sound has loaded. */
function register(address: string): Promise<string> {
  const { Sound } = createjs;
  return new Promise((resolve, reject) => {
    const settle = (event: object): void => {
      const { src, type } = event as { src: string; type: string };
      if (src !== address) return;
      Sound.removeEventListener('fileload', settle);
      Sound.removeEventListener('fileerror', settle);
      if (type === 'fileload') return resolve(address);
      // Otherwise SoundJS remembers the failure, and never answers for this address again.
      queueMicrotask(() => Sound.removeSound(address, ''));
      reject(new Error(`The sound at ${address} did not load`));
    };
    Sound.addEventListener('fileload', settle);
    Sound.addEventListener('fileerror', settle);
    // True means loaded before; false, a browser with no audio.
    const state: unknown = Sound.registerSound(address, address);
    if (typeof state === 'boolean')
      settle({ src: address, type: state ? 'fileload' : 'fileerror' });
  });
}
