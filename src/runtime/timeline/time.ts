import type { Movie } from './movie';

/** The milliseconds that some ticks of a movie take: by default, all that it has had. */
export function timeOfTicks(movie: Movie, ticks = movie.ticks): number {
  // Divided last, or a whole number of milliseconds may come out a hair short.
  return (ticks * 1000) / movie.definition.frameRate;
}
