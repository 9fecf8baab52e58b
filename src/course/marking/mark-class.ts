import type { Assignment, Mark, Part } from './assignment';
import type { Learner } from './class-files';

export type Outline = Pick<Assignment, 'id' | 'parts'>;

export interface MarkedLearner extends Learner {
  /** By the part's id. A part that was not answered has none. */
  readonly marks: ReadonlyMap<string, Mark>;
}

export interface Marks {
  readonly parts: readonly Part[];
  readonly learners: readonly MarkedLearner[];
}

/** Gives a mark for each of the assignment's parts. */
export type MarkOne = (assignment: Outline, answer: string) => Promise<readonly Mark[]>;

/**
 * Has every different answer marked once. No tick is looked at. The markers work side by side, each
 * on a whole assignment at a time, so that what its answers are held to is recorded once.
 */
export async function markClass(
  learners: readonly Learner[],
  assignments: readonly Outline[],
  markers: readonly MarkOne[],
  onProgress: (done: number, total: number) => void,
): Promise<Marks> {
  const marked = learners.map((learner) => ({ ...learner, marks: new Map<string, Mark>() }));
  const piles = assignments.map((assignment) => {
    const codes = learners.flatMap(({ answers }) => answers.get(assignment.id)?.code ?? []);
    return { assignment, codes: [...new Set(codes)] };
  });
  const total = piles.reduce((sum, { codes }) => sum + codes.length, 0);
  let done = 0;
  onProgress(done, total);

  // From the end of the course, where the longest work is, so that no marker is left with it alone.
  const waiting = piles.reverse().values();
  const work = async (mark: MarkOne): Promise<void> => {
    for (const { assignment, codes } of waiting) {
      for (const code of codes) {
        const authors = marked.filter(({ answers }) => answers.get(assignment.id)?.code === code);
        const given = await mark(assignment, code);
        for (const [index, { id }] of assignment.parts.entries()) {
          const earned = given[index];
          if (!earned) throw new Error(`No mark was given for ${id}`);
          for (const { marks } of authors) marks.set(id, earned);
        }
        onProgress(++done, total);
      }
    }
  };
  await Promise.all(markers.map(work));
  return { parts: assignments.flatMap(({ parts }) => parts), learners: marked };
}

export function totalOf({ marks }: MarkedLearner): number {
  return [...marks.values()].filter(({ passed }) => passed).length;
}
