/**
 * The objects of a movie, as inference sees them. One thing stands for all the clips of a symbol, all
 * the instances of a class, or all that one literal makes.
 */
import type { LibrarySymbol } from '../../runtime/symbols/symbol';
import { addTo } from '../../swf/read/tidy';
import type { ClassShape } from '../simplify/classes';
import type { Cell } from './cells';
import { API_METHOD_NAMES, type ApiMember, apiMembers } from './flash-api';
import { ARRAY, CLIP, ENUMERATED, FUNCTION, type Kind, OBJECT, STORED, STRING } from './kinds';
import { ANY_TEXT, EVERY_NAME, type Pattern, isExact, overlap } from './patterns';
import type { Routine } from './routines';
import type { World } from './world';

export type Sort =
  | 'clip'
  /** A button or a text field. */
  | 'placed'
  | 'record'
  | 'array'
  | 'instance'
  | 'prototype'
  | 'function'
  | 'native'
  /** `Key`, `_global` and their like, and what built-in classes make. */
  | 'builtIn'
  /** What comes from outside the scripts, and may be anything. */
  | 'foreign'
  /** Stands for any of the things that inference has lost track of. */
  | 'wild';

const KINDS: Partial<Record<Sort, Kind>> = {
  clip: CLIP,
  array: ARRAY,
  function: FUNCTION,
  native: FUNCTION,
  wild: 0,
};
/** With more computed names than this, a thing takes each further one for every name. */
const MOST_PATTERNS = 64;
const RELATIVES =
  /^(_parent|_root|_level0|_global|prototype|__proto__|constructor|__constructor__)$/;

export class Thing {
  /** By exact name, all that it may have under that name. */
  readonly slots = new Map<string, Cell>();
  /** The names under which scripts, or the timeline, give it something of its own. */
  readonly written = new Set<Pattern>();
  readonly deleted = new Set<Pattern>();
  /** The names that it has from the moment when a script can first get hold of it. */
  readonly definite = new Set<string>();
  readonly bases: Thing[] = [];
  kind: Kind;

  /** The interface of Flash's whose members it has. */
  api: string | undefined;
  /** It is where those members are kept, for all that inherit them. */
  keepsApi = false;
  /** The prototype that it surely has. */
  sureBase: Thing | undefined;
  symbol: LibrarySymbol | undefined;
  /** For a function, its code. For what is constructed, that of its constructor. */
  routine: Routine | undefined;
  /** For a class, its prototype and its instances. */
  shape: ClassShape | undefined;
  /** For a built-in function: its interface, and its name there. */
  native: readonly [owner: string, name: string] | undefined;
  /** The wild thing that may stand for it. */
  wild: Thing | undefined;
  /** For a wild thing, what is written to it: all that it stands for inherit from that. */
  wildWrites: Thing | undefined;
  /** It is a method of a class. */
  isMethod = false;
  isEnumerated = false;
  /** Every cell has room for it. */
  isNeverLost = false;
  /** The names that scripts spell out on it, whether or not it has them. */
  readonly named = new Set<string>();

  private readonly stores = new Map<Pattern, Cell>();
  private readonly readers = new Map<Pattern, Cell>();
  /** For a wild thing, how to fill the slots that nothing has asked for yet. */
  private readonly offers = new Map<string, ((slot: Cell) => void)[]>();
  private readonly sharedWith: Thing[] = [];
  private ownHolders: Cell | undefined;
  private ownKeys: Cell | undefined;
  private ownFamily: Cell | undefined;

  /** `name` suggests what to call its type. */
  constructor(
    private readonly world: World,
    readonly sort: Sort,
    public name = '',
  ) {
    this.kind = KINDS[sort] ?? OBJECT;
    world.things.push(this);
  }

  /** All that scripts may reach as `this` in a method that it has. */
  get family(): Cell {
    this.ownFamily ??= this.world.cell();
    return this.sort === 'prototype' ? this.ownFamily : this.ownFamily.addThing(this);
  }

  /** For a function, its `this` when it is called as a method of a wild thing. */
  get holders(): Cell {
    return (this.ownHolders ??= this.world.cell());
  }

