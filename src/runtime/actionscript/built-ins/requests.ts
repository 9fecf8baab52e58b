/** Loading text: `LoadVars`, `loadVariables`, and what `XML` and style sheets share with them. */
import {
  type FileRequest,
  type Load,
  type LoadedFile,
  loader,
} from '../../features/loading/loader';
import { checked } from '../checked';
import { toText } from '../convert';
import { invoke, notify, runScript } from '../functions';
import { keysOf } from '../keys';
import { get, set } from '../objects';
import { HIDDEN, hasOwn, storedValue } from '../properties';
import { running } from '../realm';
import { objectOf } from '../stage-objects';
import { type ScriptObject, isMissing, isObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';
import { defineStandIns, markGap, nothing } from './gaps';
import { escape, unescape } from './globals';
import { defineClipMethods } from './movie-clip';

const MARKS: Readonly<Record<string, string>> = {
  '239,187': 'utf-8',
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

const sizes = new WeakMap<object, number>();

/** Work for later, which will follow the rules of the running script's SWF. */
export function asScript<Args extends unknown[]>(
  work: (...args: Args) => unknown,
): (...args: Args) => void {
  const realm = running;
  const { swf } = realm;
  return (...args) =>
    void runScript(realm, 'of a request', () => realm.within(swf, () => work(...args)));
}

export function request(asked: FileRequest, end: Load['end'], start?: Load['start']): void {
  running.movie
    .use(loader)
    .request({ ...asked, end: asScript(end), start: start && asScript(start) });
}

/** Text is UTF-8 from SWF 6 on, unless a script asks for the code page. A byte order mark overrules both. */
export function textIn({ bytes }: LoadedFile): string {
  const system = storedValue(running.global, running.spell('System'));
  const isCoded = running.version < 6 || Boolean(get(system, 'useCodepage'));
  const encoding = MARKS[bytes.subarray(0, 2).join()] ?? (isCoded ? running.codePage : 'utf-8');
  return new TextDecoder(encoding).decode(bytes);
}

export function variablesIn(query: string): [name: string, value: string][] {
  return query
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const [name = '', ...value] = pair.split('=');
      return [unescape(name), unescape(value.join('='))];
    });
}

function queryOf(object: ScriptObject, names: readonly string[]): string {
  return names.map((name) => `${escape(name)}=${escape(toText(get(object, name)))}`).join('&');
}

function sending(url: string, method: string, text: string): FileRequest {
  if (method === 'POST') return { url, body: text };
  return { url: text === '' ? url : `${url}${url.includes('?') ? '&' : '?'}${text}` };
}

/** With GET or POST, a clip's request takes the running timeline's variables along. */
export function clipRequest(address: unknown, method: unknown): FileRequest {
  const [url, verb] = [toText(address), isMissing(method) ? '' : toText(method).toUpperCase()];
  if (verb !== 'GET' && verb !== 'POST') return { url };
  const sender = objectOf(running.activation.clip);
  const names = keysOf(sender).filter((name) => hasOwn(sender, name));
  return sending(url, verb, queryOf(sender, names));
}

function loadText(target: unknown, asked: FileRequest): boolean {
  if (!isObject(target)) return false;
  define(target, { loaded: false }, HIDDEN);
  sizes.delete(target);
  request(asked, (file) => {
    if (file) sizes.set(target, file.bytes.length);
    notify(target, 'onHTTPStatus', [file ? 200 : 0]);
    notify(target, 'onData', [(file && textIn(file)) || undefined]);
  });
  return true;
}

function size(this: ScriptObject): number | undefined {
  return sizes.get(this);
}

/** What `LoadVars` and `XML` share. `parse` names the method that takes the text of an answer. */
export function defineLoaderMembers(prototype: ScriptObject, parse: string): void {
  define(prototype, {
    contentType: 'application/x-www-form-urlencoded',
    loaded: undefined,
    onData(text: unknown) {
      if (!isMissing(text)) invoke(this, parse, text);
      set(this, 'loaded', !isMissing(text));
      notify(this, 'onLoad', [!isMissing(text)]);
    },
    getBytesLoaded: size,
    getBytesTotal: size,
  });
  defineStandIns('loading', prototype, {
    load(...args: unknown[]) {
      return args.length > 0 && loadText(this, { url: toText(args[0]) });
    },
  });
  const sent = (sender: ScriptObject, address: unknown, method: unknown): FileRequest =>
    sending(toText(address), /^get$/i.test(toText(method)) ? 'GET' : 'POST', toText(sender));
  defineStandIns('data', prototype, {
    send(...args: unknown[]) {
      if (args.length > 0) request(sent(this, args[0], args[2]), nothing);
      return args.length > 0;
    },
    sendAndLoad(address: unknown, target: unknown, method: unknown) {
      return loadText(target, sent(this, address, method));
    },
    addRequestHeader: nothing,
  });
}

export const variableLoading: BuiltIn = () => {
  defineClipMethods({
    loadVariables(clip, address, method) {
      request(clipRequest(address, method), (file) => {
        if (!file || clip.removed) return;
        for (const [name, value] of variablesIn(textIn(file)))
          checked(set, objectOf(clip), name, value);
        clip.queueEvent('data');
      });
    },
  });
  markGap('loading', prototypeNamed('MovieClip'), 'loadVariables');

  defineBuiltInClass('LoadVars', {
    members: {
      decode(query: unknown) {
        for (const [name, value] of variablesIn(toText(query))) set(this, name, value);
      },
      toString() {
        return queryOf(this, keysOf(this));
      },
      onLoad: nothing,
    },
  });
  defineLoaderMembers(prototypeNamed('LoadVars'), 'decode');
};
