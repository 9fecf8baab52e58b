/** Calls of functions and methods. */
import { apiMembers } from '../analysis/flash-api';
import {
  ARRAY,
  CLIP,
  FUNCTION,
  INTEGER,
  MISSING,
  NAN,
  PRIMITIVE,
  STRING,
  isOnly,
} from '../analysis/kinds';
import { isNameless } from '../analysis/flow';
import { arrayOf } from '../print/syntax';
import { type ClassShape, ancestorsOf } from '../simplify/classes';
import type { Call, Expression, MethodCall } from '../tree';
import { textOf } from '../walk';
import { withArguments } from './arguments';
import { type Code, type Context, helper, untyped } from './context';
import { construction, superCall, superMethod } from './constructions';
import { type AnyCall, byHelper, directCall } from './invocations';
import { expression, syntaxOf } from './grammar';
import { HARMLESS_CALLS } from './host-names';
import { type Receiver, lookUp, memberAccess, namedMember, receiverFor, write } from './members';
import { accessTo, nameSyntax } from './places';
import { VALUE, VOID, isJust, memberOfApi, present } from './static-types';

export function arrayLiteral(context: Context, elements: readonly Expression[]): Code {
  return withArguments(context, elements, undefined, false, (args) =>
    untyped(
      args.length > 0
        ? helper(context, 'array', arrayOf(args.map(({ syntax }) => syntax)))
        : helper(context, 'array'),
    ),
  );
}

export function functionCall(context: Context, node: Call): Code {
  const { inference } = context;
  if (node.kind === 'new') return construction(context, node, () => accessTo(context, node).read());
  if (inference.flow.keyword(node) === 'super')
    return superCall(context, node, () => accessTo(context, node));
  const access = accessTo(context, node);
  const binding = inference.bindings.of(node);
  const isVariable = binding && !binding.isExposed && !access.isMethod;
  if (inference.builtIn(node) === 'Boolean' && node.args.length === 1)
    return {
      syntax: helper(context, 'toBoolean', syntaxOf(context, node.args[0] as Expression)),
      type: memberOfApi({ type: 'boolean' }).read,
    };
  const direct =
    (access.isMethod || isVariable) &&
    isCallable(context, node) &&
    directCall(context, node, access.read(), isVariable ? VOID : undefined);
  if (direct) return direct;
  return isVariable
    ? byHelper(context, node, 'call', access.read().syntax)
    : byHelper(context, node, 'callFunction', context.scope(), nameSyntax(context, node));
}

export function methodCall(context: Context, node: MethodCall): Code {
  const { inference } = context;
  const { object } = node;
  const isSuper = inference.flow.keyword(object) === 'super';
  if (node.kind === 'newMethod') {
    const isClass = inference.classes.namedBy(node) && !isNameless(node);
    return construction(context, node, () =>
      isNameless(node)
        ? expression(context, object)
        : (isClass ? accessTo(context, node) : memberAccess(context, node)).read(),
    );
  }
  if (isNameless(node)) {
    if (isSuper) return superCall(context, node, () => accessTo(context, object));
    const callee = expression(context, object);
    const isBare =
      callee.syntax.type === 'Identifier' && isOnly(inference.kindOf(object), FUNCTION | MISSING);
    return (
      (isBare && isCallable(context, node) && directCall(context, node, callee, VOID)) ||
      byHelper(context, node, 'call', callee.syntax)
    );
  }
  const name = textOf(node.name);
  const inherited = isSuper && name !== undefined && superMethod(context, node, name);
  if (inherited) return inherited;
  const receiver = receiverFor(context, object);
  const direct =
    name !== undefined &&
    isCallable(context, node) &&
    (accessorCall(context, node, receiver, name) ?? methodOf(context, node, receiver, name));
  return direct || byHelper(context, node, 'invoke', receiver.syntax, syntaxOf(context, node.name));
}

/** Whether what is called is a function that JavaScript can call, or missing. */
function isCallable({ inference }: Context, node: AnyCall): boolean {
  const found = inference.flow.callees.get(node);
  return (
    !!found &&
    (found.kinds & FUNCTION) !== 0 &&
    isOnly(found.kinds, FUNCTION | MISSING) &&
    !found.things.some(({ shape, sort }) => shape || sort === 'builtIn')
  );
}

