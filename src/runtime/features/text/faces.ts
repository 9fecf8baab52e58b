import { TWIPS_PER_PIXEL } from '../../symbols/matrix';
import type { FullFormat } from './format';
import { advanceOf, glyphOf, guessAdvance } from './glyphs';
import { EM, type Font } from './symbols';

/** A font as a text field uses it. Its measures are in ems. */
export interface Face {
  readonly ascent: number;
  readonly descent: number;
  /** The embedded font, or else a device font's CSS at a size in pixels. */
  readonly source: Font | ((size: number) => string);
  advance(character: string): number;
  kerning(character: string, next: string): number;
}

/** Device fonts are measured once, this large, so that hinting plays no part. */
const MEASURED_SIZE = 64;
export const FALLBACK = '"DejaVu Sans", sans-serif';
const GENERIC_FAMILIES = new Map([
  ['_sans', 'Arial'],
  ['_serif', 'Times New Roman'],
  ['_typewriter', 'Courier New'],
]);

const embeddedFaces = new WeakMap<Font, Face>();
const deviceFaces = new Map<string, Face>();
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;
let rulerFont = '';

/** The nearest of the fonts that has the format's name, or else the device's font of that name. */
export function faceFor(format: FullFormat, fonts: readonly Font[]): Face {
  const name = format.font.toLowerCase();
  const named = fonts.filter(
    (font) => font.name.toLowerCase() === name || font.exportName?.toLowerCase() === name,
  );
  const distance = ({ bold = false, italic = false }: Font): number => {
    const differences = Number(bold !== format.bold) + Number(italic !== format.italic);
    // Between two that are equally far, bold wins, unless bold italic was asked for.
    return differences * 2 + Number(format.bold && format.italic ? italic : !bold);
  };
  const [nearest] = named.sort((a, b) => distance(a) - distance(b));
  return nearest ? embeddedFace(nearest) : deviceFace(format);
}

export function hasOutlines(font: Font): boolean {
  return font.ascent !== undefined && font.glyphs !== undefined;
}

/** From one character to the next, in twips. A device font keeps to whole pixels. */
export function stepOf(face: Face, format: FullFormat, character: string, next = ''): number {
  const isDevice = typeof face.source === 'function';
  if (!isDevice && !face.source.hasStandIns && !glyphOf(face.source, character)) return 0;
  const kerning = next && (isDevice || format.kerning) ? face.kerning(character, next) : 0;
  const twips = emsToTwips(face.advance(character) + kerning, format);
  if (!isDevice) return twips + Math.trunc(format.letterSpacing * TWIPS_PER_PIXEL);
  const pixels = Math.round(twips / TWIPS_PER_PIXEL);
  const spaced = pixels + Math.round(format.letterSpacing);
  return (spaced > 0 ? spaced : pixels) * TWIPS_PER_PIXEL;
}

export function emsToTwips(ems: number, { size }: FullFormat): number {
  return Math.trunc(Math.fround(ems * size * TWIPS_PER_PIXEL));
}

function embeddedFace(font: Font): Face {
  const face = embeddedFaces.get(font) ?? {
    ascent: (font.ascent ?? 0) / EM,
    descent: (font.descent ?? 0) / EM,
    source: font,
    advance(character) {
      const glyph = glyphOf(font, character);
      return glyph ? advanceOf(glyph) / EM : guessAdvance(character);
    },
    kerning: (character, next) => (font.kerning?.[character + next] ?? 0) / EM,
  };
  embeddedFaces.set(font, face);
  return face;
}

function deviceFace({ font, bold, italic }: FullFormat): Face {
  const style = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}`;
  const key = `${style}/${font}`;
  let face = deviceFaces.get(key);
  if (!face) {
    // The names come from a movie, so nothing in one may end its quotes.
    const names = font.split(',').map((name) => name.replace(/["\\\p{Cc}]/gu, '').trim());
    const families = names.map((name) => `"${GENERIC_FAMILIES.get(name) ?? name}"`).join();
    face = measuredFace((size) => `${style}${size}px ${families}, ${FALLBACK}`);
    deviceFaces.set(key, face);
  }
  return face;
}

function measuredFace(source: (size: number) => string): Face {
  // Node has no fonts, and a movie must run there too.
  ruler ??=
    typeof OffscreenCanvas === 'undefined' ? null : new OffscreenCanvas(1, 1).getContext('2d');
  const context = ruler;
  if (!context) {
    return { ascent: 0.905, descent: 0.212, source, advance: guessAdvance, kerning: () => 0 };
  }

  const font = source(MEASURED_SIZE);
  const measure = (text: string): TextMetrics => {
    if (font !== rulerFont) context.font = rulerFont = font;
    return context.measureText(text);
  };
  const widths = new Map<string, number>();
  const widthOf = (text: string): number => {
    const width = widths.get(text) ?? measure(text).width;
    widths.set(text, width);
    return width;
  };
  const inEms = (pixels: number): number =>
    Math.trunc(pixels * TWIPS_PER_PIXEL) / (MEASURED_SIZE * TWIPS_PER_PIXEL);
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = measure('M');
  return {
    ascent: inEms(fontBoundingBoxAscent),
    descent: inEms(fontBoundingBoxDescent),
    source,
    advance: (character) => inEms(widthOf(character)),
    kerning: (a, b) => inEms(widthOf(a + b) - widthOf(a) - widthOf(b)),
  };
}
