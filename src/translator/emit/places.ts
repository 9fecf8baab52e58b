/** Reading and setting variables, `this` and its like, and the properties of clips. */
import type { Binding } from '../analysis/bindings';
import { variableIn } from '../analysis/bindings';
import { GLOBAL, apiMembers } from '../analysis/flash-api';
import type { Inference } from '../analysis/inference';
import type { Lookup } from '../analysis/scopes';
import { propertyName } from '../analysis/flow';
import {
  type Expression as Syntax,
  binary,
  call,
  declaration,
  identifier,
  literal,
  member,
} from '../print/syntax';
import type { ClassShape } from '../simplify/classes';
import type { ClipProperty, Node } from '../tree';
import { textOf } from '../walk';
import {
  type Code,
  type Context,
  type View,
  fromPreamble,
  global,
  helper,
  namingHelper,
  typedHelper,
  unchecked,
  untyped,
} from './context';
import { syntaxOf } from './grammar';
import { needsHelper } from './host-names';
import { type Access, memberAccess, namedMember, sureReceiver, typeOfRead } from './members';
import { A_NUMBER, type Type, VALUE, memberOfApi, objectType, present } from './static-types';

export function accessTo(context: Context, place: Node): Access {
  const shape = context.inference.bindings.of(place)
    ? undefined
    : context.inference.classes.namedBy(place);
  if (shape) return { read: () => classNamed(context, shape, place) };
  if (place.kind === 'member') return memberAccess(context, place);
  return place.kind === 'property'
    ? propertyAccess(context, place)
    : variableAccess(context, place);
}

/** Marks the variables that something may look for by name as the script runs. */
export function exposeVariables({ flow, presence }: Inference): void {
  for (const [node, { lookup }] of flow.uses) {
    if (!lookup?.binding) continue;
    const [hider] = presence.hidersOf(lookup);
    const isDeclaration = node.kind === 'var' || node.kind === 'functionDeclaration';
    if (
      lookup.reachesTimeline ||
      (hider && (isDeclaration || !presence.withHas(hider, lookup.name)))
    )
      lookup.binding.isExposed = true;
  }
}

export function importClass(context: Context, shape: ClassShape): Code {
  const { name, module } = context.layout.homeOfClass(shape);
  return {
    syntax: context.writer.module.import(name, module),
    type: objectType(context.types.ofClass(shape, true)),
  };
}

/** By its import, unless it may not be there yet, or importing it would make a circle. */
function classNamed(context: Context, shape: ClassShape, node: Node): Code {
  const { inference, layout, writer } = context;
  if (inference.presence.isSure(node) && layout.mayImport(writer.module.path, shape))
    return importClass(context, shape);
  const type = 'args' in node ? VALUE : typeOfRead(context, node);
  if (inference.isUnhidden(node))
    return typedHelper(
      context,
      type,
      'getVariable',
      global(context, '_root'),
      literal(shape.path.join('.')),
    );
  if ('object' in node && 'name' in node)
    return typedHelper(
      context,
      type,
      'get',
      syntaxOf(context, node.object),
      syntaxOf(context, node.name),
    );
  return typedHelper(context, type, 'getVariable', context.scope(), nameSyntax(context, node));
}

export function nameSyntax(context: Context, place: Node): Syntax {
  const written = variableIn(place);
  return written?.kind === 'literal'
    ? literal(written.value)
    : written
      ? syntaxOf(context, written)
      : literal(place.kind === 'preloaded' ? place.name : undefined);
}

function plain(syntax: () => Syntax, type: Type): Access {
  return { read: () => ({ syntax: syntax(), type }), target: { syntax, takes: type, has: type } };
}

export function localVariable(context: Context, binding: Binding): Access {
  return plain(
    () => identifier(context.variableNames.get(binding) ?? ''),
    context.types.ofBinding(binding),
  );
}

