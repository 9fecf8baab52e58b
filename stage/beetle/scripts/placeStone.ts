import type { Clip } from '../../../src/runtime/timeline/clip';
import { rootVariables } from '../variables';

/** A hidden button was clicked. Its script runs as `dian`, the clip that holds it. */
export function placeStone(dian: Clip): void {
  const { _root } = dian;
  const game = rootVariables(dian);
  if (game.playnow !== 'player') return;

  const { column, row } = dian.vars as { column: number; row: number };
  game.table[row]?.splice(column, 1, 1);

  const stone = _root.clip('tray')?.clip(`stone${game.step}`);
  stone?.set({ _x: dian._x, _y: dian._y });
  stone?.gotoAndPlay('drop');
  game.step++;

  game.playnow = 'computer';
  // A bare play() would be lost if the click came on frame 5, and the game would hang.
  _root.clip('mover')?.gotoAndPlay(2);
  // Last, because a script ends when its own clip is removed.
  dian.removeMovieClip();
}