function methodOf(
  context: Context,
  node: MethodCall,
  receiver: Receiver,
  name: string,
): Code | undefined {
  const own =
    stringMethod(context, node, receiver, name) ??
    (HARMLESS_CALLS.has(name) && !(receiver.kinds & PRIMITIVE)
      ? plainMethod(context, node, receiver, name)
      : undefined);
  if (own) return directCall(context, node, own);
  if (
    receiver.type.objects.length > 0 &&
    receiver.type.objects.every(({ sort }) => sort === 'function') &&
    /^(call|apply)$/.test(name)
  )
    return undefined;
  const access = namedMember(context, receiver, name, node);
  const found = context.inference.flow.callees.get(node);
  // With no type to keep, one helper says what two `?.` would.
  if (
    !access.isMethod ||
    (receiver.type.isAny && receiver.kinds & MISSING && found && found.kinds & MISSING)
  )
    return undefined;
  return directCall(context, node, access.read(), receiver.type);
}

function plainMethod(
  context: Context,
  node: MethodCall,
  receiver: Receiver,
  name: string,
): Code | undefined {
  const isHidden = receiver.kinds & ARRAY && /indexOf/i.test(name);
  const found =
    isHidden || receiver.isNarrowed ? undefined : context.types.memberOf(receiver.type, name);
  return found && lookUp(context, receiver, name, found.read, node);
}

/** JavaScript's own method, for the arguments with which it gives the same. */
function stringMethod(
  context: Context,
  node: MethodCall,
  receiver: Receiver,
  name: string,
): Code | undefined {
  const { inference } = context;
  const kinds = node.args.map((arg) => inference.kindOf(arg));
  const isOwn = inference.flow.callees.get(node)?.things.every(({ sort }) => sort === 'native');
  if (
    !isOwn ||
    !isOnly(receiver.kinds, STRING | MISSING) ||
    !isJust(present(receiver.type), STRING) ||
    receiver.isNarrowed
  )
    return undefined;
  const areNumbers = kinds.length > 0 && kinds.every((kind) => isOnly(kind, INTEGER | NAN));
  const isSame =
    /^(charAt|substring|slice)$/.test(name) ||
    (name === 'charCodeAt' && inference.version !== 5) ||
    (name === 'substr' && kinds.length === 1)
      ? areNumbers
      : /^(lastI|i)ndexOf$/.test(name) && kinds.length === 1 && kinds[0] === STRING;
  const declared = isSame ? apiMembers('FlashString').get(name) : undefined;
  return (
    declared &&
    lookUp(context, receiver, name, receiver.type.isAny ? VALUE : memberOfApi(declared).read, node)
  );
}

/** `a.__get__size()` is `a.size`, where that is a class's accessor. */
function accessorCall(
  context: Context,
  node: MethodCall,
  receiver: Receiver,
  written: string,
): Code | undefined {
  const [, kind, name = ''] = /^__([gs]et)__(.+)$/i.exec(written) ?? [];
  const { inference } = context;
  const memberIn = (shape: ClassShape, isStatic: boolean): string | undefined => {
    const isNamed = (one: { name: string; isStatic: boolean }): boolean =>
      inference.world.spell(one.name) === inference.world.spell(name) && one.isStatic === isStatic;
    const owner = (isStatic ? [shape] : [shape, ...ancestorsOf(shape)]).find(({ members }) =>
      members.some(isNamed),
    );
    return owner?.members.find((one) => isNamed(one) && one.kind === kind)?.name;
  };
  const names = receiver.things.map(
    ({ shape, sort }) => shape && memberIn(shape, sort === 'function'),
  );
  const [key] = names;
  if (!key || names.some((one) => one !== key) || node.args.length !== (kind === 'set' ? 1 : 0))
    return undefined;
  const result: Expression = {
    kind: 'member',
    object: node.object,
    name: { kind: 'literal', value: key },
  };
  const access = namedMember(context, receiver, key, inference.flow.standIn(result, node));
  if (kind === 'get') return access.read();
  // A clip that has no class yet, or none any more, would take the value as a variable.
  const isSure = !(receiver.kinds & CLIP) || inference.presence.isSure(node);
  if (inference.flow.isUsed(node) || !isSure) return undefined;
  return withArguments(context, node.args, node, false, ([value]) =>
    write(context, access, value as Code),
  );
}
