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
  private readonly captions = { 1: captionOf(1), 2: captionOf(2) };

  constructor() {
    super();
    this.set({ x: 368, y: 28 });
  }

  show(side: Side): void {
    this.removeAllChildren();
    this.addChild(this.captions[side]);
  }
}

function captionOf(side: Side): createjs.Container {
  const caption = sprite([
    shape(circle(-50, 0, 12), PAPER, { color: INK, width: 1.5 }),
    ...lettering(`Player ${side}`, [16, 6], { size: 10.5, color: PAPER, outline: INK }),
  ]);
  caption.addChild(smallMark(side, -50, 0));
  return caption;
}
