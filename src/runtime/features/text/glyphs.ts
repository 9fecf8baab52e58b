import { EM, type Font, type Glyph } from './symbols';

/** The room left after an outline whose advance is not known, and the width of such a space. */
const SIDE_BEARING = EM / 16;
const SPACE = EM / 4;

export function glyphOf({ glyphs }: Font, character: string): Glyph | undefined {
  return glyphs?.[character];
}

/** How far a glyph moves the pen, in parts of an em. */
export function advanceOf({ advance, path }: Glyph): number {
  if (advance !== undefined) return advance;
  const right = path.reduce((most, segment) => Math.max(most, segment[1]), -Infinity);
  return path.length > 0 ? right + SIDE_BEARING : SPACE;
}

/** Near enough to Helvetica's, in ems, for where there is no font to measure. */
export function guessAdvance(character: string): number {
  if (/[ijlł|']/.test(character)) return 0.22;
  if (/[ \u00a0ftI!,./:;[\\\]]/.test(character)) return 0.28;
  if (/[r()"*`{}-]/.test(character)) return 0.33;
  if (/[mMW%@]/.test(character)) return 0.87;
  if (/[w&\p{Lu}]/u.test(character)) return 0.69;
  return character >= '\u2e80' ? 1 : 0.55;
}
