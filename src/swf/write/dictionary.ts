import type { Bitmap } from '../../runtime/features/bitmaps';
import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import { staticTextArt } from '../../runtime/features/text/static-text';
import type { Font, StaticTextSymbol } from '../../runtime/features/text/symbols';
import type { Art, Shape, Text } from '../../runtime/symbols/art';
import { artBounds } from '../../runtime/symbols/geometry';
import type {
  ButtonSymbol,
  ClipSymbol,
  GraphicSymbol,
  Placement,
} from '../../runtime/symbols/symbol';
import { Bytes } from '../bytes';
import { Tag, ADVANCED_TEXT } from '../format';
import { defineBitmap } from './bitmaps';
import { buttonSounds, defineButton } from './buttons';
import { defineFont } from './fonts';
import { type Characters, placeTag, timelineTags } from './frames';
import type { CodeOf } from './handlers';
import { type Definition, rectangle, tag } from './records';
import { defineMorph, defineShape } from './shapes';
import { type Sound, defineSound } from './sounds';
import { defineStaticText, defineTextField, fieldFor } from './text';

const MAX_ID = 0xffff;

/** A SWF's numbered characters. Each is defined once, after those that it uses. */
export class Dictionary implements Characters {
  readonly tags = new Bytes();
  private readonly ids = new Map<unknown, number>();
  private count = 0;

  constructor(
    readonly codeOf: CodeOf,
    readonly frameRate: number,
    private readonly version: number,
  ) {}

  idOf({ symbol, on }: Placement): number {
    switch (symbol.kind) {
      case 'graphic':
        return this.once(symbol.bounds ? symbol : symbol.art, () => this.graphic(symbol));
      case 'button': {
        // A SWF keeps a button's handlers in its definition, so each set of handlers needs its own.
        const key = `${this.once(symbol, () => this.ids.size)} ${JSON.stringify(on)}`;
        return this.once(key, () => this.withGrid(this.button(symbol, on), symbol));
      }
      case 'clip':
        return this.once(symbol, () =>
          this.withGrid(this.sprite(symbol.frames, timelineTags(symbol, this)), symbol),
        );
      case 'morph':
        return this.defineOnce(symbol, () => defineMorph(symbol, this.idOfBitmap));
      case 'staticText':
        return this.once(symbol, () => this.staticText(symbol));
      case 'textField':
        return this.defineOnce(symbol, () => defineTextField(symbol, this.idOfFont));
      default:
        throw new RangeError(
          `A SWF cannot hold a symbol of the kind "${(symbol as GraphicSymbol).kind}"`,
        );
    }
  }

  idOfSound(sound: Sound | SoundSymbol): number {
    return this.defineOnce(sound, defineSound);
  }

  readonly idOfFont = (font: Font): number =>
    this.once(font, () => {
      const id = this.define(defineFont(font));
      if (font.exportName !== undefined) this.export(font.exportName, id);
      return id;
    });

  /** Gives a character the name by which `attachMovie` and `attachSound` find it. */
  export(name: string, id: number): void {
    this.tags.append(tag(Tag.ExportAssets, new Bytes().u16(1).u16(id).string(name)));
  }

  /** Takes a symbol or a font from another SWF, which exports it. Call this before any use of it. */
  import(address: string, asset: ClipSymbol | Font): void {
    const name = 'kind' in asset ? asset.name : (asset.exportName ?? asset.name);
    const body = new Bytes().string(address);
    // From SWF 8 the tag is another, with two reserved bytes.
    const [code, start] =
      this.version < 8 ? [Tag.ImportAssets, body] : [Tag.ImportAssets2, body.u16(1)];
    this.tags.append(tag(code, start.u16(1).u16(this.nextId()).string(name)));
    this.ids.set(asset, this.count);
  }

  /** Such code belongs to a clip, and runs once for each. So each block gets an empty clip. */
  initTag(code: Uint8Array): Bytes {
    return tag(Tag.DoInitAction, new Bytes().u16(this.group([])).append(code));
  }

  readonly idOfBitmap = (bitmap: Bitmap): number => this.defineOnce(bitmap, defineBitmap);

  /** Shapes with one rule of filling make one character. Any other art becomes a group. */
  private graphic({ art, bounds }: GraphicSymbol): number {
    const parts = partsOf(art);
    const ids = parts.map((part) => {
      if (!Array.isArray(part)) return this.define(defineTextField(fieldFor(part), this.idOfFont));
      return this.define(defineShape(part, bounds ?? artBounds(part), this.idOfBitmap));
    });
    return ids.length === 1 && ids[0] ? ids[0] : this.group(ids);
  }

  /** Letters with no outline are in a device font, which only a text field can show. */
  private staticText(symbol: StaticTextSymbol): number {
    const art = staticTextArt(symbol);
    if (art.some(({ kind }) => kind === 'text'))
      return this.graphic({ ...symbol, kind: 'graphic', art });
    const id = this.define(defineStaticText(symbol, this.idOfFont));
    // Thickness and sharpness of 0, and a reserved byte.
    const settings = new Bytes().u16(id).u8(ADVANCED_TEXT).u32(0).u32(0).u8(0);
    if (symbol.solid) this.tags.append(tag(Tag.CsmTextSettings, settings));
    return id;
  }

  private button(symbol: ButtonSymbol, on: Placement['on']): number {
    const id = this.define(defineButton(symbol, on, this));
    const sounds = symbol.sounds && buttonSounds(symbol.sounds, this);
    if (sounds) this.tags.append(tag(Tag.DefineButtonSound, new Bytes().u16(id).append(sounds)));
    return id;
  }

  private withGrid(id: number, { scale9Grid }: ClipSymbol | ButtonSymbol): number {
    if (scale9Grid)
      this.tags.append(
        tag(Tag.DefineScalingGrid, new Bytes().u16(id).append(rectangle(scale9Grid))),
      );
    return id;
  }

  /** A one-frame clip of the given characters, bottom first. */
  private group(ids: readonly number[]): number {
    const tags = new Bytes();
    ids.forEach((id, index) => tags.append(placeTag(index + 1, { id: new Bytes().u16(id) })));
    return this.sprite(1, tags.append(tag(Tag.ShowFrame)).append(tag(Tag.End)));
  }

  private sprite(frames: number, tags: Bytes): number {
    return this.define({ code: Tag.DefineSprite, body: new Bytes().u16(frames).append(tags) });
  }

  private define({ code, body }: Definition): number {
    this.tags.append(tag(code, new Bytes().u16(this.nextId()).append(body)));
    return this.count;
  }

  private nextId(): number {
    if (++this.count > MAX_ID) throw new RangeError(`A SWF holds ${MAX_ID} characters at most`);
    return this.count;
  }

  private defineOnce<Source>(source: Source, definitionOf: (source: Source) => Definition): number {
    return this.once(source, () => this.define(definitionOf(source)));
  }

  private once(key: unknown, make: () => number): number {
    const id = this.ids.get(key) ?? make();
    this.ids.set(key, id);
    return id;
  }
}

function partsOf(art: readonly Art[]): (Shape[] | Text)[] {
  const parts: (Shape[] | Text)[] = [];
  for (const item of art) {
    const last = parts.at(-1);
    if (item.kind === 'text') parts.push(item);
    else if (Array.isArray(last) && !last[0]?.nonZero === !item.nonZero) last.push(item);
    else parts.push([item]);
  }
  return parts.length > 0 ? parts : [[]];
}
