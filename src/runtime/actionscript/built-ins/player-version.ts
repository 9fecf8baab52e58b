import { set } from '../objects';
import { objectOf } from '../stage-objects';
import type { BuiltIn } from './define';

/** The last player that ran ActionScript 1 and 2, as Ruffle names it on every machine. */
export const VERSION = 'LNX 32,0,0,0';

export const playerVersion: BuiltIn = ({ movie }) => {
  set(objectOf(movie.root), '$version', VERSION);
};
