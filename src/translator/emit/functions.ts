/** The bodies of scripts and functions, with the declarations that they need. */
import type { Binding } from '../analysis/bindings';
import { placeSetBy } from '../analysis/control-flow';
import type { Routine } from '../analysis/routines';
import {
  type Expression as Syntax,
  type FunctionParts,
  type Statement as Output,
  declaration,
  identifier,
  isIdentifier,
  literal,
  objectOf,
  property,
} from '../print/syntax';
import { returnedBy } from '../simplify/class-patterns';
import type { FunctionLiteral } from '../tree';
import { walk } from '../walk';
import { openView } from './blocks';
import {
  type Code,
  type Context,
  type FunctionState,
  type Whole,
  fromPreamble,
  global,
  helper,
} from './context';
import { placeDeclarations } from './declarations';
import { region } from './grammar';
import { Identifiers } from './identifiers';
import { type Type, present } from './static-types';
import type { TypeWriter } from './type-nodes';

/** What a function sees, if it is written at the top of a module. `clip` gives the name of its clip. */
export function topContext(
  whole: Whole,
  writer: TypeWriter,
  routine: Routine,
  clip?: (state: FunctionState) => Syntax,
): Context {
  const state = openFunction(whole, routine, whole.layout.identifiersOf(writer.module.path));
  const context: Context = {
    ...whole,
    writer,
    function: state,
    objects: new Map(),
    clip: () => home(),
    scope: () => home().syntax,
  };
  const home = homeOf(context, clip);
  return context;
}

function homeOf(context: Context, given?: (state: FunctionState) => Syntax): () => Code {
  const { inference, types, writer, function: state } = context;
  const { home } = state.routine;
  const isRoot =
    !inference.stage.isLoaded &&
    home.things.length === 1 &&
    home.things[0] === inference.stage.root;
  return () => {
    const type = present(types.ofCell(home));
    if (isRoot) return { syntax: global(context, '_root'), type };
    const find = inference.version < 6 ? 'runningClip' : 'homeClip';
    return {
      syntax:
        given?.(state) ??
        fromPreamble(state, 'clip', (name) =>
          declaration('const', name, writer.node(type), helper(context, find)),
        ),
      type,
    };
  };
}

function openFunction({ inference }: Whole, routine: Routine, outer: Identifiers): FunctionState {
  const { frame } = routine;
  let setsThis = false;
  walk(frame.body, (inner) => {
    const place = placeSetBy(inner);
    setsThis ||= place !== undefined && inference.flow.keyword(place) === 'this';
    return inner === frame.body || inner.kind !== 'function';
  });
  const declarations = placeDeclarations(inference.bindings, frame);
  return {
    routine,
    identifiers: new Identifiers(outer),
    declarations,
    temporaries: new Map(),
    preamble: new Map(),
    setsThis,
  };
}

/** A register that the decompiler could not name is called after its type. */
function wantedName({ types }: Context, binding: Binding): string {
  const [only, other] =
    binding.isRegister && /^(r\d+|item\d*|clip\d*)$/.test(binding.name)
      ? types.ofBinding(binding).objects
      : [];
  const name =
    only && !other && (only.sort === 'declared' || only.sort === 'api')
      ? only.name
      : only?.sort === 'array'
        ? 'list'
        : '';
  return /^(AnyClip|MovieClip|object|(\w*Data|Item|R|Clip|Result)?[\d_]*)$/.test(name)
    ? binding.name
    : name.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
}

/** A body's statements, after the declarations that it turns out to need. */
export function bodyOf(outer: Context): Output[] {
  const { variableNames, function: own, writer, types } = outer;
  const { frame } = own.routine;
  for (const binding of [...frame.variables.values(), ...frame.registers.values()])
    if (binding.isParameter || !binding.isExposed)
      variableNames.set(binding, own.identifiers.take(wantedName(outer, binding)));
  const nameOf = (binding: Binding): string => variableNames.get(binding) ?? '';

  const exposed = [...frame.variables.values()].filter(({ isExposed }) => isExposed);
  const locals = exposed.length > 0 || frame.isOpen ? openView(outer, 'locals') : undefined;
  if (locals) outer.localScopes.set(frame, locals);
  const body = region(locals ? { ...outer, scope: locals.syntax } : outer, frame.body.body);

  const given = exposed
    .filter(({ isParameter }) => isParameter)
    .map((one) => property(one.name, identifier(nameOf(one))));
  const opening = locals?.declare('const', () =>
    helper(outer, 'localScope', outer.scope(), ...(given.length > 0 ? [objectOf(given)] : [])),
  );
  const late = (name: string, type: Type): Output => ({
    ...declaration('let', name, writer.node(type)),
    isLate: !type.isAny,
  });
  return [
    ...[...own.preamble.values()].map(({ statement }) => statement),
    ...(opening ?? []),
    ...[...own.declarations.atTop].map((binding) =>
      late(nameOf(binding), types.ofBinding(binding)),
    ),
    ...[...own.temporaries].map(([name, type]) => declaration('let', name, writer.node(type))),
    ...body,
  ];
}

/** The signature and the body of the context's function. */
export function functionParts(context: Context): FunctionParts {
  const { function: own, writer, types } = context;
  const { routine } = own;
  const body = bodyOf(context);
  const { self, result } = types.signatureOf(routine);
  const nameOf = (index: number): string => {
    const binding = routine.frame.parameters[index];
    return (
      (binding && context.variableNames.get(binding)) ??
      own.identifiers.take(index < routine.parameters.length ? 'unused' : '_more')
    );
  };
  // It shares its type with a method that gives a value.
  const needsReturn =
    !result.isVoid &&
    !result.isAny &&
    returnedBy(routine.frame.body as FunctionLiteral).length === 0;
  return {
    parameters: [
      ...(self ? [{ name: 'this', annotation: writer.node(self) }] : []),
      ...writer.parameters(routine, nameOf),
    ],
    result: writer.node(result),
    body: needsReturn
      ? [...body, { type: 'ExitStatement', keyword: 'return', argument: literal(undefined) }]
      : body,
  };
}

/** The name, where it hides nothing, is for the reader and for stack traces. */
export function functionValue(outer: Context, source: FunctionLiteral, name?: string): Syntax {
  const routine = outer.inference.flow.routines.get(source) as Routine;
  const isUsable =
    name !== undefined && isIdentifier(name) && outer.function.identifiers.isFree(name);
  const inner = new Identifiers(outer.function.identifiers);
  if (isUsable) inner.take(name);
  let context: Context = {
    ...outer,
    function: openFunction(outer, routine, inner),
    target: undefined,
    retarget: undefined,
  };
  if (outer.inference.version < 6) {
    const clip = homeOf(context);
    context = { ...context, clip, scope: () => clip().syntax, view: undefined, objects: new Map() };
  }
  return helper(outer, 'fn', {
    type: 'FunctionExpression',
    name: isUsable ? name : undefined,
    ...functionParts(context),
  });
}
