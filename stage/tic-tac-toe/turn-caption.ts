import '../../src/runtime/player/easel';
import type { Side } from '../../src/rules/tic-tac-toe';
import { circle } from '../../src/runtime/symbols/paths';
import { shape } from '../../src/runtime/symbols/art';
import { lettering } from '../../symbols/parts/lettering';
import { INK, PAPER } from '../../symbols/parts/palette';
import { smallMark } from './cell';
import { sprite } from './sprite';

/** Whose turn it is, above the grid. */
export class TurnCaption extends createjs.Container {
  constructor() {
    super();
    this.set({ x: 368, y: 28 });
  }

  show(side: Side): void {
    const words = sprite([
      shape(circle(-50, 0, 12), PAPER, { color: INK, width: 1.5 }),
      ...lettering(`Player ${side}`, [16, 6], { size: 10.5, color: PAPER, outline: INK }),
    ]);
    this.removeAllChildren();
    this.addChild(words, smallMark(side, -50, 0));
  }
}
