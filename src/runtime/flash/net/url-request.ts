import { links } from '../../features/links';
import * as api from '../api';
import { addressOf, fetchFile } from '../engine/requests';
import { oneOf } from '../engine/refusals';
import { type Value, type ScriptObject, defineClass, running, NULL } from '../language';

export class URLRequestMethod {
  static {
    defineClass(this, api.URLRequestMethod);
  }

  static readonly GET = 'GET';
  static readonly POST = 'POST';
}

export class URLRequestHeader {
  static {
    defineClass(this, api.URLRequestHeader);
  }

  constructor(
    public name: string = '',
    public value: string = '',
  ) {}
}

export class URLRequest {
  static {
    defineClass(this, api.URLRequest);
  }

  url: string;
  data: ScriptObject = null;
  contentType: string = NULL;
  /** @gap are kept, and not sent */
  requestHeaders: Value[] = [];
  #method = 'GET';

  constructor(url: string | null = null) {
    this.url = url ?? NULL;
  }

  get method(): string {
    return this.#method;
  }
  set method(method: string) {
    this.#method = oneOf(['GET', 'POST'], method?.toUpperCase(), 'method');
  }
}

/** Opens a web address in a new tab, and only after a click. */
export function navigateToURL(request: URLRequest, _window: string | null = null): void {
  running.movie.use(links).open(addressOf(request));
}

/** @gap reaches no server, but only the function that `withFiles` is given */
export function sendToURL(request: URLRequest): void {
  fetchFile(request, () => undefined);
}
