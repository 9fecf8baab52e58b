import { perMovie, running } from '../../language';

export const DEFAULT_SETTINGS = {
  ignoreComments: true,
  ignoreProcessingInstructions: true,
  ignoreWhitespace: true,
  prettyIndent: 2,
  prettyPrinting: true,
};

/** `defaultUri` is what `default xml namespace` has last set. */
export type Settings = typeof DEFAULT_SETTINGS & { defaultUri: string };

const fresh = (): Settings => ({ ...DEFAULT_SETTINGS, defaultUri: '' });
const ofMovie = perMovie(fresh);

/** XML can be read before there is a movie. */
export function settings(): Settings {
  return (running as unknown) ? ofMovie() : fresh();
}
