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

export interface MarkingOptions {
  /** Gives a mark for each of the assignment's parts. */
  readonly mark: (assignment: Outline, answer: string) => Promise<readonly Mark[]>;
  readonly onProgress: (done: number, total: number) => void;
}

/** Has every different answer marked once, one assignment after another. No tick is looked at. */
export async function markClass(
  learners: readonly Learner[],
  assignments: readonly Outline[],
  { mark, onProgress }: MarkingOptions,
): Promise<Marks> {
  const marked = learners.map((learner) => ({ ...learner, marks: new Map<string, Mark>() }));
  const jobs = assignments.flatMap((assignment) => {
    const codes = learners.flatMap(({ answers }) => answers.get(assignment.id)?.code ?? []);
    return [...new Set(codes)].map((code) => ({ assignment, code }));
  });
  onProgress(0, jobs.length);
  for (const [index, { assignment, code }] of jobs.entries()) {
    const given = await mark(assignment, code);
    const authors = marked.filter(({ answers }) => answers.get(assignment.id)?.code === code);
    for (const [at, part] of assignment.parts.entries()) {
      const earned = given[at];
      if (!earned) throw new Error(`No mark was given for ${part.id}`);
      for (const { marks } of authors) marks.set(part.id, earned);
    }
    onProgress(index + 1, jobs.length);
  }
  return { parts: assignments.flatMap(({ parts }) => parts), learners: marked };
}

export function totalOf({ marks }: MarkedLearner): number {
  return [...marks.values()].filter(({ passed }) => passed).length;
}
