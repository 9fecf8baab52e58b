/** Each sound's address, or a function that makes one (a data URI, say) when it is first needed. */
export type SoundSources = Readonly<Record<string, string | (() => string)>>;

/** What SoundJS 1.0 has and its type definitions lack. */
interface WebAudioPlugin {
  context?: AudioContext;
  _isFileXHRSupported(): boolean;
}

const GESTURES = ['pointerup', 'keydown', 'click'];

/** Plays a movie's sounds through SoundJS. */
export class Speaker {
  private loading: Promise<Map<string, string>> | undefined;
  /** SoundJS never lets go of an instance that it has played, so finished ones are used again. */
  private readonly voices: createjs.AbstractSoundInstance[] = [];
  private readonly listening = new AbortController();
  private isMuted = false;

  constructor(private readonly sources: SoundSources) {
    if (Object.keys(sources).length === 0) return;
    // Browsers allow sound only after a gesture, and a movie may start one many frames later.
    const options = { capture: true, signal: this.listening.signal };
    for (const type of GESTURES) addEventListener(type, () => this.wake(), options);
  }

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    this.isMuted = muted;
    if (muted) this.hush();
  }

  /** Before the first gesture, and for a name that it does not know, it stays silent. */
  play(name: string): void {
    void this.loading?.then((addresses) => {
      const address = addresses.get(name);
      if (address === undefined || this.isMuted) return;
      const { Sound } = createjs;
      const free = this.voices.find(
        (v) => v.src === address && v.playState !== Sound.PLAY_SUCCEEDED,
      );
      if (free) free.play();
      else this.voices.push(Sound.play(address));
    });
  }

  dispose(): void {
    this.listening.abort();
    this.muted = true;
  }

  private hush(): void {
    for (const voice of this.voices) voice.stop();
  }

  private wake(): void {
    // Escape and some other keys are not gestures; a context made then would only warn.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.loading ??= this.load().catch(() => {
      this.loading = undefined;
      return new Map<string, string>();
    });
    const context = webAudio()?.context;
    if (context && context.state !== 'running') void context.resume();
  }

  private async load(): Promise<Map<string, string>> {
    await import(/* webpackChunkName: "sound" */ 'soundjs/lib/soundjs.js');
    const plugin = webAudio();
    // On file:// SoundJS probes with a request that fails, and then gives up on Web Audio.
    if (plugin) plugin._isFileXHRSupported = () => true;
    const addresses = new Map<string, string>();
    for (const [name, source] of Object.entries(this.sources)) {
      const address = withExtension(typeof source === 'string' ? source : source());
      if (await register(address)) addresses.set(name, address);
    }
    return addresses;
  }
}

function webAudio(): WebAudioPlugin | undefined {
  return createjs.WebAudioPlugin as unknown as WebAudioPlugin | undefined;
}

/** SoundJS learns a sound's format from the end of its address, even in a data URI. */
function withExtension(address: string): string {
  const format = /^data:audio\/(\w+)/.exec(address)?.[1];
  return format ? `${address}#.${format === 'mpeg' ? 'mp3' : format}` : address;
}

/** Resolves to whether the sound has loaded. */
function register(address: string): Promise<boolean> {
  const { Sound } = createjs;
  return new Promise((resolve) => {
    const settle = (event: object): void => {
      const { src, type } = event as { src: string; type: string };
      if (src !== address) return;
      Sound.removeEventListener('fileload', settle);
      Sound.removeEventListener('fileerror', settle);
      resolve(type === 'fileload');
    };
    Sound.addEventListener('fileload', settle);
    Sound.addEventListener('fileerror', settle);
    // True means loaded before; false, a format that this browser cannot play.
    const state: unknown = Sound.registerSound(address, address);
    if (typeof state === 'boolean')
      settle({ src: address, type: state ? 'fileload' : 'fileerror' });
  });
}