function variableAccess(context: Context, place: Node): Access {
  const { inference } = context;
  const { bindings, flow, presence, world } = inference;
  const binding = bindings.of(place);
  const keyword = binding ? undefined : keywordAccess(context, place);
  if (keyword) return keyword;
  const lookup = flow.uses.get(place)?.lookup;
  if (binding && !lookup) return localVariable(context, binding);
  const byName = accessByName(context, place);
  if (!lookup) return byName;

  const { name, scope } = lookup;
  const [hider] = presence.hidersOf(lookup);
  const object =
    hider && presence.withHas(hider, name) && !lookup.isOpen
      ? context.objects.get(hider.statement)
      : undefined;
  if (hider && object)
    return namedMember(context, sureReceiver(object(), hider.object), name, place);
  if (binding && !binding.isExposed) return localVariable(context, binding);
  const builtIn = inference.builtIn(place);
  if (builtIn === 'NaN' || builtIn === 'Infinity')
    return { ...byName, read: () => ({ syntax: identifier(builtIn), type: A_NUMBER }) };
  const declared =
    builtIn !== undefined && inference.hasGlobal(name)
      ? apiMembers(GLOBAL).get(builtIn)
      : undefined;
  if (builtIn !== undefined && declared)
    return {
      ...byName,
      read: () => ({ syntax: global(context, builtIn), type: memberOfApi(declared).read }),
      isMethod: true,
    };
  if (needsHelper(name) || lookup.isOpen || (binding && lookup.reachesTimeline)) return byName;
  const view =
    hider || (scope.isRetargeted && !binding)
      ? context.view
      : binding && context.localScopes.get(binding.frame);
  if (view) return { ...viewMember(context, view, lookup), write: byName.write };
  if (hider || scope.isRetargeted) return byName;

  const onClip = (): Access =>
    namedMember(context, sureReceiver(context.clip(), scope.timeline), name, place);
  const isRead = flow.cellOf(place) !== undefined;
  if (!isRead || !world.global.mayHave(name)) return onClip();
  if (scope.timeline.things.some((thing) => thing.mayHave(name))) return byName;
  const owner = globalObject(context);
  const { read, isMethod } = namedMember(
    context,
    { ...owner, kinds: world.global.kind, things: [world.global], isSure: true },
    name,
    place,
  );
  return { ...byName, read, isMethod };
}

function accessByName(context: Context, place: Node): Access {
  const operands = (): Syntax[] => [context.scope(), nameSyntax(context, place)];
  return {
    read: () =>
      namingHelper(context, place, typeOfRead(context, place), 'getVariable', ...operands()),
    write: (value) =>
      namingHelper(context, place, VALUE, 'setVariable', ...operands(), value).syntax,
  };
}

function viewMember(
  context: Context,
  view: View,
  { name, withs, binding, reachesTimeline, scope }: Lookup,
): Access {
  const { scopes, world } = context.inference;
  const holders = [
    ...withs.flatMap(({ object }) => object.things),
    ...(reachesTimeline ? [...scope.timeline.things, world.global] : []),
  ];
  const cells = [
    ...holders.flatMap(({ slots }) => slots.get(name) ?? []),
    ...(binding ? [scopes.cellOf(binding)] : []),
  ];
  const type = view.fields.get(name) ?? context.types.ofCells(cells, name);
  const syntax = (): Syntax => {
    view.fields.set(name, type);
    return member(view.syntax(), name);
  };
  return plain(syntax, type);
}

/** Its declared type is that of the SWF which loads the others. */
function globalObject(context: Context): Code {
  const { stage, world } = context.inference;
  const syntax = global(context, '_global');
  return stage.isLoaded
    ? untyped(unchecked(context, syntax))
    : { syntax, type: context.types.ofThing(world.global) };
}

export function thisAccess(context: Context): Access {
  const { function: own, types, writer } = context;
  const isScript = own.routine.frame.body.kind === 'script';
  const code = (): Code =>
    isScript ? context.clip() : { syntax: identifier('this'), type: types.selfOf(own.routine) };
  if (!own.setsThis) return { read: code };
  return plain(
    () =>
      fromPreamble(own, 'self', (name) =>
        declaration('let', name, writer.node(VALUE), code().syntax),
      ),
    VALUE,
  );
}

