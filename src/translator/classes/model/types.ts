/** The types of ActionScript 3, and the classes and members that a movie and Flash declare. */
import type { Access } from '../../../runtime/flash/language/signatures';
import type { ClassInfo, Constant, Method, Namespace, ScriptInfo } from '../../avm2/abc';

/** The types whose values are JavaScript's own. `null` and `void` are those of the two literals. */
export const SIMPLE_TYPES = [
  '*',
  'Object',
  'int',
  'uint',
  'Number',
  'Boolean',
  'String',
  'Array',
  'Function',
  'Class',
  'void',
] as const;
export type SimpleType = (typeof SIMPLE_TYPES)[number] | 'null';

/** A shape stands for its instances. */
export type Type = SimpleType | Shape | ClassType;

/** The type of a class itself. */
export interface ClassType {
  readonly kind: 'class';
  readonly of: Shape;
}

export interface Typed {
  readonly type: Type;
  /** Its type in TypeScript mentions null, as only some of Flash's own do. */
  readonly isNullable?: boolean;
}

export interface Signature {
  readonly parameters: readonly Typed[];
  readonly required: number;
  readonly rest: Typed | undefined;
  readonly result: Typed;
}

/** What a member has in common with those that it overrides, and those that override it. */
export interface Family {
  field: string;
  readonly holders: Shape[];
  /** It is read as a value. */
  isBound?: boolean;
  /** Some code uses it that TypeScript would not let, were it private or protected. */
  isExposed?: boolean;
  /** It is a constant that is set by a statement. */
  isWritten?: boolean;
}

export interface Member {
  readonly name: string;
  readonly namespace: Namespace;
  readonly access: Access;
  readonly holder: Shape;
  readonly isStatic: boolean;
  readonly kind: 'variable' | 'constant' | 'accessor' | 'method';
  family: Family;
  gives?: Typed;
  takes?: Typed;
  signature?: Signature;
  overrides?: Member;
  /** A movie's own code for it, and a variable's first value. */
  readonly code: { method?: Method; get?: Method; set?: Method };
  readonly initial?: { readonly value: Constant };
  readonly slot?: number;
  /** These three are as in the table of a class of Flash's. */
  readonly sameUpTo?: number;
  readonly hasHelper?: boolean;
  readonly isOnPrototype?: boolean;
}

/** A class, an interface, or what a source file has outside its classes. */
export class Shape {
  readonly kind = 'shape';
  readonly classType: ClassType = { kind: 'class', of: this };
  base: Shape | undefined;
  /** The name of a base that neither the movie nor we have. */
  missingBase: string | undefined;
  interfaces: Shape[] = [];
  /** Those of its interfaces whose members it has not got just as they declare them. */
  readonly misfits = new Set<Shape>();
  readonly subclasses: Shape[] = [];
  /** Its own, by name. */
  readonly members = new Map<string, Member[]>();
  readonly statics = new Map<string, Member[]>();
  signature: Signature = { parameters: [], required: 0, rest: undefined, result: { type: 'void' } };
  isInterface = false;
  isDynamic = false;
  /** For `StringClass` and its kin, the type that they are the class of. */
  standsFor: SimpleType | undefined;
  /** A vector's. */
  element: Type | undefined;
  /** Those of a movie's own class. A file's other definitions have no `info`. */
  script: ScriptInfo | undefined;
  info: ClassInfo | undefined;
  /** From the project's root, with no extension. */
  module = '';

  constructor(
    /** Its name in TypeScript, which nothing else has. */
    readonly id: string,
    readonly localName: string,
    readonly packageName: string,
  ) {}

  get name(): string {
    return this.packageName ? `${this.packageName}.${this.localName}` : this.localName;
  }

  get isNative(): boolean {
    return !this.script;
  }

  /** Itself, and then its bases. */
  get lineage(): Shape[] {
    return [this, ...(this.base?.lineage ?? [])];
  }

  /** All that it implements or extends, however indirectly. */
  get allInterfaces(): Set<Shape> {
    const found = new Set(this.lineage.flatMap(({ interfaces }) => interfaces));
    for (const one of found) for (const parent of one.interfaces) found.add(parent);
    return found;
  }

  own(areStatic: boolean): Member[] {
    return [...(areStatic ? this.statics : this.members).values()].flat();
  }

  add(member: Member): void {
    const table = member.isStatic ? this.statics : this.members;
    if (!table.get(member.name)?.push(member)) table.set(member.name, [member]);
  }
}

export function isField({ kind }: Member): boolean {
  return kind === 'variable' || kind === 'constant';
}

export function isShape(type: Type | undefined): type is Shape {
  return type instanceof Shape;
}

export function isClassType(type: Type | undefined): type is ClassType {
  return typeof type === 'object' && type.kind === 'class';
}

export function isNumeric(type: Type): boolean {
  return type === 'int' || type === 'uint' || type === 'Number';
}

/** Whether it is `any` to TypeScript. */
export function isLoose(type: Type): boolean {
  return type === '*' || type === 'Object';
}

export function holdsNull(type: Type): boolean {
  return !isNumeric(type) && type !== 'Boolean' && type !== 'void';
}

/** Whether every value of one type is a value of the other as it is, for TypeScript too. */
export function isSubtype(type: Type, of: Type): boolean {
  if (type === of || of === '*') return true;
  if (of === 'Object') return type !== '*' && type !== 'void';
  if (type === 'null') return holdsNull(of);
  if (of === 'Number') return isNumeric(type);
  if (of === 'Class') return isClassType(type);
  if (!isShape(type)) return false;
  if (of === 'Array') return type.lineage.some(({ standsFor }) => standsFor === of);
  if (!isShape(of)) return false;
  if (!of.isInterface) return type.lineage.includes(of);
  return type.allInterfaces.has(of) && !type.lineage.some(({ misfits }) => misfits.has(of));
}

/** The narrowest type that holds both. */
export function join(a: Type, b: Type): Type {
  if (isSubtype(a, b)) return b;
  if (isSubtype(b, a)) return a;
  if (isNumeric(a) && isNumeric(b)) return 'Number';
  if (isClassType(a) && isClassType(b)) return 'Class';
  const common = isShape(a)
    ? a.lineage.find((base) => !base.standsFor && isSubtype(b, base))
    : undefined;
  return common ?? '*';
}
