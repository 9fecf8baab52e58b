import '../../src/runtime/player/easel';
import type { Outcome, Side } from '../../src/rules/tic-tac-toe';
import { linear, shape, text } from '../../src/runtime/symbols/art';
import { roundRect } from '../../src/runtime/symbols/paths';
import { INK, PAPER, SHADOW } from '../../symbols/parts/palette';
import { smallMark } from './cell';
import { sprite } from './sprite';

type Tally = Record<Side | 'draw', number>;

const plate = [
  shape(roundRect(-113, -11, 226, 28, 14), SHADOW),
  shape(roundRect(-113, -14, 226, 28, 14), linear([0, -14], [0, 14], PAPER, '#f1dfb2'), {
    color: INK,
    width: 1.5,
  }),
];

/** The games won and drawn so far. */
export class Scoreboard extends createjs.Container {
  tally: Tally = { 1: 0, 2: 0, draw: 0 };

  constructor() {
    super();
    this.set({ x: 311, y: 368 });
    this.redraw();
  }

  count(outcome: Outcome): void {
    this.tally[outcome === 'draw' ? outcome : outcome.winner]++;
    this.redraw();
  }

  reset(): void {
    this.tally = { 1: 0, 2: 0, draw: 0 };
    this.redraw();
  }

  private redraw(): void {
    const style = { size: 13, color: INK, bold: true } as const;
    const figures = [
      text(`${this.tally[1]}`, [-80, 4.5], style),
      text(`${this.tally.draw} drawn`, [0, 4], { size: 11, color: INK, align: 'center' }),
      text(`${this.tally[2]}`, [80, 4.5], { ...style, align: 'right' }),
    ];
    this.removeAllChildren();
    this.addChild(sprite([...plate, ...figures]));
    this.addChild(smallMark(1, -95, 0), smallMark(2, 95, 0));
  }
}
