/** The things of the stage: one for each symbol, and one for each place where a script makes a clip. */
import {
  type ClipSymbol,
  type LibrarySymbol,
  type Stage,
  libraryOf,
  placementsIn,
} from '../../runtime/symbols/symbol';
import { addTo } from '../../swf/read/tidy';
import type { Cell } from './cells';
import type { Operations } from './operations';
import { OBJECT } from './kinds';
import { lastName } from './name-index';
import { ANY_TEXT, type Pattern, isExact, overlap, patternOf } from './patterns';
import type { Thing } from './things';
import type { World } from './world';

const INTERFACES: Readonly<Record<string, string>> = {
  clip: 'MovieClip',
  button: 'Button',
  textField: 'TextField',
};

/** What scripts may do to a clip, which bears on whether it and its children are still there. */
export type Treatment =
  | 'swapped'
  | 'copied'
  | 'removed'
  | 'renamed'
  | 'emptied'
  | 'given children'
  | 'reclassed'
  | 'given text';

export class StageThings {
  readonly root: Thing;
  readonly library: readonly LibrarySymbol[];
  /** The children that each has from its timeline, and those that scripts may give it. */
  readonly placed = new Map<Thing, Set<Thing>>();
  readonly attached = new Map<Thing, Set<Thing>>();

  private readonly world: World;
  private readonly things = new Map<object, Thing>();
  private readonly holders = new Map<LibrarySymbol, LibrarySymbol[]>();
  private readonly treatments = new Map<Thing, Set<Treatment>>();
  private readonly exports: ReadonlyMap<string, LibrarySymbol[]>;

  constructor(
    private readonly operations: Operations,
    readonly stage: Stage,
    /** Its root lies in another SWF's clip, or is a level. */
    readonly isLoaded: boolean,
  ) {
    const world = (this.world = operations.world);
    this.library = libraryOf(stage);
    const exports = new Map<string, LibrarySymbol[]>();
    for (const symbol of stage.exports ?? []) addTo(exports, symbol.name.toLowerCase(), symbol);
    this.exports = exports;
    for (const symbol of this.library) {
      for (const inner of new Set(placementsIn(symbol).map((placed) => placed.symbol)))
        addTo(this.holders, inner, symbol);
    }
    this.root = this.thingOf(stage.root) as Thing;
    for (const symbol of this.library) this.placeChildren(symbol);
    for (const api of Object.values(INTERFACES)) {
      const prototype = world.prototypeOf(api);
      for (const name of ['_root', '_level0']) prototype.store(name).addThing(this.root);
      if (world.version >= 6) prototype.store('_global').addThing(world.global);
      if (world.names.isAssigned('_lockroot')) prototype.store('_root').addThing(world.anyClip);
    }
    if (isLoaded) this.hostRoot();
    operations.onWrite = (thing, key, value) => {
      if (key === '_name') this.rename(thing, value);
      if (key === '__proto__') this.treat(thing, 'reclassed');
      if (key === 'text' || key === 'htmlText') this.treat(thing, 'given text');
      // A text field then sets that variable.
      if (key === 'variable' && (thing.api === 'TextField' || thing === world.anyObject))
        value.onText((path) =>
          world.anyClip.writer(world.spell(lastName(path)))?.addText(ANY_TEXT),
        );
    };
  }

  /** Whether `_root` is always this SWF's main timeline. */
  get isRootFixed(): boolean {
    return !this.isLoaded && !this.world.names.isAssigned('_lockroot');
  }

  /** What a path that starts with a slash starts from. */
  get roots(): Cell {
    return this.world.prototypeOf('MovieClip').reader('_root');
  }

