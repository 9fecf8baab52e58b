import { BOARD_SIZE, CELL_COUNT, OPENING, cellAt, cellIndex } from '../../../src/rules/board';
import type { Clip } from '../../../src/runtime/timeline/clip';
import { centerOf } from '../../../symbols/parts/measures';
import { rootVariables } from '../variables';

export function newGame(_root: Clip): void {
  const game = rootVariables(_root);
  game.table = Array.from({ length: BOARD_SIZE }, () => Array<number>(BOARD_SIZE).fill(0));

  // Each button takes the depth of the last game's, which removes that one.
  for (let index = 0; index < CELL_COUNT; index++) {
    const [column, row] = cellAt(index);
    const [_x, _y] = centerOf([column, row]);
    _root.attachMovie('hide button MC', `dian${index}`, index, { _x, _y, column, row });
  }

  [game.xxx, game.yyy] = OPENING.beetle;
  game.ti = cellIndex(OPENING.beetle);
  _root.clip(`dian${game.ti}`)?.set({ _visible: 0 });
  game.step = 0;
  game.playnow = 'player';
}
