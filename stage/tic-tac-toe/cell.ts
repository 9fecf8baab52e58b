import '../../src/runtime/player/easel';
import type { Side } from '../../src/rules/tic-tac-toe';
import { CELL_SIZE, centerOf } from './layout';
import { hitRectangle } from './sprite';

const COLOR_OF: Readonly<Record<Side, `#${string}`>> = { 1: '#d23a1e', 2: '#17739a' };

const PEN = 9;
const RADIUS = CELL_SIZE / 2;

/** Player 1's circle or player 2's cross, in a square of `CELL_SIZE`. */
function drawMark(graphics: createjs.Graphics, side: Side, pen: number): void {
  // ActionScript's lineStyle is two calls here, and its line ends are round without being asked.
  graphics.clear().setStrokeStyle(pen, 'round').beginStroke(COLOR_OF[side]);
  if (side === 1) graphics.drawCircle(RADIUS, RADIUS, RADIUS);
  else graphics.moveTo(0, 0).lineTo(CELL_SIZE, CELL_SIZE).moveTo(CELL_SIZE, 0).lineTo(0, CELL_SIZE);
}

/** A side's mark at the size of a letter, centred on a point. */
export function smallMark(side: Side, x: number, y: number): createjs.Shape {
  const mark = new createjs.Shape();
  const scale = side === 1 ? 0.21 : 0.17;
  drawMark(mark.graphics, side, 3.2 / scale);
  mark.set({ x, y, regX: RADIUS, regY: RADIUS, scaleX: scale, scaleY: scale });
  return mark;
}

/** One of the nine squares. It listens for clicks only while it is empty. */
export class Cell extends createjs.Shape {
  constructor(
    readonly _index: number,
    private readonly onClick: (event: object) => void,
  ) {
    super();
    [this.x, this.y] = centerOf(_index);
    this.regX = this.regY = RADIUS;
    // The original draws a rectangle of alpha 0, which Flash can hit and EaselJS cannot.
    this.hitArea = hitRectangle(CELL_SIZE, CELL_SIZE);
  }

  empty(): void {
    this.graphics.clear();
    this.cursor = 'pointer';
    this.addEventListener('click', this.onClick);
  }

  mark(side: Side): void {
    drawMark(this.graphics, side, PEN);
    this.cursor = '';
    this.removeEventListener('click', this.onClick);
  }
}
