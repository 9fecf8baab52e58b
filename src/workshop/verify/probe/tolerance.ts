import type { Fact } from '../../plays/state';

/** A project holds a timeline's poses in few decimals. */
export const POSE_TOLERANCE = 0.051;
/** The players' sines and powers differ in their last bits, and sums of them drift. */
const RELATIVE_TOLERANCE = 1e-6;

export function isSameValue(theirs: Fact, ours: Fact): boolean {
  if (typeof theirs !== 'number' || typeof ours !== 'number') return theirs === ours;
  const gap = Math.abs(theirs - ours);
  return gap <= RELATIVE_TOLERANCE * Math.max(1, Math.abs(theirs)) && gap < 1;
}
