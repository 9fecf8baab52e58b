/** `SharedObject`, kept in `localStorage`. docs/translation.md has the format. */
import { FORBIDDEN, attempt, keyOf, savingBy, scopesOf } from '../../common/saves';
import { isUnderstudy } from '../../features/loading/progress';
import { toText } from '../convert';
import { runScript } from '../functions';
import { keysOf } from '../keys';
import { get, object, remove } from '../objects';
import { PERMANENT, READ_ONLY, defineValue } from '../properties';
import { type ScriptObject, bareObject, isObject } from '../value';
import { type BuiltIn, defineBuiltInClass, prototypeNamed } from './define';
import { defineStandIns } from './gaps';
import { type Stored, restore, store } from './stored-data';

const FORMAT_VERSION = 1;

export const sharedObjectClass: BuiltIn = (realm) => {
  const ownScopes = scopesOf(realm.savesAs);
  const byKey = new Map<string, ScriptObject>();
  /** Each object's key, and its text when it was last read or written. */
  const records = new WeakMap<object, { key: string; text: string }>();
  const textOf = (shared: ScriptObject): string =>
    JSON.stringify({ version: FORMAT_VERSION, data: store(get(shared, 'data')) });

  /** An older save is read and left in place, since nothing tells which movie it belongs to. */
  function open(key: string, olderKeys: readonly string[]): ScriptObject {
    const shared = bareObject(prototypeNamed('SharedObject'));
    const saved = attempt(() => {
      const text = [key, ...olderKeys].map((each) => localStorage.getItem(each)).find(Boolean);
      return restore((JSON.parse(text ?? '') as { data: Stored }).data);
    });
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
    if (isUnderstudy(realm.movie)) return true;
    if (text !== record.text)
      attempt(() => (localStorage.setItem(record.key, text), (record.text = text)));
    return text === record.text;
  }

  const constructor = defineBuiltInClass('SharedObject', {
    statics: {
      getLocal(name: unknown, localPath: unknown) {
        const text = toText(name);
        if (FORBIDDEN.test(text)) return null;
        // Unless it names a path to share, a movie's data is its own.
        const [scope, ...older] = typeof localPath === 'string' ? [localPath] : ownScopes;
        const key = keyOf(scope, text);
        const olderKeys = older.map((each) => keyOf(each, text));
        return byKey.get(key) ?? open(key, olderKeys);
      },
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
  defineStandIns('devices', constructor, { getRemote: () => null });

  const flushAll = (): void =>
    void runScript(realm, 'SharedObject.flush', () => byKey.forEach(flush));
  realm.movie.use(savingBy(flushAll));
};
