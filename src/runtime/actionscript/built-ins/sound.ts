/** `Sound`, as scripts see it. */
import type { FileRequest } from '../../features/loading/loader';
import { Sound, stopAllSounds } from '../../features/sound/sound';
import { dotPath } from '../addresses';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { notify, runScript } from '../functions';
import { get } from '../objects';
import { instanceAt } from '../paths';
import { hasOwn } from '../properties';
import { rootOf } from '../stage-objects';
import { type ScriptObject, instanceIn, isMissing, isObject } from '../value';
import { type BuiltIn, defineBuiltInClass, prototypeNamed } from './define';
import { markGap } from './gaps';
import { request } from './requests';

interface State {
  readonly sound: Sound;
  readonly path: string | undefined;
  /** The last file that it was told to load, and its size once it has come. */
  asked?: FileRequest;
  size?: number;
}

/** What Flash makes of a level that does not fit in 32 bits. */
const OUT_OF_RANGE = -(2 ** 31);

function toLevel(value: unknown): number {
  const level = Math.trunc(toNumber(value));
  return Math.abs(level) < 2 ** 31 ? level : OUT_OF_RANGE;
}

export const soundClass: BuiltIn = (realm) => {
  const { movie } = realm;
  const states = new WeakMap<object, State>();

  /** It knows its clip by path alone, and does nothing while no clip has that path. */
  function soundOf(object: ScriptObject): Sound | undefined {
    const { sound, path } = states.get(object) ?? {};
    if (!sound || path === undefined) return sound;
    sound.owner = instanceAt(movie.root, path);
    return sound.owner && sound;
  }

  defineBuiltInClass('Sound', {
    construct(target: unknown) {
      const sound = new Sound(movie);
      sound.level = rootOf(realm.activation.clip);
      const named =
        instanceIn(target) ??
        (typeof target === 'string' ? instanceAt(realm.activation.clip, target) : undefined);
      const path = isMissing(target) ? undefined : named ? dotPath(named) : toText(target);
      sound.onSoundComplete = () =>
        void runScript(realm, 'onSoundComplete', () => notify(this, 'onSoundComplete'));
      states.set(this, { sound, path });
    },
    members: {
      attachSound(name: unknown) {
        soundOf(this)?.attachSound(toText(name));
      },
      start(secondOffset: unknown, loops: unknown) {
        soundOf(this)?.start(toNumber(secondOffset), toNumber(loops));
      },
      stop(...args: unknown[]) {
        soundOf(this)?.stop(args.length > 0 ? toText(args[0]) : undefined);
      },
      getVolume() {
        return soundOf(this)?.getVolume();
      },
      setVolume(...[volume = 0]: unknown[]) {
        soundOf(this)?.setVolume(toLevel(volume));
      },
      getPan() {
        return soundOf(this)?.getPan();
      },
      setPan(...[pan = 0]: unknown[]) {
        soundOf(this)?.setPan(toLevel(pan));
      },
      getTransform() {
        const levels = soundOf(this)?.getTransform();
        return levels && { ll: levels.ll, lr: levels.lr, rr: levels.rr, rl: levels.rl };
      },
      setTransform(change: unknown) {
        const terms = ['ll', 'lr', 'rl', 'rr']
          .filter((term) => isObject(change) && hasOwn(change, realm.spell(term)))
          .map((term) => [term, toInteger(get(change, term))] as const);
        soundOf(this)?.setTransform(Object.fromEntries(terms));
      },
      getDuration() {
        return soundOf(this)?.duration;
      },
      getPosition() {
        return soundOf(this)?.position;
      },
      get duration() {
        return soundOf(this)?.duration;
      },
      get position() {
        return soundOf(this)?.position;
      },
      loadSound(address: unknown, isStreamed: unknown) {
        const state = states.get(this);
        const plays = toBoolean(isStreamed);
        if (!state) return;
        const asked = (state.asked = { url: toText(address) });
        state.size = undefined;
        request(asked, (file) => {
          if (state.asked !== asked) return;
          const loaded = file?.asSound();
          if (loaded) {
            // One object has one stream.
            if (plays) state.sound.stopOwn();
            state.sound.sound = loaded;
            state.size = file?.bytes.length;
          }
          notify(this, 'onLoad', [loaded !== undefined]);
          if (loaded && plays) soundOf(this)?.start();
        });
      },
      getBytesLoaded() {
        return states.get(this)?.size;
      },
      getBytesTotal() {
        return states.get(this)?.size;
      },
    },
  });
  markGap('loading', prototypeNamed('Sound'), 'loadSound');
  realm.actions.stopAllSounds = () => stopAllSounds(movie);
};
