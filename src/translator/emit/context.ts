/** Where the translator is: in which module, function and block. */
import type { Binding, Frame } from '../analysis/bindings';
import type { Inference } from '../analysis/inference';
import { MISSING, isOnly } from '../analysis/kinds';
import type { Routine } from '../analysis/routines';
import type { Module } from '../print/module';
import {
  type Expression,
  type Statement,
  type TypeNode,
  assign,
  call,
  identifier,
} from '../print/syntax';
import type { Node } from '../tree';
import type { Declarations } from './declarations';
import type { Grammar } from './grammar';
import type { Helper, Identifiers } from './identifiers';
import { ACTIONSCRIPT, FLASH, type Layout } from './layout';
import type { ProjectTypes } from './project-types';
import { type Type, VALUE, accepts } from './static-types';
import type { SureNumbers } from './sure-numbers';
import type { TypeWriter } from './type-nodes';

/** An expression, and the type that TypeScript will give it. */
export interface Code {
  readonly syntax: Expression;
  readonly type: Type;
  /** For a chain with `?.` in it: its type and its kinds if the chain gets to its end. */
  readonly chain?: { readonly type: Type; readonly kinds: number };
}

/** What is known of the whole movie. */
export interface Whole {
  readonly grammar: Grammar;
  readonly inference: Inference;
  readonly layout: Layout;
  readonly types: ProjectTypes;
  readonly narrowed: ReadonlySet<Node>;
  readonly sureNumbers: SureNumbers;
  /** The names of what is passed on as a colour. */
  readonly colors: ReadonlySet<string>;
  readonly variableNames: Map<Binding, string>;
  /** The variable that holds each function's `localScope`. */
  readonly localScopes: Map<Frame, View>;
  /** Gives a new module for a table of data, and the name that it exports. */
  readonly addTable: (wanted: string) => [Module, string];
}

export interface FunctionState {
  readonly routine: Routine;
  readonly identifiers: Identifiers;
  readonly declarations: Declarations;
  /** Variables of the translator's own that are yet to be declared. */
  readonly temporaries: Map<string, Type>;
  /** What is declared at its top only if it turns out to be used: `arguments`, say. */
  readonly preamble: Map<string, { readonly name: string; readonly statement: Statement }>;
  /** `this` has to be a variable if the function sets it. */
  readonly setsThis: boolean;
}

/** An object whose members are the variables in sight. Its type lists those that are used. */
export interface View {
  readonly syntax: () => Expression;
  readonly fields: Map<string, Type>;
}

/** Expressions are made when they are needed, since making one may declare a variable. */
type Lazy = () => Expression;

export interface Context extends Whole {
  readonly writer: TypeWriter;
  readonly function: FunctionState;
  /** The clip whose script this is. */
  readonly clip: () => Code;
  /** The innermost scope, for names that are looked up as the script runs. */
  readonly scope: Lazy;
  /** The innermost scope from `with` or `tellTarget`. */
  readonly view?: View;
  /** The object of each `with` round here. */
  readonly objects: ReadonlyMap<Node, () => Code>;
  /** The scope from this function's `tellTarget`, on which the timeline's actions work. */
  readonly target?: Lazy;
  /** What a bare `setTarget` replaces, and the scope from which it starts again. */
  readonly retarget?: { readonly variable: Expression; readonly from: Lazy };
}

/** A call of one of the runtime's helpers, which take values of any type. */
export function helper(context: Context, name: Helper, ...args: Expression[]): Expression {
  const plain = args.map((arg) =>
    arg.type === 'CallExpression' && name !== 'toObject'
      ? { ...arg, typeArgument: undefined }
      : arg,
  );
  return call(context.writer.module.import(name, ACTIONSCRIPT), plain);
}

/** A call of a helper that gives whatever type it is told: here that which inference has found. */
export function typedHelper(
  context: Context,
  type: Type,
  name: Helper,
  ...args: Expression[]
): Code {
  const syntax = helper(context, name, ...args);
  return {
    syntax: type.isAny
      ? syntax
      : { ...(syntax as ReturnType<typeof call>), typeArgument: lazyNode(context, type) },
    type,
  };
}

/** As `typedHelper`, for one that takes a name. It is checked where inference could not follow that. */
export function namingHelper(
  context: Context,
  node: Node,
  type: Type,
  name: Helper,
  ...args: Expression[]
): Code {
  const { flow, assumptions } = context.inference;
  const isBlind = /^(set|remove|delete)/.test(name)
    ? assumptions.kinds.size > 0 && flow.blindWrites.has(node)
    : assumptions.unreached.size > 0 && flow.blindReads.has(node);
  return isBlind && flow.isPutTogether(node)
    ? typedHelper(
        context,
        type,
        'checked',
        context.writer.module.import(name, ACTIONSCRIPT),
        ...args,
      )
    : typedHelper(context, type, name, ...args);
}

/** It imports its names only if it is printed. */
export function lazyNode(context: Context, type: Type): TypeNode {
  return { type: 'LazyType', resolve: () => context.writer.node(type) };
}

export function global(context: Context, name: string): Expression {
  return context.writer.module.import(name, FLASH);
}

export function untyped(syntax: Expression): Code {
  return { syntax, type: VALUE };
}

/** Where Flash allows what a type does not, the value goes unchecked. */
export function fitted(context: Context, { syntax, type }: Code, wanted: Type): Expression {
  return accepts(wanted, type) ? syntax : unchecked(context, syntax);
}

export function unchecked(context: Context, expression: Expression): Expression {
  return { type: 'AsExpression', expression, annotation: context.writer.node(VALUE) };
}

/** The type of a variable that holds it. */
export function storable(type: Type): Type {
  const isOdd = type.isVoid || type.objects.some((one) => one.sort === 'function' && one.signature);
  return isOdd || (type.objects.length === 0 && isOnly(type.primitives, MISSING)) ? VALUE : type;
}

/** Keeps a value in a new variable. Returns the assignment, and the variable. */
export function keep(
  context: Context,
  { syntax, type }: Code,
  name = 'value',
): [assignment: Expression, variable: Code] {
  const taken = context.function.identifiers.take(name);
  context.function.temporaries.set(taken, storable(type));
  return [assign(identifier(taken), syntax), { syntax: identifier(taken), type: storable(type) }];
}

/** A variable that is declared at the top of the function, the first time that it is asked for. */
export function fromPreamble(
  state: FunctionState,
  wanted: string,
  declare: (name: string) => Statement,
): Expression {
  const { preamble, identifiers } = state;
  const name = preamble.get(wanted)?.name ?? identifiers.take(wanted);
  if (!preamble.has(wanted)) preamble.set(wanted, { name, statement: declare(name) });
  return identifier(name);
}
