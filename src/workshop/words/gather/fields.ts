/** Reads the text that a field starts with as a phrase. */
import { faceFor, hasOutlines } from '../../../runtime/features/text/faces';
import { type FullFormat, PLAIN } from '../../../runtime/features/text/format';
import { readHtml } from '../../../runtime/features/text/html-reader';
import type { Font, TextFieldSymbol } from '../../../runtime/features/text/symbols';
import { formatOf } from '../../../runtime/features/text/text-field';
import type { Stage } from '../../../runtime/symbols/symbol';
import { isSame } from '../../../swf/read/tidy';
import type { FieldStyle, FieldUse } from '../catalog';
import { type Reading, trimmed, wordsOf } from './reading';

export function readField(
  symbol: TextFieldSymbol,
  { fonts = [], swfVersion = 6 }: Stage,
  folder: string,
  numberOf: (font: Font) => number,
): Reading<FieldUse> | undefined {
  const { name, text = '', bounds, html, multiline, wordWrap, variable, font } = symbol;
  const format = formatOf(symbol, swfVersion);
  const embedded = symbol.embedFonts ? [...(font ? [font] : []), ...fonts].filter(hasOutlines) : [];
  const styleOf = (own: FullFormat): FieldStyle => {
    const source = embedded.length > 0 ? faceFor(own, embedded).source : undefined;
    const changes = Object.entries(own).filter(
      ([key, value]) => !isSame(value, PLAIN[key as keyof FullFormat]),
    );
    const number = typeof source === 'object' ? numberOf(source) : undefined;
    return { font: number, format: Object.fromEntries(changes) };
  };

  const spans = html ? readHtml(text, { format, multiline, swfVersion }) : [{ text, format }];
  const all = spans.flatMap((span) => {
    const style = styleOf(span.format);
    return [...span.text.replace(/\r\n?/g, '\n')].map((character) => ({ character, style }));
  });
  const letters = trimmed(all);
  const [first] = letters;
  if (!first) return undefined;
  const start = all.indexOf(first);
  const margins = [all.slice(0, start), all.slice(start + letters.length)].map(wordsOf);
  return {
    letters,
    use: {
      ...{ kind: 'field', folder, name, bounds, html, multiline, wordWrap },
      grows: symbol.autoSize && symbol.autoSize !== 'none' ? true : undefined,
      margins: margins as [string, string],
    },
    // Scripts may go by such a value, so it must not change along with a label.
    context: variable ?? (symbol.input ? 'input' : undefined),
    note: variable
      ? `a field, and the first value of the variable ${variable}, which scripts may read or replace`
      : 'a field, whose text scripts may replace',
  };
}
