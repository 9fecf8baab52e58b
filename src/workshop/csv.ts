import Papa from 'papaparse';

/** Without it, Excel reads the file in the computer's own code page. */
const BOM = '\ufeff';
/** What a spreadsheet would run, also after spaces or in full width. It gets an apostrophe first. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
/** A terminal would obey these, and a NUL cuts a cell short. */
const CONTROLS = /(?![\t\r\n])\p{Cc}/gu;

/** A cell as it was before `csvText`, or a person, put an apostrophe first. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** A file in which every text stays text. */
export function csvText(rows: readonly (readonly (string | number | undefined)[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell.replace(CONTROLS, '\ufffd') : cell)),
  );
  return `${BOM}${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}
