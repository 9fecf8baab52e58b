import Papa from 'papaparse';
import { type Marks, totalOf } from './mark-class';

/** Without it, Excel reads the file in the computer's own code page. */
const BOM = '\ufeff';
/** What a spreadsheet would run, also after spaces or in full width. It gets an apostrophe first. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
/** A terminal would obey these, and a NUL cuts a cell short. */
const CONTROLS = /(?![\t\r\n])\p{Cc}/gu;

/** A row for each hand-in: 1 for a pass, 0 for a failure, and nothing for no answer. */
export function csvOf({ parts, learners }: Marks): string {
  const head = ['name', 'file', 'saved', ...parts.map(({ id }) => id), 'total'];
  const rows = learners.map((learner) => {
    const { name, path, saved, marks } = learner;
    const cells = parts.map(({ id }) => marks.get(id)).map((mark) => mark && Number(mark.passed));
    const texts = [name, path].map((text) => text.replace(CONTROLS, '\ufffd'));
    return [...texts, saved.toISOString(), ...cells, totalOf(learner)];
  });
  return `${BOM}${Papa.unparse([head, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
