/** From the table and the owner's fonts to what `withWords` takes. It needs neither Node nor a DOM. */
import { NO_WORDS, type TextChange, type Words } from '../../../runtime/features/text/words';
import { lossesInText } from '../../project/gaps/text';
import { visible } from '../../project/report';
import {
  type Catalog,
  FONTS_FOLDER,
  GUIDE_FILE,
  type Phrase,
  type Use,
  fontLabel,
  idOf,
} from '../catalog';
import { type Tagged, readTags } from '../tags';
import { setField } from './field';
import { FontFiles } from './font-files';
import { setStaticText } from './static-text';
import { type Row, faultAt, readTable } from './table';
import type { Outcome } from './typeset';

export interface Sources {
  readonly table: Uint8Array;
  readonly catalog: Catalog;
  /** By file name. */
  readonly fonts: ReadonlyMap<string, Uint8Array>;
}

const NOTHING = '<none>';
/** Words that had to be set smaller than this are reported. */
const SMALL = 0.7;
const LONGEST_QUOTE = 40;
/** What scripts and players are likely to write in a field: Latin letters, and the usual signs. */
const USUAL_LETTERS = [...range(0x20, 0x7f), ...range(0xa0, 0x180), ...'ȘșȚț–—‘’‚“”„•…‹›€™'];
/** Unicode keeps each alphabet below Chinese in blocks of this many letters. */
const [BLOCK, FIRST_IDEOGRAPH] = [0x80, 0x2e80];

/** Throws if a source cannot be read. `problems` are for the owner to see. */
export function setWords({ table, catalog, fonts }: Sources): { words: Words; problems: string[] } {
  const problems = new Set<string>();
  const report = (problem: string): void => void problems.add(visible(problem));
  const rows = rowsById(readTable(table, report), catalog, report);
  const files = new FontFiles(fonts);

  const texts = catalog.phrases.flatMap((phrase) =>
    phrase.uses.flatMap((use) => {
      const row = [use, phrase.uses[0] as Use].map((each) => rows.get(idOf(each))).find(isFilled);
      return changesTo(use, phrase, row, catalog, files, report);
    }),
  );
  const fieldFonts = fontsForFields(catalog, files, [...rows.values()]);
  const wanted = catalog.fonts.flatMap((font) => files.named(font) ?? []);
  for (const { path } of files.all.filter((file) => !file.isFallback && !wanted.includes(file)))
    report(
      `${path} is not used. Give it the name of one of the fonts in ${GUIDE_FILE}, or "default".`,
    );

  const used = new Set<unknown>([
    ...texts.flatMap(({ runs = [] }) => runs.map(({ font }) => font)),
    ...fieldFonts.flatMap(({ first, last }) => [first, last]),
  ]);
  const supplied = files.all.filter(({ path }) => used.has(path)).map(({ font }) => font);
  const isEdited = texts.length > 0 || supplied.length > 0;
  const words = isEdited ? { texts, fonts: supplied, fieldFonts } : NO_WORDS;
  return { words, problems: [...problems] };
}

function isFilled(row: Row | undefined): boolean {
  return Boolean(row?.translation || row?.align || row?.width);
}

function rowsById(
  rows: readonly Row[],
  { phrases }: Catalog,
  report: (problem: string) => void,
): Map<string, Row> {
  const originals = new Map(
    phrases.flatMap(({ original, uses }) => uses.map((use) => [idOf(use), original])),
  );
  const lettersOf = (text: string): string =>
    text
      .normalize()
      .replace(/[^a-z]/gi, '')
      .toLowerCase();
  const byId = new Map<string, Row>();
  for (const row of rows) {
    const [original, twin] = [originals.get(row.id), byId.get(row.id)];
    const at = `row ${row.number}`;
    if (original === undefined) {
      if (isFilled(row))
        report(`${at}: no phrase has the id ${quote(row.id)}, so the row is not used.`);
    } else if (!isFilled(row)) {
      // A spreadsheet rewrites numbers and dates unasked, so only other words count.
      if (
        /[a-z]{2}/i.test(original) &&
        row.original &&
        lettersOf(row.original) !== lettersOf(original)
      )
        report(
          `${at}: the original of ${row.id} has been changed, which does nothing. Write new words under "translation".`,
        );
    } else if (twin && twin.translation !== row.translation) {
      throw faultAt(
        row.number,
        `row ${twin.number} has another translation for ${row.id}. Keep one.`,
      );
    } else byId.set(row.id, row);
  }
  return byId;
}

