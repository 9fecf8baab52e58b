/** All the things of one movie, and those that Flash gives it. */
import { type Cell, type Precision, Solver } from './cells';
import {
  API_INTERFACES,
  API_METHOD_NAMES,
  GLOBAL,
  INDEX,
  apiMembers,
  instanceInterface,
  isApiInterface,
} from './flash-api';
import {
  ARRAY,
  BOOLEAN,
  CLIP,
  FUNCTION,
  INTEGER,
  type Kind,
  NULL,
  NUMBER,
  OBJECT,
  PRIMITIVE,
  STRING,
  UNDEFINED,
  UNSET,
} from './kinds';
import type { NameIndex } from './name-index';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern, isExact } from './patterns';
import { numbersOf } from './results';
import { type Sort, Thing } from './things';

const KINDS_OF_TYPES: Readonly<Record<string, Kind>> = {
  boolean: BOOLEAN,
  null: NULL,
  undefined: UNDEFINED,
  void: UNSET,
};

export class World {
  readonly things: Thing[] = [];
  readonly version: number;
  /** Every clip is among those that `anyClip` stands for. Any other thing joins `anyObject` when a cell overflows. */
  readonly anyClip: Thing;
  readonly anyObject: Thing;
  /** What the object literals among those hold. */
  readonly anyRecord: Thing;
  readonly foreign: Thing;
  readonly global: Thing;
  /** What comes from outside the scripts. */
  readonly outside: Cell;
  /** The functions that `anyObject` stands for. */
  readonly lostFunctions: Thing[] = [];
  onLostFunction: ((lost: Thing) => void) | undefined;

  private readonly solver: Solver;
  private readonly prototypes = new Map<string, Thing>();
  private readonly instances = new Map<string, Thing>();
  private readonly values = new Map<string, Cell>();
  private readonly lost = new Set<Thing>();
  private areAllLost = false;
  private readonly classNames = new Map<Thing, string>();

  /** `spell` gives the one spelling of a name, where case does not matter. */
  constructor(
    readonly names: NameIndex,
    readonly spell: (name: string) => string,
    precision: Precision,
    /** The title has other SWFs. */
    readonly hasOthers: boolean,
  ) {
    this.solver = new Solver(precision, (thing) => this.loseTrack(thing));
    this.version = names.version;
    [this.anyClip, this.anyObject] = [this.wildThing(), this.wildThing()];
    this.anyRecord = new Thing(this, 'wild');
    this.anyClip.kind = CLIP;
    this.anyClip.api = (this.anyClip.wildWrites as Thing).api = 'MovieClip';
    this.foreign = new Thing(this, 'foreign');
    this.outside = this.cell(PRIMITIVE | NULL | UNSET | FUNCTION | ARRAY)
      .addText(ANY_TEXT)
      .addThing(this.foreign);
    this.outside.flowTo(this.foreign.store(EVERY_NAME));
    this.global = new Thing(this, 'builtIn', 'Global');
    // Or else any variable might be one of its members.
    this.global.isNeverLost = true;
    this.prototypeOf('MovieClip').shareWith(this.anyClip);
    for (const name of API_INTERFACES) this.prototypeOf(name).shareWith(this.anyObject);
  }

  get cells(): readonly Cell[] {
    return this.solver.cells;
  }

  cell(kinds: Kind = 0): Cell {
    return this.solver.cell(kinds);
  }

  later(task: () => void): void {
    this.solver.later(task);
  }

  solve(): void {
    this.solver.solve();
  }

  /**
   * Whether inference follows a blind name to this one. It does wherever the movie's strings could spell
   * it, or nothing else sets it. For any other it assumes that the variable keeps its kinds, and the
   * runtime checks that.
   */
  reaches(name: string): boolean {
    const { names } = this;
    if (names.hasData) return true;
    // One of Flash's methods is taken to stay. If it is given something else, its next call throws.
    if (API_METHOD_NAMES.has(name) && !names.isAssigned(name)) return false;
    return names.isSpeltWhole(name) || !(names.isAssigned(name) || names.isInstance(name));
  }

