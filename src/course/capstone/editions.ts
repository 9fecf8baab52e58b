import { actionScript } from '../../../stage/fireflies/actionscript';
import { firefliesSwf } from '../../game/fireflies-swf';
import { type Replacement, replacedIn } from './edits';

const HURRY: readonly Replacement[] = [
  [/Key\.UP\);/, '$& var pace = Key.isDown(Key.SPACE) && (dx != 0 || dy != 0) ? 2 : 1;'],
  [/4 \* (d[xy])/g, '4 * pace * $1'],
  [/oil -= 1;/, 'oil -= pace;'],
];

/** The game as it was, or with the feature that the learner is to add. */
export type Edition = 'original' | 'featured';

export function swfOf(edition: Edition): Uint8Array<ArrayBuffer> {
  if (edition === 'original') return firefliesSwf();
  return firefliesSwf({ ...actionScript, newGame: HURRY.reduce(replacedIn, actionScript.newGame) });
}
