import { actionScript } from '../../../../stage/beetle/actionscript';
import type { BeetleGame } from '../../../game/game';
import type { ScriptName } from '../../../../stage/beetle/movie';
import beetleMove from '../../../../stage/beetle/scripts/beetleMove.ts?raw';
import newGame from '../../../../stage/beetle/scripts/newGame.ts?raw';
import placeStone from '../../../../stage/beetle/scripts/placeStone.ts?raw';
import rePlay from '../../../../stage/beetle/scripts/rePlay.ts?raw';
import start from '../../../../stage/beetle/scripts/start.ts?raw';
import stop from '../../../../stage/beetle/scripts/stop.ts?raw';
import { openInspector } from '../../../workshop/inspector/inspector';
import type { Player } from '../../../runtime/player/player';
import { XRayPanel } from './inspect-x-ray';

const typeScript: Readonly<Record<ScriptName, string>> = {
  beetleMove,
  newGame,
  placeStone,
  rePlay,
  start,
  stop,
};

/** Opens the inspector in `host`. Returns a function that closes it and leaves nothing behind. */
export function openBeetleInspector(
  host: HTMLElement,
  game: BeetleGame,
  player: Player,
): () => void {
  const panels = [new XRayPanel(game, player.viewport)];
  return openInspector(host, player, { typeScript, actionScript, panels });
}
