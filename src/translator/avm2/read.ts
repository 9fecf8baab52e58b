/** Reads the tables of a block of bytecode, in one pass. Whatever makes no sense is `Damage`. */
import { Cursor } from '../../swf/read/cursor';
import { Damage } from '../../swf/read/limits';
import {
  ANY,
  ANY_NAMESPACE,
  type Abc,
  type ClassInfo,
  type Constant,
  type Method,
  type Name,
  type Namespace,
  PUBLIC,
  type Parameter,
  type Pools,
  type Trait,
} from './abc';

const NAMESPACE_KINDS: Readonly<Record<number, Namespace['kind']>> = {
  ...{ 0x05: 'private', 0x08: 'public', 0x16: 'public', 0x17: 'internal' },
  ...{ 0x18: 'protected', 0x19: 'public', 0x1a: 'protected' },
};
const MethodFlag = { arguments: 0x01, rest: 0x04, optional: 0x08, parameterNames: 0x80 };
const ClassFlag = { sealed: 0x01, final: 0x02, interface: 0x04, protectedNamespace: 0x08 };
const TraitFlag = { override: 0x20, metadata: 0x40 };
const MOST_NESTED_VECTORS = 16;
const MOST_NAME_LENGTH = 1000;
const MOST_PARAMETERS = 1000;

export function entryOf<Entry>(pool: readonly Entry[], index: number): Entry {
  if (index >= pool.length) throw new Damage('it names a constant that it lacks');
  return pool[index] as Entry;
}

/** `shared` has the namespaces that the movie's other blocks have met. */
export function readAbc(bytes: Uint8Array, shared: Map<string, Namespace>): Abc {
  shared.set('public ', PUBLIC);
  return new Reader(bytes, shared).read();
}

class Reader {
  private readonly input: Cursor;
  private readonly sets: ReadonlySet<Namespace>[] = [new Set()];
  private readonly pools: Pools = {
    ...{ ints: [0], uints: [0], doubles: [NaN], strings: [''] },
    ...{ namespaces: [ANY_NAMESPACE], names: [ANY], methods: [], classes: [] },
  };

  constructor(
    bytes: Uint8Array,
    private readonly shared: Map<string, Namespace>,
  ) {
    this.input = new Cursor(bytes);
  }

  read(): Abc {
    const { input, pools } = this;
    input.u32();
    this.readPools();
    this.times(() => pools.methods.push(this.method()));
    // Metadata, which only tools read.
    this.times(() => [input.varint(), this.list(() => [input.varint(), input.varint()])]);
    for (const instance of this.list(() => this.instance()))
      pools.classes.push({
        ...instance,
        initialize: this.from(pools.methods),
        statics: this.traits(),
      });
    const scripts = this.list(() => ({
      initialize: this.from(pools.methods),
      traits: this.traits(),
    }));
    this.times(() => this.body());
    return { ...pools, scripts };
  }

  /** Every entry takes a byte at least, so a false count soon runs out of data. */
  private times(read: () => unknown, first = 0): void {
    for (let left = this.input.varint() - first; left > 0; left--) read();
  }

  private list<Entry>(read: () => Entry): Entry[] {
    const entries: Entry[] = [];
    this.times(() => entries.push(read()));
    return entries;
  }

  private from<Entry>(pool: readonly Entry[]): Entry {
    return entryOf(pool, this.input.varint());
  }

  private word(index = this.input.varint()): string {
    const text = entryOf(this.pools.strings, index);
    if (text.length > MOST_NAME_LENGTH) throw new Damage('a name in it is too long');
    return text;
  }

  private readPools(): void {
    const { input, pools } = this;
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    const double = (): number =>
      new DataView(Uint8Array.from(input.take(8)).buffer).getFloat64(0, true);
    this.times(() => pools.ints.push(input.varint() | 0), 1);
    this.times(() => pools.uints.push(input.varint() >>> 0), 1);
    this.times(() => pools.doubles.push(double()), 1);
    this.times(() => pools.strings.push(decoder.decode(input.take(input.varint()))), 1);
    this.times(() => pools.namespaces.push(this.namespace()), 1);
    this.times(() => this.sets.push(new Set(this.list(() => this.from(pools.namespaces)))), 1);

    // A vector's name may mention one that comes later.
    const vectors = new Map<number, [base: number, element: number]>();
    this.times(() => {
      const kind = input.u8();
      if (kind === 0x1d)
        vectors.set(pools.names.length, [input.varint(), this.list(() => input.varint())[0] ?? 0]);
      pools.names.push(kind === 0x1d ? ANY : this.name(kind));
    }, 1);
    const resolved = (index: number, depth: number): Name => {
      const parts = vectors.get(index);
      if (!parts) return entryOf(pools.names, index);
      if (depth > MOST_NESTED_VECTORS) throw new Damage('its vectors are nested too deeply');
      return { ...entryOf(pools.names, parts[0]), element: resolved(parts[1], depth + 1) };
    };
    for (const index of vectors.keys()) pools.names[index] = resolved(index, 1);
  }

  private namespace(): Namespace {
    const kind = NAMESPACE_KINDS[this.input.u8()];
    if (!kind) throw new Damage('it has an unknown kind of namespace');
    const made = { kind, uri: this.word() };
    if (kind === 'private') return made;
    const key = `${kind} ${made.uri}`;
    if (!this.shared.has(key)) this.shared.set(key, made);
    return this.shared.get(key) ?? made;
  }

