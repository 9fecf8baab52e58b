/**
 * Expressions hold functions, which hold statements, which hold expressions. Each module reaches
 * back up through the context, so that their imports still point one way.
 */
import type { Expression as Syntax, Statement as Output } from '../print/syntax';
import type { Expression, Statement } from '../tree';
import type { Code, Context } from './context';

export interface Grammar {
  readonly expression: typeof expression;
  readonly region: typeof region;
}

/** `name` is what the value is about to be called, which suits a function and tells a colour. */
export function expression(context: Context, source: Expression, name?: string): Code {
  return context.grammar.expression(context, source, name);
}

export function syntaxOf(context: Context, source: Expression): Syntax {
  return expression(context, source).syntax;
}

export function region(context: Context, body: readonly Statement[]): Output[] {
  return context.grammar.region(context, body);
}
