/** The fonts that an owner supplies. Only the letters that are asked for go into the page. */
import { type Font as Source, create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { WOFF2Font } from 'fontkit/formats/WOFF2Font';
import { WOFFFont } from 'fontkit/formats/WOFFFont';
import { EM, type Font, type Glyph } from '../../../runtime/features/text/symbols';
import { mapPath } from '../../../runtime/symbols/paths';
import { path } from '../../../runtime/symbols/svg-path';
import { FONTS_FOLDER, type FontMeasures, fontLabel } from '../catalog';

const FALLBACK = 'default';

export class FontFile {
  readonly path: string;
  private readonly source: Source;
  private readonly glyphs: Record<string, Glyph> = {};
  private readonly kerning: Record<string, number> = {};

  private readonly pairs = new Set<string>();

  constructor(
    private readonly name: string,
    bytes: Uint8Array,
  ) {
    this.path = FONTS_FOLDER + name;
    [TTFFont, WOFFFont, WOFF2Font].forEach(registerFormat);
    this.source = this.reading(() => create(bytes) as Source);
    this.take(' ');
  }

  /** With the letters that have been taken so far. */
  get font(): Font {
    return { name: this.path, glyphs: this.glyphs, kerning: this.kerning };
  }

  /** What it answers to: its file's name, and then the name inside it. */
  get keys(): string[] {
    const { familyName, subfamilyName } = this.source;
    const inside = this.reading(() => `${familyName} ${subfamilyName}`);
    return [this.name.replace(/\.\w+$/, ''), inside].map(keyOf);
  }

  get capHeight(): number | undefined {
    if (!this.has('H')) return undefined;
    return this.reading(
      () => (this.source.glyphForCodePoint(0x48).bbox.maxY * EM) / this.source.unitsPerEm,
    );
  }

  get isFallback(): boolean {
    return keyOf(this.name).startsWith(FALLBACK);
  }

  has(character: string): boolean {
    return this.reading(() => this.source.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  }

  /** Takes those of the letters that it has. */
  take(letters: Iterable<string>): void {
    for (const character of letters) {
      if (character in this.glyphs || !this.has(character)) continue;
      this.reading(() => {
        const glyph = this.source.glyphForCodePoint(character.codePointAt(0) ?? 0);
        const scale = EM / this.source.unitsPerEm;
        const outline = path(glyph.path.transform(scale, 0, 0, -scale, 0, 0).toSVG());
        this.glyphs[character] = {
          path: mapPath(outline, (x, y) => [Math.round(x), Math.round(y)]),
          advance: Math.round(glyph.advanceWidth * scale),
        };
      });
    }
  }

  /** Takes the letters of a text, and the kerning between them. */
  takeText(text: string): void {
    const letters = [...text];
    this.take(letters);
    for (const [at, letter] of letters.slice(0, -1).entries()) {
      const pair = letter + letters[at + 1];
      if (this.pairs.has(pair)) continue;
      this.pairs.add(pair);
      const { glyphs, positions } = this.reading(() => this.source.layout(pair, { liga: false }));
      const shift = (positions[0]?.xAdvance ?? 0) - (glyphs[0]?.advanceWidth ?? 0);
      if (shift) this.kerning[pair] = Math.round((shift * EM) / this.source.unitsPerEm);
    }
  }

  /** fontkit reads each part of a file only when it is asked for. */
  private reading<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      throw new Error(`${this.path} cannot be read as one TTF, OTF or WOFF font: ${why}`, {
        cause: error,
      });
    }
  }
}

export class FontFiles {
  readonly all: readonly FontFile[];

  constructor(files: ReadonlyMap<string, Uint8Array>) {
    this.all = [...files.keys()]
      .sort()
      .map((name) => new FontFile(name, files.get(name) as Uint8Array));
  }

  /** The file that stands for a font: the one of its style, or else its family's plain one. */
  named(font: Pick<FontMeasures, 'name' | 'bold' | 'italic'>): FontFile | undefined {
    const wanted = [font, { ...font, italic: false }, { name: font.name }]
      .map(fontLabel)
      .map(keyOf);
    return wanted
      .flatMap((key) => [0, 1].map((rank) => this.all.find(({ keys }) => keys[rank] === key)))
      .find(Boolean);
  }

  /** The file for what a font lacks. */
  fallbackFor(font: FontMeasures): FontFile | undefined {
    return this.named({ name: FALLBACK, bold: looksBold(font), italic: font.italic });
  }
}

export function looksBold({ name, bold }: FontMeasures): boolean {
  return bold || /bol|black|heavy|impact/i.test(name);
}

function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(regular|book)$/, '')
    .replace(/oblique$/, 'italic');
}
