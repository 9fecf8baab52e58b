/** Of all that was explored, picks the few plays that reach the most in the fewest frames. */
import type { Input } from '../lockstep/lockstep';
import type { Find } from './scout';
import type { Mark, Take } from './take';

/** Frames after a play's last find, in which what that code did can show. */
const TAIL = 12;
/** Starting a play costs as much as so many frames. */
const START = 30;

interface Cut {
  readonly take: Take;
  readonly mark: Mark;
  readonly gain: number;
  readonly cost: number;
}

/**
 * Greedy: each round takes the beginning of a take, or the next stretch of one that is chosen already,
 * that adds the most for its frames. A stretch counts for more than its parts, or the first rounds
 * would spend the frames on many short plays that share one intro.
 */
export function choosePlays(takes: readonly Take[], mostFrames: number): Input[][] {
  const chosen = new Map<Take, Mark>();
  const covered = new Set<Find>();
  for (let framesLeft = mostFrames; ;) {
    const cuts = takes.flatMap(
      (take) => bestCut(take, chosen.get(take), covered, framesLeft) ?? [],
    );
    const [cut] = cuts.sort((a, b) => meritOf(b) - meritOf(a));
    if (!cut) break;
    chosen.set(cut.take, cut.mark);
    for (const { find, mark } of cut.take.finds) if (mark.at <= cut.mark.at) covered.add(find);
    framesLeft = mostFrames - dropNeedless(chosen);
  }
  const plays = [...chosen].map(([take, mark]) => inputsUpTo(take, mark));
  return plays.length > 0 ? plays : [takes[0]?.inputs.slice(0, 0) ?? []];
}

function meritOf({ gain, cost }: Cut): number {
  return gain / cost ** 0.4;
}

function bestCut(
  take: Take,
  from: Mark | undefined,
  covered: ReadonlySet<Find>,
  framesLeft: number,
): Cut | undefined {
  let best: Cut | undefined;
  let gain = 0;
  for (const { find, mark } of take.finds) {
    if (covered.has(find)) continue;
    gain += find.worth;
    const cost = from ? mark.frame - from.frame + 1 : mark.frame + TAIL + START;
    if (cost > framesLeft) break;
    const cut = { take, mark, gain, cost };
    // A play of its own needs more reason than a frame of some animation.
    const isWorthIt = gain >= 1 || from !== undefined || covered.size === 0;
    if (isWorthIt && (!best || meritOf(cut) > meritOf(best))) best = cut;
  }
  return best;
}

/** Cuts each play back to the last thing that no other reaches. Gives the frames that are left in all. */
function dropNeedless(chosen: Map<Take, Mark>): number {
  const counts = new Map<Find, number>();
  const findsOf = (take: Take, end: Mark): Take['finds'] =>
    take.finds.filter(({ mark }) => mark.at <= end.at);
  const count = (finds: Take['finds'], more: number): void => {
    for (const { find } of finds) counts.set(find, (counts.get(find) ?? 0) + more);
  };
  for (const [take, end] of chosen) count(findsOf(take, end), 1);
  let frames = 0;
  for (const [take, end] of chosen) {
    const finds = findsOf(take, end);
    const last = finds.findLast(({ find }) => counts.get(find) === 1)?.mark;
    count(
      finds.filter(({ mark }) => mark.at > (last?.at ?? -1)),
      -1,
    );
    if (last) chosen.set(take, last);
    else chosen.delete(take);
    frames += last ? last.frame + TAIL + START : 0;
  }
  return frames;
}

function inputsUpTo({ inputs }: Take, { at }: Mark): Input[] {
  let [end, ticks] = [at, 0];
  while (end < inputs.length && ticks < TAIL) if (inputs[end++] === 'tick') ticks++;
  return inputs.slice(0, end);
}
