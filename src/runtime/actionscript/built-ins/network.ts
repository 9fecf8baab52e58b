/** All that would use the network. Links open on a click; the rest fails as it does offline. */
import { links } from '../../features/links';
import { loadInto } from '../../features/loading';
import type { Clip } from '../../timeline/clip';
import { remove } from '../../timeline/removal';
import { toText } from '../convert';
import { invoke, notify } from '../functions';
import { keysOf } from '../keys';
import { get, set } from '../objects';
import { HIDDEN } from '../properties';
import { running } from '../realm';
import { type ScriptObject, instanceIn, isMissing, isObject } from '../value';
import { broadcast, makeBroadcaster } from './broadcaster';
import { type BuiltIn, adopt, define, defineBuiltInClass, prototypeNamed } from './define';
import { defineStandIns, markGap, nothing } from './gaps';
import { escape, unescape } from './globals';
import { soon } from './intervals';
import { defineClipMethods, failedLoads } from './movie-clip';

function empty(clip: Clip): void {
  clip.stop();
  clip.clear();
  clip.children.forEach(remove);
}

function failToLoad(target: unknown): boolean {
  if (!isObject(target)) return false;
  define(target, { loaded: false }, HIDDEN);
  soon(running, 'onData', () => notify(target, 'onData', [undefined]));
  return true;
}

/** What `LoadVars` and `XML` share. `parse` names the method that takes the text of an answer. */
export function defineLoaderMembers(prototype: ScriptObject, parse: string): void {
  define(prototype, {
    contentType: 'application/x-www-form-urlencoded',
    loaded: undefined,
    onData(text: unknown) {
      if (!isMissing(text)) invoke(this, parse, text);
      set(this, 'loaded', !isMissing(text));
      notify(this, 'onLoad', [!isMissing(text)]);
    },
  });
  defineStandIns('data', prototype, {
    load(...args: unknown[]) {
      return args.length > 0 && failToLoad(this);
    },
    send: (...args: unknown[]) => args.length > 0,
    sendAndLoad: (_: unknown, target: unknown) => failToLoad(target),
    addRequestHeader: nothing,
  });
  // As in Flash until an answer starts to come.
  define(prototype, { getBytesLoaded: nothing, getBytesTotal: nothing });
}

function failWithStatus(source: ScriptObject, code: string): void {
  soon(running, 'onStatus', () => notify(source, 'onStatus', [adopt({ level: 'error', code })]));
}

export const networkClasses: BuiltIn = (realm) => {
  const opener = realm.movie.use(links);
  defineClipMethods({
    getURL: (_, address) => opener.open(toText(address)),
    loadMovie(clip) {
      // The main timeline is spared, or a port would go blank at its first link to a sequel.
      if (!clip.holder) return;
      const fail = (): void => {
        empty(clip);
        failedLoads.add(clip);
      };
      realm.movie.queue.push(realm.movie.functionEntry(fail));
    },
    loadVariables: nothing,
    unloadMovie: (clip) => loadInto(clip),
  });
  markGap('links', prototypeNamed('MovieClip'), 'getURL');
  markGap('loading', prototypeNamed('MovieClip'), 'loadMovie');
  markGap('data', prototypeNamed('MovieClip'), 'loadVariables');

  defineBuiltInClass('LoadVars', {
    members: {
      decode(query: unknown) {
        for (const pair of toText(query).split('&').filter(Boolean)) {
          const [name = '', ...value] = pair.split('=');
          set(this, unescape(name), unescape(value.join('=')));
        }
      },
      toString() {
        const pair = (name: string): string => `${escape(name)}=${escape(toText(get(this, name)))}`;
        return keysOf(this).map(pair).join('&');
      },
      onLoad: nothing,
    },
  });
  defineLoaderMembers(prototypeNamed('LoadVars'), 'decode');

  defineBuiltInClass('MovieClipLoader', {
    construct() {
      define(this, { _listeners: [this] });
    },
    members: {
      loadClip(_: unknown, target: unknown) {
        soon(realm, 'onLoadError', () =>
          broadcast(this, 'onLoadError', [target, 'URLNotFound', 0]),
        );
        return true;
      },
      unloadClip(target: unknown) {
        invoke(target, 'unloadMovie');
        return instanceIn(target) !== undefined;
      },
      getProgress: () => ({ bytesLoaded: 0, bytesTotal: 0 }),
    },
  });
  makeBroadcaster(prototypeNamed('MovieClipLoader'));
  markGap('loading', realm.global, 'MovieClipLoader');

  defineBuiltInClass('XMLSocket', {
    members: {
      connect() {
        soon(realm, 'onConnect', () => notify(this, 'onConnect', [false]));
        return true;
      },
      send: nothing,
      close: nothing,
    },
  });
  defineBuiltInClass('NetConnection', {
    members: {
      isConnected: false,
      connect(address: unknown) {
        if (!isMissing(address)) failWithStatus(this, 'NetConnection.Connect.Failed');
        return isMissing(address);
      },
      call: nothing,
      close: nothing,
    },
  });
  defineBuiltInClass('NetStream', {
    members: {
      play() {
        failWithStatus(this, 'NetStream.Play.StreamNotFound');
      },
      close: nothing,
    },
  });
  markGap('devices', realm.global, 'XMLSocket', 'NetConnection', 'NetStream');
};
