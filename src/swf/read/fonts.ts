import type { Font } from '../../runtime/features/text/symbols';
import type { Path } from '../../runtime/symbols/art';
import { TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { FontFlag, Tag } from '../format';
import { fillContours, pathOf } from './contours';
import { Cursor } from './cursor';
import { readEdges } from './edges';
import { type Character, SwfFile, WHOLE_FILE } from './file';
import { compact, unless } from './tidy';

export interface Letter {
  readonly character: string;
  /** Static text fills in the advance of a font that has none. */
  readonly glyph: { readonly path: Path; advance?: number };
}

/** A font with its letters in the file's order, by which static text picks them. */
export interface IndexedFont {
  readonly font: Font;
  readonly letters: readonly Letter[];
}

interface Face extends Omit<Font, 'glyphs'> {
  readonly paths: readonly Path[];
  readonly characters: readonly string[];
  readonly advances?: readonly number[];
}

const InfoFlag = { wideCodes: 0x01, bold: 0x02, italic: 0x04 } as const;
/** A whole plane for private use, which has room for the most glyphs that a font can have. */
const PRIVATE_PLANE = 0xf0000;
const [PRIVATE_AREA, PRIVATE_AREA_SIZE] = [0xe000, 0x1900];

export function readFont(character: Character, fallbackName: string, file: SwfFile): IndexedFont {
  const face =
    character.code === Tag.DefineFont ? readOldFace(character, file) : readFace(character, file);
  const { paths, characters, advances, ...measures } = face;
  const glyphs: Record<string, Letter['glyph']> = {};
  const letters = paths.map((path, index): Letter => {
    const candidates = [
      characters[index] ?? '',
      index < PRIVATE_AREA_SIZE ? String.fromCodePoint(PRIVATE_AREA + index) : '',
    ];
    const character =
      candidates.find((one) => one.length === 1 && !/[\0\p{Cs}]/u.test(one) && !(one in glyphs)) ??
      String.fromCodePoint(PRIVATE_PLANE + index);
    return {
      character,
      glyph: (glyphs[character] = compact({ path, advance: advances?.[index] })),
    };
  });
  const name = measures.name || fallbackName;
  const font = compact({ ...measures, name, glyphs: letters.length > 0 ? glyphs : undefined });
  return { font, letters };
}

/** The name and style of each DefineFont in a file. */
export function oldFontsIn(swf: Uint8Array): Pick<Font, 'name' | 'bold' | 'italic'>[] {
  const file = new SwfFile(swf);
  return [...file.characters.values()]
    .filter(({ code }) => code === Tag.DefineFont)
    .flatMap((font) => file.attempt(WHOLE_FILE, 'A font', () => readOldFace(font, file)) ?? [])
    .map(({ name, bold, italic }) => ({ name, bold, italic }));
}

/** DefineFont has outlines alone. Its name and characters come in another tag, or never. */
function readOldFace({ body, extras }: Character, file: SwfFile): Face {
  const input = new Cursor(body);
  const count = body.length < 2 ? 0 : new Cursor(body).u16() >> 1;
  const offsets = Array.from({ length: count }, () => input.u16());
  const paths = offsets.map((offset) => readOutline(new Cursor(body, offset), 1, file));

  const infoBytes = extras.get(Tag.DefineFontInfo2) ?? extras.get(Tag.DefineFontInfo);
  if (!infoBytes) return { name: '', paths, characters: [] };
  const info = new Cursor(infoBytes);
  const [name, flags] = [readName(info, file), info.u8()];
  if (extras.has(Tag.DefineFontInfo2)) info.u8();
  const isWide = (flags & InfoFlag.wideCodes) !== 0;
  const characters = paths.map(() => (info.remaining > 0 ? readCharacter(info, isWide, file) : ''));
  return { name, ...styleOf(flags, InfoFlag), paths, characters };
}

function readFace({ code, body }: Character, file: SwfFile): Face {
  const input = new Cursor(body);
  const [flags, , name, count] = [input.u8(), input.u8(), readName(input, file), input.u16()];
  const style = { name, ...styleOf(flags, FontFlag) };
  if (count === 0) return { ...style, paths: [], characters: [] };

  const unit = code === Tag.DefineFont3 ? TWIPS_PER_PIXEL : 1;
  const table = input.offset;
  const readOffset = (): number =>
    table + (flags & FontFlag.wideOffsets ? input.u32() : input.u16());
  const offsets = Array.from({ length: count }, readOffset);
  input.offset = readOffset();
  const paths = offsets.map((offset) => readOutline(new Cursor(body, offset), unit, file));
  const character = (): string => readCharacter(input, (flags & FontFlag.wideCodes) !== 0, file);
  const characters = paths.map(character);
  if (!(flags & FontFlag.layout)) return { ...style, paths, characters };

  const [ascent, descent] = [input.u16() / unit, input.u16() / unit, input.s16()];
  const advances = paths.map(() => input.u16() / unit);
  const kerning: Record<string, number> = {};
  // Older files stop before the glyphs' boxes or the kerning, or in the middle of them.
  for (let left = count; left > 0 && input.remaining > 0; left--) input.rectangle();
  const pairBytes = flags & FontFlag.wideCodes ? 6 : 4;
  for (
    let left = input.remaining < 2 ? 0 : input.u16();
    left > 0 && input.remaining >= pairBytes;
    left--
  ) {
    file.budget.spend('records');
    kerning[character() + character()] = input.s16() / unit;
  }
  return { ...style, ascent, descent, kerning: unless({}, kerning), paths, characters, advances };
}

function styleOf(
  flags: number,
  bits: { bold: number; italic: number },
): Pick<Font, 'bold' | 'italic'> {
  return {
    bold: unless(false, (flags & bits.bold) !== 0),
    italic: unless(false, (flags & bits.italic) !== 0),
  };
}

/** Some versions of Flash count a closing zero as part of the name. */
function readName(input: Cursor, file: SwfFile): string {
  return file.text(new Cursor(input.take(input.u8())).string());
}

function readCharacter(input: Cursor, isWide: boolean, file: SwfFile): string {
  const code = isWide ? input.u16() : input.u8();
  if (code < 0x80 || file.version >= 6) return String.fromCharCode(code);
  return file.text(Uint8Array.from(code > 0xff ? [code >> 8, code] : [code]));
}

function readOutline(input: Cursor, unit: number, file: SwfFile): Path {
  file.budget.spend('records');
  const edges = input.remaining > 0 ? readEdges(input, file.budget).flat() : [];
  return pathOf([...fillContours(edges).values()].flat(), 0, unit);
}