  /** Undefined for art, which scripts cannot see. */
  thingOf(symbol: LibrarySymbol): Thing | undefined {
    const api = INTERFACES[symbol.kind];
    if (!api) return undefined;
    // A symbol that is exported under several names is several symbols with the same layers.
    const key = symbol.kind === 'clip' && symbol.layers.length > 0 ? symbol.layers : symbol;
    const thing =
      this.things.get(key) ??
      this.world.make(symbol.kind === 'clip' ? 'clip' : 'placed', api, symbol.name);
    thing.symbol ??= symbol;
    this.things.set(key, thing);
    return thing;
  }

  /** The symbols that place it. */
  holdersOf(symbol: LibrarySymbol): readonly LibrarySymbol[] {
    return this.holders.get(symbol) ?? [];
  }

  /** The clips on which a symbol's scripts run: a button's run on the clip that holds it. */
  timelinesOf(symbol: LibrarySymbol): ClipSymbol[] {
    return symbol.kind === 'clip'
      ? [symbol]
      : [...new Set(this.holdersOf(symbol).flatMap((one) => this.timelinesOf(one)))];
  }

  exported(key: Pattern): Thing[] {
    const found = isExact(key)
      ? (this.exports.get(key.toLowerCase()) ?? [])
      : (this.stage.exports ?? []).filter(({ name }) => overlap(key, name));
    return found.flatMap((symbol) => this.thingOf(symbol) ?? []);
  }

  /** A script gives a clip a child, under whatever the cell may name. */
  attach(parent: Thing, child: Thing, names: Cell | undefined): void {
    child.store('_parent').addThing(parent);
    setIn(this.attached, parent).add(child);
    this.treat(parent, 'given children');
    if (names) this.world.onKey(names, (key) => this.name(parent, child, key));
  }

  treat(thing: Thing, treatment: Treatment): void {
    setIn(this.treatments, thing).add(treatment);
  }

  mayBe(thing: Thing, treatment: Treatment): boolean {
    return [thing, thing.wild].some((one) => one && this.treatments.get(one)?.has(treatment));
  }

  private hostRoot(): void {
    const { world, root } = this;
    const hosts = world.cell().addThing(world.anyClip).addThing(world.foreign);
    hosts.flowTo(root.store('_parent'));
    for (const api of Object.values(INTERFACES))
      for (const name of ['_root', '_level0']) hosts.flowTo(world.prototypeOf(api).store(name));
    for (const treatment of ['removed', 'emptied'] as const) this.treat(root, treatment);
  }

  private name(parent: Thing, child: Thing, key: Pattern): void {
    const seen = this.world.version < 6 && child.sort === 'placed' ? parent : child;
    (parent.wildWrites ?? parent)
      .own(key)
      .add(seen.kind || OBJECT)
      .addThing(seen);
    child.store('_name').addText(key);
    child.name ||= key;
  }

  private rename(thing: Thing, names: Cell): void {
    this.treat(thing, 'renamed');
    thing
      .reader('_parent')
      .onThing((parent) => this.world.onKey(names, (key) => this.name(parent, thing, key)));
  }

  private placeChildren(symbol: LibrarySymbol): void {
    const parent = this.thingOf(symbol);
    if (!parent) return;
    for (const { symbol: inner, name } of placementsIn(symbol)) {
      const child = this.thingOf(inner);
      const key = name ? this.world.spell(patternOf(name)) : undefined;
      // A name of plain art stands for the clip that holds it.
      if (key !== undefined && child) this.name(parent, child, key);
      else if (key !== undefined) parent.own(key).addThing(parent);
      if (!child || this.placed.get(parent)?.has(child)) continue;
      setIn(this.placed, parent).add(child);
      const isHidden = this.world.version < 6 && symbol.kind !== 'clip';
      const seen = isHidden
        ? this.timelinesOf(symbol).map((one) => this.thingOf(one) as Thing)
        : [parent];
      for (const one of seen) child.store('_parent').addThing(one);
    }
  }
}

export function setIn<Key, Item>(sets: Map<Key, Set<Item>>, key: Key): Set<Item> {
  const set = sets.get(key) ?? new Set<Item>();
  sets.set(key, set);
  return set;
}
