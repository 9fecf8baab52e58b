import { lockstep } from '../lockstep/lockstep';
import type { Trace } from './plan';

/** Where two traces first part. Step 0 is frame 1, and step n follows the nth input. */
export interface Difference {
  readonly step: number;
  readonly line: number;
}

/** A SWF stores scale and rotation as a matrix of 65536ths, so they read back a little off. */
const TOLERANCE = 0.01;
/** That can tip each end of a length that a script measures over to the next twip. */
const LENGTH_TOLERANCE = 0.11;
const LENGTHS = /^(measure|getBounds|localToGlobal|readMouse) /;

export async function firstDifference(ours: Trace, theirs: Trace): Promise<Difference | undefined> {
  const parting = await lockstep(ours, theirs, firstDifferingLine);
  return parting && { step: parting.step, line: parting.difference };
}

function firstDifferingLine(
  ours: readonly string[] = [],
  theirs: readonly string[] = [],
): number | undefined {
  const longer = ours.length > theirs.length ? ours : theirs;
  return [...longer.keys()].find((line) => !isSameLine(ours[line], theirs[line]));
}

export function isSameLine(a: string | undefined, b: string | undefined): boolean {
  if (a === b || a === undefined || b === undefined) return a === b;
  const [ours, theirs] = [a.split(' '), b.split(' ')];
  const tolerance = LENGTHS.test(a) ? LENGTH_TOLERANCE : TOLERANCE;
  return (
    ours.length === theirs.length &&
    ours.every((word, i) => isSameWord(word, theirs[i] ?? '', tolerance))
  );
}

function isSameWord(a: string, b: string, tolerance: number): boolean {
  const [x, y] = [parseFloat(a), parseFloat(b)];
  const isHalfTurn = (degrees: number): boolean => Math.abs(Math.abs(degrees) - 180) < TOLERANCE;
  return a === b || Math.abs(x - y) < tolerance || (isHalfTurn(x) && isHalfTurn(y));
}
