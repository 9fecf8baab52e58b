/** `Key`, `Mouse`, `Stage` and dragging, as scripts see them. */
import { dropTargetOf, startDrag, stopDrag } from '../../features/dragging';
import { keys } from '../../features/keys';
import { mouse } from '../../features/mouse';
import { page } from '../../features/page';
import { stageSize } from '../../features/stage-size';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { fromOutside } from '../exposed';
import { notify, runScript } from '../functions';
import { HIDDEN, PERMANENT, READ_ONLY } from '../properties';
import type { Realm } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { makeBroadcaster } from './broadcaster';
import { type BuiltIn, define, defineObject } from './define';
import { elementsOf } from './elements';
import { markGap } from './gaps';
import { defineClipMethods } from './movie-clip';

const SCALE_MODES = ['showAll', 'noBorder', 'exactFit', 'noScale'] as const;

/**
 * A feature's listener that passes events on to a script object's own listeners.
 * It has a method only while one of those does, so the player can tell what the movie wants.
 */
function relayTo(realm: Realm, source: ScriptObject, owner: string, events: string[]): object {
  const relay = {};
  makeBroadcaster(source);
  for (const event of events) {
    const name = `${owner}.${event}`;
    const isWanted = (): boolean =>
      isObject(source._listeners) &&
      elementsOf(source._listeners).some((one) => isObject(one) && realm.spell(event) in one);
    const pass = (...args: unknown[]): unknown =>
      runScript(realm, name, () => notify(source, 'broadcastMessage', [event, ...args]));
    Object.defineProperty(relay, event, {
      get: () => (runScript(realm, name, isWanted) ? pass : undefined),
    });
  }
  return relay;
}

export const keyObject: BuiltIn = (realm) => {
  const key = realm.movie.use(keys);
  const object = defineObject('Key', {
    isDown: (code: unknown) => key.isDown(toInteger(code)),
    isToggled: (code: unknown) => key.isToggled(toInteger(code)),
    getCode: () => key.getCode(),
    getAscii: () => key.getAscii(),
    isAccessible: () => true,
  });
  const codes = Object.entries(key).filter(([name]) => /^[A-Z]+$/.test(name));
  define(object, Object.fromEntries(codes), HIDDEN | PERMANENT | READ_ONLY);
  key.addListener(relayTo(realm, object, 'Key', ['onKeyDown', 'onKeyUp']));
};

export const mouseObject: BuiltIn = (realm) => {
  const device = realm.movie.use(mouse);
  const object = defineObject('Mouse', {
    show: () => Number(device.show()),
    hide: () => Number(device.hide()),
  });
  const events = ['onMouseMove', 'onMouseDown', 'onMouseUp', 'onMouseWheel'];
  device.addListener(relayTo(realm, object, 'Mouse', events));

  defineClipMethods({
    startDrag(clip, lockCenter, ...sides) {
      const [left = 0, top = 0, right = 0, bottom = 0] = sides
        .map(toNumber)
        .map((side) => (Number.isFinite(side) ? side : 0));
      const limits = sides.length > 0 ? { left, top, right, bottom } : undefined;
      startDrag(clip, toBoolean(lockCenter), limits);
    },
    stopDrag: () => stopDrag(realm.movie),
  });
  realm.actions.dropTargetOf = dropTargetOf;
};

export const stageObject: BuiltIn = (realm) => {
  const stage = realm.movie.use(stageSize);
  const bridge = realm.movie.use(page);
  let showMenu = true;
  const object = defineObject('Stage', {});
  const members = {
    get width() {
      return Math.floor(stage.width);
    },
    get height() {
      return Math.floor(stage.height);
    },
    get scaleMode() {
      return stage.scaleMode;
    },
    set scaleMode(value: unknown) {
      const wanted = toText(value).toLowerCase();
      stage.scaleMode = SCALE_MODES.find((mode) => mode.toLowerCase() === wanted) ?? 'showAll';
    },
    get align() {
      return stage.align;
    },
    set align(value: unknown) {
      const wanted = toText(value).toUpperCase();
      stage.align = ['L', 'T', 'R', 'B'].filter((side) => wanted.includes(side)).join('');
    },
    get showMenu() {
      return showMenu;
    },
    set showMenu(value: unknown) {
      showMenu = toBoolean(value);
    },
    get displayState() {
      return bridge.screen?.fullScreen ? 'fullScreen' : 'normal';
    },
    set displayState(value: unknown) {
      if (bridge.screen) bridge.screen.fullScreen = /^fullScreen/i.test(toText(value));
    },
  };
  define(object, members, 0);
  markGap('settings', object, 'showMenu');
  bridge.onFullScreen = (isFull) =>
    fromOutside(realm, () => notify(object, 'broadcastMessage', ['onFullScreen', isFull]));
  stage.addListener(relayTo(realm, object, 'Stage', ['onResize']));
};
