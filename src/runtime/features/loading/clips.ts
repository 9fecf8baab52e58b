/** Putting something else into a clip. It keeps its name, its pose and its placement's handlers. */
import type { Clip } from '../../timeline/clip';
import type { Library } from '../../timeline/library';
import { discard } from '../../timeline/removal';

declare module '../../timeline/feature' {
  interface Plugin {
    /** A clip is about to lose all that it holds. */
    emptying?(clip: Clip): void;
  }
}

/**
 * Takes away a clip's timeline, children and variables, and then does what is to follow. It waits for
 * the running script, and then for the unload handlers, which still see the variables.
 */
export function empty(clip: Clip, then?: () => void): void {
  const { movie } = clip;
  const queue = (run: () => void): void =>
    movie.queue.push({ clip, frame: clip._currentframe, run, isFunction: true });
  queue(() => {
    for (const plugin of movie.plugins) plugin.emptying?.(clip);
    clip.children.forEach(discard);
    clip.unload();
    queue(() => {
      clip.children.forEach(discard);
      clip.clear();
      clip.members.reset?.();
      clip._visible = true;
      clip.restartWith();
      then?.();
    });
  });
}

/** From the next tick, a clip that was emptied plays the main timeline of a library. */
export function fill(clip: Clip, library: Library): void {
  clip.movie.admit(library);
  clip.children.forEach(discard);
  clip.restartWith(library);
}