function keywordAccess(context: Context, place: Node): Access | undefined {
  const { inference, types, function: own } = context;
  const keyword = inference.flow.keyword(place);
  if (keyword === undefined) return undefined;
  const { body } = own.routine.frame;
  const ofGlobal = (): Code => globalObject(context);
  if (keyword === '_root')
    return {
      read: () => ({ syntax: global(context, '_root'), type: types.ofThing(inference.stage.root) }),
    };
  if (body.kind === 'script')
    return keyword === '_global'
      ? { read: ofGlobal }
      : keyword === 'this'
        ? thisAccess(context)
        : undefined;
  const isPreloaded = place.kind === 'preloaded';
  const isSuppressed =
    (keyword === 'this' || keyword === 'super') && isPreloaded && body.suppresses.includes(keyword);
  if (isSuppressed) return { read: () => untyped(helper(context, 'toObject', literal(undefined))) };
  // A function that has these in registers, or not at all, leaves their names to what is outside it.
  const isUnnamed =
    !isPreloaded && [...body.preloads, ...body.suppresses].some((name) => name === keyword);
  if (isUnnamed && keyword === 'this') return { read: context.clip };
  if (isUnnamed && keyword === 'arguments') return undefined;
  // With no parent to preload, Flash puts `_global` in its register, and nothing in `_global`'s.
  const mayBeRoot = own.routine.home.things.some(
    (thing) => thing === inference.stage.root || thing.sort === 'wild',
  );
  const isShifted =
    isPreloaded &&
    mayBeRoot &&
    body.preloads.includes('_parent') &&
    body.preloads.includes('_global');
  const parent = (): Code =>
    inference.world.names.isAssigned('_parent')
      ? untyped(helper(context, 'getVariable', context.clip().syntax, literal('../')))
      : namedMember(
          context,
          sureReceiver(context.clip(), own.routine.home),
          '_parent',
          place,
        ).read();
  switch (keyword) {
    case 'this':
      return thisAccess(context);
    case 'super':
      return {
        read: () =>
          untyped(helper(context, 'superOf', isUnnamed ? literal(undefined) : identifier('this'))),
        isMethod: true,
      };
    case 'arguments': {
      const type = own.routine.arguments ? present(types.ofThing(own.routine.arguments)) : VALUE;
      const declare = (name: string): ReturnType<typeof declaration> =>
        declaration(
          'let',
          name,
          context.writer.node(type),
          helper(context, 'argumentsOf', identifier('arguments')),
        );
      return plain(() => fromPreamble(own, 'args', declare), type);
    }
    case '_parent':
      return {
        read: () =>
          isShifted
            ? untyped(
                binary(
                  '??',
                  helper(context, 'get', context.clip().syntax, literal('_parent')),
                  ofGlobal().syntax,
                ),
              )
            : parent(),
      };
    default:
      return {
        read: () =>
          isShifted
            ? untyped(
                binary(
                  '&&',
                  helper(context, 'get', context.clip().syntax, literal('_parent')),
                  ofGlobal().syntax,
                ),
              )
            : ofGlobal(),
      };
  }
}

/** The actions of the timeline on which the script works here. */
export function timelineOf(context: Context): Syntax {
  return helper(context, 'timeline', context.target?.() ?? context.clip().syntax);
}

function propertyAccess(context: Context, place: ClipProperty): Access {
  const { target, index } = place;
  const name = propertyName(index);
  if (name !== undefined && textOf(target) === '' && !context.target)
    return namedMember(
      context,
      sureReceiver(context.clip(), context.function.routine.home),
      name,
      place,
    );
  const action = (method: string, ...more: Syntax[]): Syntax =>
    call(member(timelineOf(context), method), [
      syntaxOf(context, target),
      name === undefined ? syntaxOf(context, index) : literal(name),
      ...more,
    ]);
  return {
    read: () => untyped(action('getProperty')),
    write: (value) => action('setProperty', value),
  };
}
