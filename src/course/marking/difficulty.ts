import type { Part } from './assignment';
import type { Marks } from './mark-class';

/** How a class did in one part. */
export interface Difficulty {
  readonly part: Part;
  readonly passed: number;
  readonly failed: number;
  readonly unanswered: number;
  /** The verdict that most of those who failed were given. */
  readonly commonest?: { readonly message: string; readonly count: number };
}

/**
 * The most failures first. A part that nobody answered was more likely left out than found hard, so
 * missing answers only settle a tie.
 */
export function hardestFirst({ parts, learners }: Marks): Difficulty[] {
  const difficulties = parts.map((part): Difficulty => {
    const marks = learners.flatMap((learner) => learner.marks.get(part.id) ?? []);
    const failures = marks.filter(({ passed }) => !passed);
    const counts = new Map<string, number>();
    for (const { message } of failures) counts.set(message, (counts.get(message) ?? 0) + 1);
    const [commonest] = [...counts]
      .map(([message, count]) => ({ message, count }))
      .sort((a, b) => b.count - a.count);
    const [failed, unanswered] = [failures.length, learners.length - marks.length];
    return { part, passed: marks.length - failed, failed, unanswered, commonest };
  });
  const isLeftOut = ({ passed, failed }: Difficulty): number => Number(passed + failed === 0);
  return difficulties.sort(
    (a, b) => b.failed - a.failed || isLeftOut(a) - isLeftOut(b) || a.passed - b.passed,
  );
}
