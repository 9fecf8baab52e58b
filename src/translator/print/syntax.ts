/** TypeScript's syntax tree, as far as we write it. Nothing here takes code as text. */
import type { Primitive } from '../tree';

export type TypeNode =
  | {
      readonly type: 'TypeName';
      readonly name: string;
      readonly isTypeOf?: boolean;
      readonly argument?: TypeNode;
    }
  /** `[]`, as which a list can be spread into any call. */
  | { readonly type: 'TupleType' }
  /** Worked out when it is printed, since that may import something. */
  | { readonly type: 'LazyType'; readonly resolve: () => TypeNode }
  | { readonly type: 'ArrayType'; readonly element: TypeNode }
  | { readonly type: 'UnionType'; readonly types: readonly TypeNode[] }
  | ({ readonly type: 'FunctionType' } & Signature)
  | { readonly type: 'TypeLiteral'; readonly members: readonly Field[] };

export interface Parameter {
  readonly name: string;
  readonly annotation: TypeNode;
  readonly isOptional?: boolean;
  readonly isRest?: boolean;
  readonly fallback?: Expression;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result?: TypeNode;
}

export interface Identifier {
  readonly type: 'Identifier';
  readonly name: string;
}

export interface MemberExpression {
  readonly type: 'MemberExpression';
  readonly object: Expression;
  readonly property: Expression;
  readonly computed: boolean;
  readonly optional: boolean;
}

export interface CallExpression {
  readonly type: 'CallExpression' | 'NewExpression';
  readonly callee: Expression;
  readonly arguments: readonly Expression[];
  readonly optional?: boolean;
  readonly typeArgument?: TypeNode;
}

export interface BinaryExpression {
  readonly type: 'BinaryExpression' | 'LogicalExpression';
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

export interface AssignmentExpression {
  readonly type: 'AssignmentExpression';
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

export interface ConditionalExpression {
  readonly type: 'ConditionalExpression';
  readonly test: Expression;
  readonly consequent: Expression;
  readonly alternate: Expression;
}

export interface Property {
  readonly type: 'Property';
  readonly name: string;
  readonly value: Expression;
}

export interface FunctionParts extends Signature {
  readonly body: readonly Statement[];
}

export type Expression =
  | Identifier
  | MemberExpression
  | CallExpression
  | BinaryExpression
  | AssignmentExpression
  | ConditionalExpression
  | {
      readonly type: 'Literal';
      readonly value: string | number | boolean | null;
      readonly isHexadecimal?: boolean;
    }
  | {
      readonly type: 'UnaryExpression' | 'UpdateExpression';
      readonly operator: string;
      readonly argument: Expression;
      readonly prefix: boolean;
    }
  | { readonly type: 'SpreadElement'; readonly argument: Expression }
  | { readonly type: 'SequenceExpression'; readonly expressions: readonly Expression[] }
  | { readonly type: 'ArrayExpression'; readonly elements: readonly Expression[] }
  | { readonly type: 'ObjectExpression'; readonly properties: readonly (Property | Expression)[] }
  | ({
      readonly type: 'FunctionExpression';
      readonly name?: string;
      readonly isArrow?: boolean;
    } & FunctionParts)
  | { readonly type: 'NonNullExpression'; readonly expression: Expression }
  | {
      readonly type: 'AsExpression';
      readonly expression: Expression;
      readonly annotation: TypeNode;
    };

export interface VariableDeclaration {
  readonly type: 'VariableDeclaration';
  readonly kind: 'const' | 'let';
  readonly name: string;
  readonly annotation?: TypeNode;
  readonly init?: Expression;
  /** `let name!: Type`: it may be read before it is set, and is then undefined, as in Flash. */
  readonly isLate?: boolean;
}

export type Modifier = 'declare' | 'private' | 'protected' | 'static' | 'override' | 'readonly';

/** A member of an interface or a class that is no function. */
export interface Field {
  readonly type: 'Field';
  readonly name: string;
  readonly annotation?: TypeNode;
  readonly modifier?: Modifier | readonly Modifier[];
  readonly init?: Expression;
}

export interface Method extends FunctionParts {
  readonly type: 'Method';
  readonly name: string;
  readonly kind: 'method' | 'get' | 'set';
  readonly isStatic: boolean;
  /** Those that come before `static`, or in its place. */
  readonly modifiers?: readonly Modifier[];
  /** An interface's, which has no body. */
  readonly isSignature?: boolean;
}

export interface ImportedName {
  readonly name: string;
  readonly isType: boolean;
}

type Bare =
  | VariableDeclaration
  | Field
  | Method
  | { readonly type: 'ExpressionStatement'; readonly expression: Expression }
  | { readonly type: 'BlockStatement' | 'StaticBlock'; readonly body: readonly Statement[] }
  | {
      readonly type: 'IfStatement';
      readonly test: Expression;
      readonly then: readonly Statement[];
      readonly otherwise?: readonly Statement[];
    }
  | {
      readonly type: 'WhileStatement' | 'DoWhileStatement';
      readonly test: Expression;
      readonly body: readonly Statement[];
    }
  | {
      readonly type: 'ForStatement';
      readonly init?: Expression | VariableDeclaration;
      readonly test?: Expression;
      readonly update?: Expression;
      readonly body: readonly Statement[];
    }
  | {
      readonly type: 'ForOfStatement';
      readonly left: VariableDeclaration;
      readonly right: Expression;
      readonly body: readonly Statement[];
    }
  | { readonly type: 'LabeledStatement'; readonly label: string; readonly body: Statement }
  | {
      readonly type: 'JumpStatement';
      readonly keyword: 'break' | 'continue';
      readonly label?: string;
    }
  | {
      readonly type: 'ExitStatement';
      readonly keyword: 'return' | 'throw';
      readonly argument?: Expression;
    }
  | {
      readonly type: 'SwitchStatement';
      readonly discriminant: Expression;
      readonly cases: readonly { test?: Expression; body: readonly Statement[] }[];
    }
  | {
      readonly type: 'TryStatement';
      readonly body: readonly Statement[];
      readonly handler?: { name: string; body: readonly Statement[] };
      readonly finalizer?: readonly Statement[];
    }
  | ({ readonly type: 'FunctionDeclaration'; readonly name: string } & FunctionParts)
  | {
      readonly type: 'ClassDeclaration' | 'InterfaceDeclaration';
      readonly name: string;
      readonly base?: string;
      /** What a class implements, or an interface extends. */
      readonly interfaces?: readonly string[];
      readonly body: readonly Statement[];
    }
  | {
      readonly type: 'ModuleDeclaration';
      readonly name: string;
      readonly body: readonly Statement[];
    }
  | { readonly type: 'ExportDeclaration'; readonly source: string }
  /** `whole` is a default import, or with `isNamespace` all of the module. */
  | {
      readonly type: 'ImportDeclaration';
      readonly source: string;
      readonly names: readonly ImportedName[];
      readonly whole?: string;
      readonly isNamespace?: boolean;
    };

export type Statement = Bare & {
  readonly comment?: string;
  readonly isExported?: boolean;
  readonly hasBlankLine?: boolean;
};

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name);
}

