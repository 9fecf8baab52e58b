/** The blocks that change where names are looked up: `with`, `tellTarget`, and a function's exposed variables. */
import { setsTarget } from '../analysis/bindings';
import { MISSING, PRIMITIVE } from '../analysis/kinds';
import { nameIn } from '../analysis/name-index';
import {
  type Expression as Syntax,
  type Statement as Output,
  type TypeNode,
  declaration,
  identifier,
  literal,
} from '../print/syntax';
import type { Statement, TellTarget, With } from '../tree';
import { textOf } from '../walk';
import { type Context, type View, helper, storable } from './context';
import { expression, region, syntaxOf } from './grammar';
import { VALUE, isNullable, present } from './static-types';

type Translate = (context: Context, body: readonly Statement[]) => Output[];

/** A view whose variable is declared only if something comes to use it. */
export function openView(
  context: Context,
  wanted: string,
): View & { declare(kind: 'const' | 'let', init: () => Syntax): Output[] } {
  const fields: View['fields'] = new Map();
  let name: string | undefined;
  const annotation = (): TypeNode =>
    fields.size === 0
      ? context.writer.node(VALUE)
      : {
          type: 'TypeLiteral',
          members: [...fields].map(([key, type]) => ({
            type: 'Field',
            name: key,
            annotation: context.writer.node(type),
          })),
        };
  return {
    fields,
    syntax: () => identifier((name ??= context.function.identifiers.take(wanted))),
    declare: (kind, init) =>
      name === undefined ? [] : [declaration(kind, name, annotation(), init())],
  };
}

/** A function's or a `with` block's statements, in which bare actions may change the target. */
export function retargetable(
  context: Context,
  body: readonly Statement[],
  translate: Translate,
): Output[] {
  if (!setsTarget(body)) return translate(context, body);
  const view = openView(context, 'target');
  const retarget = { variable: view.syntax(), from: context.scope };
  const inner = translate(
    { ...context, scope: view.syntax, view, target: view.syntax, retarget },
    body,
  );
  return [
    ...view.declare('let', () => helper(context, 'tellTarget', context.scope(), literal(''))),
    ...inner,
  ];
}

export function tellTargetBlock(
  context: Context,
  { target, body }: TellTarget,
  translate: Translate,
): Output[] {
  const scope = helper(context, 'tellTarget', context.scope(), syntaxOf(context, target));
  const view = openView(context, 'target');
  view.syntax();
  const inner = translate({ ...context, scope: view.syntax, view, target: view.syntax }, body);
  return [...view.declare('const', () => scope), ...enclosed(context, body, inner)];
}

/** A block's statements join those round it, unless it declares variables. */
function enclosed(context: Context, body: readonly Statement[], made: Output[]): Output[] {
  const declares = body.some((one) => context.function.declarations.inPlace.has(one));
  return declares ? [{ type: 'BlockStatement', body: made }] : made;
}

/** Names that the object surely has become its members. Only those in doubt go through a scope. */
export function withBlock(context: Context, source: With): Output[] {
  const { object, body } = source;
  const given = expression(context, object);
  const kinds = context.inference.kindOf(object);
  const type = storable(given.type);
  const isNamed =
    given.syntax.type === 'Identifier' && context.inference.flow.keyword(object) !== undefined;
  const written = nameIn(object);
  const wanted =
    (written &&
      textOf(written)
        ?.replace(/^_+/, '')
        .replace(/^[A-Z]/, (letter) => letter.toLowerCase())) ||
    'subject';
  let name: string | undefined;
  const held = (): Syntax =>
    isNamed ? given.syntax : identifier((name ??= context.function.identifiers.take(wanted)));
  const view = openView(context, 'scope');
  const objects = new Map(context.objects).set(source, () => ({
    syntax: held(),
    type: present(type),
  }));
  const inner = region(
    { ...context, scope: view.syntax, view, objects, retarget: undefined },
    body,
  );

  const mayBeMissing = !isNamed && ((kinds & MISSING) !== 0 || isNullable(type));
  // Flash skips the block for undefined and null, but not for 0.
  const test =
    kinds & PRIMITIVE || (mayBeMissing && name === undefined)
      ? view.syntax()
      : mayBeMissing
        ? held()
        : undefined;
  const scope = view.declare('const', () =>
    helper(context, 'withScope', context.scope(), name === undefined ? given.syntax : held()),
  );
  if (scope.length === 0 && !isNamed) held();
  const opening =
    name === undefined ? [] : [declaration('const', name, context.writer.node(type), given.syntax)];
  return [
    ...opening,
    ...scope,
    ...(test
      ? [{ type: 'IfStatement' as const, test, then: inner }]
      : enclosed(context, body, inner)),
  ];
}
