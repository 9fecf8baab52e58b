/** Where a clip's contents came from, and how much of them is there. */
import { loadedOf } from '../features/loading/progress';
import type { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { running } from './realm';

export interface Transfer {
  readonly url: string;
  loaded: number;
  /** -1 once it has failed. */
  total: number;
}

/** For each clip into which something is loaded, or was to be. */
export const transfers = new WeakMap<Instance, Transfer>();

/** Each level 0 that plays on while a file for it is on its way. */
export const awaitingFile = new WeakSet<Instance>();

export function bytesOf(clip: Clip): Omit<Transfer, 'url'> {
  const { movie } = clip;
  const transfer = transfers.get(clip);
  if (transfer) return transfer;
  const { fileSize } = running.swfOf(clip);
  if (clip === movie.root) return { loaded: loadedOf(movie, fileSize), total: fileSize };
  // A preloader waits for the empty clip that it loads into to have a size.
  const size = Math.min(clip.symbol.layers.length, 1);
  return { loaded: size, total: size };
}

export function framesLoadedOf(clip: Clip): number {
  if (transfers.get(clip)?.loaded === 0) return 0;
  return clip === clip.movie.root ? loadedOf(clip.movie, clip._totalframes) : clip._totalframes;
}

/** A movie that checks where it is finds itself in a local file. */
export function urlOf(instance: Instance): string {
  return transfers.get(instance)?.url ?? (instance.holder ? urlOf(instance.holder) : MAIN_URL);
}

const MAIN_URL = 'file:///movie.swf';
