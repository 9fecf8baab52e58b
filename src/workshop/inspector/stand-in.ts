import { Movie } from '../../runtime/timeline/movie';
import type { ClipSymbol, MovieDefinition } from '../../runtime/timeline/symbol';

/** A throwaway movie of a symbol, as Flash's editor shows one: no script does anything. */
export function standIn(definition: MovieDefinition, root: ClipSymbol): Movie {
  const names = Object.keys(definition.scripts ?? {});
  const scripts = Object.fromEntries(names.map((name) => [name, (): void => undefined]));
  return new Movie({ ...definition, root, scripts });
}
