import { CELL_COUNT, type Cell, cellIndex } from '../../../src/rules/board';
import { resultOf } from '../../../src/rules/game';
import { moveBeetle } from '../../../src/rules/move';
import type { Clip } from '../../../src/runtime/timeline/clip';
import { CELL_SIZE } from '../../../symbols/parts/measures';
import { type MoveVariables, rootVariables } from '../variables';

/** The beetle's turn: frame 5 of "beetles move". */
export function beetleMove(mover: Clip): void {
  const { _root, movie } = mover;
  const game = rootVariables(mover);
  if (game.playnow !== 'computer') return;

  // There is no edge check: off the board the table reads undefined, which is not a stone.
  const hasStone = (x: number, y: number): boolean => game.table[y]?.[x] === 1;
  const swf = movie.swfVersion < 7 ? 6 : 7;
  const move = moveBeetle(hasStone, [game.xxx, game.yyy], swf, movie.random);
  const { dongArray, long, dong, win, to } = move;
  mover.set({ dongArray, long, dong, win } satisfies MoveVariables);

  putBeetleOn(_root, to);
  game.playnow = 'player';

  const result = resultOf(win, game.step);
  if (result === 'playing') return;
  movie.startSound(result === 'success' ? 'winsound' : 'losesound');
  finish(_root, result);
}

/** Moves the beetle, and the hidden button with it: no stone can be laid where it stands. */
export function putBeetleOn(_root: Clip, [xz, yz]: Cell): void {
  const game = rootVariables(_root);
  const gui = _root.clip('gui');
  gui?.set({
    _x: gui._x + (xz - game.xxx) * CELL_SIZE,
    _y: gui._y + (yz - game.yyy) * CELL_SIZE,
  });
  [game.xxx, game.yyy] = [xz, yz];

  // Off the board, `ti` names no button, or one on the far side.
  _root.clip(`dian${game.ti}`)?.set({ _visible: 100 });
  game.ti = cellIndex([xz, yz]);
  _root.clip(`dian${game.ti}`)?.set({ _visible: 0 });
}

export function finish(_root: Clip, result: 'success' | 'failure'): void {
  _root.clip('jieguo')?.gotoAndPlay(result === 'success' ? 3 : 2);
  for (let index = 0; index < CELL_COUNT; index++) _root.clip(`dian${index}`)?.removeMovieClip();
}
