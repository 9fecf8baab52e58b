import { startButtonPoint } from '../game';
import { centerOf } from '../../../symbols/parts/measures';
import type { Cell } from '../../rules/board';
import type { Point } from '../../runtime/timeline/art';
import type { Original } from './beetle-swf';
import { PortSide } from './port-side';
import type { Readings } from './reading';
import type { RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { RuffleSide } from './ruffle-side';
import type { Trial } from './trials';

/**
 * The port with a twin in Ruffle: every click, roll and frame goes to both.
 * Whatever runs ActionScript may throw a ScriptCutError.
 */
export class Lockstep extends PortSide {
  private constructor(
    private readonly ruffle: RuffleSide,
    { swf }: Original,
  ) {
    super(swf);
  }

  /** Both sides on frame 1. It replaces whatever the frame was playing. */
  static async load(frame: RuffleFrame, original: Original): Promise<Lockstep> {
    const ruffle = new RuffleSide(frame);
    await ruffle.load(original);
    return new Lockstep(ruffle, original);
  }

  /** Does the same with both sides' pointers. */
  point(act: (pointer: RuffleFrame['pointer']) => void): void {
    act(this.ruffle.frame.pointer);
    act(this.movie.pointer);
  }

  tick(): void {
    this.ruffle.frame.step();
    this.movie.tick();
  }

  /** Many ticks, with nothing drawn. */
  skip(frames: number): void {
    this.ruffle.stepUnseen(frames);
    for (let frame = 0; frame < frames; frame++) this.movie.tick();
  }

  readBoth(): Readings {
    return { port: this.read(), ruffle: this.ruffle.read() };
  }

  attemptBoth(trials: readonly Trial[]): (Readings & { trial: Trial })[] {
    const answers = this.ruffle.attempt(trials);
    return trials.flatMap((trial, index) => {
      const ruffle = answers[index];
      return ruffle ? { trial, port: this.attempt(trial), ruffle } : [];
    });
  }

  override setDice(dice: readonly number[]): void {
    this.ruffle.setDice(dice);
    super.setDice(dice);
  }

  override clickStart(): void {
    this.click(startButtonPoint(this.hasStarted));
  }

  override clickCell(cell: Cell): void {
    this.click(centerOf(cell));
  }

  private click(point: Point): void {
    this.point((pointer) => pointer.click(point));
  }
}
