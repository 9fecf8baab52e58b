/** What ActionScript can see of each class. Late-bound access reaches nothing that is not here. */
import { running } from './running';
import {
  type ClassTable,
  type Declaration,
  type MemberTable,
  type Signature,
  parseMember,
  parseSignature,
} from './signatures';
import { type Class, isPlain } from './value';

export interface Member extends Declaration {
  readonly holder: Traits;
}

/** A class's members, or its statics. */
export class Members {
  readonly open: Map<string, Member>;
  /** Those that are not public, by name, with a subclass's first. */
  readonly others: Map<string, readonly Member[]>;
  /** Those that are on the class's `prototype` only. */
  readonly replaceable: Member[] = [];

  constructor(holder: Traits, table: MemberTable = {}, inherited?: Members) {
    this.open = new Map(inherited?.open);
    this.others = new Map(inherited?.others);
    for (const [key, text] of Object.entries(table)) {
      const member = { ...parseMember(key, text), holder };
      const { name } = member;
      if (member.isOnPrototype) this.replaceable.push(member);
      else if (member.access === 'public') this.open.set(name, merged(member, this.open.get(name)));
      else this.others.set(name, [member, ...(this.others.get(name) ?? [])]);
    }
  }
}

/** A class may override one half of an accessor. */
function merged(member: Member, inherited: Member | undefined): Member {
  if (member.kind !== 'accessor' || inherited?.kind !== 'accessor') return member;
  const { gives = inherited.gives, takes = inherited.takes } = member;
  return { ...member, gives, takes };
}

const INSTANCE_TRAITS = Symbol('traits');
const OWN_TRAITS = Symbol('own traits');
/** Flash's classes, by the names that signatures use. One that no module imports has no instances. */
const natives = new Map<string, Class>();

export class Traits {
  readonly name: string;
  readonly localName: string;
  readonly packageName: string;
  #members?: Members;
  #statics?: Members;
  #interfaces?: ReadonlySet<Traits>;
  #signature?: Signature;

  constructor(
    readonly type: Class,
    readonly table: ClassTable,
    /** The other classes of its project, by the names that signatures use. */
    readonly neighbours?: ReadonlyMap<string, Class>,
  ) {
    const dot = table.name.replace(/\.<.*/, '').lastIndexOf('.');
    this.name = table.name;
    this.localName = table.name.slice(dot + 1);
    this.packageName = table.name.slice(0, Math.max(dot, 0));
  }

  get base(): Traits | undefined {
    if (this.name === 'Object' || this.table.isInterface) return undefined;
    const parent = Object.getPrototypeOf(this.type) as Class;
    if (parent === Array && this.neighbours) return nativeTraits('Array');
    return isClass(parent) ? traitsOf(parent) : nativeTraits('Object');
  }

  /** All that it implements or extends, however indirectly. */
  get interfaces(): ReadonlySet<Traits> {
    if (this.#interfaces) return this.#interfaces;
    const named = (this.table.implements ?? []).flatMap((name) => this.classNamed(name) ?? []);
    const own = named.map(traitsOf).flatMap((traits) => [traits, ...traits.interfaces]);
    return (this.#interfaces = new Set([...own, ...(this.base?.interfaces ?? [])]));
  }

  get members(): Members {
    return (this.#members ??= new Members(this, this.table.members, this.base?.members));
  }

  get statics(): Members {
    return (this.#statics ??= new Members(this, this.table.statics));
  }

  /** The constructor's. */
  get signature(): Signature {
    return (this.#signature ??= parseSignature(
      this.table.new ?? (this.neighbours ? '()' : '(...*)'),
    ));
  }

  /** As error messages have it: `flash.geom::Point`. */
  get qualifiedName(): string {
    return this.packageName ? `${this.packageName}::${this.localName}` : this.localName;
  }

  classNamed(name: string): Class | undefined {
    return this.neighbours?.get(name) ?? natives.get(name);
  }
}

/** Lets ActionScript see a class, as far as its table goes. */
export function defineClass(
  type: Class,
  table: ClassTable,
  neighbours?: ReadonlyMap<string, Class>,
): void {
  const traits = new Traits(type, table, neighbours);
  const conversion = { value: toPrimitive, configurable: true };
  Object.defineProperties(type, {
    [OWN_TRAITS]: { value: traits },
    [Symbol.toPrimitive]: conversion,
  });
  Object.defineProperties(type.prototype, {
    [INSTANCE_TRAITS]: { value: traits },
    [Symbol.toPrimitive]: conversion,
  });
  if (!neighbours && !table.name.includes('<')) natives.set(traits.localName, type);
}

/** The value of an interface's name, for `is` and `as`. A project's gets its table with its classes. */
export function defineInterface<Instance>(table?: ClassTable): Class<Instance> {
  const type = class {} as Class;
  if (table) defineClass(type, table);
  return type;
}

function toPrimitive(this: object, hint: string): unknown {
  // A class such as Point is of use with no movie too.
  if (running as unknown) return running.toPrimitive(this, hint);
  return (this as { toString(): string }).toString();
}

export function isClass(value: unknown): value is Class {
  return typeof value === 'function' && OWN_TRAITS in value;
}

export function traitsOf(type: Class): Traits {
  return (type as unknown as Record<symbol, Traits>)[OWN_TRAITS] as Traits;
}

export function nativeClasses(): Iterable<Class> {
  return natives.values();
}

export function nativeTraits(name: string): Traits {
  return traitsOf(natives.get(name) ?? (natives.get('Object') as Class));
}

/** Those of an instance of a class. A plain object, an array and a function have none. */
export function ownTraitsOf(value: object): Traits | undefined {
  return (value as Record<symbol, Traits | undefined>)[INSTANCE_TRAITS];
}

/** Those of the class of anything but null and undefined. */
export function traitsOfValue(value: unknown): Traits {
  switch (typeof value) {
    case 'string':
      return nativeTraits('String');
    case 'number':
      return nativeTraits('Number');
    case 'boolean':
      return nativeTraits('Boolean');
    case 'function':
      return nativeTraits(isClass(value) ? 'Class' : 'Function');
    default:
      return (
        ownTraitsOf(value as object) ?? nativeTraits(Array.isArray(value) ? 'Array' : 'Object')
      );
  }
}

export function classOf(value: unknown): Class {
  return traitsOfValue(value).type;
}

/** Whether it is an object of JavaScript's that no script may hold. */
export function isForeign(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return !ownTraitsOf(value) && !Array.isArray(value) && !isPlain(value);
}
