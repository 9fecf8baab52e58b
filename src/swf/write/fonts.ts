import { advanceOf } from '../../runtime/features/text/glyphs';
import type { Font, Glyph } from '../../runtime/features/text/symbols';
import { NO_BOUNDS } from '../../runtime/symbols/geometry';
import { TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { Bytes } from '../bytes';
import { FontFlag, Tag } from '../format';
import { EdgeWriter } from './edges';
import { type Definition, flagsOf, rectangle } from './records';

const OFFSET_BYTES = 4;

/** A font's glyphs as a SWF must list them: by rising code. */
export function glyphsOf({ glyphs = {} }: Font): [character: string, glyph: Glyph][] {
  return Object.entries(glyphs).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** With no glyphs, it names a font of the player's device. */
export function defineFont(font: Font): Definition {
  const { bold, italic, ascent, descent = 0, kerning = {} } = font;
  const glyphs = glyphsOf(font);
  // Flash 8 brought a finer grid.
  const isFraction = (term: unknown): boolean =>
    typeof term === 'number' && !Number.isInteger(term);
  const measures = [ascent, descent, ...Object.values(kerning)];
  const isFine = glyphs.some(([, { path, advance }]) =>
    [advance, ...measures, ...path.flat()].some(isFraction),
  );
  const unit = isFine ? TWIPS_PER_PIXEL : 1;
  const hasLayout = ascent !== undefined && glyphs.length > 0;

  const name = new TextEncoder().encode(font.name);
  if (name.length > 0xff)
    throw new RangeError(`The name of font "${font.name}" is too long for a SWF`);
  const flags = flagsOf(FontFlag, {
    bold,
    italic,
    wideCodes: true,
    wideOffsets: true,
    layout: hasLayout,
  });
  const body = new Bytes().u8(flags).u8(0).u8(name.length).append(name).u16(glyphs.length);
  const outlines = new Bytes();
  const writeOffset = (): Bytes => body.u32(OFFSET_BYTES * (glyphs.length + 1) + outlines.length);
  for (const [, { path }] of glyphs) {
    writeOffset();
    new EdgeWriter(outlines, 1, unit).draw({ path, fill: 1, closing: [path] }).end();
  }
  writeOffset().append(outlines);
  for (const [character] of glyphs) body.u16(character.charCodeAt(0));

  if (hasLayout) {
    const measure = (value: number): Bytes => body.u16(Math.round(value * unit));
    [ascent, descent, 0, ...glyphs.map(([, glyph]) => advanceOf(glyph))].forEach(measure);
    // No player uses the glyphs' boxes.
    glyphs.forEach(() => body.append(rectangle(NO_BOUNDS)));
    body.u16(Object.keys(kerning).length);
    for (const [pair, shift] of Object.entries(kerning)) {
      body.u16(pair.charCodeAt(0)).u16(pair.charCodeAt(1));
      measure(shift);
    }
  }
  return { code: isFine ? Tag.DefineFont3 : Tag.DefineFont2, body };
}
