import type { Bitmap } from '../../runtime/features/bitmaps';
import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import type { StaticTextSymbol } from '../../runtime/features/text/symbols';
import { rect } from '../../runtime/symbols/paths';
import type { ClipSymbol, LibrarySymbol } from '../../runtime/symbols/symbol';
import { ADVANCED_TEXT, Tag } from '../format';
import { type PackedBitmap, readBitmap } from './bitmaps';
import { buttonRecords, readButton } from './buttons';
import { readClip } from './clips';
import { Cursor } from './cursor';
import { type Character, type CharacterKind, type SwfFile, WHOLE_FILE } from './file';
import { type IndexedFont, readFont } from './fonts';
import type { Lenders, Origin } from './lenders';
import { Damage, checkLimit } from './limits';
import type { Assets, LibraryEntry } from './movie';
import { CharacterNames, ROOT_NAME, numbered } from './names';
import { hearsRemovals } from './order';
import { type HandlerNames, Scripts } from './scripts';
import { readMorph, readShape } from './shapes';
import { readSound } from './sounds';
import { readTags } from './tags';
import { readStaticText, readTextField } from './text';
import { Timeline } from './timeline';

/** Those that say nothing of what a clip is. */
const USUAL_LABELS =
  /^_?(up|over|down|out|on|off|start|stop|end|loop|init|idle|default|normal|play|show|hide)\d*$/i;

function wordsOf({ runs }: StaticTextSymbol): string {
  return runs.map(({ text }) => text).join(' ');
}

/** Turns a file's characters into assets: each once, and only when something uses it. */
export class Library {
  readonly entries: LibraryEntry[];
  readonly scripts: Scripts;
  /** A SWF keeps a button's handlers with the symbol, and we keep them with each placement. */
  readonly buttonHandlers: Map<LibrarySymbol, HandlerNames>;
  readonly names: CharacterNames;

  readonly main: Timeline;
  private readonly timelines = new Map<number, Timeline>();
  private readonly packedBitmaps = new Map<number, PackedBitmap>();
  private readonly made = new Map<string, unknown>();
  /** The symbols being read, outermost first, and how deep the nesting within each has gone. */
  private readonly open: { character: Character; height: number }[];
  private readonly heights = new Map<number, number>();
  private isListening: boolean | undefined;

  /** What a lender reads is listed with its borrower's own. */
  constructor(
    readonly file: SwfFile,
    readonly lenders: Lenders,
    borrower?: Library,
  ) {
    this.entries = borrower?.entries ?? [];
    this.scripts = borrower?.scripts ?? new Scripts();
    this.buttonHandlers = borrower?.buttonHandlers ?? new Map<LibrarySymbol, HandlerNames>();
    this.open = borrower?.open ?? [];
    this.main = new Timeline(file.main, file.frameCount, file);
    // These two are quick, and meet most limits before any slow work has begun.
    for (const character of file.characters.values()) {
      const { id, kind, body } = character;
      file.attempt(numbered(kind, id), `The ${kind}`, () => {
        if (kind === 'bitmap') this.packedBitmaps.set(id, readBitmap(character, file));
        if (kind !== 'clip') return;
        const input = new Cursor(body);
        const frames = input.u16();
        this.timelines.set(id, new Timeline(readTags(input, file.budget), frames, file));
      });
    }
    this.names = new CharacterNames(file.exports, [this.main, ...this.timelines.values()]);
  }

  /** Whether any clip may have an unload handler. */
  get hearsRemovals(): boolean {
    return (this.isListening ??= hearsRemovals(this.file, [this.main, ...this.timelines.values()]));
  }

  root(): ClipSymbol {
    return this.list('symbol', readClip(this.main, ROOT_NAME, 'the main timeline', this), 0);
  }

  /** What a placement at `where` shows, if it can be shown. */
  symbol(id: number, where: string): LibrarySymbol | undefined {
    const lent = this.lent(id);
    if (lent) return lent.library.symbol(lent.id, where);
    const character = this.file.characters.get(id);
    if (character?.kind === 'video') this.file.note('video', where, 'A video was left out.');
    return this.file.attempt(where, `Symbol ${id}`, () => {
      if (!character) throw new Damage('the file does not define it');
      if (this.open.some((outer) => outer.character === character))
        throw new Damage('it would contain itself');
      const symbol = this.once('symbol', character, () => this.readNested(character));
      const parent = this.open.at(-1);
      if (parent) parent.height = Math.max(parent.height, (this.heights.get(id) ?? 0) + 1);
      return symbol;
    });
  }

  /** Only an exported clip can have `#initclip` scripts. */
  exportedClip(id: number): ClipSymbol | undefined {
    const symbol = this.made.get(`symbol ${id}`) as LibrarySymbol | undefined;
    return symbol?.kind === 'clip' ? symbol : undefined;
  }

  bitmap(id: number): Bitmap | undefined {
    const lent = this.lent(id);
    if (lent) return lent.library.bitmap(lent.id);
    return this.asset('bitmap', id, (character) => {
      const packed = this.packedBitmaps.get(id);
      if (!packed) return undefined;
      const { width, height } = packed;
      return this.list(
        'bitmap',
        { name: this.names.claim(character), width, height, ...packed.unpack() },
        id,
      );
    });
  }

