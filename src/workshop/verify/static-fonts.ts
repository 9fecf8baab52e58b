/**
 * Static text embeds only the letters that it uses, with no measures. Ruffle gives such a font to a text
 * field that asks for its name, and so shows next to nothing where we turn to the device's font.
 */
import type { Font } from '../../runtime/features/text/symbols';
import { type Stage, libraryOf } from '../../runtime/symbols/symbol';
import { type FontName, isAmong } from './old-fonts';

/** A stage's fonts as Ruffle offers them to fields. It knows none of the `old` ones by name. */
export function fontsInRuffle(stage: Stage, old: readonly FontName[]): Font[] {
  const inStaticText = libraryOf(stage).flatMap((symbol) =>
    symbol.kind === 'staticText' ? symbol.runs.map(({ font }) => font) : [],
  );
  const unmeasured = [...new Set(inStaticText)].flatMap((font): Font[] => {
    const glyphs = Object.entries(font.glyphs ?? {});
    if (font.ascent !== undefined || glyphs.length === 0 || isAmong(font, old)) return [];
    const heaped = glyphs.map(([letter, glyph]) => [letter, { ...glyph, advance: 0 }] as const);
    return [{ ...font, ascent: 0, descent: 0, glyphs: Object.fromEntries(heaped) }];
  });
  return [...(stage.fonts ?? []), ...unmeasured];
}
