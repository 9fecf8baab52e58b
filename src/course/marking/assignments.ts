import { CAPSTONE } from '../capstone/assignment';
import { Judge } from '../judge';
import { FIRST_CLASS, LESSONS, SECOND_CLASS, THIRD_CLASS } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import type { Assignment } from './assignment';

/** All that is handed in, in the order of the columns. */
export const ASSIGNMENTS: readonly Assignment[] = [
  ...[...FIRST_CLASS, ...SECOND_CLASS].map(assignmentOf),
  CAPSTONE,
  ...THIRD_CLASS.map(assignmentOf),
];

function assignmentOf(lesson: Lesson): Assignment {
  const { id, title, exercise } = lesson;
  const part = { id, title: `${LESSONS.indexOf(lesson) + 1}. ${title}` };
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
