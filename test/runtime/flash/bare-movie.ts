import { Movie } from '../../../src/runtime';
import { VALUE_CLASSES } from '../../../src/runtime/flash';
import { Realm } from '../../../src/runtime/flash/language';
import type { MovieOptions } from '../../../src/runtime/timeline/movie';

/** Makes an empty movie the running one, so that a test can use Flash's classes by hand. */
export function runBareMovie(options: MovieOptions = {}): Movie {
  const root = { kind: 'clip', name: 'main', frames: 1, layers: [] } as const;
  const definition = {
    root,
    width: 100,
    height: 100,
    frameRate: 10,
    background: '#ffffff',
  } as const;
  const movie = new Movie(definition, { swfVersion: 15, ...options });
  new Realm({ movie, classes: VALUE_CLASSES }).run(() => undefined);
  return movie;
}