  sound(id: number): SoundSymbol | undefined {
    const lent = this.lent(id);
    if (lent) return lent.library.sound(lent.id);
    return this.asset('sound', id, (character) => {
      const sound = readSound(character.body, this.names.claim(character), this.file);
      return sound && this.list('sound', sound, id);
    });
  }

  font(id: number): IndexedFont | undefined {
    const lent = this.lent(id);
    if (lent) return lent.library.font(lent.id);
    return this.asset('font', id, (character) => {
      const { font, letters } = readFont(character, numbered('font', id), this.file);
      const [exportName] = this.names.exportsOf(id);
      return { font: this.list('font', exportName ? { ...font, exportName } : font, id), letters };
    });
  }

  list<Type extends keyof Assets, Asset extends Assets[Type]>(
    type: Type,
    asset: Asset,
    id: number,
  ): Asset {
    const [exportNames, instanceNames] = [this.names.exportsOf(id), this.names.instancesOf(id)];
    this.entries.push({ type, asset, id, exportNames, instanceNames } as LibraryEntry);
    return asset;
  }

  private lent(id: number): Origin | undefined {
    return this.file.imports.has(id) ? this.lenders.originOf(this, id) : undefined;
  }

  private asset<T>(
    kind: CharacterKind,
    id: number,
    read: (character: Character) => T,
  ): T | undefined {
    const character = this.file.characters.get(id);
    if (character?.kind === kind) return this.once(kind, character, () => read(character));
    if (character?.kind !== 'import') {
      this.file.note(
        'damage',
        WHOLE_FILE,
        `The ${kind} ${id} is used, but the file does not define it.`,
      );
    }
    return undefined;
  }

  private once<T>(use: string, { id, kind }: Character, make: () => T): T | undefined {
    const key = `${use} ${id}`;
    if (!this.made.has(key))
      this.made.set(key, this.file.attempt(numbered(kind, id), `The ${kind}`, make));
    return this.made.get(key) as T | undefined;
  }

  private readNested(character: Character): LibrarySymbol | undefined {
    const own = { character, height: 1 };
    checkLimit('nesting', this.open.push(own));
    try {
      const symbol = this.read(character);
      checkLimit('nesting', own.height);
      this.heights.set(character.id, own.height);
      return symbol && this.list('symbol', symbol, character.id);
    } finally {
      this.open.pop();
    }
  }

  private labelOf({ id }: Character): string | undefined {
    return this.timelines.get(id)?.labels.find(({ label }) => !USUAL_LABELS.test(label))?.label;
  }

  /** The first static text that a clip or a button shows. */
  private captionOf(character: Character): string | undefined {
    const { id, kind, code, body } = character;
    const where = numbered(kind, id);
    const records = (): { id: number }[] =>
      buttonRecords(new Cursor(body, code === Tag.DefineButton ? 0 : 3), character, this.file);
    const children = kind === 'button' ? records() : (this.timelines.get(id)?.lives ?? []);
    const first = children.find((child) => this.file.characters.get(child.id)?.kind === 'text');
    const text = first && this.symbol(first.id, where);
    return text?.kind === 'staticText' ? wordsOf(text) : undefined;
  }

  private read(character: Character): LibrarySymbol | undefined {
    const { id, kind, extras } = character;
    if (kind === 'field') {
      const field = readTextField(character, '', this);
      return { ...field, name: this.names.claim(character, field) };
    }
    if (kind === 'text') {
      const solid = ((extras.get(Tag.CsmTextSettings)?.[0] ?? 0) & ADVANCED_TEXT) !== 0;
      const text = readStaticText(character, '', this);
      return {
        ...text,
        name: this.names.claim(character, { words: wordsOf(text) }),
        ...(solid && { solid }),
      };
    }
    const named = kind === 'bitmap' ? { ...character, kind: 'shape' as const } : character;
    const name = this.names.claim(named, {
      words: this.labelOf(character) ?? this.captionOf(character),
    });
    const where = `symbol "${name}"`;
    const timeline = this.timelines.get(id);
    const guides = extras.get(Tag.DefineScalingGrid);
    const grid =
      guides &&
      this.file.attempt(where, 'A 9-slice grid', () => ({
        scale9Grid: new Cursor(guides).rectangle(),
      }));
    // Its scripts already refer to the very object.
    if (timeline) return Object.assign(readClip(timeline, name, where, this), grid);
    if (kind === 'shape') return readShape(character, name, this);
    if (kind === 'morph') return readMorph(character, name, this);
    if (kind === 'button') return Object.assign(readButton(character, name, this), grid);
    // From SWF 9 a bitmap can be placed as it is.
    const bitmap = kind === 'bitmap' ? this.bitmap(id) : undefined;
    if (!bitmap) return undefined;
    const path = rect(0, 0, bitmap.width, bitmap.height);
    return {
      kind: 'graphic',
      name,
      art: [{ kind: 'shape', path, fill: { kind: 'bitmap', bitmap } }],
    };
  }
}
