/** Reading and setting members: with JavaScript's own `.` and `[]` where those do the same, and else a helper. */
import { ARRAY_EXTRAS } from '../../runtime/actionscript/value';
import type { Cell } from '../analysis/cells';
import { ROLLS } from '../analysis/effects';
import {
  ARRAY,
  INTEGER,
  type Kind,
  MISSING,
  NULL,
  NUMBER,
  PRIMITIVE,
  STRING,
  isOnly,
} from '../analysis/kinds';
import { isInert } from '../analysis/presence';
import type { Thing } from '../analysis/things';
import { type Expression as Syntax, assign, literal, member, unary } from '../print/syntax';
import type { Expression, Node } from '../tree';
import { textOf } from '../walk';
import { type Code, type Context, helper, namingHelper, unchecked } from './context';
import { expression } from './grammar';
import { PRIMITIVE_MEMBERS, needsHelper } from './host-names';
import {
  A_NUMBER,
  NO_VALUE,
  type Type,
  VALUE,
  accepts,
  isJust,
  isNullable,
  present,
  union,
} from './static-types';

/** How a place is read and set. */
export interface Access {
  readonly read: () => Code;
  /** What can stand on the left of `=`, the type that it takes, and the type that it has. */
  readonly target?: { readonly syntax: () => Syntax; readonly takes: Type; readonly has: Type };
  /** The way for a value that `target` does not take. */
  readonly write?: (value: Syntax) => Syntax;
  /** Whether calling what `read` gives passes the right `this`. */
  readonly isMethod?: boolean;
}

/** An object whose member is wanted. */
export interface Receiver extends Code {
  /** Inside a chain, these are what it may be if the chain gets this far. */
  readonly kinds: Kind;
  readonly things: readonly Thing[];
  /** By its very spelling it is one of the movie's objects. */
  readonly isSure: boolean;
  readonly isNarrowed?: boolean;
}

export function write(context: Context, { target, write: byHelper }: Access, value: Code): Code {
  if (target && accepts(target.takes, value.type))
    return { syntax: assign(target.syntax(), value.syntax), type: value.type };
  if (byHelper) return { syntax: byHelper(value.syntax), type: VALUE };
  return target
    ? { syntax: assign(target.syntax(), unchecked(context, value.syntax)), type: VALUE }
    : value;
}

export function receiverFor(context: Context, object: Expression): Receiver {
  const { inference, function: own } = context;
  const code = expression(context, object);
  const keyword = inference.flow.keyword(object);
  const { body } = own.routine.frame;
  const isSure =
    keyword === 'this'
      ? !own.setsThis
      : keyword === '_global'
        ? body.kind === 'script' || !body.preloads.includes('_parent')
        : keyword === '_root' ||
          (code.syntax.type === 'Identifier' &&
            !inference.bindings.of(object) &&
            !keyword &&
            (inference.builtIn(object) === 'Math' || !!inference.classes.namedBy(object)));
  const kinds = isSure
    ? inference.kindOf(object) & ~MISSING & ~PRIMITIVE
    : (code.chain?.kinds ?? inference.kindOf(object));
  return {
    ...code,
    kinds,
    things: inference.flow.cellOf(object).things,
    isSure,
    isNarrowed: context.narrowed.has(object),
  };
}

export function sureReceiver(code: Code, { kinds, things }: Cell): Receiver {
  return { ...code, kinds: kinds & ~MISSING & ~PRIMITIVE, things, isSure: true };
}

/** `node` is the read, the call or the target that uses it. */
export function namedMember(
  context: Context,
  receiver: Receiver,
  name: string,
  node: Node,
): Access {
  const { inference, types } = context;
  const { kinds, isSure } = receiver;
  const byKey = keyedAccess(context, receiver, literal(name), node);
  const isCall = 'args' in node;
  const isHidden =
    (kinds & ARRAY && ARRAY_EXTRAS.includes(name)) ||
    (!isCall && isInert(name) && inference.presence.stale.has(node));
  if (
    needsHelper(name) ||
    isHidden ||
    (receiver.isNarrowed && !receiver.type.isAny && !isJust(present(receiver.type), STRING))
  )
    return byKey;

  if (name === 'length' && isJust(present(receiver.type), STRING) && !receiver.type.isAny)
    return { ...byKey, read: () => lookUp(context, receiver, name, A_NUMBER, node) };
  const isBoxed =
    !isSure &&
    (PRIMITIVE_MEMBERS.has(name) ||
      (name !== 'length' && kinds & PRIMITIVE && isOnPrimitives(context, name)));
  const found = types.memberOf(isBoxed ? boxedType(receiver.type) : receiver.type, name);
  // The box of a missing value has no methods, and one helper says what `toObject` and `?.` would.
  if (!found || (isBoxed && isCall && kinds & MISSING)) return byKey;
  const box = (): Syntax => helper(context, 'toObject', receiver.syntax);
  const read = (): Code =>
    isBoxed
      ? { syntax: member(box(), name), type: found.read }
      : lookUp(context, receiver, name, found.read, node);
  // JavaScript throws at a length that no array can have.
  if (!found.write || (name === 'length' && kinds & ARRAY))
    return { ...byKey, read, isMethod: true };
  const syntax = (): Syntax =>
    member(isBoxed || mayBeNoObject(receiver) ? box() : receiver.syntax, name);
  return {
    ...byKey,
    read,
    target: { syntax, takes: found.write, has: found.read },
    isMethod: true,
  };
}

