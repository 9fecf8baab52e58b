/** Keeps the work on any file in proportion to its size, however its scripts overlap. */
import type { Span } from './decode';

/** The bytes of a file, which pay for what all its scripts do beyond their own tags. */
export interface Reserve {
  bytes: number;
}

/** Even the shortest script may do as much as one of this size. */
const FREE_BYTES = 16;

/** One script's allowance, which grows as it jumps back into code that lies before its tag. */
export class Budget {
  spent = 0;
  private start: number;

  constructor(
    private readonly workPerByte: number,
    private readonly script: Span,
    private readonly reserve: Reserve,
  ) {
    this.start = script.start;
  }

  cover(address: number): void {
    this.start = Math.min(this.start, address);
  }

  /** Takes nothing, and says so, if there is not that much left. */
  take(work: number): boolean {
    const total = this.spent + work;
    const paidFor = Math.max(this.spent, this.allowanceFrom(this.script.start));
    const borrowed = Math.max(0, total - paidFor) / this.workPerByte;
    if (total > this.allowanceFrom(this.start) || borrowed > this.reserve.bytes) return false;
    this.reserve.bytes -= borrowed;
    this.spent = total;
    return true;
  }

  private allowanceFrom(start: number): number {
    return this.workPerByte * (FREE_BYTES + this.script.end - start);
  }
}