export function identifier(name: string): Identifier {
  return { type: 'Identifier', name };
}

export function typeNamed(name: string): TypeNode {
  return { type: 'TypeName', name };
}

export function literal(value: Primitive): Expression {
  if (typeof value === 'number' && (value < 0 || Object.is(value, -0)))
    return unary('-', literal(-value));
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value)))
    return identifier(String(value));
  return { type: 'Literal', value };
}

/** `object.name`, `object['a name']` or `object[expression]`. */
export function member(object: Expression, key: string | Expression, optional = false): Expression {
  const computed = typeof key !== 'string' || !isIdentifier(key);
  const property = typeof key !== 'string' ? key : computed ? literal(key) : identifier(key);
  return { type: 'MemberExpression', object, property, computed, optional };
}

export function call(
  callee: Expression,
  args: readonly Expression[] = [],
  optional = false,
): CallExpression {
  return { type: 'CallExpression', callee, arguments: args, optional };
}

export function unary(operator: string, argument: Expression): Expression {
  return { type: 'UnaryExpression', operator, argument, prefix: true };
}

export function binary(operator: string, left: Expression, right: Expression): Expression {
  const isLogical = ['&&', '||', '??'].includes(operator);
  return { type: isLogical ? 'LogicalExpression' : 'BinaryExpression', operator, left, right };
}

export function conditional(
  test: Expression,
  consequent: Expression,
  alternate: Expression,
): Expression {
  return { type: 'ConditionalExpression', test, consequent, alternate };
}

export function assign(left: Expression, right: Expression, operator = '='): Expression {
  return { type: 'AssignmentExpression', operator, left, right };
}

/** Expressions in turn, with the value of the last. */
export function sequence(expressions: readonly Expression[]): Expression {
  const [only] = expressions;
  return only && expressions.length === 1 ? only : { type: 'SequenceExpression', expressions };
}

export function arrayOf(elements: readonly Expression[]): Expression {
  return { type: 'ArrayExpression', elements };
}

export function spread(argument: Expression): Expression {
  return { type: 'SpreadElement', argument };
}

export function property(name: string, value: Expression): Property {
  return { type: 'Property', name, value };
}

export function objectOf(properties: readonly (Property | Expression)[]): Expression {
  return { type: 'ObjectExpression', properties };
}

export function statement(expression: Expression): Statement {
  return { type: 'ExpressionStatement', expression };
}

export function declaration(
  kind: 'const' | 'let',
  name: string,
  annotation?: TypeNode,
  init?: Expression,
): VariableDeclaration {
  return { type: 'VariableDeclaration', kind, name, annotation, init };
}

export function withBlankLine(made: Statement): Statement {
  return { ...made, hasBlankLine: true };
}
