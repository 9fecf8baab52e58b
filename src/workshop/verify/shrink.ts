import type { Input } from '../lockstep/lockstep';

/** Each trial plays the movie again from its start. */
export const MAX_TRIALS = 40;

/**
 * A part of the inputs after which `stillDiffers` holds. It leaves out runs of events, from all of
 * them down to single ones, and then runs of ticks.
 */
export async function shrink(
  inputs: readonly Input[],
  stillDiffers: (inputs: readonly Input[]) => Promise<boolean>,
  maxTrials = MAX_TRIALS,
): Promise<readonly Input[]> {
  let kept = inputs;
  let trials = 0;
  async function leaveOut(isMeant: (input: Input) => boolean, lastTrial: number): Promise<void> {
    const placesOf = (): number[] => kept.flatMap((input, at) => (isMeant(input) ? at : []));
    for (let run = placesOf().length; run > 0; run = run > 1 ? Math.ceil(run / 2) : 0) {
      for (let from = 0; from < placesOf().length && trials < lastTrial;) {
        const gone = new Set(placesOf().slice(from, from + run));
        const rest = kept.filter((_, at) => !gone.has(at));
        trials++;
        if (await stillDiffers(rest)) kept = rest;
        else from += run;
      }
    }
  }
  await leaveOut((input) => input !== 'tick', 0.75 * maxTrials);
  await leaveOut((input) => input === 'tick', maxTrials);
  return kept;
}
