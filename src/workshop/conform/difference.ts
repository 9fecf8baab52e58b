import type { Trace } from './plan';

/** Where two traces first part. Step 0 is frame 1, and step n follows the nth input. */
export interface Difference {
  readonly step: number;
  readonly line: number;
}

/** A SWF stores scale and rotation as a matrix of 65536ths, so they read back a little off. */
const TOLERANCE = 0.01;

export function firstDifference(ours: Trace, theirs: Trace): Difference | undefined {
  for (let step = 0; step < Math.max(ours.length, theirs.length); step++) {
    const [a = [], b = []] = [ours[step], theirs[step]];
    for (let line = 0; line < Math.max(a.length, b.length); line++) {
      if (!isSameLine(a[line], b[line])) return { step, line };
    }
  }
  return undefined;
}

export function isSameLine(a: string | undefined, b: string | undefined): boolean {
  if (a === b || a === undefined || b === undefined) return a === b;
  const [ours, theirs] = [a.split(' '), b.split(' ')];
  return ours.length === theirs.length && ours.every((word, i) => isSameWord(word, theirs[i]));
}

function isSameWord(a: string, b = ''): boolean {
  const [x, y] = [parseFloat(a), parseFloat(b)];
  const isHalfTurn = (degrees: number): boolean => Math.abs(Math.abs(degrees) - 180) < TOLERANCE;
  return a === b || Math.abs(x - y) < TOLERANCE || (isHalfTurn(x) && isHalfTurn(y));
}