  /**
   * What a script finds under any name of an unknown object may be any object. From then on those all
   * count as lost, but for functions and arrays, which would take every other value with them.
   */
  lookAtAll(found: Cell): void {
    this.outside.flowTo(found.addThing(this.anyClip).addThing(this.anyObject));
    if (this.areAllLost) return;
    this.areAllLost = true;
    for (const thing of this.things) this.later(() => this.loseIfPlain(thing));
  }

  /** A new thing that has the members of one of Flash's interfaces. */
  make(sort: Sort, api = 'FlashObject', name = ''): Thing {
    const thing = new Thing(this, sort, name);
    thing.api = api;
    thing.sureBase = this.prototypeOf(api);
    thing.inherit(thing.sureBase);
    if (sort === 'clip') thing.join(this.anyClip);
    if (sort === 'placed') thing.join(this.anyObject);
    if (this.areAllLost) this.later(() => this.loseIfPlain(thing));
    return thing;
  }

  makeArray(): Thing {
    return this.make('array', 'FlashArray');
  }

  prototypeOf(api: string): Thing {
    const known = this.prototypes.get(api);
    if (known) return known;
    const prototype = new Thing(this, 'prototype');
    this.prototypes.set(api, prototype);
    Object.assign(prototype, { api, keepsApi: true });
    if (api !== 'FlashObject')
      prototype.inherit((prototype.sureBase = this.prototypeOf('FlashObject')));
    if (api === 'XML') prototype.inherit(this.prototypeOf('XMLNode'));
    if (api === 'MovieClip') prototype.family.addThing(this.anyClip);
    else prototype.family.add(OBJECT | ARRAY | FUNCTION).addThing(this.anyObject);
    for (const name of apiMembers(api).keys())
      if (this.names.mayBeComputed(name)) this.later(() => prototype.reader(name));
    return prototype;
  }

  /** The one thing that stands for all of a built-in class's instances. */
  instanceOf(api: string): Thing {
    const known = this.instances.get(api);
    if (known) return known;
    const isClass = api.endsWith('Class');
    const instance = this.make(/^(TextField|Button)$/.test(api) ? 'placed' : 'builtIn', api);
    this.instances.set(api, instance);
    if (isClass) instance.inherit(this.prototypeOf('FlashFunction'));
    if (isClass) instance.kind = FUNCTION;
    const index = apiMembers(api).get(INDEX);
    if (index) this.valueOfType(index.type, '').flowTo(instance.store(EVERY_NAME));
    if (api === 'XMLNode') instance.inherit(this.instanceOf('XML'));
    return instance;
  }

  get builtInInstances(): Iterable<Thing> {
    return this.instances.values();
  }

  /** The name of the global class that a thing is. */
  classNameOf(thing: Thing): string | undefined {
    return this.classNames.get(thing);
  }

  /** All that one of Flash's members may give, going by its declared type. */
  valueOfType(type: string, name: string): Cell {
    const known = this.values.get(`${name} ${type}`);
    if (known) return known;
    const cell = this.cell();
    // Each array is a new one, which its script may go on to fill.
    if (!type.includes('[]')) this.values.set(`${name} ${type}`, cell);
    for (const part of type.split('|')) {
      if (part === 'number') cell.add(numbersOf(name));
      else if (name === '_name') cell.add(STRING);
      else if (part === 'string') cell.addText(ANY_TEXT);
      else if (Object.hasOwn(KINDS_OF_TYPES, part)) cell.add(KINDS_OF_TYPES[part] ?? 0);
      else if (part === 'AnyClip') cell.addThing(this.anyClip);
      else if (part.endsWith('[]'))
        cell.addThing(this.arrayOf(this.valueOfType(part.slice(0, -2), '')));
      else if (isApiInterface(part)) cell.addThing(this.instanceOf(part));
      else this.outside.flowTo(cell);
    }
    return cell;
  }

  arrayOf(elements: Cell): Thing {
    const array = this.makeArray();
    elements.flowTo(array.own(DIGITS));
    return array;
  }

