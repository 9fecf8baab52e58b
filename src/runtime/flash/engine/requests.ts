/** What `Loader`, `URLLoader` and `Sound` share. */
import { type LoadedFile, loader } from '../../features/loading/loader';
import { dispatch, hears } from '../events/dispatch';
import { Event } from '../events/event';
import type { EventDispatcher } from '../events/event-dispatcher';
import { HTTPStatusEvent, ProgressEvent } from '../events/status-events';
import { IOErrorEvent } from '../events/text-events';
import { required, toText } from '../language';
import type { URLRequest } from '../net/url-request';
import { runningEngine } from './engine';

/** Where a movie takes itself to be. Adverts give up at once on a local file. */
export const HOME = 'file:///';

export function addressOf(request: URLRequest): string {
  const { url, method } = required(request, 'request');
  const data: unknown = request.data;
  const query = method === 'GET' && data !== null ? toText(data) : '';
  return query ? `${url}${url.includes('?') ? '&' : '?'}${query}` : required(url, 'url');
}

/** Asks for a file, which is undefined if it cannot be had. Returns a way to call that off. */
export function fetchFile(
  request: URLRequest,
  end: (file: LoadedFile | undefined) => void,
): () => void {
  const engine = runningEngine();
  const url = addressOf(request);
  const body = request.method === 'POST' ? toText(request.data ?? '') : undefined;
  let isWanted = true;
  engine.movie
    .use(loader)
    .request({ url, body, end: (file) => isWanted && engine.run(() => end(file)) });
  return () => (isWanted = false);
}

/** A file is at hand all at once. */
export function announceProgress(target: EventDispatcher, size: number): void {
  dispatch(target, new Event(Event.OPEN));
  dispatch(target, new ProgressEvent(ProgressEvent.PROGRESS, false, false, size, size));
}

export function announceStatus(target: EventDispatcher, status: number): void {
  dispatch(target, new HTTPStatusEvent(HTTPStatusEvent.HTTP_STATUS, false, false, status));
}

export function announceFailure(
  target: EventDispatcher,
  id: number,
  words: string,
  url: string,
): void {
  const text = runningEngine().manners.failureTexts[id] ?? `Error #${id}: ${words} URL: ${url}`;
  if (hears(target, IOErrorEvent.IO_ERROR))
    dispatch(target, new IOErrorEvent(IOErrorEvent.IO_ERROR, false, false, text, id));
}
