import { TicTacToe } from '../../../../stage/tic-tac-toe/game';
import type { Point } from '../../../runtime/symbols/art';
import type { RuffleFrame } from '../../../workshop/lockstep/ruffle/frame';
import { prepareHitTests } from '../mouse';
import { type Readings, readPort } from './reading';

/** EaselJS's mode in which only what listens to the mouse is hit. */
const WITH_LISTENERS = 2;

/** The port by hand and the ActionScript in Ruffle, under one pointer. */
export class Twins {
  readonly port: TicTacToe;

  /** The frame is to play Probe.swf. `redraw` is called when the port's picture has changed. */
  constructor(
    private readonly frame: RuffleFrame,
    redraw: () => void = () => undefined,
  ) {
    prepareHitTests();
    // The original's marks do not spring up.
    this.port = new TicTacToe({ invalidate: redraw, popUp: () => undefined });
  }

  /** What a click there would reach in the port. */
  targetAt([x, y]: Point): createjs.DisplayObject | null {
    // EaselJS tests a whole pixel, from the point rightwards and down.
    return this.port.getObjectUnderPoint(Math.floor(x), Math.floor(y), WITH_LISTENERS);
  }

  click(point: Point): void {
    this.targetAt(point)?.dispatchEvent('click');
    this.frame.pointer.click(point);
  }

  read(): Readings {
    return { port: readPort(this.port), ruffle: String(this.frame.call('read')) };
  }

  /** Starts a game, and reads both sides after a click event on each of these cells. */
  play(cells: readonly number[]): Readings[] {
    const theirs = this.frame.call('play', cells) as unknown[];
    this.port.newGame();
    return cells.map((cell, at) => {
      this.port.cells[cell]?.dispatchEvent('click');
      return { port: readPort(this.port), ruffle: String(theirs[at]) };
    });
  }
}
