/** Where a `SharedObject` is kept in `localStorage`, and when. */
import type { Feature } from '../timeline/feature';

/** Flash refuses a name with any of these. */
export const FORBIDDEN = /^$|[~%&\\;:"',<>?# ]/;

/** Storage can be blocked, full, damaged or absent. The movie then plays on without it. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Where a movie's own data is kept, and then where older saves lie: those of its page, from before
 * the movie had a name, and those that release 1.0 kept for a whole folder.
 */
export function scopesOf(movieName: string): [own: string, ...older: string[]] {
  const path = (globalThis as { location?: Location }).location?.pathname ?? '/';
  // Servers give one page at `/` and `/index.html`, and many at `/game` and `/game.html`.
  const page = path.replace(/\/$/, '/index').replace(/\.html?$/, '');
  return [`${page}#${encodeURIComponent(movieName)}`, `${page}#`, path.replace(/[^/]*$/, '')];
}

export function keyOf(scope: string, name: string): string {
  return `SharedObject:${scope}:${name}`;
}

/** Flash saves when a movie closes, whether or not it has asked. */
export function savingBy(flushAll: () => void): Feature {
  return {
    start: () => ({
      extend() {
        const listening = new AbortController();
        addEventListener('pagehide', flushAll, { signal: listening.signal });
        document.addEventListener('visibilitychange', flushAll, { signal: listening.signal });
        return { dispose: () => (flushAll(), listening.abort()) };
      },
    }),
  };
}
