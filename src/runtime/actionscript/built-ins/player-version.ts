import { VERSION } from '../../common/player-facts';
import { set } from '../objects';
import { objectOf } from '../stage-objects';
import type { BuiltIn } from './define';

export const playerVersion: BuiltIn = ({ movie }) => {
  set(objectOf(movie.root), '$version', VERSION);
};
