import type { Color } from '../../runtime/symbols/art';
import type { Bounds } from '../../runtime/symbols/geometry';
import { FontFlag, HEADER_BYTES, Tag } from '../format';
import { decodeWith, decoderFor } from './code-pages';
import { Cursor } from './cursor';
import { Budget, Damage, SwfError, checkLimit } from './limits';
import type { Note } from './movie';
import { type RawTag, type TagList, readTags, splitId } from './tags';
import { unpack } from './unpack';

const DEFINITIONS = {
  shape: [Tag.DefineShape, Tag.DefineShape2, Tag.DefineShape3, Tag.DefineShape4],
  morph: [Tag.DefineMorphShape, Tag.DefineMorphShape2],
  text: [Tag.DefineText, Tag.DefineText2],
  field: [Tag.DefineEditText],
  button: [Tag.DefineButton, Tag.DefineButton2],
  clip: [Tag.DefineSprite],
  font: [Tag.DefineFont, Tag.DefineFont2, Tag.DefineFont3],
  sound: [Tag.DefineSound],
  video: [Tag.DefineVideoStream],
  bitmap: [
    Tag.DefineBits,
    Tag.DefineBitsJPEG2,
    Tag.DefineBitsJPEG3,
    Tag.DefineBitsJPEG4,
    Tag.DefineBitsLossless,
    Tag.DefineBitsLossless2,
  ],
};
export type CharacterKind = keyof typeof DEFINITIONS | 'import';

const KIND_OF_TAG = new Map(
  Object.entries(DEFINITIONS).flatMap(([kind, codes]) =>
    codes.map((code): [number, CharacterKind] => [code, kind as CharacterKind]),
  ),
);

/** Something that the file defines under an id. Its body starts after that id. */
export interface Character extends RawTag {
  readonly id: number;
  readonly kind: CharacterKind;
  /** The bodies of later tags that add to it, such as a button's sounds, by tag code. */
  readonly extras: Map<number, Uint8Array>;
}

export const WHOLE_FILE = 'the file';
const FIRST_UNICODE_VERSION = 6;
const USES_ACTIONSCRIPT_3 = 0x08;
const SHIFT_JIS_FONT_INFO = 0x10;
const MAX_NOTES = 1000;

/** A SWF, unpacked and indexed, with its characters not yet decoded. */
export class SwfFile {
  readonly budget = new Budget();
  readonly version: number;
  /** In bytes, unpacked. */
  readonly size: number;
  /** In bytes, still packed if that was by zlib. */
  readonly storedSize: number;
  readonly body: Uint8Array;
  readonly frame: Bounds;
  readonly frameRate: number;
  readonly frameCount: number;
  readonly main: TagList;
  readonly isUnicode: boolean;
  readonly encoding: string;
  readonly characters = new Map<number, Character>();
  /** Ids by export name. */
  readonly exports = new Map<string, number>();
  /** By id, the characters that it takes from other SWFs. */
  readonly imports = new Map<number, { readonly address: string; readonly name: string }>();
  background?: Color;
  jpegTables?: Uint8Array;
  isActionScript3 = false;
  /** The class of the main timeline. */
  documentClass?: string;
  private readonly noted = new Map<string, Note>();
  private readonly decoder: TextDecoder;
  private readonly isEncodingGuessed: boolean;

  constructor(bytes: Uint8Array, encoding?: string) {
    const { version, body, storedSize } = unpack(bytes);
    const input = new Cursor(body);
    try {
      this.frame = input.rectangle();
      this.frameRate = input.u16() / 256;
      this.frameCount = input.u16();
    } catch {
      throw new SwfError('This SWF is cut short or spoilt within its header: nothing can be read.');
    }
    this.version = version;
    this.body = body;
    this.size = HEADER_BYTES + body.length;
    this.storedSize = storedSize;
    this.main = readTags(input, this.budget);

    const isUnicode = (this.isUnicode = version >= FIRST_UNICODE_VERSION);
    const legacy = decoderFor(encoding ?? guessEncoding(this.main.tags));
    this.decoder = isUnicode ? new TextDecoder('utf-8', { ignoreBOM: true }) : legacy;
    this.encoding = this.decoder.encoding;
    this.isEncodingGuessed = !isUnicode && encoding === undefined;
    for (const tag of this.main.tags) this.attempt(WHOLE_FILE, 'A tag', () => this.index(tag));
  }