  private name(kind: number): Name {
    const isAttribute = [0x0d, 0x0e, 0x10, 0x12, 0x1c].includes(kind);
    const local = (index = this.input.varint()): string => (index === 0 ? '*' : this.word(index));
    switch (kind) {
      case 0x07:
      case 0x0d:
        return {
          namespaces: new Set([this.from(this.pools.namespaces)]),
          local: local(),
          isAttribute,
        };
      case 0x09:
      case 0x0e:
        return { local: local(), namespaces: this.from(this.sets), isAttribute };
      case 0x0f:
      case 0x10:
        return { local: local(), namespaces: undefined, isAttribute };
      case 0x11:
      case 0x12:
        return { local: undefined, namespaces: undefined, isAttribute };
      case 0x1b:
      case 0x1c:
        return { local: undefined, namespaces: this.from(this.sets), isAttribute };
      default:
        throw new Damage('it has an unknown kind of name');
    }
  }

  private constant(index: number): { value: Constant } {
    const { ints, uints, doubles, strings, namespaces } = this.pools;
    const kind = this.input.u8();
    const pools: Record<number, readonly Constant[]> = {
      1: strings,
      3: ints,
      4: uints,
      6: doubles,
    };
    const pool = kind in NAMESPACE_KINDS ? namespaces : pools[kind];
    return { value: pool ? entryOf(pool, index) : { 0x0a: false, 0x0b: true, 0x0c: null }[kind] };
  }

  private method(): Method {
    const { input, pools } = this;
    const count = input.varint();
    if (count > MOST_PARAMETERS) throw new Damage('a function in it has too many parameters');
    const result = this.from(pools.names);
    const parameters = Array.from({ length: count }, (): Parameter => ({
      type: this.from(pools.names),
    }));
    const name = pools.strings[input.varint()]?.slice(-MOST_NAME_LENGTH) ?? '';
    const flags = input.u8();
    const fallbacks =
      flags & MethodFlag.optional ? this.list(() => this.constant(input.varint())) : [];
    parameters.forEach((parameter, index) => {
      parameter.fallback = fallbacks[index - count + fallbacks.length];
      if (flags & MethodFlag.parameterNames) parameter.name = pools.strings[input.varint()];
    });
    const extra = (['rest', 'arguments'] as const).find((kind) => flags & MethodFlag[kind]);
    return { name, parameters, result, extra };
  }

  private qualifiedName(): Pick<Trait, 'name' | 'namespace'> {
    const { local, namespaces } = this.from(this.pools.names);
    const [namespace] = namespaces ?? [];
    if (local === undefined || !namespace) throw new Damage('a definition in it has no name');
    return { name: local, namespace };
  }

  private instance(): Omit<ClassInfo, 'initialize' | 'statics'> {
    const { input, pools } = this;
    const [name, base, flags] = [this.qualifiedName(), this.from(pools.names), input.u8()];
    if (flags & ClassFlag.protectedNamespace) input.varint();
    return {
      ...name,
      base,
      isDynamic: !(flags & ClassFlag.sealed),
      isFinal: !!(flags & ClassFlag.final),
      isInterface: !!(flags & ClassFlag.interface),
      interfaces: this.list(() => this.from(pools.names)),
      construct: this.from(pools.methods),
      traits: this.traits(),
    };
  }

  private traits(): Trait[] {
    let lastSlot = 0;
    return this.list((): Trait => {
      const name = this.qualifiedName();
      const flags = this.input.u8();
      const stated = this.input.varint();
      const hasSlot = [0, 4, 6].includes(flags & 0x0f);
      // A slot of 0 is the next that is free.
      const slot = stated || lastSlot + 1;
      if (hasSlot) lastSlot = Math.max(lastSlot, slot);
      const trait = this.trait(name, flags, slot);
      if (flags & TraitFlag.metadata) this.times(() => this.input.varint());
      return trait;
    });
  }

  private trait(name: Pick<Trait, 'name' | 'namespace'>, flags: number, slot: number): Trait {
    const { input, pools } = this;
    const kind = (['var', 'method', 'get', 'set', 'class', 'method', 'const'] as const)[
      flags & 0x0f
    ];
    if (!kind) throw new Damage('it has an unknown kind of definition');
    if (kind === 'class') return { ...name, kind, slot, index: input.varint() };
    if (kind !== 'var' && kind !== 'const')
      return {
        ...name,
        kind,
        method: this.from(pools.methods),
        isOverride: !!(flags & TraitFlag.override),
      };
    const [type, index] = [this.from(pools.names), input.varint()];
    return { ...name, kind, slot, type, initial: index === 0 ? undefined : this.constant(index) };
  }

  private body(): void {
    const { input, pools } = this;
    const method = this.from(pools.methods);
    // How large its stacks and registers may grow, which we find out for ourselves.
    for (let left = 4; left > 0; left--) input.varint();
    const code = input.take(input.varint());
    const handlers = this.list(() => ({
      ...{ from: input.varint(), to: input.varint(), target: input.varint() },
      ...{ type: this.from(pools.names), variable: this.from(pools.names) },
    }));
    method.body = { code, handlers, traits: this.traits(), pools };
  }
}
