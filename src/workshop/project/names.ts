/** Gives each asset of a movie its file and its identifier. No name from a SWF is used as it stands. */
import { OPTIONAL_GLOBALS } from '../../runtime/actionscript/built-ins/optional';
import { libraryOf, placementsIn } from '../../runtime/symbols/symbol';
import type { LibraryEntry, SwfMovie } from '../../swf/read';
import { isComponent } from '../../translator/emit/layout';
import { UniqueNames, identifier } from '../../swf/read/names';
import { ART_FOLDER } from './layout';

/** Where an asset is declared. */
export interface Home {
  readonly entry: LibraryEntry;
  /** From the project's root, with no extension. */
  readonly module: string;
  /** The last part of that, which no other asset has. */
  readonly stem: string;
  readonly identifier: string;
}

export type Homes = ReadonlyMap<object, Home>;

/** JavaScript's reserved words, and the names that our own files import or declare. */
const TAKEN = `abstract any arguments as async await boolean break case catch class const continue
  debugger declare default delete do else enum eval export exports extends false finally for
  function if implements import in instanceof interface let module new null package private
  protected public require return static super switch this throw true try type typeof undefined
  var void while with yield
  actionScriptMovie alphaUrl bitmaps keys line masks morphs mouse movie names path paths shape sounds
  sourceUrl stage staticText textFields withWords words`.split(/\s+/);
/** Windows has a device of each name, whatever the extension. */
const DEVICE = /^(con|prn|aux|nul|com.|lpt.)$/i;
const LONGEST_STEM = 48;
/** The first word of a constant inside a symbol's file, and so of no asset's identifier. */
export const PLACED = 'placed';

/** Letters and digits of any script, with a dash for everything else. It may be empty. */
export function safeStem(text: string): string {
  const words = text.normalize('NFKC').match(/[\p{L}\p{N}_]+/gu) ?? [];
  const stem = [...words.join('-')].slice(-LONGEST_STEM).join('').replace(/^-/, '');
  return DEVICE.test(stem) ? `${stem}_` : stem;
}

/** Hands out names for files or folders that no file system takes for the same. */
export class UniqueStems {
  private readonly counts = new Map<string, number>();

  claim(wanted: string): string {
    // A file system that ignores case may also take ß for ss.
    const key = wanted.toUpperCase().toLowerCase();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    // No stem has a tilde of its own, so this one is free.
    return count === 1 ? wanted : `${wanted}~${count}`;
  }
}

export function homesOf(movie: SwfMovie): Homes {
  const { library, stage } = movie;
  const components = componentsOf(movie);
  const names = new UniqueNames();
  for (const name of [...TAKEN, ...Object.keys(OPTIONAL_GLOBALS)]) names.claim(name);
  const stems = new UniqueStems();
  const rank = ({ asset, exportNames }: LibraryEntry): number =>
    asset === stage.root ? 0 : exportNames.length > 0 ? 1 : 2;

  const homes = new Map<object, Home>();
  for (const entry of library.toSorted((a, b) => rank(a) - rank(b))) {
    const { asset } = entry;
    const numbered = `${entry.type === 'symbol' ? entry.asset.kind : entry.type}${entry.id}`;
    const stem = stems.claim(safeStem(asset.name) || numbered);
    const folder = asset === stage.root ? 'stage' : folderOf(entry, components);
    const plain = identifier(/[a-z]/i.test(asset.name) ? asset.name : numbered);
    const wanted = plain.startsWith(PLACED) ? `_${plain}` : plain;
    homes.set(asset, { entry, stem, module: `${folder}/${stem}`, identifier: names.claim(wanted) });
  }
  return homes;
}

/** Flash's own components, and the symbols that only they hold. */
function componentsOf({ stage, scripts }: SwfMovie): Set<object> {
  const classes = [...scripts.values()].flatMap(
    ({ origin }) =>
      (origin.kind === 'init' &&
        /^__Packages\.mx\..*?(\w+)$/.exec(origin.sprite?.name ?? '')?.[1]) ||
      [],
  );
  const [components, held, shared] = [new Set<object>(), new Set<object>(), new Set<object>()];
  // A symbol's holders come before it.
  for (const symbol of libraryOf(stage).toReversed()) {
    const isNamed =
      isComponent(symbol.name) ||
      (classes.includes(symbol.name) && !!stage.exports?.includes(symbol));
    if (isNamed || (held.has(symbol) && !shared.has(symbol))) components.add(symbol);
    for (const placed of placementsIn(symbol))
      (components.has(symbol) ? held : shared).add(placed.symbol);
  }
  return components;
}

/** What scripts can reach lies at the top, and the many pieces of still art out of the way. */
function folderOf(entry: LibraryEntry, components: ReadonlySet<object>): string {
  if (entry.type !== 'symbol') return `symbols/${entry.type}s`;
  if (components.has(entry.asset) && entry.asset.kind !== 'graphic') return 'library/symbols';
  return ['clip', 'button', 'textField'].includes(entry.asset.kind) ? 'symbols' : ART_FOLDER;
}
