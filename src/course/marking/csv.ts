import { csvText } from '../../workshop/csv';
import { type Marks, totalOf } from './mark-class';

/** A row for each hand-in: 1 for a pass, 0 for a failure, and nothing for no answer. */
export function csvOf({ parts, learners }: Marks): string {
  const head = ['name', 'file', 'saved', ...parts.map(({ id }) => id), 'total'];
  const rows = learners.map((learner) => {
    const { name, path, saved, marks } = learner;
    const cells = parts.map(({ id }) => marks.get(id)).map((mark) => mark && Number(mark.passed));
    return [name, path, saved.toISOString(), ...cells, totalOf(learner)];
  });
  return csvText([head, ...rows]);
}
