/** The bodies of scripts and functions, with the declarations that they need. */
import type { FunctionLiteral, Script } from '../tree';
import { walk } from '../walk';
import type { Binding, Frame } from './bindings';
import { type ClassMember, type ClassShape, returnedBy } from './classes';
import { type Context, type FunctionState, fromPreamble, helper, typed } from './context';
import { placeDeclarations } from './declarations';
import { expression, region } from './grammar';
import { Identifiers } from './identifiers';
import type { Knowledge } from './knowledge';
import { withBlankLine } from '../print/typescript';
import {
  type Syntax,
  annotation,
  block,
  declaration,
  identifier,
  isIdentifier,
  literal,
  node,
  objectOf,
  property,
} from './syntax';

export function openFunction(
  knowledge: Knowledge,
  body: Script | FunctionLiteral,
  identifiers: Identifiers,
  isAccessor = false,
): FunctionState {
  const frame = knowledge.bindings.frames.get(body) as Frame;
  let setsThis = false;
  walk(body, (inner) => {
    const target = inner.kind === 'assign' || inner.kind === 'postfix' ? inner.target : undefined;
    setsThis ||= target !== undefined && knowledge.keyword(target) === 'this';
    return inner === body || inner.kind !== 'function';
  });
  const declarations = placeDeclarations(knowledge.bindings, frame);
  return {
    frame,
    identifiers,
    declarations,
    temporaries: new Set(),
    preamble: new Map(),
    setsThis,
    isAccessor,
  };
}

function nameVariables({ script, function: own }: Context): void {
  const all = [...own.frame.variables.values(), ...own.frame.registers.values()];
  for (const binding of all) {
    if (binding.isParameter || !binding.isExposed)
      script.variableNames.set(binding, own.identifiers.take(binding.name));
  }
}

/** A body's statements, after the declarations that it turns out to need. */
export function bodyOf(outer: Context): Syntax {
  const { script, function: own } = outer;
  const { frame } = own;
  nameVariables(outer);
  const nameOf = (binding: Binding): string => script.variableNames.get(binding) ?? '';

  let context = outer;
  const opening: Syntax[] = [];
  const exposed = [...frame.variables.values()].filter(({ isExposed }) => isExposed);
  if (exposed.length > 0 || frame.isOpen) {
    const name = own.identifiers.take('locals');
    const given = exposed
      .filter(({ isParameter }) => isParameter)
      .map((one) => property(one.name, identifier(nameOf(one))));
    const scope = helper(
      outer,
      'localScope',
      outer.scope(),
      ...(given.length > 0 ? [objectOf(given)] : []),
    );
    opening.push(declaration('const', typed(outer, name), scope));
    script.localScopes.set(frame, name);
    context = { ...outer, scope: () => identifier(name) };
  }

  const body = region(context, frame.body.body);
  const variables = [...[...own.declarations.atTop].map(nameOf), ...own.temporaries];
  return block([
    ...[...own.preamble.values()].map(({ statement }) => statement),
    ...opening,
    ...variables.map((name) => declaration('let', typed(context, name))),
    ...body,
  ]);
}

/** A function expression, not yet the movie's own. */
export function plainFunction(outer: Context, source: FunctionLiteral, isAccessor = false): Syntax {
  const { knowledge } = outer;
  const identifiers = new Identifiers(outer.function.identifiers);
  const own = openFunction(knowledge, source, identifiers, isAccessor);
  let context: Context = { ...outer, function: own, target: undefined, retarget: undefined };
  if (knowledge.version < 6) {
    const declare = (name: string): Syntax =>
      declaration('const', typed(outer, name), helper(outer, 'runningClip'));
    const clip = (): Syntax => fromPreamble(context, 'home', declare);
    context = { ...context, clip, scope: clip, view: undefined };
  }
  const body = bodyOf(context);
  const bindings = source.parameters.map(({ name, local }) =>
    local === undefined
      ? own.frame.variables.get(knowledge.survey.spell(name))
      : own.frame.registers.get(local),
  );
  // Of two parameters with one name, the last counts.
  const params = bindings.map((binding, index) => {
    const name =
      binding && bindings.lastIndexOf(binding) === index
        ? context.script.variableNames.get(binding)
        : undefined;
    return typed(context, name ?? identifiers.take('unused'));
  });
  const givesValue = returnedBy(source).length > 0;
  if (givesValue) context.script.imports.add('Value');
  return node('FunctionExpression', {
    params,
    body,
    returnType: annotation(givesValue ? 'Value' : 'void'),
  });
}

/** The name, where it hides nothing, is for the reader and for stack traces. */
export function functionValue(context: Context, source: FunctionLiteral, name?: string): Syntax {
  const shape = context.classes.shapes.get(source);
  if (shape) return classValue(context, source, shape);
  const isUsable =
    name !== undefined && isIdentifier(name) && context.function.identifiers.isFree(name);
  const made = plainFunction(context, source);
  return helper(context, 'fn', { ...made, id: isUsable ? identifier(name) : undefined });
}

function classValue(
  context: Context,
  constructor: FunctionLiteral,
  { name, base, members }: ClassShape,
): Syntax {
  const { survey } = context.knowledge;
  const all: ClassMember[] = [
    { name, kind: 'method', isStatic: false, source: constructor },
    ...members,
  ];
  const body = all.map(({ name: key, kind, isStatic, source }) => {
    const made = plainFunction(context, source, kind !== 'method');
    const params =
      kind === 'method' ? [typed(context, 'this'), ...(made.params as Syntax[])] : made.params;
    const value = { ...made, params, returnType: kind === 'set' ? undefined : made.returnType };
    const id = identifier(source === constructor ? name : survey.spell(key));
    return withBlankLine(
      node('MethodDefinition', { key: id, kind, static: isStatic, computed: false, value }),
    );
  });
  const made = node('ClassExpression', { body: node('ClassBody', { body }) });
  return helper(
    context,
    'defineClass',
    literal(name),
    base ? expression(context, base) : literal(undefined),
    made,
  );
}
