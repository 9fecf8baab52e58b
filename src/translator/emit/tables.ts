/** A long literal of plain data goes to a file of its own, where it is out of the reader's way. */
import {
  type Expression as Syntax,
  arrayOf,
  declaration,
  literal,
  objectOf,
  property,
  typeNamed,
} from '../print/syntax';
import type { Expression } from '../tree';
import { textOf } from '../walk';
import { type Code, type Context, helper, untyped } from './context';

const FEWEST_VALUES = 100;

export function tableFor(context: Context, source: Expression, name = 'table'): Code | undefined {
  let count = 0;
  const dataIn = (node: Expression): Syntax | undefined => {
    if (node.kind === 'literal') return (count++, literal(node.value));
    const isList =
      node.kind === 'new' && context.inference.builtIn(node) === 'Array' && node.args.length !== 1;
    const parts =
      node.kind === 'array'
        ? node.elements
        : node.kind === 'object'
          ? node.entries.map(({ value }) => value)
          : isList
            ? node.args
            : undefined;
    const values: Syntax[] = [];
    for (const part of parts ?? []) {
      const value = dataIn(part);
      if (!value) return undefined;
      values.push(value);
    }
    if (node.kind !== 'object') return parts && arrayOf(values);
    const names = node.entries.map((entry) => textOf(entry.name) ?? '');
    const isPlain =
      names.every((key) => /^[A-Za-z]/.test(key)) && new Set(names).size === names.length;
    return isPlain
      ? objectOf(names.map((key, index) => property(key, values[index] as Syntax)))
      : undefined;
  };
  const data = dataIn(source);
  if (!data || count < FEWEST_VALUES) return undefined;
  const [module, exported] = context.addTable(name);
  module.statements.push({
    ...declaration('const', exported, typeNamed('object'), data),
    isExported: true,
  });
  return untyped(helper(context, 'fromData', context.writer.module.import(exported, module.path)));
}
