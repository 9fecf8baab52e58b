import type { Text } from '../../../runtime/timeline/art';
import { Bytes } from '../bytes';
import { rectangle, rgba, twips } from './records';

/** A text field keeps this many pixels clear inside its box. */
const GUTTER = 2;
/** The sans-serif font that our own player asks for. */
const FONT_NAME = 'Verdana';
/** A field is placed by its top. This is between Verdana's ascent and that of its stand-in, DejaVu Sans. */
const ASCENT = 0.96;
const LINE_HEIGHT = 1.4;
const WIDEST_LETTER = 1.15;
/** Each alignment's code, and the share of the box that lies left of `x`. */
const ALIGNMENTS = { left: [0, 0], right: [1, 1], center: [2, 0.5] } as const;

const FONT = { bold: 0x01, wideCodes: 0x04 };
const FIELD = {
  font: 0x0001,
  color: 0x0004,
  readOnly: 0x0008,
  text: 0x0080,
  noSelect: 0x1000,
  layout: 0x2000,
};

/** The body of a DefineFont2 after its id: no glyphs, so the player uses the device's font. */
export function fontBody(bold: boolean): Bytes {
  const name = new TextEncoder().encode(FONT_NAME);
  const flags = FONT.wideCodes | (bold ? FONT.bold : 0);
  return new Bytes().u8(flags).u8(0).u8(name.length).append(name).u16(0).u16(2);
}

/** The body of a DefineEditText after its id. */
export function textBody({ text, x, y, size, color, align = 'left' }: Text, font: number): Bytes {
  // The player clips text to its box. We cannot measure its font, so the box is generous.
  const width = (text.length + 1) * size * WIDEST_LETTER;
  const [alignment, share] = ALIGNMENTS[align];
  const left = x - width * share - GUTTER;
  const top = y - size * ASCENT - GUTTER;
  const [right, bottom] = [left + width + 2 * GUTTER, top + size * LINE_HEIGHT + 2 * GUTTER];
  const flags = Object.values(FIELD).reduce((all, flag) => all | flag);
  const marginsAndLeading = new Uint8Array(8);
  return rectangle({ left, top, right, bottom })
    .u16(flags)
    .u16(font)
    .u16(twips(size))
    .append(rgba(color))
    .u8(alignment)
    .append(marginsAndLeading)
    .string('')
    .string(text);
}
