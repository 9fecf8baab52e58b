/** Where the translator is: in which module, script, function and block. */
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import type { Binding, Frame } from './bindings';
import type { Classes } from './classes';
import type { Declarations } from './declarations';
import type { Effects } from './effects';
import type { Grammar } from './grammar';
import type { Helper, Identifiers } from './identifiers';
import type { Knowledge } from './knowledge';
import { type Syntax, assign, call, identifier } from './syntax';

export interface ScriptState {
  /** What its module imports: helpers, and types. */
  readonly imports: Set<string>;
  /** What it takes from `Globals`. */
  readonly globals: Set<string>;
  readonly variableNames: Map<Binding, string>;
  /** The variable that holds each function's `localScope`. */
  readonly localScopes: Map<Frame, string>;
  /** The symbols of the clips that it may run on, if they are known. */
  readonly timelines: readonly ClipSymbol[];
  /** The main timeline, if it is known and has its children by the time that the script runs. */
  readonly root: ClipSymbol | undefined;
  /** It is an unload handler, or has an action that can remove its clip and yet let it go on. */
  readonly mayOutliveClip: boolean;
  /** The parameter that holds its clip, and the members of the clip that it uses. */
  readonly clipName: string;
  readonly clipMembers: Set<string>;
}

export interface FunctionState {
  readonly frame: Frame;
  readonly identifiers: Identifiers;
  readonly declarations: Declarations;
  /** Variables of the translator's own that are yet to be declared. */
  readonly temporaries: Set<string>;
  /** What is declared at its top only if it turns out to be used: `arguments`, say. */
  readonly preamble: Map<string, { readonly name: string; readonly statement: Syntax }>;
  /** `this` has to be a variable if the function sets it, or if TypeScript would give it a type. */
  readonly setsThis: boolean;
  readonly isAccessor: boolean;
}

/** Expressions are made when they are needed, since making one may declare a variable. */
type Lazy = () => Syntax;

export interface Context {
  readonly grammar: Grammar;
  readonly knowledge: Knowledge;
  readonly effects: Effects;
  readonly classes: Classes;
  readonly script: ScriptState;
  readonly function: FunctionState;
  /** The clip whose script this is. */
  readonly clip: Lazy;
  /** The innermost scope, for names that are looked up as the script runs. */
  readonly scope: Lazy;
  /** The innermost scope from `with` or `tellTarget`, whose members are the variables in sight. */
  readonly view?: Syntax;
  /** The scope from this function's `tellTarget`, on which the timeline's actions work. */
  readonly target?: Syntax;
  /** What a bare `setTarget` replaces, and the scope from which it starts again. */
  readonly retarget?: { readonly variable: Syntax; readonly from: Lazy };
}

/** A call of one of the runtime's helpers. */
export function helper(context: Context, name: Helper, ...args: Syntax[]): Syntax {
  context.script.imports.add(name);
  return call(identifier(name), args);
}

export function global(context: Context, name: string): Syntax {
  context.script.globals.add(name);
  return identifier(name);
}

export function typed(context: Context, name: string, type = 'Value'): Syntax {
  if (type === 'Value') context.script.imports.add(type);
  return identifier(name, type);
}

/** Keeps a value in a new variable. Returns the assignment, and the variable. */
export function keep(
  context: Context,
  value: Syntax,
  name = 'value',
): [assignment: Syntax, variable: Syntax] {
  const taken = context.function.identifiers.take(name);
  context.function.temporaries.add(taken);
  return [assign(identifier(taken), value), identifier(taken)];
}

/** A variable that is declared at the top of the function, the first time that it is asked for. */
export function fromPreamble(
  context: Context,
  wanted: string,
  declare: (name: string) => Syntax,
): Syntax {
  const { preamble, identifiers } = context.function;
  const name = preamble.get(wanted)?.name ?? identifiers.take(wanted);
  if (!preamble.has(wanted)) preamble.set(wanted, { name, statement: declare(name) });
  return identifier(name);
}
