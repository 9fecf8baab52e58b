/** `SharedObject`, kept in `localStorage`. docs/translation.md has the format. */
import type { Feature } from '../../timeline/feature';
import { toNumber, toText } from '../convert';
import { create, invoke, runScript } from '../functions';
import { keysOf } from '../keys';
import { array, get, object, remove, set } from '../objects';
import { PERMANENT, READ_ONLY, defineValue, hasOwn } from '../properties';
import { running } from '../realm';
import { type ScriptObject, bareObject, isFunction, isObject, linkOf, prototypeOf } from '../value';
import { type BuiltIn, defineBuiltInClass, prototypeNamed } from './define';

const FORMAT_VERSION = 1;
/** Flash refuses a name with any of these. */
const FORBIDDEN = /^$|[~%&\\;:"',<>?# ]/;

type Stored =
  | string
  | boolean
  | number
  | null
  | { number: string }
  | { undefined: true }
  | { date: string }
  | { same: number }
  | { object: [string, Stored][] }
  | { array: [string, Stored][]; length: number };

/** Functions and clips are left out, as in Flash. An object met again is stored as its number. */
function store(value: unknown, seen = new Map<object, number>()): Stored {
  if (value === undefined) return { undefined: true };
  if (typeof value === 'number' && !Number.isFinite(value)) return { number: String(value) };
  if (!isObject(value)) return value as Stored;
  if (prototypeOf(value) === prototypeNamed('Date'))
    return { date: String(invoke(value, 'getTime')) };
  const same = seen.get(value);
  if (same !== undefined) return { same };
  seen.set(value, seen.size);
  const members = keysOf(value)
    .reverse()
    .filter((name) => hasOwn(value, name))
    .map((name) => [name, get(value, name) as unknown] as const)
    .filter(([, member]) => !isFunction(member) && !linkOf(member))
    .map(([name, member]): [string, Stored] => [name, store(member, seen)]);
  return Array.isArray(value) ? { array: members, length: value.length } : { object: members };
}

function restore(stored: Stored, seen: unknown[] = []): unknown {
  if (typeof stored !== 'object' || stored === null) return stored;
  if ('undefined' in stored) return undefined;
  if ('number' in stored) return Number(stored.number);
  if ('date' in stored) return create(get(running.global, 'Date'), Number(stored.date));
  if ('same' in stored) return seen[toNumber(stored.same)];
  const made: unknown = 'array' in stored ? array(Array(stored.length)) : object();
  seen.push(made);
  for (const [name, member] of 'array' in stored ? stored.array : stored.object) {
    set(made, name, restore(member, seen));
  }
  return made;
}

/** Storage can be blocked, full, damaged or absent. The movie then plays on without it. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const sharedObjectClass: BuiltIn = (realm) => {
  const byKey = new Map<string, ScriptObject>();
  /** Each object's key, and its text when it was last read or written. */
  const records = new WeakMap<object, { key: string; text: string }>();
  const textOf = (shared: ScriptObject): string =>
    JSON.stringify({ version: FORMAT_VERSION, data: store(get(shared, 'data')) });

  function open(key: string): ScriptObject {
    const shared = bareObject(prototypeNamed('SharedObject'));
    const saved = attempt(() =>
      restore((JSON.parse(localStorage.getItem(key) ?? '') as { data: Stored }).data),
    );
    defineValue(
      shared,
      realm.spell('data', true),
      isObject(saved) ? saved : object(),
      PERMANENT | READ_ONLY,
    );
    records.set(shared, { key, text: textOf(shared) });
    byKey.set(key, shared);
    return shared;
  }

  /** Only a change is written, so a tab that changed nothing cannot undo another's work. */
  function flush(shared: ScriptObject): boolean {
    const [record, text] = [records.get(shared), textOf(shared)];
    if (!record) return false;
    if (text !== record.text)
      attempt(() => (localStorage.setItem(record.key, text), (record.text = text)));
    return text === record.text;
  }

  defineBuiltInClass('SharedObject', {
    statics: {
      getLocal(name: unknown, localPath: unknown) {
        if (FORBIDDEN.test(toText(name))) return null;
        // Unless it names a path to share, a movie's data is its own: here, that of its folder.
        const folder = (globalThis as { location?: Location }).location?.pathname.replace(
          /[^/]*$/,
          '',
        );
        const key = `SharedObject:${typeof localPath === 'string' ? localPath : (folder ?? '/')}:${toText(name)}`;
        return byKey.get(key) ?? open(key);
      },
      getRemote: () => null,
    },
    members: {
      flush() {
        return flush(this);
      },
      getSize() {
        return keysOf(get(this, 'data')).length > 0 ? textOf(this).length : 0;
      },
      clear() {
        const data: unknown = get(this, 'data');
        for (const name of keysOf(data)) remove(data, name);
        flush(this);
      },
      close: () => undefined,
    },
  });

  // Flash saves when a movie closes, whether or not it has asked.
  const flushAll = (): void =>
    void runScript(realm, 'SharedObject.flush', () => byKey.forEach(flush));
  const saving: Feature = {
    start: () => ({
      extend() {
        const listening = new AbortController();
        addEventListener('pagehide', flushAll, { signal: listening.signal });
        document.addEventListener('visibilitychange', flushAll, { signal: listening.signal });
        return { dispose: () => (flushAll(), listening.abort()) };
      },
    }),
  };
  realm.movie.use(saving);
};
