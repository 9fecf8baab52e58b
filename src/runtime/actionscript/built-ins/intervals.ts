/** `setInterval`, `setTimeout` and `getTimer`, as scripts see them. */
import { creepingTime } from '../../common/movie-time';
import { timers } from '../../features/timers';
import { toInteger, toText } from '../convert';
import { apply, notify, runScript } from '../functions';
import { HIDDEN } from '../properties';
import type { Realm } from '../realm';
import { isFunction, isObject, linkOf } from '../value';
import { type BuiltIn, define } from './define';

/** Does work when the running script is over, as Flash does with the answer to a request. */
export function soon(realm: Realm, name: string, work: () => unknown): void {
  realm.movie.use(timers).setTimeout(() => runScript(realm, name, work), 0);
}

export const intervalFunctions: BuiltIn = (realm) => {
  const clock = realm.movie.use(timers);
  clock.drawsOnlyWhenAsked = true;

  /** It takes a function, or an object and the name of its method. */
  function start(kind: 'setInterval' | 'setTimeout', [target, ...rest]: unknown[]): unknown {
    if (!isObject(target)) return undefined;
    const method = isFunction(target) ? undefined : toText(rest.shift());
    const [delay, ...args] = rest;
    if (delay === undefined) return undefined;
    const call = (): unknown => {
      if (method === undefined) return apply(target, undefined, [...args]);
      if (linkOf(target)?.instance.removed) return clock.clearInterval(id);
      return notify(target, method, [...args]);
    };
    const id = clock[kind](() => void runScript(realm, `of a ${kind}`, call), toInteger(delay));
    return id;
  }

  const clear = (id: unknown): void => clock.clearInterval(toInteger(id));
  const members = {
    setInterval: (...args: unknown[]) => start('setInterval', args),
    setTimeout: (...args: unknown[]) => start('setTimeout', args),
    clearInterval: clear,
    clearTimeout: clear,
    updateAfterEvent: () => clock.updateAfterEvent(),
  };
  define(realm.global, members, HIDDEN);

  realm.actions.getTimer = creepingTime(realm.movie);
};
