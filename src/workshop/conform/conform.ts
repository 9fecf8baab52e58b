import { seededRandom } from '../../rules/dice';
import { SymbolError } from '../../runtime/symbols/validate';
import { firstDifference } from './difference';
import { type Kept, keptDifferenceIn } from './kept';
import type { Plan, Trace } from './plan';
import { playPort } from './play-port';
import { randomPlan } from './random-movie';
import type { Finding } from './report';
import { shrink } from './shrink';

export interface ConformOptions {
  readonly movies: number;
  readonly seed: number;
  /** Gives each plan's trace in Ruffle. */
  readonly playInRuffle: (plans: readonly Plan[]) => Promise<Trace[]>;
  readonly onProgress?: (moviesPlayed: number) => void;
  readonly onShrinking?: () => void;
}

export interface Outcome {
  /** Up to and including the one that differed, if any did. */
  readonly movies: number;
  /** The frames and pointer events after which both sides agreed. */
  readonly steps: number;
  /** For each movie that parted only after a situation in which we differ on purpose, which one. */
  readonly kept: readonly Kept[];
  /** The first difference, shrunk. */
  readonly finding?: Finding;
}

const BATCH = 20;

/** Plays random movies on our runtime and in Ruffle, until they run out or one differs. */
export async function conform(options: ConformOptions): Promise<Outcome> {
  const random = seededRandom(options.seed);
  const tally = { movies: 0, steps: 0, kept: [] as Kept[] };
  while (tally.movies < options.movies) {
    const length = Math.min(BATCH, options.movies - tally.movies);
    const plans = Array.from({ length }, () => randomPlan(random(2 ** 32)));
    const traces = await options.playInRuffle(plans);
    for (const [index, plan] of plans.entries()) {
      const finding = await findingOf(plan, await playPort(plan), traces[index]);
      tally.movies++;
      tally.steps += finding?.step ?? plan.inputs.length + 1;
      if (!finding) continue;
      const kept = await keptDifferenceIn(finding.plan);
      if (!kept) return { ...tally, finding: await smallest(finding, options) };
      tally.kept.push(kept);
    }
    options.onProgress?.(tally.movies);
  }
  return tally;
}

async function findingOf(
  plan: Plan,
  ours: Trace,
  ruffle: Trace = [],
): Promise<Finding | undefined> {
  const difference = await firstDifference(ours, ruffle);
  if (!difference) return undefined;
  const inputs = plan.inputs.slice(0, difference.step);
  return { ...difference, plan: { ...plan, inputs }, ours, ruffle };
}

async function smallest(first: Finding, options: ConformOptions): Promise<Finding> {
  options.onShrinking?.();
  let best = first;
  await shrink(first.plan, async (plan) => {
    let ours: Trace;
    try {
      ours = await playPort(plan);
    } catch (error) {
      // A cut may leave a tween without its end, or a placement without its symbol.
      if (error instanceof SymbolError) return false;
      throw error;
    }
    const finding = await findingOf(plan, ours, (await options.playInRuffle([plan]))[0]);
    if (!finding || (await keptDifferenceIn(finding.plan))) return false;
    best = finding;
    return true;
  });
  return best;
}
