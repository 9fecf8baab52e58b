/** Keeps the work on any file in proportion to its size, however often it names one method or string. */
import { Damage } from '../../swf/read/limits';

const STEPS_PER_BYTE = 100;
/** Even the shortest code may do as much as this many bytes. */
const FREE_BYTES = 200;

export class Budget {
  private left: number;

  constructor(
    bytes: number,
    private readonly whole?: Budget,
  ) {
    this.left = STEPS_PER_BYTE * (bytes + FREE_BYTES);
  }

  spend(steps = 1): void {
    if ((this.left -= steps) < 0) throw new Damage('reading it takes too much work');
    this.whole?.spend(steps);
  }

  /** Text that will be written out is paid for by the whole file, which holds it. */
  spendOnText(text: string): void {
    (this.whole ?? this).spend(text.length);
  }
}
