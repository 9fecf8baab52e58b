import { SOUNDS } from '../../assets/sounds';
import { wavDataUri } from '../../assets/synth';
import { Player, type PlayerOptions } from '../runtime/player/player';
import { isOnBoard } from '../rules/board';
import type { Point } from '../runtime/timeline/art';
import { cellUnder, centerOf } from '../../symbols/parts/measures';
import type { BeetleGame } from './game';
import { PLAY_AREA } from '../../stage/beetle/stage';

/** The round buttons leave a cell's corners dead: fair to a mouse, but not to a finger. */
export function aimAtCell(point: Point): Point {
  return isOnBoard(cellUnder(point)) ? centerOf(cellUnder(point)) : point;
}

/** A player for the beetle movie, with its sounds. */
export function beetlePlayer(host: HTMLElement, game: BeetleGame, options?: PlayerOptions): Player {
  const touchAim = (point: Point): Point => (game.hasStarted ? aimAtCell(point) : point);
  const sounds = {
    winsound: () => wavDataUri(SOUNDS.winsound()),
    losesound: () => wavDataUri(SOUNDS.losesound()),
  };
  return new Player(host, game.movie, { sounds, safeArea: PLAY_AREA, touchAim, ...options });
}
