/** How text fields reach ActionScript: their variables, their listeners, and `asfunction:` links. */
import type { TextField } from '../../features/text/text-field';
import type { FieldScripts } from '../../features/text/text-fields';
import type { Variable } from '../../features/text/variables';
import type { Instance } from '../../timeline/instance';
import { toText } from '../convert';
import { notify, runScript } from '../functions';
import { array, set } from '../objects';
import { splitPath } from '../paths';
import { HIDDEN, PERMANENT, defineValue, has, hasOwn, storedValue } from '../properties';
import { type Realm, running } from '../realm';
import { callFunction, followInScope } from '../scope';
import { objectOf, ownObjectOf } from '../stage-objects';
import { type ScriptObject, isObject, linkOf, prototypeOf } from '../value';
import { makeBroadcaster } from './broadcaster';
import { elementsOf } from './elements';

const AS_FUNCTION = /^asfunction:([^,]*)(?:,(.*))?/s;

/** The object that has a variable, and the variable's name there. */
export function placeOfVariable(clip: Instance, path: string): [ScriptObject | undefined, string] {
  const [before, name] = splitPath(path);
  const start = objectOf(clip);
  const holder = before ? followInScope(start, before.replace(/^this(\.|$)/, '')) : start;
  return [holder, running.spell(name, true)];
}

export function fieldScripts(realm: Realm): FieldScripts {
  const run = <Result>(clip: Instance | undefined, work: () => Result): Result | undefined =>
    runScript(realm, 'of a text field', work, clip);
  const later = (field: TextField, work: () => unknown): void => {
    const clip = field._parent ?? realm.movie.root;
    realm.movie.queue.push({
      clip,
      frame: clip._currentframe,
      run: () => void run(clip, work),
      isFunction: true,
    });
  };

  function variableAt(clip: Instance, holder: ScriptObject, name: string): Variable {
    const owner = linkOf(holder)?.instance;
    return {
      // A path through plain objects may lead elsewhere at any time.
      get isLive() {
        return owner !== undefined && !owner.removed;
      },
      read() {
        for (let link: object | null = holder; link; link = prototypeOf(link)) {
          if (hasOwn(link, name)) return { value: storedValue(link, name) };
        }
        // A child, or a property such as `_x`.
        return has(holder, name) ? { value: run(clip, () => holder[name]) } : undefined;
      },
      toText: (value) =>
        typeof value === 'string' ? value : (run(clip, () => toText(value)) ?? ''),
      write: (text) => void run(clip, () => set(holder, name, text) as unknown),
    };
  }

  return {
    begin(field) {
      run(undefined, () => {
        const self = ownObjectOf(field);
        makeBroadcaster(self);
        // It hears its own events first.
        defineValue(self, '_listeners', array([self]), HIDDEN | PERMANENT);
      });
    },
    variable(clip, path) {
      const [holder, name = ''] = run(clip, () => placeOfVariable(clip, path)) ?? [];
      return holder && variableAt(clip, holder, name);
    },
    isHeard(field, event) {
      const listeners = field.member('_listeners');
      const hears = (listener: unknown): boolean => isObject(listener) && event in listener;
      return (
        isObject(listeners) && run(undefined, () => elementsOf(listeners).some(hears)) === true
      );
    },
    announce(field, event) {
      later(field, () =>
        notify(ownObjectOf(field), 'broadcastMessage', [event, ownObjectOf(field)]),
      );
    },
    follow(url, field) {
      const [isCall, name, argument] = AS_FUNCTION.exec(url) ?? [];
      const args = argument === undefined ? [] : [argument];
      if (isCall)
        later(field, () => callFunction(objectOf(running.activation.clip), name, ...args));
      return isCall !== undefined;
    },
  };
}
