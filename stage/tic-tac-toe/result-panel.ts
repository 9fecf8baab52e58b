import '../../src/runtime/player/easel';
import type { Line, Outcome, Side } from '../../src/rules/tic-tac-toe';
import { type Art, type Color, line, linear, shape } from '../../src/runtime/symbols/art';
import { roundRect } from '../../src/runtime/symbols/paths';
import { lettering } from '../../symbols/parts/lettering';
import { GOLD, INK, SHADOW } from '../../symbols/parts/palette';
import { centerOf } from './layout';
import type { Projector } from './projector';
import { sprite } from './sprite';

const LOOKS: Readonly<Record<Side | 'draw', [words: string, Color, Color, outline: Color]>> = {
  1: ['Player 1 wins', '#f2603a', '#b8251a', '#64110b'],
  2: ['Player 2 wins', '#3fb0d6', '#17699a', '#0b3350'],
  draw: ['a draw', '#7f93ad', '#46587a', '#232d45'],
};

/** The result, clear of the board so that the last position stays in sight, and the winning line. */
export class ResultPanel extends createjs.Container {
  constructor(private readonly projector: Projector) {
    super();
  }

  show(outcome: Outcome): void {
    const panel = sprite(panelArt(...LOOKS[outcome === 'draw' ? outcome : outcome.winner]));
    panel.set({ x: 311, y: 370 });
    if (outcome !== 'draw') this.addChild(highlight(outcome.line));
    this.addChild(panel);
    this.projector.popUp(panel);
  }

  hide(): void {
    this.removeAllChildren();
  }
}

function panelArt(words: string, top: Color, bottom: Color, outline: Color): Art[] {
  const paint = linear([0, -22], [0, 22], top, bottom);
  return [
    shape(roundRect(-114, -19, 230, 44, 14), SHADOW),
    shape(roundRect(-115, -22, 230, 44, 14), paint, { color: INK, width: 1.5 }),
    line(roundRect(-111, -18, 222, 36, 10), GOLD, 1.2),
    ...lettering(words, [0, 7], { size: 12.5, color: '#fff6d0', outline }),
  ];
}

function highlight(cells: Line): createjs.Shape {
  const patches = new createjs.Shape();
  for (const [x, y] of cells.map(centerOf)) {
    patches.graphics.beginFill('#ffd83d').drawRoundRect(x - 40, y - 40, 80, 80, 10);
  }
  return patches;
}
