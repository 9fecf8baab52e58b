/** Reading and setting variables, members and the properties of clips. */
import {
  CLIP_PROPERTIES,
  type ClipProperty,
  type Expression,
  type Member,
  type Node,
} from '../tree';
import { textOf } from '../walk';
import { variableIn } from './bindings';
import { type Context, fromPreamble, global, helper, typed } from './context';
import { ROLLS } from './effects';
import { expression } from './grammar';
import { MEMBERS, STAGE_PROPERTIES } from './flash-names';
import {
  FUNCTION,
  INFERRED,
  INTEGER,
  NUMBER,
  OBJECT,
  STRING,
  UNDEFINED,
  isOnly,
  isSurely,
} from './kinds';
import { isSureObject } from './presence';
import { isPath } from './survey';
import {
  type Syntax,
  assign,
  binary,
  call,
  conditional,
  declaration,
  identifier,
  literal,
  member,
  node,
  unary,
} from './syntax';

/** How a place is read and set. Each makes new syntax, and is called once for each use. */
export interface Access {
  readonly read: () => Syntax;
  /** What can stand on the left of `=`. Without it, `write` is the way. */
  target?(): Syntax;
  write?(value: Syntax): Syntax;
  /** Whether calling what `read` gives passes the right `this`. */
  readonly isMethod?: boolean;
}

export function write(access: Access, value: Syntax): Syntax {
  return access.target ? assign(access.target(), value) : (access.write?.(value) ?? value);
}

export function accessTo(context: Context, place: Node): Access {
  if (place.kind === 'member') return memberAccess(context, place);
  return place.kind === 'property'
    ? propertyAccess(context, place)
    : variableAccess(context, place);
}

function plain(make: () => Syntax, isMethod = false): Access {
  return { read: make, target: make, isMethod };
}

function variableAccess(context: Context, place: Node): Access {
  const { knowledge, script } = context;
  const { bindings, survey } = knowledge;
  const written = variableIn(place);
  const byName: Access = {
    read: () => helper(context, 'getVariable', context.scope(), nameSyntax(context, written)),
    write: (value) =>
      helper(context, 'setVariable', context.scope(), nameSyntax(context, written), value),
  };

  const binding = bindings.of(place);
  if (binding) {
    if (!binding.isExposed) return plain(() => identifier(script.variableNames.get(binding) ?? ''));
    if (knowledge.flow.early.has(place) || needsHelper(binding.name)) return byName;
    const holder = bindings.hidable.has(place) ? context.view : undefined;
    const locals = identifier(script.localScopes.get(binding.frame) ?? '');
    return plain(() => member(holder ?? locals, binding.name), !holder);
  }

  const keyword = keywordAccess(context, place);
  if (keyword) return keyword;
  const builtIn = knowledge.builtIn(place);
  if (builtIn === 'NaN' || builtIn === 'Infinity') return { read: () => identifier(builtIn) };
  // `trace` is an action too, and the helper has that name.
  if (builtIn !== undefined && builtIn !== 'trace')
    return { read: () => global(context, builtIn), isMethod: true };

  const name = written && survey.nameOf(written);
  if (name === undefined || isPath(name) || needsHelper(name)) return byName;
  const isTimelines = bindings.mayBeMember(name);
  const isGlobal = survey.globals.has(name) || survey.builtIn(name) !== undefined;
  if (isGlobal && !isTimelines)
    return { ...byName, read: () => member(global(context, '_global'), name), isMethod: true };
  if (bindings.indirect.has(place)) {
    const { view } = context;
    return view && !context.function.frame.isOpen ? plain(() => member(view, name)) : byName;
  }
  const onClip = plain(() => {
    const clip = context.clip();
    if (clip.name === script.clipName) script.clipMembers.add(name);
    return member(clip, name);
  }, true);
  const mayBeGlobal =
    isGlobal ||
    (survey.hasOpenGlobal &&
      !bindings.timelineVariables.has(name) &&
      !MEMBERS.has(name) &&
      !survey.instances.has(name));
  return mayBeGlobal ? { read: byName.read, write: (value) => write(onClip, value) } : onClip;
}

export function nameSyntax(context: Context, name: Expression | undefined): Syntax {
  return name ? expression(context, name) : literal(undefined);
}

/** Names that JavaScript's own `.` would get wrong, or through which it could reach the page. */
function needsHelper(name: string): boolean {
  const isOddCase = !STAGE_PROPERTIES.has(name) && STAGE_PROPERTIES.has(name.toLowerCase());
  return isOddCase || /^(|__proto__|constructor|__resolve|\d.*)$/s.test(name);
}

export function thisSyntax(context: Context): Syntax {
  const own =
    context.function.frame.body.kind === 'script' ? context.clip : () => node('ThisExpression');
  const { setsThis, isAccessor } = context.function;
  if (!setsThis && !isAccessor) return own();
  return fromPreamble(context, 'self', (name) =>
    declaration(setsThis ? 'let' : 'const', typed(context, name), own()),
  );
}

