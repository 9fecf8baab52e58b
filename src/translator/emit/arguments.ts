/** Flash evaluates a list of arguments from last to first, before what it calls, and even when that is missing. */
import { type Footprint, NO_FOOTPRINT, ROLLS, conflict, merged } from '../analysis/effects';
import { type Expression as Syntax, sequence } from '../print/syntax';
import type { Expression, Node } from '../tree';
import { textOf } from '../walk';
import { type Code, type Context, keep } from './context';
import { expression } from './grammar';

/** Which argument of a method is a colour. */
export const COLOR_ARGUMENTS = new Map(Object.entries({ lineStyle: 1, beginFill: 0, setRGB: 0 }));

/**
 * Makes something of such a list. Where JavaScript's order, or its skipping the arguments of a missing
 * function, could show, those concerned are evaluated ahead.
 */
export function withArguments(
  context: Context,
  list: readonly Expression[],
  callee: Node | undefined,
  maySkip: boolean,
  make: (args: Code[]) => Code,
): Code {
  const { effects } = context.inference;
  const colorAt =
    callee && 'args' in callee ? COLOR_ARGUMENTS.get(textOf(callee.name) ?? '') : undefined;
  const args = list.map((arg, index) =>
    expression(context, arg, colorAt === index ? 'color' : undefined),
  );
  if (!list.some((arg) => effects.of(arg) >= ROLLS)) return make(args);

  const footprints = list.map((arg) => effects.footprintOf(arg));
  const ofCallee = callee ? effects.footprintOfCallee(callee) : NO_FOOTPRINT;
  // What JavaScript would evaluate before each, although Flash does so after it.
  const before: Footprint[] = [ofCallee];
  for (const footprint of footprints) before.push(merged(before.at(-1) as Footprint, footprint));
  const isAhead = list.map(
    (arg, index) =>
      (maySkip && effects.of(arg) >= ROLLS) ||
      conflict(footprints[index] as Footprint, before[index] as Footprint),
  );
  const ahead: Syntax[] = [];
  for (let index = list.length - 1; index >= 0; index--) {
    if (!isAhead[index]) continue;
    const [assignment, variable] = keep(context, args[index] as Code, 'arg');
    ahead.push(assignment);
    args[index] = variable;
  }
  const made = make(args);
  return ahead.length > 0 ? { syntax: sequence([...ahead, made.syntax]), type: made.type } : made;
}
