/** The first and last of some frames of the main timeline, which a port no longer plays. */
export type Cut = readonly [first: number, last: number];

/** An intro that lasts longer is waiting for something. */
export const LONGEST_CUT = 5000;

export function isInCut([first, last]: Cut, frame: number): boolean {
  return first <= frame && frame <= last;
}
