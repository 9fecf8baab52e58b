import { lockstep } from '../workshop/lockstep/lockstep';
import type { Scenario } from './lessons/lesson';
import type { Watch } from './lessons/watches';
import { type Moment, describeFault } from './run/recording';

/** The same line of every side's trace, or undefined for a side that has no such line. */
export type Lines = readonly (string | undefined)[];

/** Its first side is the one that the others must match. */
export interface TraceRow {
  /** 0 is the start; 1 is after the first step. */
  readonly moment: number;
  readonly lines: Lines;
}

/** Every side, at one moment. */
type Sides = readonly (Moment | undefined)[];

/**
 * Lines the sides up, step by step: what scripts traced, what they threw, and what is watched.
 * After a tick, a watched line that has changed on no side is left out.
 */
export function alignTraces(
  { steps, watches }: Pick<Scenario, 'steps' | 'watches'>,
  recordings: readonly (readonly Moment[])[],
): TraceRow[] {
  const sidesAt = (moment: number): Sides => recordings.map((recording) => recording[moment]);
  return [undefined, ...steps].flatMap((step, moment) => {
    const [now, before] = [sidesAt(moment), sidesAt(moment - 1)];
    const isNews = (watch: Watch): boolean =>
      watched(watch, now).some((line, side) => line !== watched(watch, before)[side]);
    const shown = step === 'tick' ? watches.filter(isNews) : watches;
    return linesOf(shown, now).map((lines) => ({ moment, lines }));
  });
}

export function differs(lines: Lines, side: number): boolean {
  return lines[side] !== lines[0];
}

/** The first line of one moment in which a side differs from the reference. */
export function lineDifference(
  watches: readonly Watch[],
  reference: Moment | undefined,
  side: Moment | undefined,
): Lines | undefined {
  return linesOf(watches, [reference, side]).find((lines) => differs(lines, 1));
}

/** The first moment at which a side's trace is not the reference's. */
export async function partingMoment(
  watches: readonly Watch[],
  reference: readonly Moment[],
  side: readonly Moment[],
): Promise<number | undefined> {
  const parting = await lockstep(side, reference, (ours, theirs) =>
    lineDifference(watches, theirs, ours),
  );
  return parting?.step;
}

function linesOf(watches: readonly Watch[], sides: Sides): Lines[] {
  const longest = Math.max(...sides.map((side) => side?.traces.length ?? 0));
  const traced = Array.from({ length: longest }, (_, index) =>
    sides.map((side) => side?.traces[index]),
  );
  const thrown = sides.map((side) => (side?.fault ? describeFault(side.fault) : 'no error'));
  const hasThrown = sides.some((side) => side?.fault);
  return [...traced, ...(hasThrown ? [thrown] : []), ...watches.map((w) => watched(w, sides))];
}

function watched(watch: Watch, sides: Sides): Lines {
  return sides.map((side) => side && watch(side.root, side.picture));
}