  /** What `for…in` gives. */
  get keys(): Cell {
    if (this.ownKeys) return this.ownKeys;
    const keys = (this.ownKeys = this.world.cell(STRING | ENUMERATED));
    this.isEnumerated = true;
    for (const key of this.written) keys.addText(key);
    if (this.sort === 'wild' || this.sort === 'foreign') keys.addText(EVERY_NAME);
    for (const base of this.bases) this.world.later(() => base.keys.flowTo(keys));
    return keys;
  }

  /** A blind name is followed to all that it has. */
  get isPlain(): boolean {
    return this.sort === 'record' || this.sort === 'array' || this.sort === 'foreign';
  }

  get isReadBlindly(): boolean {
    return (
      !this.isPlain && (this.readers.has(ANY_TEXT) || this.wild?.readers.has(ANY_TEXT) === true)
    );
  }

  /** What is stored under computed names, and under numbers. */
  get computed(): ReadonlyMap<Pattern, Cell> {
    return this.stores;
  }

  apiMember(name: string): ApiMember | undefined {
    const member = this.api === undefined ? undefined : apiMembers(this.api).get(name);
    return member && (member.since ?? 0) <= this.world.version ? member : undefined;
  }

  /** Whether anything may be found under the name. */
  mayHave(name: string): boolean {
    return this.sort === 'wild' || (this.slots.get(name)?.kinds ?? 0) !== 0;
  }

  isDeletable(name: string): boolean {
    const hasKey = ({ deleted }: Thing): boolean =>
      deleted.has(name) || [...deleted].some((key) => !isExact(key) && this.takes(key, name));
    return hasKey(this) || (this.wild !== undefined && hasKey(this.wild));
  }

  reader(key: Pattern): Cell {
    if (isExact(key)) return this.slot(key);
    const pattern = this.readers.size < MOST_PATTERNS || this.readers.has(key) ? key : ANY_TEXT;
    const known = this.readers.get(pattern);
    if (known) return known;
    const reader = this.world.cell();
    this.readers.set(pattern, reader);
    for (const [name, slot] of this.slots) if (this.shows(pattern, name)) slot.flowTo(reader);
    for (const [other, store] of this.stores) if (this.meets(pattern, other)) store.flowTo(reader);
    for (const name of [...this.offers.keys()]) if (this.shows(pattern, name)) this.slot(name);
    for (const base of this.bases) this.inheritInto(base, pattern, reader);
    if (this.wildWrites && (pattern === EVERY_NAME || pattern === ANY_TEXT))
      this.world.lookAtAll(reader);
    return reader;
  }

  /** Where a script's assignment goes. Undefined if the value is converted or dropped. */
  writer(key: Pattern): Cell | undefined {
    return this.isConverting(key) ? undefined : (this.wildWrites ?? this).own(key).add(STORED);
  }

  /** Where its own value of that name goes. */
  own(key: Pattern): Cell {
    const isShared = this.sort === 'prototype' || this.sort === 'wild';
    const pattern =
      key === ANY_TEXT && this.isPlain
        ? EVERY_NAME
        : key === EVERY_NAME && isShared
          ? ANY_TEXT
          : key;
    const store = this.store(pattern);
    if (this.written.has(pattern)) return store;
    this.written.add(pattern);
    this.ownKeys?.addText(pattern);
    const everything = this.readers.get(EVERY_NAME);
    if (everything && this.sort !== 'wild') store.flowTo(everything);
    return store;
  }

  /** As `own`, for what `for…in` does not list. */
  store(key: Pattern): Cell {
    if (isExact(key)) return this.slot(key);
    const pattern = this.stores.size < MOST_PATTERNS || this.stores.has(key) ? key : ANY_TEXT;
    const known = this.stores.get(pattern);
    if (known) return known;
    const store = this.world.cell();
    this.stores.set(pattern, store);
    for (const [name, slot] of this.slots) if (this.takes(pattern, name)) store.flowTo(slot);
    for (const [other, reader] of this.readers)
      if (this.meets(other, pattern)) store.flowTo(reader);
    for (const wild of this.sharedWith) this.share(wild, pattern, store);
    return store;
  }

  /** Lets it have all that another has, as its heir or as a copy. */
  inherit(base: Thing): void {
    if (base === this || this.bases.includes(base)) return;
    this.bases.push(base);
    if (!base.keepsApi && base !== this.wild?.wildWrites) this.family.flowTo(base.family);
    if (this.ownKeys) base.keys.flowTo(this.ownKeys);
    for (const cells of [this.slots, this.readers])
      for (const [key, cell] of cells) this.inheritInto(base, key, cell);
    for (const wild of this.sharedWith) this.world.later(() => base.shareWith(wild));
  }

