import { actionScript } from '../../../../stage/beetle/actionscript';
import type { BeetleSession } from '../../../game/session/session';
import move from '../../../rules/move.ts?raw';
import type { ScriptName } from '../../../../stage/beetle/movie';
import beetleMove from '../../../../stage/beetle/scripts/beetleMove.ts?raw';
import newGame from '../../../../stage/beetle/scripts/newGame.ts?raw';
import placeStone from '../../../../stage/beetle/scripts/placeStone.ts?raw';
import rePlay from '../../../../stage/beetle/scripts/rePlay.ts?raw';
import start from '../../../../stage/beetle/scripts/start.ts?raw';
import stop from '../../../../stage/beetle/scripts/stop.ts?raw';
import { Inspector } from '../../../workshop/inspector/inspector';
import type { Player } from '../../../runtime/features/sound/player';
import { XRayPanel } from './inspect-x-ray';

const typeScript: Readonly<Record<ScriptName, string>> = {
  // The rules are a file of their own, which the solver and the commands use too.
  beetleMove: `// src/rules/move.ts\n${move}\n// stage/beetle/scripts/beetleMove.ts\n${beetleMove}`,
  newGame,
  placeStone,
  rePlay,
  start,
  stop,
};

/** Opens the inspector in `host`. Returns a function that closes it and leaves nothing behind. */
export function openBeetleInspector(
  host: HTMLElement,
  session: BeetleSession,
  player: Player,
): () => void {
  const panels = [new XRayPanel(session, player.viewport)];
  const inspector = new Inspector(host, player, { typeScript, actionScript, panels });
  return () => inspector.close();
}
