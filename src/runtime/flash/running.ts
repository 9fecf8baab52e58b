/** ActionScript 3 says `new Sprite()` and `trace(…)`, and names no movie: it means the one that is running. */
import type { Movie } from '../timeline/movie';

let running: Movie | undefined;
let depth = 0;

/** The movie whose script is running, or else the last that ran one. */
export function runningMovie(): Movie {
  if (running) return running;
  throw new Error('No movie is running. Make a Movie of a flashMovie(…) first.');
}

export function within(movie: Movie, work: () => void): void {
  const outer = running;
  running = movie;
  depth++;
  try {
    work();
  } finally {
    if (--depth > 0) running = outer;
  }
}
