import type { Clip } from '../timeline/clip';
import type { Library } from '../timeline/library';
import { discard } from '../timeline/removal';

/**
 * Puts the main timeline of a library, or else nothing, in place of all that a clip holds. The clip
 * keeps its name, its pose and its placement's handlers, and begins again at the next tick.
 */
export function loadInto(clip: Clip, library?: Library): void {
  const { movie } = clip;
  if (library) movie.admit(library);
  const queue = (run: () => void): void =>
    movie.queue.push({ clip, frame: clip._currentframe, run, isFunction: true });
  // It waits for the running script, and then for the unload handlers, which still see its variables.
  queue(() => {
    clip.children.forEach(discard);
    clip.unload();
    queue(() => {
      clip.children.forEach(discard);
      clip.clear();
      clip.members.reset?.();
      clip._visible = true;
      clip.restartWith(library);
    });
  });
}
