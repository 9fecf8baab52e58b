import {
  EM,
  type StaticTextSymbol,
  type TextFieldSymbol,
  type TextRun,
} from '../../runtime/features/text/symbols';
import type { Color } from '../../runtime/symbols/art';
import { IDENTITY } from '../../runtime/symbols/matrix';
import { ALIGNMENTS, FIELD_SWITCHES, FieldFlag, RunFlag, Tag } from '../format';
import { Cursor, pixels } from './cursor';
import type { IndexedFont } from './fonts';
import type { Library } from './library';
import type { RawTag } from './tags';
import { compact, matrixInUnits, unless } from './tidy';

export function readStaticText(
  { code, body }: RawTag,
  name: string,
  library: Library,
): StaticTextSymbol {
  const input = new Cursor(body);
  const [bounds, matrix] = [input.rectangle(), matrixInUnits(input.matrix(), 1)];
  const [glyphBits, advanceBits] = [input.u8(), input.u8()];
  const runs: TextRun[] = [];
  // Each record says only what changes. These are in twips.
  let [x, y, size] = [0, 0, 0];
  let color: Color = '#000000';
  let face: IndexedFont | undefined;
  while (input.remaining > 0) {
    const flags = input.u8();
    if (flags === 0) break;
    if (flags & RunFlag.font) face = library.font(input.u16());
    if (flags & RunFlag.color) color = input.color(code === Tag.DefineText2);
    if (flags & RunFlag.x) x = input.s16();
    if (flags & RunFlag.y) y = input.s16();
    if (flags & RunFlag.font) size = input.u16();

    const start = { size: pixels(size), color, x: pixels(x), y: pixels(y) };
    const advances: number[] = [];
    let text = '';
    const count = input.u8();
    library.file.budget.spend('records', count + 1);
    for (let left = count; left > 0; left--) {
      const [index, advance] = [input.bits(glyphBits), input.signedBits(advanceBits)];
      // As in Flash, a glyph that the font lacks takes no room.
      const letter = face?.letters[index];
      if (!letter) continue;
      if (size > 0) letter.glyph.advance ??= Math.round((advance * EM) / size);
      text += letter.character;
      advances.push(pixels(advance));
      x += advance;
    }
    if (face && text && size > 0) runs.push({ text, font: face.font, ...start, advances });
  }
  return compact({ kind: 'staticText', name, runs, matrix: unless(IDENTITY, matrix), bounds });
}

export function readTextField({ body }: RawTag, name: string, library: Library): TextFieldSymbol {
  const input = new Cursor(body);
  const { file } = library;
  const [bounds, flags] = [input.rectangle(), input.u16()];
  const has = (flag: keyof typeof FieldFlag): boolean => (flags & FieldFlag[flag]) !== 0;
  const length = (twips: number): number | undefined => unless(0, pixels(twips));

  const font = has('font') ? library.font(input.u16())?.font : undefined;
  if (has('fontClass')) input.string();
  const size = has('font') || has('fontClass') ? unless(12, pixels(input.u16())) : undefined;
  const color = has('color') ? unless<Color>('#000000', input.color(true)) : undefined;
  const maxChars = has('maxChars') ? unless(0, input.u16()) : undefined;
  const layout = has('layout') && {
    align: ALIGNMENTS[input.u8()],
    leftMargin: length(input.u16()),
    rightMargin: length(input.u16()),
    indent: length(input.s16()),
    leading: length(input.s16()),
  };
  const variable = unless('', file.name(input.string()));
  return compact({
    kind: 'textField',
    name,
    bounds,
    text: has('text') ? unless('', file.text(input.string())) : undefined,
    variable,
    font,
    size,
    color,
    ...layout,
    input: unless(false, !has('readOnly')),
    selectable: unless(true, !has('noSelect')),
    ...Object.fromEntries(FIELD_SWITCHES.filter(has).map((name) => [name, true])),
    autoSize: has('autoSize') ? 'left' : undefined,
    maxChars,
  });
}
