import { FORBIDDEN, attempt, keyOf, savingBy, scopesOf } from '../../common/saves';
import { dataUri } from '../../features/loading/media';
import * as api from '../api';
import { runningEngine } from '../engine/engine';
import { bytesAt } from '../engine/linkage';
import { EventDispatcher } from '../events/event-dispatcher';
import {
  type ScriptObject,
  type int,
  type uint,
  defineClass,
  numbered,
  running,
  perMovie,
  set,
  Error as ScriptError,
  remove,
  keysOf,
} from '../language';
import { ByteArray } from '../utils/byte-array';

const FORMAT_VERSION = 1;

const opened = perMovie(() => {
  const all = new Map<string, SharedObject>();
  const engine = runningEngine();
  engine.movie.use(savingBy(() => void engine.realm.run(() => all.forEach((one) => one.close()))));
  return all;
});

export class SharedObjectFlushStatus {
  static {
    defineClass(this, api.SharedObjectFlushStatus);
  }

  static readonly FLUSHED = 'flushed';
  static readonly PENDING = 'pending';
}

export class ObjectEncoding {
  static {
    defineClass(this, api.ObjectEncoding);
  }

  static readonly AMF0: uint = 0;
  static readonly AMF3: uint = 3;
  static readonly DEFAULT: uint = 3;
}

/** Kept in `localStorage`, as JSON that holds the data in AMF 3. */
export class SharedObject extends EventDispatcher {
  static {
    defineClass(this, api.SharedObject);
  }

  /** @gap is always AMF 3 */
  objectEncoding: uint = 3;
  client: ScriptObject = this;
  #data: object = {};
  #key = '';
  /** As it was when last read or written. */
  #saved = '';

  /** Unless it names a path to share, a movie's data is its own. */
  static getLocal(
    name: string,
    localPath: string | null = null,
    _secure: boolean = false,
  ): SharedObject {
    if (FORBIDDEN.test(name ?? ''))
      throw numbered(ScriptError, 2134, 'Cannot create SharedObject.');
    const key = keyOf(localPath ?? scopesOf(running.movie.definition.savesAs ?? '')[0], name);
    const known = opened().get(key);
    if (known) return known;
    const made = new SharedObject();
    const stored: unknown = attempt(() => {
      const { amf } = JSON.parse(localStorage.getItem(key) ?? '') as { amf: string };
      return ByteArray.of(bytesAt(amf)).readObject() as unknown;
    });
    if (typeof stored === 'object' && stored) made.#data = stored;
    [made.#key, made.#saved] = [key, made.#text()];
    opened().set(key, made);
    return made;
  }

  get data(): ScriptObject {
    return this.#data;
  }

  get size(): uint {
    return [...keysOf(this.#data)].length > 0 ? this.#bytes().length : 0;
  }

  setProperty(name: string, value: ScriptObject = null): void {
    set(this.#data, name, value);
  }

  /** It is `pending` if the browser has refused to keep it. */
  flush(_minDiskSpace: int = 0): string {
    const text = this.#text();
    // Only a change is written, so a tab that changed nothing cannot undo another's work.
    if (text !== this.#saved)
      attempt(() => (localStorage.setItem(this.#key, text), (this.#saved = text)));
    const isKept = text === this.#saved || typeof document === 'undefined';
    return isKept ? SharedObjectFlushStatus.FLUSHED : SharedObjectFlushStatus.PENDING;
  }

  clear(): void {
    for (const name of [...keysOf(this.#data)]) remove(this.#data, name);
    this.flush();
  }

  close(): void {
    this.flush();
  }

  #bytes(): Uint8Array {
    const array = new ByteArray();
    array.writeObject(this.#data);
    return array.bytes;
  }

  #text(): string {
    return JSON.stringify({
      version: FORMAT_VERSION,
      amf: dataUri('application/x-amf', this.#bytes()),
    });
  }
}
