/** What a movie asks of its player: `System`, `Accessibility` and the context menu. */
import { CAPABILITIES } from '../../common/player-facts';
import { links } from '../../features/links';
import { toText } from '../convert';
import { create } from '../functions';
import { keysOf } from '../keys';
import { array, get, object, set } from '../objects';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { makeBroadcaster } from './broadcaster';
import { type BuiltIn, define, defineBuiltInClass, defineObject } from './define';
import { elementsOf } from './elements';
import { defineStandIns, markGap, nothing } from './gaps';

const BUILT_IN_ITEMS = [
  'save',
  'zoom',
  'quality',
  'play',
  'loop',
  'rewind',
  'forward_back',
  'print',
];

function assign(target: unknown, members: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(members)) set(target, name, value);
}

function copyOf(source: unknown, className: string): unknown {
  const copy: unknown = create(get(running.global, className));
  for (const name of keysOf(source)) set(copy, name, get(source, name));
  return copy;
}

export const systemObjects: BuiltIn = (realm) => {
  const clicks = realm.movie.use(links);
  const system = defineObject('System', {
    setClipboard(text: unknown) {
      clicks.copy(toText(text));
    },
  });
  defineStandIns('settings', system, {
    useCodepage: false,
    exactSettings: realm.version >= 7,
    showSettings: nothing,
  });
  define(defineObject('capabilities', {}, system), CAPABILITIES, 0);
  const security = defineObject('security', { sandboxType: 'localWithFile' }, system);
  const allow = { allowDomain: nothing, allowInsecureDomain: nothing, loadPolicyFile: nothing };
  defineStandIns('settings', security, allow);
  makeBroadcaster(defineObject('IME', { getEnabled: () => false }, system));
  markGap('settings', system, 'IME');
  defineObject('Accessibility', {
    isActive: () => false,
    sendEvent: nothing,
    updateProperties: nothing,
  });
  markGap('settings', realm.global, 'Accessibility');
  defineBuiltInClass('PrintJob', {
    members: { start: () => false, addPage: () => false, send: nothing },
  });
  markGap('page', realm.global, 'PrintJob');

  // A movie may build its menu, but the browser's own is the one that shows.
  defineBuiltInClass('ContextMenu', {
    construct(onSelect: unknown) {
      const builtInItems: unknown = object();
      for (const name of BUILT_IN_ITEMS) set(builtInItems, name, true);
      assign(this, { onSelect, builtInItems, customItems: array() });
    },
    members: {
      hideBuiltInItems() {
        for (const name of BUILT_IN_ITEMS) set(get(this, 'builtInItems'), name, false);
      },
      copy() {
        const [copy, items] = [copyOf(this, 'ContextMenu'), get(this, 'customItems') as unknown];
        const custom = isObject(items) ? elementsOf(items) : [];
        assign(copy, {
          builtInItems: copyOf(get(this, 'builtInItems'), 'Object'),
          customItems: array(custom.map((item) => copyOf(item, 'ContextMenuItem'))),
        });
        return copy;
      },
    },
  });
  defineBuiltInClass('ContextMenuItem', {
    construct(
      ...[caption, onSelect, separatorBefore = false, enabled = true, visible = true]: unknown[]
    ) {
      assign(this, { caption, onSelect, separatorBefore, enabled, visible });
    },
    members: {
      copy(this: ScriptObject) {
        return copyOf(this, 'ContextMenuItem');
      },
    },
  });
  markGap('settings', realm.global, 'ContextMenu');
  markGap('page', realm.global, 'ContextMenuItem');
};
