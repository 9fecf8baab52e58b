/** Finds the lines and paragraphs of static text, which a SWF keeps only as runs at places. */
import { advanceOf, glyphOf } from '../../../runtime/features/text/glyphs';
import { lettersOf } from '../../../runtime/features/text/static-text';
import { EM, type Font, type TextRun } from '../../../runtime/features/text/symbols';
import { toTwip } from '../../../runtime/symbols/matrix';
import type { StaticStyle } from '../catalog';
import { type Letter, isBlank, trimmed, wordsOf } from './reading';

interface PlacedLetter extends Letter<StaticStyle> {
  readonly x: number;
  readonly next: number;
}

export interface Line {
  readonly letters: readonly PlacedLetter[];
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly size: number;
  readonly endsInSpace: boolean;
}

/** In ems: a run further than this from the baseline is on another line, and a wider gap is a space. */
const [LINE_APART, WORD_APART] = [0.7, 0.18];
/** A line's text goes on into the next only if that is no further down than this, in ems. */
const WIDEST_LEADING = 2;
/** Of the widest line: an author who breaks a sentence by hand does so no sooner. */
const BROKEN_BY_HAND = 0.6;
const IDEOGRAPH = /[\u2e80-\ud7ff\uff00-\uffef]/;

export function linesOf(runs: readonly TextRun[], numberOf: (font: Font) => number): Line[] {
  const rows: TextRun[][] = [];
  for (const run of runs) {
    const [row, last] = [rows.at(-1), rows.at(-1)?.at(-1)];
    const isNear = last && Math.abs(run.y - last.y) < LINE_APART * Math.max(run.size, last.size);
    if (isNear && run.x > last.x) row?.push(run);
    else rows.push([run]);
  }
  const spacings = new Map<Font, number>();
  const styleOf = ({ font, size, color, y }: TextRun, baseline: number): StaticStyle => {
    const own = (run: TextRun): boolean => run.font === font;
    if (!spacings.has(font)) spacings.set(font, spacingOf(runs.filter(own)));
    const [run, spacing] = [runs.findIndex(own), spacings.get(font) ?? 0];
    return { font: numberOf(font), run, size, color, spacing, rise: toTwip(baseline - y) };
  };

  return rows.flatMap((row): Line[] => {
    const { y: baseline, size } = row.reduce((a, b) => (b.size > a.size ? b : a));
    const all: PlacedLetter[] = [];
    for (const run of row) {
      const [style, last] = [styleOf(run, baseline), all.at(-1)];
      if (last && !isBlank(last) && /^\S/.test(run.text) && isSpace(run.x - last.next, size))
        all.push({ ...last, character: ' ', x: last.next });
      for (const letter of lettersOf(run)) all.push({ ...letter, style });
    }
    const letters = trimmed(all);
    const [first, last] = [letters[0], letters.at(-1)];
    if (!first || !last) return [];
    const endsInSpace = last !== all.at(-1);
    return [{ letters, left: first.x, right: last.next, baseline, size, endsInSpace }];
  });
}

export function isSpace(gap: number, size: number): boolean {
  return gap > WORD_APART * size;
}

/** What the author added to the font's own advances. Kerning moves only some letters. */
function spacingOf(runs: readonly TextRun[]): number {
  const extras = runs.flatMap((run) =>
    lettersOf(run).map(({ character, x, next }) => {
      const glyph = glyphOf(run.font, character);
      return glyph ? Math.round((next - x - (advanceOf(glyph) * run.size) / EM) * 10) / 10 : 0;
    }),
  );
  const median = extras.sort((a, b) => a - b)[extras.length >> 1] ?? 0;
  const alike = extras.filter((extra) => Math.abs(extra - median) < 0.15);
  return alike.length > 1 && alike.length >= extras.length / 2 ? median : 0;
}

/** Lines make one paragraph where a sentence goes on, and the next word had no room. */
export function paragraphsOf(lines: readonly Line[]): Line[][] {
  const widest = lines.reduce((most, { left, right }) => Math.max(most, right - left), 0);
  const paragraphs: Line[][] = [];
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    if (before && runsOn(before, line, widest)) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs;
}

function runsOn(line: Line, next: Line, widest: number): boolean {
  const drop = next.baseline - line.baseline;
  if (drop <= 0 || drop > WIDEST_LEADING * line.size) return false;
  const [ending, opening] = [wordsOf(line.letters), wordsOf(next.letters)];
  const wordEnd = next.letters.find((one) => isBlank(one) || IDEOGRAPH.test(one.character));
  const word = (wordEnd?.next ?? next.right) - next.left;
  const share = (line.right - line.left + word + line.size) / widest;
  const isMidSentence = /\s.*[\p{L},-]$/u.test(ending) && /^\p{Ll}/u.test(opening);
  if (isMidSentence) return share > BROKEN_BY_HAND;
  return share > 1 && (line.endsInSpace || IDEOGRAPH.test(ending.slice(-1)));
}

/** A paragraph's letters, with a space where a line ended between words. */
export function joined(lines: readonly Line[]): Letter<StaticStyle>[] {
  return lines.flatMap(({ letters, endsInSpace }, at) => {
    const last = letters.at(-1) as PlacedLetter;
    const isCut = !endsInSpace && (last.character === '-' || IDEOGRAPH.test(last.character));
    return isCut || at === lines.length - 1 ? letters : [...letters, { ...last, character: ' ' }];
  });
}
