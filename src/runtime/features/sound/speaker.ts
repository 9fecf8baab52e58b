import { type Channel, type DecodedSound, decoded, isPlaying, webAudio } from './decoded';

/** Each sound's address, or a function that makes one (a data URI, say) when it is first needed. */
export type SoundSources = Readonly<Record<string, string | (() => string)>>;

const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'click'];
/** A finished channel is handed out again, perhaps to another speaker. */
const owners = new WeakMap<Channel, Speaker>();

/** Plays a movie's sounds through SoundJS. */
export class Speaker {
  /** @internal Called when it becomes audible, or stops being so. */
  onChange: (() => void) | undefined;

  private readonly sources = new Map<string, SoundSources[string]>();
  /** The sounds that are not loaded at the first gesture. */
  private readonly onDemand = new Set<string>();
  private channels: readonly Channel[] = [];
  private readonly listening = new AbortController();
  /** A finger is a gesture only once it lifts: these are the sounds of the first one's press. */
  private waiting: string[] | undefined;
  private isAwake = false;
  private isMuted = false;

  constructor(sources: SoundSources = {}) {
    this.learn(sources);
  }

  /** @internal Adds to the sounds that it can play. Some may wait to be loaded until they are wanted. */
  learn(sources: SoundSources, onDemand: readonly string[] = []): void {
    for (const name of onDemand) this.onDemand.add(name);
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
    const sound = await this.load(name);
    if (!sound || this.isMuted) return undefined;
    return (settings) => {
      const channel = sound.play(settings);
      owners.set(channel, this);
      this.channels = [
        ...this.channels.filter((one) => one !== channel && isPlaying(one)),
        channel,
      ];
      return channel;
    };
  }

  dispose(): void {
    this.listening.abort();
    this.muted = true;
  }

  private hush(): void {
    for (const channel of this.channels)
      if (owners.get(channel) === this && isPlaying(channel)) channel.stop();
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
    for (const name of this.sources.keys()) if (!this.onDemand.has(name)) void this.load(name);
    for (const name of this.waiting ?? []) this.play(name);
    this.onChange?.();
  }

  private async load(name: string): Promise<DecodedSound | undefined> {
    const source = this.sources.get(name);
    if (source === undefined) return undefined;
    const address = typeof source === 'string' ? source : source();
    this.sources.set(name, address);
    return decoded(address);
  }
}
