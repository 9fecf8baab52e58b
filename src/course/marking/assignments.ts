import { CAPSTONE } from '../capstone/assignment';
import { Judge } from '../judge';
import { LESSONS } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import type { Assignment } from './assignment';

/** All that is handed in, in the order of the columns. */
export const ASSIGNMENTS: readonly Assignment[] = [...LESSONS.map(assignmentOf), CAPSTONE];

function assignmentOf({ id, title, exercise }: Lesson, index: number): Assignment {
  const part = { id, title: `${index + 1}. ${title}` };
  return {
    ...part,
    chapter: id,
    parts: [part],
    startMarking({ recordFlash }) {
      const judge = new Judge(exercise, recordFlash);
      return async (answer) => [await judge.judge(answer)];
    },
  };
}
