/** Links, which open on a click, `fscommand`, and sockets and streams, which fail as they do offline. */
import { links } from '../../features/links';
import { page } from '../../features/page';
import { toText } from '../convert';
import { notify } from '../functions';
import { running } from '../realm';
import { type ScriptObject, isMissing } from '../value';
import { type BuiltIn, adopt, defineBuiltInClass, prototypeNamed } from './define';
import { markGap, nothing } from './gaps';
import { soon } from './intervals';
import { defineClipMethods } from './movie-clip';

function failWithStatus(source: ScriptObject, code: string): void {
  soon(running, 'onStatus', () => notify(source, 'onStatus', [adopt({ level: 'error', code })]));
}

export const networkClasses: BuiltIn = (realm) => {
  const opener = realm.movie.use(links);
  defineClipMethods({
    getURL(_, address, window) {
      // `fscommand` compiles to this.
      const text = toText(address);
      const [, command] = /^fscommand:(.*)/is.exec(text) ?? [];
      if (command === undefined) opener.open(text);
      else realm.movie.use(page).command(command, toText(window ?? ''));
    },
  });
  markGap('links', prototypeNamed('MovieClip'), 'getURL');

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
