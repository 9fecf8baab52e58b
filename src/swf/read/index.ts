import type { Bitmap } from '../../runtime/features/bitmaps';
import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import type { Point } from '../../runtime/symbols/art';
import { keyOfPath } from '../../runtime/symbols/file-key';
import { toTwip } from '../../runtime/symbols/matrix';
import { attachmentOf } from '../../runtime/symbols/placement';
import {
  type LibrarySymbol,
  type Stage,
  placementsIn,
  posesIn,
} from '../../runtime/symbols/symbol';
import { Tag } from '../format';
import { readBinaries, readClasses } from './classes';
import { Cursor } from './cursor';
import { type CharacterKind, SwfFile, WHOLE_FILE } from './file';
import { Lenders, type Origin } from './lenders';
import { Library } from './library';
import type { FeatureName, LibraryEntry, SwfMovie } from './movie';
import { compact, inSteps, unless } from './tidy';

export { LIMITS, SwfError } from './limits';
export type * from './movie';

export interface ReadOptions {
  /** The code page of a file older than SWF 6, such as `windows-1251`. Later files are UTF-8. */
  readonly encoding?: string;
  /** By their paths from the movie's folder, the files that may lend it symbols. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
}

/** Those of a new document in Flash. They stand in for a 0, which no stage can have. */
const USUAL = { width: 550, height: 400, frameRate: 12 };

/** A file may ask for 18 hours, for which an endless loop would freeze the page. */
const MOST_SECONDS = 60;

const ATTACHABLE: readonly (CharacterKind | undefined)[] = [
  'clip',
  'button',
  'field',
  'shape',
  'morph',
  'text',
];

/** Reads a SWF file into symbols and bytecode. Throws a SwfError if nothing can be had from it. */
export function readSwf(bytes: Uint8Array, options: ReadOptions = {}): SwfMovie {
  const { encoding, files = [] } = options;
  const file = new SwfFile(bytes, encoding);
  if (!file.main.isEnded) {
    const fault = file.main.isCut ? 'is cut short' : 'has no End tag, and may be cut short';
    file.note(
      'damage',
      WHOLE_FILE,
      `The file ${fault}. What it has was read, and it stops on its last frame.`,
    );
  }
  const lenders: Lenders = new Lenders(
    new Map([...files].map(([path, content]) => [keyOfPath(path), content])),
    (swf) => new Library(new SwfFile(swf, encoding), lenders, library),
  );
  const library = new Library(file, lenders);
  lenders.noteWhatIsMissing(library);
  return {
    stage: readStage(library),
    scripts: library.scripts.byName,
    classes: file.isActionScript3 ? readClasses(file) : undefined,
    body: file.body,
    library: library.entries,
    sharedLibraries: [...new Set([...file.imports.values()].map(({ address }) => address))],
    features: [...new Set(library.entries.flatMap(featuresOf))].sort(),
    // The scripts' strings are decoded later, and may add to them.
    get notes() {
      return file.notes;
    },
    isCutShort: !file.main.isEnded,
    encoding: file.encoding,
    decodeString: (string) => file.text(string),
    fileSize: file.isActionScript3 ? file.storedSize : file.size,
  };
}

function readStage(library: Library): Stage {
  const { file } = library;
  const { left, top, right, bottom } = file.frame;
  const stated = {
    width: toTwip(right - left),
    height: toTwip(bottom - top),
    frameRate: inSteps(file.frameRate, 256),
  };
  const measure = (name: keyof typeof USUAL): number => {
    if (stated[name] > 0) return stated[name];
    file.note('damage', WHOLE_FILE, `Its ${name} is ${stated[name]}, so ${USUAL[name]} is used.`);
    return USUAL[name];
  };
  // A text field can ask for any font by name, although no symbol uses it.
  const fonts = [...file.characters.values()].flatMap(({ id }) => {
    const origin = library.lenders.originOf(library, id);
    const font = origin && kindAt(origin) === 'font' ? library.font(id)?.font : undefined;
    return font?.ascent === undefined ? [] : [font];
  });
  const { symbols, sounds, bitmaps } = readExports(library);
  return compact({
    width: measure('width'),
    height: measure('height'),
    frameRate: measure('frameRate'),
    background: file.background ?? '#ffffff',
    origin: unless<Point>([0, 0], [left, top]),
    root: library.root(),
    exports: unless([], symbols),
    fonts: unless([], fonts),
    sounds: unless([], sounds),
    bitmaps: unless([], bitmaps),
    binaries: unless([], file.isActionScript3 ? readBinaries(file) : []),
    scenes: unless([], unless([{ name: 'Scene 1', frame: 1 }], library.main.scenes)),
    swfVersion: Math.max(1, file.version),
    scriptLimits: file.attempt(WHOLE_FILE, 'A tag', () => readScriptLimits(file)),
  });
}

function readScriptLimits({ main }: SwfFile): Stage['scriptLimits'] {
  const tag = main.tags.findLast(({ code }) => code === Tag.ScriptLimits);
  if (!tag) return undefined;
  const input = new Cursor(tag.body);
  const [depth, seconds] = [input.u16(), input.u16()];
  // A 0 would let no script run.
  return depth > 0 && seconds > 0 ? { depth, seconds: Math.min(seconds, MOST_SECONDS) } : undefined;
}

function kindAt({ library, id }: Origin): CharacterKind | undefined {
  return library.file.characters.get(id)?.kind;
}

/** A SWF's own exports, what it borrows, and what a borrowed clip's scripts may attach. */
function exportsOf(borrower: Library): Map<string, Origin> {
  const { lenders } = borrower;
  const found = new Map<string, Origin>();
  for (const library of [borrower, ...lenders.ofClips(borrower)]) {
    const { exports, imports } = library.file;
    const borrowed = [...imports].map(([id, { name }]) => [name, id] as const);
    for (const [name, id] of [...exports, ...borrowed]) {
      const origin = lenders.originOf(library, id);
      if (origin && !found.has(name)) found.set(name, origin);
    }
  }
  return found;
}

/** Scripts find these by `name`, so one with a second export name is listed again under that. */
function readExports(borrower: Library): {
  symbols: LibrarySymbol[];
  sounds: SoundSymbol[];
  bitmaps: Bitmap[];
} {
  const symbols: LibrarySymbol[] = [];
  const sounds: SoundSymbol[] = [];
  const bitmaps: Bitmap[] = [];
  for (const [name, { library, id }] of exportsOf(borrower)) {
    const kind = kindAt({ library, id });
    if (kind === 'video') {
      library.file.note('export', WHOLE_FILE, `Scripts cannot attach "${name}": it is a ${kind}.`);
    }
    const symbol = ATTACHABLE.includes(kind) ? library.symbol(id, WHOLE_FILE) : undefined;
    const sound = kind === 'sound' ? library.sound(id) : undefined;
    if (symbol) {
      Object.assign(symbol, library.buttonHandlers.get(symbol));
      symbols.push(symbol.name === name ? symbol : library.list('symbol', { ...symbol, name }, id));
    }
    if (sound)
      sounds.push(sound.name === name ? sound : library.list('sound', { ...sound, name }, id));
    const bitmap = kind === 'bitmap' ? library.bitmap(id) : undefined;
    if (bitmap)
      bitmaps.push(bitmap.name === name ? bitmap : library.list('bitmap', { ...bitmap, name }, id));
  }
  return { symbols, sounds, bitmaps };
}

function featuresOf({ type, asset }: LibraryEntry): FeatureName[] {
  if (type !== 'symbol') return type === 'font' ? [] : [`${type}s`];
  const events = [attachmentOf(asset), ...placementsIn(asset)].flatMap(({ on, onClipEvent }) =>
    Object.keys({ ...on, ...onClipEvent }),
  );
  const needs: Partial<Record<FeatureName, boolean>> = {
    effects: posesIn(asset).some(({ effects }) => effects),
    keys: events.some((event) => event.startsWith('key')),
    masks: asset.kind === 'clip' && asset.layers.some((layer) => layer.clipDepth),
    morphs: asset.kind === 'morph',
    mouse: events.some((event) => event.startsWith('mouse')),
    nineSlice: 'scale9Grid' in asset,
    staticText: asset.kind === 'staticText',
    textFields: asset.kind === 'textField',
  };
  return (Object.keys(needs) as FeatureName[]).filter((feature) => needs[feature]);
}
