/**
 * Expressions hold functions, which hold statements, which hold expressions. Each module reaches
 * back up through the context, so that their imports still point one way.
 */
import type { Expression, Statement } from '../tree';
import type { Context } from './context';
import type { Syntax } from './syntax';

export interface Grammar {
  readonly expression: typeof expression;
  readonly region: typeof region;
}

export function expression(context: Context, source: Expression, name?: string): Syntax {
  return context.grammar.expression(context, source, name);
}

export function region(context: Context, body: readonly Statement[]): Syntax[] {
  return context.grammar.region(context, body);
}
