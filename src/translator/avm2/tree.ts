/**
 * A method's syntax tree: what its bytecode does, with stacks and jumps undone. No name is resolved
 * yet, but those of the function's own variables. Operands are evaluated first to last.
 */
import type { Primitive } from '../tree';
import type { ClassInfo, Method, Name, Namespace } from './abc';

/** A variable. Every mention of it is this one object. */
export interface Local {
  readonly kind: 'local';
  readonly operands: [];
  /** The author's name for it, if that is known. In the end, an identifier that is safe in its scope. */
  name?: string;
  /** A parameter's or an activation's. Assigning to the latter coerces. A register has none. */
  readonly type?: Name;
  readonly role: 'register' | 'temporary' | 'parameter' | 'slot' | 'with' | 'item';
  /** It may be read before it is set. */
  startsEmpty?: boolean;
  /** It must stay a variable, however little it is used. */
  isPinned?: boolean;
  /** An inner function uses it. */
  isCaptured?: boolean;
  /** Something sets it that is no assignment of its own function's. */
  isSetInside?: boolean;
  reads: number;
  writes: number;
}

/** How a bare name is found: in the objects of `with` statements, then as a variable, then further out. */
export interface Lookup {
  readonly name: Name;
  /** Innermost first. */
  readonly withs: readonly Local[];
  readonly local: Local | undefined;
  /** The method's own object is among its scopes. */
  readonly seesThis: boolean;
}

interface Node<Kind extends string, Operands extends Expression[] = []> {
  readonly kind: Kind;
  readonly operands: Operands;
}

type One = [Expression];
type Two = [Expression, Expression];
type Some = [Expression, ...Expression[]];

/** The operands are the parts of the name that are computed: its namespace, then its local name. */
export type Variable = Node<'variable', Expression[]> & Lookup;
/** The object, then the computed parts of the name. */
export type Member = Node<'member', Some> & { readonly name: Name };
export type Slot = Node<'slot', One> & { readonly slot: number };
export type Place = Local | Variable | Member | Slot;

/** It gives the value as it was before `type`, or the target's own type, coerced it. */
export type Assignment = Node<'assign', [Place, Expression]> & {
  /** It may set a constant. */
  readonly isInit?: boolean;
  readonly type?: Name;
};

export type FunctionLiteral = Node<'function'> & { readonly code: Code };

export type Expression =
  | Place
  | Assignment
  | FunctionLiteral
  | (Node<'literal'> & { readonly value: Primitive })
  | (Node<'namespace'> & { readonly namespace: Namespace })
  | Node<'this' | 'super' | 'global'>
  /** The object that has a name. Nearly all become a `Variable`. */
  | (Node<'holder', Expression[]> & Lookup)
  /** An activation, or the scope of a `catch`. None is left in a compiler's code. */
  | (Node<'scope'> & { readonly slots: ReadonlyMap<number | string, Local> })
  | (Node<'descendants', Some> & { readonly name: Name })
  /** `list.(test)`. The test's names are looked for in `item` first. */
  | (Node<'filter', Two> & { readonly item: Local })
  | (Node<'postfix', [Place]> & { readonly operator: '++' | '--'; readonly type?: Name })
  | Node<'delete', [Place]>
  /** `++` and `--` store nothing here. */
  | (Node<'unary', One> & { readonly operator: '!' | '-' | '~' | 'typeof' | '++' | '--' })
  | (Node<'binary', Two> & { readonly operator: string })
  | (Node<'logical', Two> & { readonly operator: '&&' | '||' })
  | Node<'conditional', [Expression, Expression, Expression]>
  /** `isChecked`: an `is` has just shown that it is of the type. */
  | (Node<'coerce', One> & { readonly type: Name; readonly isChecked?: boolean })
  | (Node<'type'> & { readonly type: Name })
  /** The callee, then the arguments. `apply` has the value of `this` between them. */
  | Node<'call' | 'new' | 'apply', Some>
  | Node<'superCall' | 'array' | 'object', Expression[]>
  /** `Vector.<T>`. */
  | Node<'vector', Two>
  | (Node<'class'> & { readonly info: ClassInfo })
  | (Node<'intrinsic', Expression[]> & { readonly name: Intrinsic });

export type Intrinsic =
  | 'String'
  | 'escapeXmlText'
  | 'escapeXmlAttribute'
  | 'setDefaultXmlNamespace'
  | 'multiplyInts'
  // What a `try` has caught. A handler begins with it.
  | 'caught'
  // The steps of a `for…in` that could not be made one. Each takes the object and a position.
  | 'hasNext'
  | 'nextIndex'
  | 'keyAt'
  | 'valueAt';

export interface Simple {
  readonly kind: 'expression' | 'throw';
  value: Expression;
}

export interface Return {
  readonly kind: 'return';
  value?: Expression;
}

export interface Declaration {
  readonly kind: 'var';
  readonly local: Local;
  value?: Expression;
}

export interface Loop {
  readonly kind: 'loop';
  label?: string;
  /** No more than one statement. */
  init: Statement[];
  test?: Expression;
  update: Expression[];
  body: Statement[];
}

export interface ForIn {
  readonly kind: 'forIn';
  label?: string;
  readonly isEach: boolean;
  item: Local;
  value: Expression;
  body: Statement[];
}

export interface Jump {
  kind: 'break' | 'continue';
  label?: string;
}

