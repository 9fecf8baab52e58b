/** Reads the table as spreadsheets and editors save it. */
import Papa from 'papaparse';
import { withoutFormulaGuard } from '../../csv';
import { decodeText, encodingIn } from '../../decode-text';
import { ALIGNMENTS, type Alignment } from '../catalog';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly id: string;
  readonly original?: string;
  readonly translation: string;
  readonly align?: Alignment;
  readonly width?: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** What Polish or Russian looks like when it is read as Western: signs inside words, or only accents. */
const GARBLED = /\p{L}[£¥¯³¹¿]|[£¥¯³¹]\p{L}|[À-ÿ]{4}|\ufffd/u;
const SPREADSHEET_ERROR = /^(#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|ERROR!)|Err:\d+)$/;

export function readTable(bytes: Uint8Array, report: (problem: string) => void): Row[] {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
  const { cells, headings, start } = gridOf(text);
  const rows = cells.slice(start).flatMap((row, at) => {
    const cell = (heading: string): string | undefined => {
      const found = row[headings.indexOf(heading)];
      return found && withoutFormulaGuard(found.trim()).normalize();
    };
    const isRepeatedHeading = headingsIn(row).join() === headings.join();
    if (isRepeatedHeading || (!cell('id') && !cell('translation'))) return [];
    return [rowOf(start + at + 1, cell, row.slice(headings.length))];
  });

  const encoding = encodingIn(bytes);
  if (!encoding.startsWith('UTF') && rows.some(({ translation }) => /[^\0-~]/.test(translation))) {
    const garbled = rows.find(({ translation }) => GARBLED.test(translation));
    if (garbled)
      throw faultAt(
        garbled.number,
        'its letters cannot be made out. Save the table as "CSV UTF-8".',
      );
    report(
      `it does not say what its encoding is, and was read as ${encoding}. If letters come out wrong, save it as "CSV UTF-8".`,
    );
  }
  return rows;
}

/** The row of headings shows which delimiter was used, whatever stands above it. */
function gridOf(text: string): { cells: string[][]; headings: string[]; start: number } {
  for (const delimiter of DELIMITERS) {
    const { data: cells, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const at = cells.findIndex((row) =>
      ['id', 'translation'].every((name) => headingsIn(row).includes(name)),
    );
    if (at < 0) continue;
    const [error] = errors;
    if (error) {
      throw faultAt(
        (error.row ?? 0) + 1,
        'a quotation mark is not closed. In a cell that starts with one, write each further one twice.',
      );
    }
    return { cells, headings: headingsIn(cells[at] ?? []), start: at + 1 };
  }
  throw new Error(
    `it has no row with the headings "id" and "translation". Keep those, and save it as "CSV UTF-8".`,
  );
}

function headingsIn(row: readonly string[]): string[] {
  return row.map((cell) => cell.trim().toLowerCase());
}

function rowOf(
  number: number,
  cell: (heading: string) => string | undefined,
  surplus: readonly string[],
): Row {
  const refuse = (why: string): never => {
    throw faultAt(number, why);
  };
  const [id = '', translation = '', align, width] = ['id', 'translation', 'align', 'width'].map(
    cell,
  );
  const hint = 'If the translation has a comma in it, put it in quotation marks.';
  if (surplus.some((each) => each.trim()))
    refuse(`it has more cells than there are headings. ${hint}`);
  if (SPREADSHEET_ERROR.test(translation))
    refuse(
      `a spreadsheet took the translation for a formula, and left ${translation}. Type it again after an apostrophe.`,
    );
  const alignment = align?.toLowerCase().replace('centre', 'center');
  const pixels = Number(width?.replace(/\s*px$/i, '').replace(/,(?=\d\d?$)/, '.'));
  return {
    ...{ number, id, original: cell('original'), translation },
    align: align
      ? (ALIGNMENTS.find((each) => each === alignment) ??
        refuse(`"align" is ${JSON.stringify(align)}, and must be left, center or right. ${hint}`))
      : undefined,
    width: !width
      ? undefined
      : pixels > 0 && Number.isFinite(pixels)
        ? pixels
        : refuse(`"width" is ${JSON.stringify(width)}, and must be a number of pixels.`),
  };
}

export function faultAt(row: number, why: string): Error {
  return new Error(`row ${row}: ${why}`);
}