  get notes(): Note[] {
    return [...this.noted.values()];
  }

  /** Decodes a string, and warns if it could have come out otherwise. */
  text(bytes: Uint8Array): string {
    if (this.isEncodingGuessed && bytes.some((byte) => byte > 0x7f)) {
      const message = `A file older than SWF 6 does not name its encoding. It was read as ${this.encoding}.`;
      this.note('encoding', WHOLE_FILE, message);
    }
    return decodeWith(this.decoder, bytes);
  }

  name(bytes: Uint8Array): string {
    checkLimit('nameBytes', bytes.length);
    return this.text(bytes);
  }

  note(kind: Note['kind'], where: string, message: string): void {
    if (this.noted.size < MAX_NOTES) this.noted.set(where + message, { kind, message, where });
    else this.noted.set('', { kind, where: WHOLE_FILE, message: 'There is more than is listed.' });
  }

  /** Reads a part that the movie can do without. If it is damaged, a note says so. */
  attempt<T>(where: string, part: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.note('damage', where, `${part} was left out, because ${error.message}.`);
      return undefined;
    }
  }

  index(tag: RawTag): void {
    const kind = KIND_OF_TAG.get(tag.code);
    if (kind) return this.define(...splitId(tag), kind);
    const input = new Cursor(tag.body);
    switch (tag.code) {
      case Tag.SetBackgroundColor:
        this.background ??= input.color(false);
        break;
      case Tag.JPEGTables:
        this.jpegTables ??= tag.body;
        break;
      case Tag.FileAttributes:
        this.isActionScript3 = this.version >= 9 && (input.u8() & USES_ACTIONSCRIPT_3) !== 0;
        break;
      case Tag.ExportAssets:
      case Tag.SymbolClass:
        for (const [id, name] of this.namedIds(input)) {
          if (id > 0) this.exports.set(name, id);
          else if (tag.code === Tag.SymbolClass) this.documentClass ??= name;
        }
        break;
      case Tag.ImportAssets:
      case Tag.ImportAssets2: {
        const address = this.name(input.string());
        if (tag.code === Tag.ImportAssets2) input.u16();
        for (const [id, name] of this.namedIds(input)) {
          if (!this.characters.has(id)) this.imports.set(id, { address, name });
          this.define(id, tag, 'import');
        }
        break;
      }
      case Tag.DefineFontInfo:
      case Tag.DefineFontInfo2:
      case Tag.DefineButtonSound:
      case Tag.DefineButtonCxform:
      case Tag.DefineScalingGrid:
      case Tag.CsmTextSettings:
        this.characters.get(input.u16())?.extras.set(tag.code, input.rest());
    }
  }

  /** As in Flash, the first definition of an id stands. */
  private define(id: number, tag: RawTag, kind: CharacterKind): void {
    if (!this.characters.has(id)) this.characters.set(id, { ...tag, id, kind, extras: new Map() });
  }

  private *namedIds(input: Cursor): Generator<[id: number, name: string]> {
    for (let left = input.u16(); left > 0; left--) {
      this.budget.spend('tags');
      yield [input.u16(), this.name(input.string())];
    }
  }
}

/** A font can say that it is Japanese. Nothing else in a file tells of its code page. */
function guessEncoding(tags: readonly RawTag[]): string {
  const isJapanese = tags.some(({ code, body }) => {
    if (code === Tag.DefineFont2) return (body[2] ?? 0) & FontFlag.shiftJis;
    return code === Tag.DefineFontInfo && (body[3 + (body[2] ?? 0)] ?? 0) & SHIFT_JIS_FONT_INFO;
  });
  return isJapanese ? 'shift_jis' : 'windows-1252';
}