function keywordAccess(context: Context, place: Node): Access | undefined {
  const keyword = context.knowledge.keyword(place);
  const { body } = context.function.frame;
  if (keyword === '_root') return { read: () => global(context, '_root') };
  if (body.kind === 'script') {
    if (keyword === '_global') return { read: () => global(context, '_global') };
    return keyword === 'this' ? plain(() => thisSyntax(context)) : undefined;
  }
  const isPreloaded = place.kind === 'preloaded';
  const isSuppressed =
    (keyword === 'this' || keyword === 'super') && isPreloaded && body.suppresses.includes(keyword);
  if (isSuppressed) return { read: () => helper(context, 'toObject', literal(undefined)) };
  // A function that has these in registers, or not at all, leaves their names to what is outside it.
  const isUnnamed =
    !isPreloaded && [...body.preloads, ...body.suppresses].some((name) => name === keyword);
  if (isUnnamed && keyword === 'this') return { read: context.clip };
  if (isUnnamed && keyword === 'arguments') return undefined;
  if (isUnnamed && keyword === 'super')
    return { read: () => helper(context, 'superOf', literal(undefined)), isMethod: true };
  // With no parent to preload, Flash puts `_global` in its register, and nothing in `_global`'s.
  const isShifted =
    isPreloaded && body.preloads.includes('_parent') && body.preloads.includes('_global');
  const parent = (): Syntax =>
    context.knowledge.bindings.timelineVariables.has('_parent')
      ? helper(context, 'getVariable', context.clip(), literal('../'))
      : member(context.clip(), '_parent');
  switch (keyword) {
    case 'this':
      return plain(() => thisSyntax(context));
    case 'super':
      return { read: () => helper(context, 'superOf', node('ThisExpression')), isMethod: true };
    case 'arguments': {
      const declare = (name: string): Syntax =>
        declaration(
          'let',
          typed(context, name),
          helper(context, 'argumentsOf', identifier('arguments')),
        );
      return plain(() => fromPreamble(context, 'args', declare));
    }
    case '_parent':
      return {
        read: () => (isShifted ? binary('??', parent(), global(context, '_global')) : parent()),
      };
    case '_global': {
      const read = (): Syntax => global(context, '_global');
      return {
        read: () => (isShifted ? conditional(parent(), read(), literal(undefined)) : read()),
      };
    }
    default:
      return undefined;
  }
}

function memberAccess(context: Context, place: Member): Access {
  const { knowledge } = context;
  const object = (): Syntax => expression(context, place.object);
  const isSure = isSureObject(context, place.object);
  const asObject = (): Syntax => (isSure ? object() : helper(context, 'toObject', object()));
  const byKey: Access = {
    read: () => helper(context, 'get', object(), expression(context, place.name)),
    write: (value) => helper(context, 'set', object(), expression(context, place.name), value),
  };
  const mayBeObject = (knowledge.kindOf(place.object) & (OBJECT | FUNCTION)) !== 0;

  const name = knowledge.survey.nameOf(place.name);
  if (name !== undefined) {
    if (needsHelper(name) || (name === 'length' && !mayBeObject)) return byKey;
    const isBoxed = !mayBeObject || knowledge.survey.primitiveMembers.has(name);
    // What is only inferred to be an object could have been given a string by a computed name.
    const isProven =
      knowledge.keyword(place.object) ??
      isSurely(knowledge.kindOf(place.object), OBJECT | FUNCTION);
    const box = (): Syntax => (isProven ? asObject() : helper(context, 'toObject', object()));
    const read = (): Syntax => (isBoxed ? member(box(), name) : member(object(), name, !isSure));
    // JavaScript throws at a length that no array can have.
    if (name === 'length') return { ...byKey, read };
    return { read, target: () => member(isBoxed ? box() : asObject(), name), isMethod: true };
  }

  const kind = knowledge.kindOf(place.name);
  const isIndex = kind & NUMBER && isOnly(kind, NUMBER | (kind & INFERRED ? UNDEFINED : 0));
  if (!isIndex || !mayBeObject) return byKey;
  // JavaScript would give a string's letter.
  if (knowledge.kindOf(place.object) & STRING) return byKey;
  // The plus makes sure of a number: a string could name the page's things.
  const index = (): Syntax => {
    const syntax = expression(context, place.name);
    return place.name.kind === 'literal' ? syntax : unary('+', syntax);
  };
  const read = (): Syntax =>
    context.effects.of(place.name) >= ROLLS ? byKey.read() : member(object(), index(), !isSure);
  // JavaScript sorts numeric keys, which `for…in` would show unless they come in order.
  const isInOrder =
    !knowledge.survey.enumerates || (place.name.kind !== 'literal' && isOnly(kind, INTEGER));
  return isInOrder ? { read, target: () => member(asObject(), index()) } : { ...byKey, read };
}

/** The actions of the timeline on which the script works here. */
export function timelineOf(context: Context): Syntax {
  return helper(context, 'timeline', context.target ?? context.clip());
}

function propertyAccess(context: Context, { target, index }: ClipProperty): Access {
  const name =
    index.kind === 'literal' && typeof index.value === 'number'
      ? CLIP_PROPERTIES[index.value]
      : undefined;
  if (name !== undefined && textOf(target) === '' && !context.target) {
    return plain(() => member(context.clip(), name));
  }
  const action = (method: string, ...more: Syntax[]): Syntax => {
    const property = name === undefined ? expression(context, index) : literal(name);
    return call(member(timelineOf(context), method), [
      expression(context, target),
      property,
      ...more,
    ]);
  };
  return { read: () => action('getProperty'), write: (value) => action('setProperty', value) };
}
