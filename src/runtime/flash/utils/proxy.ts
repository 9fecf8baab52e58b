import * as api from '../api';
import { IllegalOperationError } from '../errors';
import {
  DELETE,
  GET,
  HAS,
  INVOKE,
  KEYS,
  Name,
  SET,
  TO_NAME,
  VALUES,
  type Value,
  defineClass,
  type int,
  numbered,
  toText,
} from '../language';
import { Namespace, QName } from '../top-level/e4x/names';

export const flash_proxy: Namespace = /* @__PURE__ */ new Namespace(
  'http://www.adobe.com/2006/actionscript/flash/proxy',
);

/* eslint-disable @typescript-eslint/no-unused-vars -- The parameters are for subclasses. */

/** A subclass answers for every name that is not one of its members. */
export class Proxy {
  static {
    defineClass(this, api.Proxy);
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  getProperty(name: Value): Value {
    throw missing(2088, 'getProperty');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  setProperty(name: Value, value: Value): void {
    throw missing(2089, 'setProperty');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  callProperty(name: Value, ...args: Value[]): Value {
    throw missing(2090, 'callProperty');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  hasProperty(name: Value): boolean {
    throw missing(2091, 'hasProperty');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  deleteProperty(name: Value): boolean {
    throw missing(2092, 'deleteProperty');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  getDescendants(name: Value): Value {
    throw missing(2093, 'getDescendants');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  nextNameIndex(index: int): int {
    throw missing(2105, 'nextNameIndex');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  nextName(index: int): string {
    throw missing(2106, 'nextName');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  nextValue(index: int): Value {
    throw missing(2107, 'nextValue');
  }

  /** @namespace http://www.adobe.com/2006/actionscript/flash/proxy */
  isAttribute(name: Value): boolean {
    return name instanceof QName && name[TO_NAME]().isAttribute;
  }

  [GET](key: Value): Value {
    return this.getProperty(nameOf(key));
  }

  [SET](key: Value, value: Value): void {
    this.setProperty(nameOf(key), value);
  }

  [INVOKE](key: Value, args: Value[]): Value {
    return this.callProperty(nameOf(key), ...(args as unknown[]));
  }

  [HAS](key: Value): boolean {
    return this.hasProperty(toText(nameOf(key)));
  }

  [DELETE](key: Value): boolean {
    return this.deleteProperty(nameOf(key));
  }

  *[KEYS](): Iterable<Value> {
    for (const index of this.#indices()) yield this.nextName(index);
  }

  *[VALUES](): Iterable<Value> {
    for (const index of this.#indices()) yield this.nextValue(index);
  }

  *#indices(): Generator<number, void, void> {
    for (let index = 0; (index = this.nextNameIndex(index)) !== 0;) {
      yield index;
    }
  }
}

function nameOf(key: unknown): QName {
  if (key instanceof QName) return key;
  if (key instanceof Name) return QName.of(key.uris?.[0] ?? '', key.localName, key.isAttribute);
  return QName.of('', toText(key), false);
}

function missing(id: number, method: string): Error {
  const text = `The Proxy class does not implement ${method}. It must be overridden by a subclass.`;
  return numbered(IllegalOperationError, id, text);
}
