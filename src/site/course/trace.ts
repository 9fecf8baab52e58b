import type { Scenario, Step } from './lessons/lesson';
import { type Moment, describeFault } from './run/recording';

/** The same line of every side's trace. The first side is the one that the others must match. */
export interface TraceRow {
  /** 0 is the start; 1 is after the first step. */
  readonly moment: number;
  /** Undefined where a side has no such line. */
  readonly lines: readonly (string | undefined)[];
}

type Observed = Omit<Moment, 'picture'>;

/** Names each moment of a run: "start", "tick 1", "click 1 on B4". */
export function momentNames(steps: readonly Step[]): string[] {
  let [ticks, clicks] = [0, 0];
  const names = steps.map((step) =>
    step === 'tick' ? `tick ${++ticks}` : `click ${++clicks} on ${step.on}`,
  );
  return ['start', ...names];
}

/**
 * Lines the sides up, step by step: what scripts traced, what they threw, and what is watched.
 * After a tick, a watched line that has changed on no side is left out.
 */
export function alignTraces(
  { steps, watches }: Pick<Scenario, 'steps' | 'watches'>,
  sides: readonly (readonly Observed[])[],
): TraceRow[] {
  const across = (moment: number, read: (observed: Observed) => string | undefined): TraceRow => ({
    moment,
    lines: sides.map((side) => side[moment] && read(side[moment])),
  });

  return [undefined, ...steps].flatMap((step, moment) => {
    const longest = Math.max(...sides.map((side) => side[moment]?.traces.length ?? 0));
    const traced = Array.from({ length: longest }, (_, index) =>
      across(moment, ({ traces }) => traces[index]),
    );
    const thrown = across(moment, ({ fault }) => (fault ? describeFault(fault) : 'no error'));
    const hasThrown = sides.some((side) => side[moment]?.fault);
    const watched = watches.flatMap((watch) => {
      const now = across(moment, ({ root }) => watch(root));
      const before = across(moment - 1, ({ root }) => watch(root));
      const hasChanged = now.lines.some((line, side) => line !== before.lines[side]);
      return hasChanged || step !== 'tick' ? [now] : [];
    });
    return [...traced, ...(hasThrown ? [thrown] : []), ...watched];
  });
}

export function differs({ lines }: TraceRow, side: number): boolean {
  return lines[side] !== lines[0];
}

export function firstDifference(rows: readonly TraceRow[], side: number): TraceRow | undefined {
  return rows.find((row) => differs(row, side));
}
