/** What lies behind `nine-stones/globals`, whose names stand for the running movie's own objects. */
import { OPTIONAL_GLOBALS } from './built-ins/optional';
import { adoptFunction } from './functions';
import { constructAs, nameBuiltIn } from './module-classes';
import { storedValue } from './properties';
import { type Realm, running } from './realm';
import { objectOf } from './stage-objects';
import { type ScriptFunction, type Value, isFunction } from './value';

const views = new WeakMap<Realm, object>();

/** What a class extends as its module loads, before there is any movie. */
export function standIn<Class>(name: string): Class {
  function base(...args: unknown[]): unknown {
    return constructAs(new.target, running.global[running.spell(name)] as ScriptFunction, args);
  }
  nameBuiltIn(base, name);
  return base as Class;
}

/** They are read once, so a script that replaces one of them does not change what its name stands for here. */
export function globalsOfRunningMovie(): Value {
  const realm = running;
  const known = new Map<string, unknown>([
    ['_root', objectOf(realm.movie.root)],
    ['_global', realm.global],
  ]);
  const find = (name: string): unknown => {
    // A SWF that is loaded later may bring it.
    if (!Object.hasOwn(realm.global, realm.spell(name))) return unlisted(name);
    const found = storedValue(realm.global, realm.spell(name));
    if (isFunction(found)) nameBuiltIn(found, name);
    known.set(name, found);
    return found;
  };
  const view =
    views.get(realm) ??
    new Proxy(
      {},
      {
        get: (_, name: string) =>
          known.has(name) ? known.get(name) : realm.within(realm.firstSwf, () => find(name)),
      },
    );
  views.set(realm, view);
  return view;
}

function unlisted(name: string): unknown {
  const [builtIn] =
    Object.entries(OPTIONAL_GLOBALS).find(([, names]) => names.some((one) => one === name)) ?? [];
  if (!builtIn) return undefined;
  function refuse(): never {
    throw new Error(`"${name}" needs \`${builtIn}\` among the movie's builtIns`);
  }
  return new Proxy(adoptFunction(refuse), { get: refuse });
}
