/** Tells a player's features of the pictures and sounds that come while a movie plays. */
import type { Stage } from '../../symbols/symbol';
import type { Movie } from '../../timeline/movie';

interface Arrivals {
  readonly stages: Set<Stage>;
  readonly listeners: Set<(stage: Stage) => void>;
}

const arrivals = new WeakMap<Movie, Arrivals>();

function arrivalsOf(movie: Movie): Arrivals {
  const known = arrivals.get(movie) ?? {
    stages: new Set([movie.definition]),
    listeners: new Set(),
  };
  arrivals.set(movie, known);
  return known;
}

/** Calls back with the movie's own stage and each that has come, or will. Returns a way to stop. */
export function onEachStage(movie: Movie, listener: (stage: Stage) => void): () => void {
  const { stages, listeners } = arrivalsOf(movie);
  for (const stage of stages) listener(stage);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(movie: Movie, stage: Stage): void {
  const { stages, listeners } = arrivalsOf(movie);
  if (stages.has(stage)) return;
  stages.add(stage);
  for (const listener of listeners) listener(stage);
}
