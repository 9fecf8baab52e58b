/** What happens in a frame, in order. Features join in through the hooks of `Plugin`. */
import type { Movie } from './movie';
import { sweep } from './removal';

export type Phase = (movie: Movie) => void;

/** Clips that stayed on for their unload handlers go for good. */
function sweepLingering(movie: Movie): void {
  if (movie.hasLingering) sweep(movie.top);
  movie.hasLingering = false;
}

/** Every playhead moves, newest clip first. Display lists change, and scripts are only queued. */
function advancePlayheads({ clips, plugins }: Movie): void {
  for (const clip of [...clips].reverse()) clip.advance();
  for (const plugin of plugins) plugin.advanced?.();
}

/** The queue is emptied, of whatever its scripts add too. */
function runScripts(movie: Movie): void {
  movie.flush();
}

/** Features do what follows a frame's scripts, such as serving timers. */
function endFrame({ plugins }: Movie): void {
  for (const plugin of plugins) plugin.ticked?.();
}

/** The pointer finds out what has come under it, or gone. */
function trackPointer({ pointer }: Movie): void {
  pointer.track();
}

/** Features catch up with the scripts, as a text field does with its variable. */
function settle({ plugins }: Movie): void {
  for (const plugin of plugins) plugin.settled?.();
}

/** Frame 1 is built with the movie, so no playhead moves. */
export const FIRST_FRAME: readonly Phase[] = [runScripts, endFrame];

export const TICK: readonly Phase[] = [sweepLingering, advancePlayheads, ...FIRST_FRAME];

/** These follow a tick, an input or any other change from outside, and then the picture is drawn. */
export const AFTER_A_CHANGE: readonly Phase[] = [
  runScripts,
  trackPointer,
  runScripts,
  settle,
  runScripts,
];
