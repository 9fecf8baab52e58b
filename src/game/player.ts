import { SOUNDS } from '../../assets/sounds';
import { wavDataUri } from '../../assets/synth';
import { Player, type PlayerOptions } from '../runtime/features/sound/player';
import { type PointerTarget, connectPointer } from '../runtime/player/pointer-input';
import { isOnBoard } from '../rules/board';
import type { Point } from '../runtime/symbols/art';
import { cellUnder, centerOf } from '../../symbols/parts/measures';
import type { BeetleGame } from './game';
import { PLAY_AREA } from '../../stage/beetle/stage';

/** The hidden buttons are round, and leave a quarter of each square dead. This aims past that. */
export function aimAtCell(point: Point): Point {
  return isOnBoard(cellUnder(point)) ? centerOf(cellUnder(point)) : point;
}

/** A player for the beetle movie, with its sounds. */
export function beetlePlayer(host: HTMLElement, game: BeetleGame, options?: PlayerOptions): Player {
  const sounds = {
    winsound: () => wavDataUri(SOUNDS.winsound()),
    losesound: () => wavDataUri(SOUNDS.losesound()),
  };
  return new Player(host, game.movie, {
    sounds,
    safeArea: PLAY_AREA,
    skipsAnimation: true,
    ...options,
  });
}

/** A player in which the whole of each square takes the pointer, as it looks as if it should. */
export function aimedBeetlePlayer(host: HTMLElement, game: BeetleGame): Player {
  const player = beetlePlayer(host, game, { interactive: false });
  const { pointer } = game.movie;
  const aimed: PointerTarget = {
    get wantsHandCursor() {
      return pointer.wantsHandCursor;
    },
    moveTo: (point) => pointer.moveTo(point && game.hasStarted ? aimAtCell(point) : point),
    down: () => pointer.down(),
    up: () => pointer.up(),
  };
  connectPointer(player.viewport, aimed);
  return player;
}
