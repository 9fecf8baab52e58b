/** What is known while one class, and one function of it, is being written. */
import type { Name } from '../../avm2/abc';
import type { Code, Expression as Node, Local } from '../../avm2/tree';
import { type Expression, type TypeNode, call, identifier, typeNamed } from '../../print/syntax';
import { type Program, spelt } from '../model/program';
import { type Shape, type Type, type Typed, isClassType } from '../model/types';
import type { Helper } from '../names';

/** An expression in TypeScript. Its type follows from coercions that run, as it does for Flash's verifier. */
export interface Value extends Typed {
  /** The class that `tsc` sees, where a cast to a base has been left out. */
  readonly ownType?: Type;
  readonly code: Expression;
  /** What it is, if it is a literal. */
  readonly constant?: { readonly value: string | number | boolean | null | undefined };
  /** TypeScript may know just which value it is. */
  readonly isExact?: boolean;
  /** It is an `int` and a `uint` alike, as a length is. */
  readonly isCount?: boolean;
  /** It is a value of this type, plus or minus one. */
  readonly step?: { readonly from: Value; readonly operator: '++' | '--' };
  /** A coercion has just made another value of it. */
  readonly isConverted?: boolean;
}

export interface Use {
  /** `missing`: neither the movie nor we have it. `gap`: ours does less than Flash's. */
  readonly kind: 'missing' | 'gap';
  readonly name: string;
  readonly detail?: string;
}

/** What some code needs of other modules, and of the runtime. */
export class Needs {
  /** Whether each is wanted as a value, and not only as a type. */
  readonly runtime = new Map<string, boolean>();
  readonly shapes = new Map<Shape, boolean>();
  readonly uses = new Map<string, Use>();

  take(other: Needs): void {
    for (const [name, isValue] of other.runtime)
      if (!this.runtime.get(name)) this.runtime.set(name, isValue);
    for (const [shape, isValue] of other.shapes)
      if (!this.shapes.get(shape)) this.shapes.set(shape, isValue);
    for (const [key, use] of other.uses) this.uses.set(key, use);
  }
}

const PLAIN_TYPES: Readonly<Record<string, string>> = {
  Number: 'number',
  Boolean: 'boolean',
  String: 'string',
  void: 'void',
};
const NAMED_TYPES: Readonly<Record<string, string>> = {
  '*': 'Value',
  null: 'Value',
  Object: 'ScriptObject',
  Function: 'ScriptFunction',
};

/** Mentions classes, types and helpers, and notes that they must be imported. */
export class Importer {
  needs = new Needs();

  constructor(
    readonly program: Program,
    readonly shape: Shape,
  ) {}

  runtime(name: string): Expression {
    this.needs.runtime.set(name, true);
    return identifier(name);
  }

  helper(name: Helper, ...args: Expression[]): Expression {
    return call(this.runtime(name), args);
  }

  /** The value of a class's name. */
  classOf(type: Type): Expression {
    const shape = this.program.shapeOf(isClassType(type) ? 'Class' : type);
    if (!shape) return { type: 'Literal', value: null };
    if (shape.element) return this.helper('vectorOf', this.classOf(shape.element));
    if (shape.isNative) {
      this.noteGap(shape);
      return this.runtime(shape.id);
    }
    this.needs.shapes.set(shape, true);
    return identifier(shape.id);
  }

  annotation({ type, isNullable }: Typed): TypeNode {
    const node = this.typeNode(type);
    return isNullable ? { type: 'UnionType', types: [node, typeNamed('null')] } : node;
  }

  use(use: Use): void {
    this.needs.uses.set(use.name, use);
  }

  noteGap(shape: Shape, member?: string): void {
    const detail = shape.isNative ? this.program.natives.gapIn(shape, member) : undefined;
    if (detail !== undefined)
      this.use({ kind: 'gap', name: [shape.name, member].filter(Boolean).join('.'), detail });
  }

  noteMissing(name: Name): void {
    this.use({ kind: 'missing', name: spelt(name) });
  }

  private typeNode(type: Type): TypeNode {
    if (type === 'Array') return { type: 'ArrayType', element: this.typeNode('*') };
    if (typeof type === 'string') {
      const plain = PLAIN_TYPES[type];
      return plain ? typeNamed(plain) : this.runtimeType(NAMED_TYPES[type] ?? type);
    }
    if (isClassType(type)) return this.runtimeType('Class');
    if (type.element)
      return {
        type: 'TypeName',
        name: (this.runtimeType(type.id), type.id),
        argument: this.typeNode(type.element),
      };
    if (type.isNative) return this.runtimeType(type.id);
    if (!this.needs.shapes.has(type)) this.needs.shapes.set(type, false);
    return typeNamed(type.id);
  }

  private runtimeType(name: string): TypeNode {
    if (!this.needs.runtime.has(name)) this.needs.runtime.set(name, false);
    return typeNamed(name);
  }
}

/** The function whose statements are being written. */
export interface Frame {
  readonly code: Code;
  /** What it says that it returns, and what its callers go by. */
  readonly declared: Type;
  readonly result: Typed;
  readonly isClosure: boolean;
  /** It has a `try`, so an index past the end of a vector must throw. */
  readonly catches: boolean;
  temporaries: number;
  usesCallee: boolean;
}

export abstract class Scope extends Importer {
  frame!: Frame;
  /** The object of the method is called `self`: before `super()`, or in a function that has its own `this`. */
  isSelfNamed = false;
  usesSelf = false;
  /** A variable has turned out to have a wider type than it was written with. */
  hasWidened = false;
  /** The variables that were declared before their types were known. */
  readonly untold = new Set<Local>();
  /** The types that TypeScript could narrow, by the references that have them. */
  readonly references = new WeakMap<Expression, Type>();
  readonly types = new Map<Local, Type>();

  constructor(
    program: Program,
    shape: Shape,
    readonly isStatic: boolean,
  ) {
    super(program, shape);
  }

  abstract value(node: Node): Value;

  /** For where only its truth matters. */
  abstract test(node: Node): Expression;

  /** For where its value does not matter. */
  abstract effect(node: Node): Expression;

  /** Each is charged for, since `with` writes some code twice. */
  abstract spend(): void;

  /** The object of the method, even in a function inside it. */
  self(): Value {
    if (this.isStatic) return { code: this.classOf(this.shape), type: this.shape.classType };
    this.usesSelf ||= this.isSelfNamed;
    return { code: identifier(this.isSelfNamed ? 'self' : 'this'), type: this.shape };
  }

  temporary(): Expression {
    return identifier(`temp${++this.frame.temporaries}`);
  }
}
