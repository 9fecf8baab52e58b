/** Finds, before they are handed in, the answers that would earn less than they once did. */
import { type LessonProgress, type Pass, onceGood, passesIn } from '../progress';
import type { Mark, MarkAnswer } from './assignment';

export interface Review {
  /** What the answer earns as it stands. */
  readonly marks: readonly Mark[];
  readonly hasLapsed: boolean;
  /** The last version that earns more, if one is kept. */
  readonly better?: Pass;
}

/** Whether an answer may have earned marks, and it is not known that it still earns them all. */
export function needsReview(saved: LessonProgress, parts: number): boolean {
  const { code, passed, lastPass } = saved;
  const isKnown = code === lastPass?.code;
  if (code === undefined || (isKnown && lastPass?.parts === parts)) return false;
  // Some of several parts earn no tick, so a file does not say that they were passed.
  return passed || (parts > 1 && !isKnown) || onceGood(saved).some((text) => text !== code);
}

/** No tick is trusted: a version is offered only once it has been marked again. */
export async function review(
  code: string,
  saved: LessonProgress,
  mark: MarkAnswer,
): Promise<Review> {
  const marks = await mark(code);
  const earned = passesIn(marks);
  if (earned === marks.length) return { marks, hasLapsed: false };
  for (const text of onceGood(saved).filter((other) => other !== code)) {
    const parts = passesIn(await mark(text));
    if (parts > earned) return { marks, hasLapsed: true, better: { code: text, parts } };
  }
  return { marks, hasLapsed: saved.passed || earned < (saved.lastPass?.parts ?? 0) };
}