function changesTo(
  use: Use,
  { original }: Phrase,
  row: Row | undefined,
  { fonts }: Catalog,
  files: FontFiles,
  report: (problem: string) => void,
): TextChange[] {
  const { folder, name, styles } = use;
  const written = row?.translation === NOTHING ? '' : row?.translation || original;
  const hasFile = styles.some(({ font = -1 }) => fonts[font] && files.named(fonts[font]));
  const isAsItWas = written === original.normalize() && !row?.align && !row?.width;
  // A field takes its font's file unasked, and may then be too narrow for the same words.
  if (isAsItWas && !(hasFile && (row || use.kind === 'field'))) return [];
  const tagged = (text: string): Tagged[] => readTags(text, styles.length - 1);
  const request = { pieces: tagged(written), align: row?.align, width: row?.width };
  const check = (outcome: Outcome<unknown>): void => {
    const shown = request.pieces.map(({ text }) => text).join('');
    for (const problem of row ? problemsWith(outcome, shown, original, use) : [])
      report(`row ${row?.number}, ${quote(shown)}: ${problem}`);
  };

  if (use.kind === 'field') {
    const outcome = setField(use, tagged(original), request, fonts, files);
    check(outcome);
    return isAsItWas && outcome.scale === 1 ? [] : [{ folder, name, field: outcome.change }];
  }
  const outcome = setStaticText(use, request, fonts, files);
  check(outcome);
  const blanks = (use.rest ?? []).map((other) => ({ folder, name: other, runs: [] }));
  return [{ folder, name, runs: outcome.change }, ...blanks];
}

function problemsWith(
  { missing, scale, fits }: Outcome<unknown>,
  shown: string,
  original: string,
  use: Use,
): string[] {
  const problems = [...missing]
    .filter(([, letters]) => letters.length > 0)
    .map(([font, letters]) => {
      const label = fontLabel(font);
      return `the font ${label} lacks ${letters.join(' ')}, so the device's font stands in. Supply a font that has them as ${FONTS_FOLDER}${label}.ttf.`;
    });
  const remedy = 'Shorten it, or give it a larger "width"';
  const room = use.kind === 'static' ? use.width : use.bounds.right - use.bounds.left;
  if (!fits || scale < SMALL) {
    const how = fits ? 'fits only' : 'does not fit even';
    problems.push(
      `it ${how} at ${Math.round(scale * 100)}% of its size. ${remedy} than ${Math.round(room)}.`,
    );
  }
  const [stray] = /<\/?\d+>/.exec(shown) ?? [];
  if (stray && !original.includes(stray))
    problems.push(`the original has no tag ${stray}, so it is drawn as it stands.`);
  if (/\p{L}\?+\p{L}|\ufffd/u.test(shown) && !/\p{L}\?+\p{L}|\ufffd/u.test(original))
    problems.push(
      'it seems to have lost letters when it was saved. Type them again, and save as "CSV UTF-8".',
    );
  for (const loss of lossesInText(shown.replaceAll('<', '')))
    problems.push(`it has ${loss}, and letters are set one at a time from left to right.`);
  return problems;
}

/** Fields show what scripts and players write too, so they get whole alphabets. */
function fontsForFields(
  { fonts }: Catalog,
  files: FontFiles,
  rows: readonly Row[],
): Words['fieldFonts'] {
  const codes = [...rows.map(({ translation }) => translation).join('')]
    .filter((letter) => /\p{L}/u.test(letter))
    .map((letter) => letter.codePointAt(0) ?? 0)
    .filter((code) => code >= 0x200 && code < FIRST_IDEOGRAPH);
  const blocks = new Set(codes.map((code) => code - (code % BLOCK)));
  const letters = [
    ...USUAL_LETTERS,
    ...[...blocks].flatMap((start) => range(start, start + BLOCK)),
  ];
  return fonts.flatMap((font) => {
    const [named, fallback] = [files.named(font), files.fallbackFor(font)];
    if (font.ascent === undefined || !(named ?? fallback)) return [];
    named?.take(letters);
    fallback?.take(letters.filter((letter) => !(letter in font.advances) && !named?.has(letter)));
    const { name, bold, italic } = font;
    return [{ name, bold, italic, first: named?.path, last: fallback?.path }];
  });
}

function range(from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, at) => String.fromCodePoint(from + at));
}

function quote(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  return `"${letters.slice(0, LONGEST_QUOTE).join('')}${letters.length > LONGEST_QUOTE ? '…' : ''}"`;
}
