import type { Seen } from '../lessons/watches';

/** Picture pixels to a stage pixel. */
export const PICTURE_SCALE = 4;

export interface Fault {
  readonly message: string;
  /** In the program's own text, from 1. */
  readonly line?: number;
}

/** One side of a lesson, after one step. */
export interface Moment {
  readonly traces: readonly string[];
  /** What a script threw. As in a browser, the movie goes on. */
  readonly fault?: Fault;
  readonly root: Seen;
  readonly picture: ImageData;
}

/** The moment after frame 1, and one for each step. */
export type Recording = readonly Moment[];

/** A fault that leaves nothing to show. */
export class ProgramError extends Error implements Fault {
  override name = 'ProgramError';

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function describeFault({ message, line }: Fault): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