  /** From now on a wild thing may stand for it. */
  join(wild: Thing): void {
    if (this.wild || this.sort === 'wild' || this.keepsApi) return;
    this.wild = wild;
    this.shareWith(wild);
    if (wild.wildWrites) this.inherit(wild.wildWrites);
  }

  /** Lets what it has be read through a wild thing. */
  shareWith(wild: Thing): void {
    if (this.sort === 'wild' || this.sharedWith.includes(wild)) return;
    this.sharedWith.push(wild);
    for (const cells of [this.slots, this.stores])
      for (const [key, cell] of [...cells]) this.share(wild, key, cell);
    for (const base of this.bases) this.world.later(() => base.shareWith(wild));
  }

  private share(wild: Thing, key: Pattern, cell: Cell): void {
    // Only `super` reads it, and in a module's class that needs no looking up.
    if (key === '__constructor__' && (this.shape || this.sureBase?.shape)) return;
    const link = (target: Cell): void => {
      cell.flowTo(target);
      cell.onThing((held) => held.sort === 'function' && this.family.flowTo(held.holders));
    };
    // One thing's every name is not every thing's.
    if (!isExact(key)) link(wild.store(key === EVERY_NAME ? ANY_TEXT : key));
    else if (
      wild.slots.has(key) ||
      [...wild.readers.keys()].some((pattern) => wild.shows(pattern, key))
    )
      link(wild.slot(key));
    else addTo(wild.offers, key, link);
  }

  private slot(name: string): Cell {
    const known = this.slots.get(name);
    if (known) return known;
    const slot = this.world.cell();
    this.slots.set(name, slot);
    for (const [pattern, store] of this.stores) if (this.takes(pattern, name)) store.flowTo(slot);
    for (const [pattern, reader] of this.readers)
      if (this.shows(pattern, name)) slot.flowTo(reader);
    for (const base of this.bases) this.inheritInto(base, name, slot);
    this.world.furnish(this, name, slot);
    slot.keepsFunctions = this.sort === 'wild';
    for (const link of this.offers.get(name) ?? []) link(slot);
    this.offers.delete(name);
    for (const wild of this.sharedWith) this.share(wild, name, slot);
    return slot;
  }

  /** Whether a value that is stored under a computed name may land in a slot. */
  private takes(pattern: Pattern, name: string): boolean {
    if (this.isConverting(name) || RELATIVES.test(name)) return false;
    return pattern === ANY_TEXT ? this.world.reaches(name) : overlap(pattern, name);
  }

  private meets(read: Pattern, stored: Pattern): boolean {
    return (
      !(this.sort === 'wild' && (read === EVERY_NAME || read === ANY_TEXT)) && overlap(read, stored)
    );
  }

  /** Whether a computed name may read a slot. Flash's own properties count only if a string spells them. */
  private shows(pattern: Pattern, name: string): boolean {
    if (this.sort === 'wild' && (pattern === EVERY_NAME || pattern === ANY_TEXT)) return false;
    if (pattern === EVERY_NAME) return this.written.has(name);
    if (!overlap(pattern, name)) return false;
    if (pattern === ANY_TEXT && !this.isPlain && this.world.names.isUnspeltFunction(name))
      return false;
    const isOwn = this.sort !== 'wild' && (this.written.has(name) || this.definite.has(name));
    return (
      isOwn ||
      !(API_METHOD_NAMES.has(name) || RELATIVES.test(name) || this.apiMember(name)) ||
      (!API_METHOD_NAMES.has(name) && this.world.names.isMentioned(name))
    );
  }

  private isConverting(name: string): boolean {
    const member = RELATIVES.test(name) ? undefined : this.apiMember(name);
    const isLength = name === 'length' && this.sort === 'array';
    return member?.accepts !== undefined || member?.isReadOnly === true || isLength;
  }

  private inheritInto(base: Thing, key: Pattern, cell: Cell): void {
    const isOverridden =
      this.sort === 'prototype' &&
      this.shape?.members.some((one) => !one.isStatic && one.name === key);
    if (isOverridden || (!base.keepsApi && this.isConverting(key))) return;
    // Later, since a chain of prototypes may be longer than the stack allows.
    this.world.later(() => base.reader(key).flowTo(cell));
  }
}
