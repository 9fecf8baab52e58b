import * as api from '../api';
import {
  addressOf,
  announceFailure,
  announceProgress,
  announceStatus,
  fetchFile,
} from '../engine/requests';
import { dispatch } from '../events/dispatch';
import { Event } from '../events/event';
import { EventDispatcher } from '../events/event-dispatcher';
import { type Value, type uint, defineClass } from '../language';
import { ByteArray } from '../utils/byte-array';
import type { URLRequest } from './url-request';
import { URLVariables } from './url-variables';

export class URLLoaderDataFormat {
  static {
    defineClass(this, api.URLLoaderDataFormat);
  }

  static readonly BINARY = 'binary';
  static readonly TEXT = 'text';
  static readonly VARIABLES = 'variables';
}

/** Loads one of the title's own files. Any other address fails, as it would offline. */
export class URLLoader extends EventDispatcher {
  static {
    defineClass(this, api.URLLoader);
  }

  data: Value = undefined;
  dataFormat: string = 'text';
  bytesLoaded: uint = 0;
  bytesTotal: uint = 0;
  #cancel: (() => void) | undefined;

  constructor(request: URLRequest | null = null) {
    super();
    if (request) this.load(request);
  }

  load(request: URLRequest): void {
    const url = addressOf(request);
    this.#cancel?.();
    this.#cancel = fetchFile(request, (file) => {
      if (!file) {
        announceStatus(this, 0);
        return announceFailure(this, 2032, 'Stream Error.', url);
      }
      this.bytesLoaded = this.bytesTotal = file.bytes.length;
      announceProgress(this, file.bytes.length);
      this.data = this.#read(ByteArray.of(file.bytes));
      announceStatus(this, 200);
      dispatch(this, new Event(Event.COMPLETE));
    });
  }

  close(): void {
    this.#cancel?.();
  }

  #read(bytes: ByteArray): unknown {
    if (this.dataFormat === URLLoaderDataFormat.BINARY) return bytes;
    const text = bytes.toString();
    return this.dataFormat === URLLoaderDataFormat.VARIABLES ? new URLVariables(text) : text;
  }
}
