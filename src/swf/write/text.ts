import { lettersOf, staticTextArt } from '../../runtime/features/text/static-text';
import type { Font, StaticTextSymbol, TextFieldSymbol } from '../../runtime/features/text/symbols';
import { GUTTER } from '../../runtime/features/text/text-box';
import type { Text } from '../../runtime/symbols/art';
import { artBounds } from '../../runtime/symbols/geometry';
import { IDENTITY } from '../../runtime/symbols/matrix';
import { ALIGNMENTS, FieldFlag, RunFlag, Tag } from '../format';
import { glyphsOf } from './fonts';
import { type Definition, flagsOf, matrix, rectangle, rgba, twips } from './records';

type IdOfFont = (font: Font) => number;

/** The sans-serif font that our own player asks for. */
const ART_FONTS: Record<'plain' | 'bold', Font> = {
  plain: { name: 'Verdana' },
  bold: { name: 'Verdana', bold: true },
};
/** A SWF gives a field a size only along with a font. */
const FIELD_FONT: Font = { name: 'Times New Roman' };
/** A field is placed by its top. This is between Verdana's ascent and that of its stand-in, DejaVu Sans. */
const ASCENT = 0.96;
const LINE_HEIGHT = 1.4;
const WIDEST_LETTER = 1.15;
/** The share of the box that lies left of `x`. */
const SHARES = { left: 0, center: 0.5, right: 1 };

const INDEX_BITS = 16;
const ADVANCE_BITS = 20;
const MOST_IN_RECORD = 0x7f;

/** The field that stands for a line of loose text. */
export function fieldFor({ text, x, y, size, color, align = 'left', bold }: Text): TextFieldSymbol {
  // The player clips text to its box. We cannot measure its font, so the box is generous.
  const width = (text.length + 1) * size * WIDEST_LETTER;
  const left = x - width * SHARES[align] - GUTTER;
  const top = y - size * ASCENT - GUTTER;
  const [right, bottom] = [left + width + 2 * GUTTER, top + size * LINE_HEIGHT + 2 * GUTTER];
  const style = { font: ART_FONTS[bold ? 'bold' : 'plain'], size, color, align, selectable: false };
  return { kind: 'textField', name: text, bounds: { left, top, right, bottom }, text, ...style };
}

export function defineTextField(field: TextFieldSymbol, idOfFont: IdOfFont): Definition {
  const { text, size, color = '#000000', maxChars, autoSize = 'none' } = field;
  const font = field.font ?? (size === undefined ? undefined : FIELD_FONT);
  const flags = flagsOf(FieldFlag, {
    ...field,
    font,
    color,
    layout: true,
    readOnly: !field.input,
    noSelect: field.selectable === false,
    autoSize: autoSize !== 'none',
  });
  const body = rectangle(field.bounds).u16(flags);
  if (font) body.u16(idOfFont(font)).u16(twips(size ?? 12));
  body.append(rgba(color));
  if (maxChars) body.u16(maxChars);
  body.u8(
    Math.max(
      0,
      ALIGNMENTS.findIndex((align) => align === field.align),
    ),
  );
  for (const length of [field.leftMargin, field.rightMargin, field.indent, field.leading]) {
    body.u16(twips(length ?? 0));
  }
  body.string(field.variable ?? '');
  return { code: Tag.DefineEditText, body: text ? body.string(text) : body };
}

/** Only the letters that have outlines. */
export function defineStaticText(symbol: StaticTextSymbol, idOfFont: IdOfFont): Definition {
  const body = rectangle(symbol.bounds ?? artBounds(staticTextArt(symbol))).append(
    matrix(symbol.matrix ?? IDENTITY),
  );
  body.u8(INDEX_BITS).u8(ADVANCE_BITS);
  for (const run of symbol.runs) {
    const indexes = new Map(glyphsOf(run.font).map(([character], index) => [character, index]));
    const letters = lettersOf(run).filter(({ character }) => indexes.has(character));
    for (let first = 0; first < letters.length; first += MOST_IN_RECORD) {
      const own = letters.slice(first, first + MOST_IN_RECORD);
      body.u8(Object.values(RunFlag).reduce<number>((all, flag) => all | flag, 0));
      body.u16(idOfFont(run.font)).append(rgba(run.color));
      body
        .u16(twips(own[0]?.x ?? 0))
        .u16(twips(run.y))
        .u16(twips(run.size))
        .u8(own.length);
      own.forEach(({ character, x, next }, at) => {
        const advance = twips(own[at + 1]?.x ?? next) - twips(x);
        body.bits(INDEX_BITS, indexes.get(character) ?? 0).bits(ADVANCE_BITS, advance);
      });
    }
  }
  return { code: Tag.DefineText2, body: body.u8(0) };
}
