import type { ScriptName } from './movie';
import beetleMove from './scripts/beetleMove.as';
import newGame from './scripts/newGame.as';
import placeStone from './scripts/placeStone.as';
import rePlay from './scripts/rePlay.as';
import start from './scripts/start.as';
import stop from './scripts/stop.as';

/** The ActionScript twin of each frame script: what a published SWF runs. */
export const actionScript: Readonly<Record<ScriptName, string>> = {
  beetleMove,
  newGame,
  placeStone,
  rePlay,
  start,
  stop,
};
