/** Flash's own classes and functions, from the tables that the runtime has of them. */
import * as api from '../../../runtime/flash/api';
import {
  type ClassTable,
  type Declaration,
  type MemberTable,
  type Signature as Spelt,
  elementOf,
  parseMember,
  parseSignature,
  withoutNull,
} from '../../../runtime/flash/language/signatures';
import { addTo } from '../../../swf/read/tidy';
import { PUBLIC } from '../../avm2/abc';
import {
  type Member,
  SIMPLE_TYPES,
  Shape,
  type Signature,
  type SimpleType,
  type Type,
  type Typed,
} from './types';

const TABLES = new Map(
  Object.entries(api).filter(([id]) => !/^(GLOBALS|RESERVED|GAPS)$/.test(id)) as [
    string,
    ClassTable,
  ][],
);
const GAPS = new Map(Object.entries(api.GAPS));
const RESERVED = new Map(Object.entries(api.RESERVED));

function split(name: string): [packageName: string, localName: string] {
  const dot = name.lastIndexOf('.');
  return [name.slice(0, Math.max(dot, 0)), name.slice(dot + 1)];
}

const IDS_BY_NAME = new Map([...TABLES].map(([id, { name }]) => [name, id]));

const HOMES = new Map<string, string[]>();
for (const [home, localName] of [...IDS_BY_NAME.keys()].map(split)) addTo(HOMES, localName, home);

/** What `nine-stones/flash` exports of them. */
export const NATIVE_IDS: ReadonlySet<string> = new Set([
  ...TABLES.keys(),
  ...Object.keys(api.GLOBALS).map((name) => split(name)[1]),
  ...[...TABLES.values()].flatMap(({ members = {} }) =>
    Object.keys(members).filter((name) => members[name]?.includes('helper ')),
  ),
]);

export class Natives {
  private readonly shapes = new Map<string, Shape>();
  private readonly vectors = new Map<Type, Shape>();
  /** Holds the packages' functions and constants as its statics. */
  readonly globals = new Shape('', '', '');

  constructor() {
    for (const [name, text] of Object.entries(api.GLOBALS)) {
      const [uri, localName] = split(name);
      const member = this.memberOf(parseMember(localName, text), this.globals, true);
      this.globals.add({ ...member, namespace: { kind: 'public', uri } });
    }
  }

  /** The packages that have a class of this name. */
  homesOf(localName: string): string[] {
    return HOMES.get(localName) ?? [];
  }

  /** By its qualified name. */
  named(name: string): Shape | undefined {
    const id = IDS_BY_NAME.get(name);
    return id === undefined ? undefined : this.shape(id);
  }

  /** By its name in TypeScript. */
  shape(id: string): Shape {
    return this.shapes.get(id) ?? this.build(id, (made) => this.shapes.set(id, made));
  }

  vectorOf(element: Type): Shape {
    return (
      this.vectors.get(element) ??
      this.build('Vector', (made) => this.vectors.set(element, made), element)
    );
  }

  /** What it does less than Flash's, if anything. */
  gapIn(shape: Shape, member?: string): string | undefined {
    return GAPS.get([shape.id, member].filter(Boolean).join('.'));
  }

  /** The names that its code has for itself. */
  reservedIn(shape: Shape): readonly string[] {
    return RESERVED.get(shape.id) ?? [];
  }

  isReserved(name: string): boolean {
    return [...RESERVED.values()].some((names) => names.includes(name));
  }

  private build(id: string, keep: (made: Shape) => void, element?: Type): Shape {
    const table = TABLES.get(id) as ClassTable;
    const [packageName, localName] = split(table.name);
    const shape = new Shape(id, localName, packageName);
    keep(shape);
    shape.element = element;
    shape.isInterface = !!table.isInterface;
    shape.isDynamic = !!table.isDynamic;
    if (table.isCompanion) shape.standsFor = table.name as SimpleType;
    shape.base = table.extends === undefined ? undefined : this.shape(table.extends);
    shape.interfaces = (table.implements ?? []).map((name) => this.shape(name));
    shape.signature = this.signatureOf(parseSignature(table.new ?? '(...*)'), shape);
    const add = (members: MemberTable = {}, isStatic: boolean): void => {
      for (const [key, text] of Object.entries(members))
        shape.add(this.memberOf(parseMember(key, text), shape, isStatic));
    };
    add(table.members, false);
    add(table.statics, true);
    return shape;
  }

  private memberOf(declared: Declaration, holder: Shape, isStatic: boolean): Member {
    const {
      name,
      access,
      uri,
      field,
      kind,
      gives,
      takes,
      signature,
      sameUpTo,
      hasHelper,
      isOnPrototype,
    } = declared;
    const typed = (spelt: string | undefined): Typed | undefined =>
      spelt === undefined ? undefined : this.typed(spelt, holder);
    return {
      ...{ name, access, holder, isStatic, kind, sameUpTo, hasHelper, isOnPrototype, code: {} },
      namespace: uri === '' ? PUBLIC : { kind: 'public', uri },
      family: { field, holders: [] },
      gives: typed(gives),
      takes: typed(takes),
      signature: signature && this.signatureOf(signature, holder),
    };
  }

  private signatureOf({ parameters, required, rest, result }: Spelt, holder: Shape): Signature {
    const typed = (spelt: string): Typed => this.typed(spelt, holder);
    return {
      parameters: parameters.map(typed),
      required,
      rest: rest === undefined ? rest : typed(rest),
      result: typed(result),
    };
  }

  private typed(spelt: string, holder: Shape): Typed {
    const name = withoutNull(spelt);
    return { type: this.typeNamed(name, holder), isNullable: name !== spelt };
  }

  private typeNamed(name: string, holder: Shape): Type {
    const element = elementOf(name);
    if (element !== undefined) return this.vectorOf(this.typeNamed(withoutNull(element), holder));
    if (name === 'T') return holder.element ?? '*';
    return SIMPLE_TYPES.find((type) => type === name) ?? this.shape(name);
  }
}
