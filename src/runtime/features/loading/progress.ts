/** What a movie's scripts are told of its own loading. Only an understudy is ever short of anything. */
import type { Movie } from '../../timeline/movie';

const understudies = new WeakMap<Movie, () => number>();
const lastAsked = new WeakMap<Movie, number>();

export function castAsUnderstudy(movie: Movie, shareLoaded: () => number): void {
  understudies.set(movie, shareLoaded);
}

/** Such a movie is thrown away, and must leave no mark. */
export function isUnderstudy(movie: Movie): boolean {
  return understudies.has(movie);
}

/** For a script that asks: how many of so many bytes or frames have come. */
export function loadedOf(movie: Movie, whole: number): number {
  lastAsked.set(movie, movie.ticks);
  return Math.max(1, Math.floor(whole * (understudies.get(movie)?.() ?? 1)));
}

/** A movie that keeps asking is showing its preloader. */
export function ticksSinceAsking(movie: Movie): number {
  return movie.ticks - (lastAsked.get(movie) ?? -Infinity);
}
