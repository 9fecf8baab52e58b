import { Movie } from '../../runtime/timeline/movie';
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import type { MovieDefinition } from '../../runtime/timeline/library';

const ignore = (): void => undefined;

/** A throwaway movie of a symbol, as Flash's editor shows one: silent, and no script does anything. */
export function standIn(definition: MovieDefinition, root: ClipSymbol): Movie {
  const names = Object.keys(definition.scripts ?? {});
  const scripts = Object.fromEntries(names.map((name) => [name, ignore]));
  const features = definition.features?.filter(
    ({ name }) => name !== 'sounds' && name !== 'flashMovie',
  );
  // The real movie has given any warning that matters.
  const listeners = { warning: ignore };
  return new Movie({ ...definition, root, scripts, features, exports: [] }, { listeners });
}
