/** Calls, casts and `new`. */
import { bare } from '../../avm2/fold';
import type { Expression as Node, Place } from '../../avm2/tree';
import {
  type Expression,
  arrayOf,
  call,
  identifier,
  literal,
  member,
  objectOf,
} from '../../print/syntax';
import { type Shape, isClassType, isLoose, isNumeric, isShape } from '../model/types';
import { argumentsFor, codesOf, invoke } from './access';
import { coerce, emptyValue, fitted, present, toText } from './coerce';
import { referenceTo } from './references';
import type { Scope, Value } from './scope';

const isPlace = (node: Node): node is Place => /^(local|variable|member|slot)$/.test(node.kind);

function valuesOf(scope: Scope, nodes: readonly Node[]): Value[] {
  return nodes.map((node) => coerce(scope, scope.value(node), '*'));
}

/** Calling a class converts to it. */
function conversion(scope: Scope, shape: Shape, value: Value): Value | undefined {
  const type = shape.standsFor ?? shape;
  if (type === 'String') return { code: toText(scope, value), type };
  if (isNumeric(type) || type === 'Boolean') return coerce(scope, value, type);
  if (type === 'Object') return isLoose(value.type) || value.constant ? undefined : value;
  const hasOwnWay = shape.isNative && (shape.packageName === '' || !!shape.element);
  return hasOwnWay && type !== 'Class' ? undefined : coerce(scope, value, type);
}

function callValue(scope: Scope, callee: Value, args: readonly Value[]): Value {
  if (callee.type === 'Function') return { code: call(present(callee), codesOf(args)), type: '*' };
  const shape = isClassType(callee.type) ? callee.type.of : undefined;
  const [only] = args;
  const converted =
    shape && only && args.length === 1 && callee.code.type === 'Identifier'
      ? conversion(scope, shape, only)
      : undefined;
  if (converted) return converted;
  const code = scope.helper('call', callee.code, ...codesOf(args));
  return {
    code,
    type:
      shape && /^XML(List)?$/.test(shape.id) ? shape : shape?.standsFor === 'Array' ? 'Array' : '*',
  };
}

/** A frame's script is called on its clip, and so need not be bound to it. */
function frameScripts(scope: Scope, callee: Node, args: readonly Node[]): Value[] | undefined {
  if (
    !isPlace(callee) ||
    !('name' in callee) ||
    typeof callee.name !== 'object' ||
    callee.name.local !== 'addFrameScript'
  )
    return undefined;
  const isOwn = (node: Node): boolean =>
    node.kind === 'variable' || (node.kind === 'member' && node.operands[0].kind === 'this');
  const found = isOwn(callee) ? referenceTo(scope, callee) : undefined;
  if (
    found?.kind !== 'member' ||
    !found.member.holder.isNative ||
    found.member.family.holders.length > 0
  )
    return undefined;
  return args.map((node) => {
    const script = isPlace(node) && isOwn(node) ? referenceTo(scope, node) : undefined;
    const isBare =
      script?.kind === 'member' &&
      script.member.holder === scope.shape &&
      script.member.signature?.parameters.length === 0;
    return isBare
      ? { code: member(script.object.code, script.member.family.field), type: 'Function' }
      : scope.value(node);
  });
}

export function callOf(scope: Scope, [callee, ...rest]: readonly [Node, ...Node[]]): Value {
  const args = frameScripts(scope, callee, rest) ?? valuesOf(scope, rest);
  if (!isPlace(callee)) return callValue(scope, scope.value(callee), args);
  return invoke(scope, referenceTo(scope, callee), args, (value) => callValue(scope, value, args));
}

/** A call that says what `this` is. Compilers give the global object or null, unless they have taken a member. */
export function applicationOf(
  scope: Scope,
  [callee, self, ...rest]: readonly [Node, ...Node[]],
): Value {
  const isUnbound = !self || self.kind === 'global' || self.kind === 'literal';
  if (isUnbound && callee.kind !== 'member') return callOf(scope, [callee, ...rest]);
  const [target, ...args] = valuesOf(scope, [callee, ...(isUnbound ? [] : [self]), ...rest]) as [
    Value,
    ...Value[],
  ];
  if (isUnbound) return { code: scope.helper('call', target.code, ...codesOf(args)), type: '*' };
  return {
    code: scope.helper(
      'callOn',
      target.code,
      ...codesOf(args.slice(0, 1)),
      arrayOf(codesOf(args.slice(1))),
    ),
    type: '*',
  };
}

export function constructionOf(scope: Scope, [callee, ...rest]: readonly [Node, ...Node[]]): Value {
  const maker = scope.value(callee);
  const args = valuesOf(scope, rest);
  const isNamed = maker.code.type === 'Identifier' || bare(callee).kind === 'vector';
  const shape = isClassType(maker.type) && isNamed ? maker.type.of : undefined;
  if (shape?.standsFor === 'Object' && args.length === 0)
    return { code: objectOf([]), type: 'Object' };
  const isLength = args.length === 1 && args.some(({ type }) => isLoose(type) || isNumeric(type));
  if (shape?.standsFor === 'Array' && !isLength)
    return { code: arrayOf(codesOf(args)), type: 'Array' };
  const given =
    shape && !shape.standsFor && !shape.isInterface
      ? argumentsFor(scope, shape.signature, args)
      : undefined;
  if (given && shape?.element) {
    const code = scope.helper('newVector', scope.classOf(shape.element), ...given);
    return { code, type: shape };
  }
  if (given && shape && shape.id !== 'Vector')
    return {
      code: { type: 'NewExpression', callee: scope.classOf(shape), arguments: given },
      type: shape,
    };
  return {
    code: scope.helper('construct', maker.code, ...codesOf(args)),
    type: shape?.standsFor === 'Array' ? 'Array' : '*',
  };
}

/** Flash would throw if the count were wrong, but TypeScript must have the call. */
export function superCall(scope: Scope, nodes: readonly Node[]): Expression {
  const { base } = scope.shape;
  const args = valuesOf(scope, nodes);
  if (!isShape(base)) return args.length > 0 ? arrayOf(codesOf(args)) : literal(undefined);
  const { parameters, required, rest } = base.signature;
  const given = [
    ...args.slice(0, rest ? undefined : parameters.length),
    ...parameters.slice(args.length, required).map(({ type }) => emptyValue(type)),
  ];
  return call(
    identifier('super'),
    given.map((value, at) => fitted(scope, value, parameters[at] ?? { type: '*' })),
  );
}
