/**
 * The oldest kind of font has its name and style in a tag that Ruffle does not read. Where Flash draws
 * a text field in the device's font of that name, Ruffle draws it plain, in its last resort.
 */
import type { Font } from '../../runtime/features/text/symbols';
import { type Stage, libraryOf } from '../../runtime/symbols/symbol';

export type FontName = Pick<Font, 'name' | 'bold' | 'italic'>;

/** No device has it. An empty name would mean the default font. */
const NAMELESS: Font = { name: ' ' };

/** Has a stage's text fields forget these fonts, as Ruffle does. */
export function forgetFonts(stage: Stage, old: readonly FontName[]): void {
  const isOld = (font: Font): boolean =>
    font.glyphs !== undefined && font.ascent === undefined && isAmong(font, old);
  for (const symbol of libraryOf(stage)) {
    if (symbol.kind === 'textField' && symbol.font && isOld(symbol.font)) {
      Object.assign(symbol, { font: NAMELESS });
    }
  }
}

export function isAmong({ name, bold, italic }: FontName, fonts: readonly FontName[]): boolean {
  return fonts.some((font) => font.name === name && font.bold === bold && font.italic === italic);
}
