/** The sounds that SoundJS has decoded. It has one store for the page, so all speakers share this. */
import { createjs } from '../../symbols/createjs';

/** What SoundJS 1.0 has and its type definitions lack. */
export interface WebAudioPlugin {
  context?: AudioContext;
  _isFileXHRSupported(): boolean;
}

/** @internal */
export type Channel = createjs.AbstractSoundInstance;

/** How much sound is kept decoded while it is not playing. A minute of stereo takes 23 MB. */
export const ROOM_MS = 120_000;

/** @internal */
export class DecodedSound {
  /** SoundJS never lets go of an instance that it has played, so finished ones are used again. */
  private readonly channels: Channel[];
  readonly duration: number;

  constructor(readonly address: string) {
    const first = createjs.Sound.createInstance(address);
    this.channels = [first];
    this.duration = 1000 * ((first.playbackResource as AudioBuffer | undefined)?.duration ?? 0);
  }

  get isPlaying(): boolean {
    return this.channels.some(isPlaying);
  }

  play(settings: object): Channel {
    const { channels, address, duration } = this;
    const channel =
      channels.find((one) => !isPlaying(one)) ?? createjs.Sound.createInstance(address);
    if (!channels.includes(channel)) channels.push(channel);
    latest.delete(this);
    latest.add(this);
    return channel.play({
      startTime: 0,
      duration,
      offset: 0,
      loop: 0,
      volume: 1,
      pan: 0,
      ...settings,
    });
  }
}

const loads = new Map<string, Promise<DecodedSound | undefined>>();
/** In the order in which they were last loaded or played. */
const latest = new Set<DecodedSound>();

/** @internal Undefined if it does not load. It is then tried again when it is next wanted. */
export function decoded(address: string): Promise<DecodedSound | undefined> {
  const loading =
    loads.get(address) ??
    loadSoundJs()
      .then(() => register(address))
      .then(() => admit(new DecodedSound(address)))
      .catch(() => void loads.delete(address));
  loads.set(address, loading);
  return loading;
}

/** @internal One that is not may have gone with its sound, and must be left alone. */
export function isPlaying(channel: Channel | undefined): channel is Channel {
  return channel !== undefined && channel.playState === createjs.Sound.PLAY_SUCCEEDED;
}

/** @internal */
export function webAudio(): WebAudioPlugin | undefined {
  return createjs.WebAudioPlugin as unknown as WebAudioPlugin | undefined;
}

/** Lets go of the sounds that have been silent longest, until the other silent ones fit. */
function admit(sound: DecodedSound): DecodedSound {
  const silent = [...latest].filter((other) => !other.isPlaying);
  let excess = silent.reduce((sum, { duration }) => sum + duration, -ROOM_MS);
  for (const other of silent) {
    if (excess <= 0) break;
    excess -= other.duration;
    latest.delete(other);
    loads.delete(other.address);
    createjs.Sound.removeSound(other.address, '');
  }
  latest.add(sound);
  return sound;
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