  /** Puts into a new slot what Flash has there. */
  furnish(thing: Thing, name: string, slot: Cell): void {
    if (thing === this.global) return this.furnishGlobal(name, slot);
    if (thing === this.anyClip) this.later(() => this.prototypeOf('MovieClip').reader(name));
    if (thing === this.anyObject) {
      for (const api of API_INTERFACES)
        if (apiMembers(api).has(name)) this.later(() => this.prototypeOf(api).reader(name));
    }
    if (name === 'prototype' && thing.sort === 'function' && !thing.shape) {
      const prototype = this.make('prototype');
      this.later(() => prototype.store('constructor').addThing(thing));
      slot.addThing(prototype);
    }
    const member = thing.keepsApi ? thing.apiMember(name) : undefined;
    if (!member || /^(prototype|_parent|_root|_level0)$/.test(name)) return;
    if (!member.parameters) this.valueOfType(member.type, name).flowTo(slot);
    else if (!member.isOptional) slot.addThing(this.native(thing.api ?? '', name));
  }

  /** Calls back with each pattern that a value gives when it is taken as a name. */
  onKey(cell: Cell, react: (key: Pattern) => void): void {
    let seen = 0;
    cell.onText((text) => react(this.spell(text)));
    cell.onKinds((kinds) => {
      const fresh = (wanted: Kind): boolean => (kinds & wanted) !== 0 && (seen & wanted) === 0;
      const keys = [
        ...(fresh(NUMBER | ARRAY) ? [DIGITS] : []),
        ...(fresh(UNSET | UNDEFINED) && this.version < 7 ? [''] : []),
      ];
      seen = kinds;
      keys.forEach(react);
    });
    cell.onThing((thing) => {
      const hasText = thing.sort === 'array' || this.names.isAssigned('toString');
      if (thing.sort === 'array') thing.reader(DIGITS).onText((text) => react(this.spell(text)));
      else if (hasText && thing.sort !== 'clip' && thing.sort !== 'function') react(ANY_TEXT);
    });
  }

  private native(owner: string, name: string): Thing {
    const made = this.make('native', 'FlashFunction');
    made.native = [owner, name];
    return made;
  }

  private furnishGlobal(written: string, slot: Cell): void {
    const name = this.names.builtIn(written);
    if (this.hasOthers && /^_level[1-9]/i.test(written))
      slot.add(UNSET).addThing(this.anyClip).addThing(this.foreign);
    if (name === undefined || this.version < 5) return;
    const member = apiMembers(GLOBAL).get(name);
    if (name === 'NaN' || name === 'Infinity') return void slot.add(NUMBER & ~INTEGER);
    if (!member || member.type === 'Value') return this.outside.flowTo(slot);
    if (member.parameters) return void slot.addThing(this.native(GLOBAL, name));
    const thing = this.instanceOf(member.type);
    slot.addThing(thing);
    if (!member.type.endsWith('Class')) return;
    this.classNames.set(thing, name);
    thing.store('prototype').addThing(this.prototypeOf(instanceInterface(name) ?? name));
    thing.definite.add('prototype');
  }

  private wildThing(): Thing {
    const wild = new Thing(this, 'wild');
    const writes = (wild.wildWrites = new Thing(this, 'prototype'));
    this.later(() => writes.family.add(wild.kind || OBJECT).addThing(wild));
    writes.shareWith(wild);
    return wild;
  }

  private loseIfPlain(thing: Thing): void {
    if (thing.sort === 'record' || thing.sort === 'instance') thing.join(this.anyObject);
  }

  loseTrack(thing: Thing): Thing {
    const wild = thing.sort === 'clip' ? this.anyClip : this.anyObject;
    if (this.lost.has(thing) || thing.keepsApi || thing.sort === 'native') return wild;
    this.lost.add(thing);
    thing.join(wild);
    if (thing.sort === 'record')
      for (const name of [...thing.written].filter(isExact))
        this.later(() => thing.reader(name).flowTo(this.anyRecord.store(name)));
    if (thing.sort === 'function') {
      this.lostFunctions.push(thing);
      this.onLostFunction?.(thing);
    }
    return wild;
  }
}
