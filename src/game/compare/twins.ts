import { centerOf } from '../../../symbols/parts/measures';
import type { Cell } from '../../rules/board';
import { type Playable, together } from '../../workshop/lockstep/lockstep';
import type { RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { startButtonPoint } from '../game';
import type { Original } from './beetle-swf';
import { PortSide } from './port-side';
import type { Readings } from './reading';
import { RuffleSide } from './ruffle-side';

/** The port and its twin in Ruffle. Whatever runs ActionScript may throw a ScriptCutError. */
export class Twins {
  readonly both: Playable;

  private constructor(
    readonly port: PortSide,
    readonly ruffle: RuffleSide,
  ) {
    this.both = together(ruffle.frame, port.movie);
  }

  /** Both sides on frame 1. It replaces whatever the frame was playing. */
  static async load(frame: RuffleFrame, original: Original): Promise<Twins> {
    const ruffle = new RuffleSide(frame);
    await ruffle.load(original);
    return new Twins(new PortSide(original.swf), ruffle);
  }

  read(): Readings {
    return { port: this.port.read(), ruffle: this.ruffle.read() };
  }

  setDice(dice: readonly number[]): void {
    this.ruffle.setDice(dice);
    this.port.setDice(dice);
  }

  /** Clicks Start, or re-play. */
  clickStart(): void {
    this.both.pointer.click(startButtonPoint(this.port.hasStarted));
  }

  clickCell(cell: Cell): void {
    this.both.pointer.click(centerOf(cell));
  }
}