export type Statement =
  | Simple
  | Return
  | Declaration
  | Loop
  | ForIn
  | Jump
  | { readonly kind: 'if'; value: Expression; then: Statement[]; otherwise: Statement[] }
  | { readonly kind: 'doWhile'; label?: string; body: Statement[]; value: Expression }
  | { readonly kind: 'block'; label?: string; body: Statement[] }
  | {
      readonly kind: 'switch';
      label?: string;
      value: Expression;
      cases: { test?: Expression; body: Statement[] }[];
    }
  | { readonly kind: 'try'; body: Statement[]; handler: Statement[] };

export interface Flaw {
  readonly kind: 'unreadable' | 'memory' | 'dispatch';
  readonly reason?: string;
}

/** A function, decompiled. */
export interface Code {
  readonly method: Method;
  readonly parameters: Local[];
  /** The rest parameter, or `arguments`. */
  readonly extra: Local | undefined;
  /** The variables of outer functions that it, or a function in it, uses. */
  readonly captures: Set<Local>;
  body: Statement[];
  flaw?: Flaw;
}

export function newLocal(role: Local['role'], name?: string, type?: Name): Local {
  return { kind: 'local', operands: [], role, name, type, reads: 0, writes: 0 };
}

export function literal(value: Primitive): Expression {
  return { kind: 'literal', operands: [], value };
}

export function binary(operator: string, left: Expression, right: Expression): Expression {
  return { kind: 'binary', operator, operands: [left, right] };
}

export function coerced(value: Expression, type: Name): Expression {
  return { kind: 'coerce', type, operands: [value] };
}

export function assignment(target: Place, value: Expression, isInit?: boolean): Simple {
  return { kind: 'expression', value: { kind: 'assign', operands: [target, value], isInit } };
}

/** The assignment that a statement is, if it is one. */
export function assignmentIn(statement: Statement | undefined): Assignment | undefined {
  const isOne = statement?.kind === 'expression' && statement.value.kind === 'assign';
  return isOne ? (statement.value as Assignment) : undefined;
}

const OPPOSITES: Readonly<Record<string, string>> = {
  '==': '!=',
  '!=': '==',
  '===': '!==',
  '!==': '===',
};

/** The opposite of a test, of which only the truth matters. */
export function opposite(test: Expression): Expression {
  if (test.kind === 'unary' && test.operator === '!') return test.operands[0];
  const operator = test.kind === 'binary' ? OPPOSITES[test.operator] : undefined;
  if (operator) return binary(operator, ...(test.operands as Two));
  return { kind: 'unary', operator: '!', operands: [test] };
}

/** Visits an expression and all within it, but not the bodies of functions. */
export function walk(root: Expression, visit: (node: Expression) => void): void {
  visit(root);
  for (const operand of root.operands) walk(operand, visit);
}

export function contains(root: Expression, test: (node: Expression) => boolean): boolean {
  return test(root) || root.operands.some((operand) => contains(operand, test));
}

/** A statement's own expressions. */
export function expressionsOf(statement: Statement): Expression[] {
  if (statement.kind === 'loop') return [statement.test ?? [], statement.update].flat();
  const tests =
    statement.kind === 'switch' ? statement.cases.flatMap(({ test }) => test ?? []) : [];
  return 'value' in statement && statement.value ? [statement.value, ...tests] : [];
}

/** The lists of statements directly inside a statement. */
export function bodiesOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case 'if':
      return [statement.then, statement.otherwise];
    case 'switch':
      return statement.cases.map(({ body }) => body);
    case 'try':
      return [statement.body, statement.handler];
    case 'loop':
      return [statement.init, statement.body];
    default:
      return 'body' in statement ? [statement.body] : [];
  }
}

export function walkStatements(
  body: readonly Statement[],
  visit: (statement: Statement) => void,
): void {
  for (const statement of body) {
    visit(statement);
    for (const inner of bodiesOf(statement)) walkStatements(inner, visit);
  }
}

/** Visits every expression of some statements, and with `isDeep` those of their inner functions. */
export function walkBody(
  body: readonly Statement[],
  visit: (node: Expression) => void,
  isDeep = false,
): void {
  walkStatements(body, (statement) => {
    for (const root of expressionsOf(statement))
      walk(root, (node) => {
        visit(node);
        if (isDeep && node.kind === 'function') walkBody(node.code.body, visit, true);
      });
  });
}

/** The variables that a node mentions itself. */
export function localsOf(node: Expression): Iterable<Local> {
  if (node.kind === 'local') return [node];
  if (node.kind === 'function') return node.code.captures;
  if (node.kind !== 'variable' && node.kind !== 'holder') return [];
  return node.local ? [...node.withs, node.local] : node.withs;
}

/** Whether both read the same thing in the same way, with no call or assignment on the way. */
export function isSameRead(a: Expression, b: Expression): boolean {
  if (a === b) return a.kind === 'local' || a.operands.length === 0;
  if (a.kind !== b.kind || a.operands.length !== b.operands.length) return false;
  const other = b as never as Record<string, unknown>;
  const isAlike =
    a.kind === 'this' ||
    a.kind === 'super' ||
    a.kind === 'global' ||
    (a.kind === 'literal' && Object.is(a.value, other.value)) ||
    (a.kind === 'binary' && a.operator === other.operator) ||
    (a.kind === 'slot' && a.slot === other.slot) ||
    (a.kind === 'coerce' && a.type === other.type) ||
    ((a.kind === 'member' || a.kind === 'variable') && isSameName(a.name, other.name as Name));
  return (
    isAlike && a.operands.every((operand, at) => isSameRead(operand, b.operands[at] as Expression))
  );
}

function isSameName(a: Name, b: Name): boolean {
  return (
    a === b ||
    (a.local === b.local && a.namespaces === b.namespaces && a.isAttribute === b.isAttribute)
  );
}