export function memberAccess(
  context: Context,
  node: Extract<Expression, { object: Expression; name: Expression }>,
  receiver = receiverFor(context, node.object),
): Access {
  const name = textOf(node.name);
  if (name !== undefined) return namedMember(context, receiver, name, node);
  const { inference } = context;
  const key = expression(context, node.name);
  const byKey = keyedAccess(context, receiver, key.syntax, node);
  const kind = inference.kindOf(node.name);
  const elements = receiver.type.objects.map((one) =>
    one.sort === 'array'
      ? one.element
      : one.sort === 'api' && one.name === 'AnyClip'
        ? VALUE
        : undefined,
  );
  const element = receiver.type.isAny
    ? VALUE
    : elements.length === 1 && !present(receiver.type).primitives && !receiver.isNarrowed
      ? elements[0]
      : undefined;
  // JavaScript would give a string's letter.
  if (
    !element ||
    !(kind & NUMBER) ||
    !isOnly(kind, (NUMBER | MISSING) & ~NULL) ||
    !isJust(key.type, NUMBER) ||
    receiver.kinds & STRING
  )
    return byKey;
  const index = context.sureNumbers.has(node.name) ? key.syntax : unary('+', key.syntax);
  const maySkip = mayBeNoObject(receiver) && inference.effects.of(node.name) >= ROLLS;
  const read = (): Code =>
    maySkip ? byKey.read() : lookUp(context, receiver, index, element, node);
  // JavaScript sorts numeric keys, which `for…in` would show unless they come in order.
  const isListed = receiver.things.some((thing) => thing.isEnumerated || thing.wild?.isEnumerated);
  if (isListed && (node.name.kind === 'literal' || !isOnly(kind, INTEGER)))
    return { ...byKey, read };
  const syntax = (): Syntax =>
    member(
      mayBeNoObject(receiver) ? helper(context, 'toObject', receiver.syntax) : receiver.syntax,
      index,
    );
  return { ...byKey, read, target: { syntax, takes: element, has: element } };
}

/** The type that inference has found for a read. */
export function typeOfRead(context: Context, node: Node): Type {
  const { flow } = context.inference;
  const cell = 'args' in node ? flow.uses.get(node)?.found : flow.cellOf(node);
  return cell ? context.types.ofCell(cell, flow.uses.get(node)?.name) : VALUE;
}

/** `object.key`, with `?.` if the object may be missing. */
export function lookUp(
  context: Context,
  receiver: Receiver,
  key: string | Syntax,
  type: Type,
  node: Node,
): Code {
  const optional =
    !receiver.isSure &&
    ((receiver.kinds & MISSING) !== 0 || isNullable(receiver.chain?.type ?? receiver.type));
  const syntax = member(receiver.syntax, key, optional);
  if (!optional && !receiver.chain) return { syntax, type };
  const kinds = context.inference.foundKindOf(node);
  return {
    syntax,
    type: isNullable(receiver.type) ? union(type, NO_VALUE) : type,
    chain: { type, kinds },
  };
}

function keyedAccess(context: Context, { syntax }: Receiver, key: Syntax, node: Node): Access {
  return {
    read: () => namingHelper(context, node, typeOfRead(context, node), 'get', syntax, key),
    write: (value) => namingHelper(context, node, VALUE, 'set', syntax, key, value).syntax,
  };
}

function mayBeNoObject({ isSure, kinds, chain, type }: Receiver): boolean {
  return (
    !isSure && (chain !== undefined || (kinds & (MISSING | PRIMITIVE)) !== 0 || isNullable(type))
  );
}

/** The type that `toObject` gives. */
function boxedType(type: Type): Type {
  const own = present(type);
  return own.primitives || own.objects.length === 0 ? VALUE : own;
}

/** Whether strings, numbers or booleans have such a member in this movie. */
function isOnPrimitives({ inference: { world } }: Context, name: string): boolean {
  return ['FlashString', 'FlashNumber', 'FlashBoolean'].some((api) =>
    world.instanceOf(api).mayHave(name),
  );
}
