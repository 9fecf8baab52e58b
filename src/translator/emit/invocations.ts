/** The two ways to write a call: as JavaScript's own where its types allow, or through a helper. */
import { MISSING } from '../analysis/kinds';
import { type CallExpression, type Expression as Syntax, call } from '../print/syntax';
import type { Call, MethodCall } from '../tree';
import { withArguments } from './arguments';
import { type Code, type Context, fitted, lazyNode, namingHelper, typedHelper } from './context';
import type { Helper } from './identifiers';
import {
  type CallSignature,
  NO_VALUE,
  type Type,
  VALUE,
  accepts,
  isNullable,
  present,
  union,
} from './static-types';

export type AnyCall = Call | MethodCall;

export function byHelper(context: Context, node: AnyCall, name: Helper, ...first: Syntax[]): Code {
  const type = context.inference.flow.isUsed(node)
    ? context.types.ofCell(context.inference.flow.cellOf(node))
    : VALUE;
  return withArguments(context, node.args, node, false, (args) => {
    const operands = [...first, ...args.map(({ syntax }) => syntax)];
    return name === 'invoke' || name === 'callFunction'
      ? namingHelper(context, node, type, name, ...operands)
      : typedHelper(context, type, name, ...operands);
  });
}

function signaturesOf(context: Context, type: Type): (CallSignature | undefined)[] | undefined {
  if (type.isAny) return [undefined];
  if (present(type).primitives || type.objects.length === 0) return undefined;
  const functions = type.objects.flatMap((one) => (one.sort === 'function' ? one : []));
  if (functions.length < type.objects.length) return undefined;
  return functions.map(
    ({ signature, routine }) => signature ?? (routine && context.types.signatureOf(routine)),
  );
}

/** Undefined if TypeScript would refuse the call. `self` is the type of what it is called on. */
export function directCall(
  context: Context,
  node: AnyCall,
  callee: Code,
  self?: Type,
): Code | undefined {
  const { inference, types } = context;
  const own = callee.chain?.type ?? callee.type;
  const signatures = signaturesOf(context, own);
  const known = signatures?.flatMap((one) => one ?? []) ?? [];
  const fitsCount = ({ required, parameters, rest }: CallSignature): boolean =>
    node.args.length >= required && (!!rest || node.args.length <= parameters.length);
  const fitsSelf = (one: CallSignature): boolean =>
    !one.self || one.self.isAny === true || accepts(one.self, present(self ?? context.clip().type));
  if (
    !signatures ||
    context.narrowed.has(node) ||
    !known.every((one) => fitsCount(one) && fitsSelf(one))
  )
    return undefined;
  const optional =
    ((inference.flow.callees.get(node)?.kinds ?? 0) & MISSING) !== 0 || isNullable(own);
  const given = inference.flow.given.get(node) ?? inference.flow.cellOf(node);
  let result = union(...signatures.map((one) => one?.result ?? VALUE));
  const inferred =
    signatures.length === 1 && known[0]?.isGeneric && inference.flow.isUsed(node)
      ? present(types.ofCell(given))
      : VALUE;
  const isGiven =
    !inferred.isAny &&
    !inferred.objects.some((one) => one.sort === 'api' && one.name === 'AnyClip');
  if (isGiven) result = inferred;
  return withArguments(context, node.args, node, optional || callee.chain !== undefined, (args) => {
    const made: CallExpression = {
      ...call(callee.syntax, fitArguments(context, args, known), optional),
      typeArgument: isGiven ? lazyNode(context, inferred) : undefined,
    };
    if (!optional && !callee.chain) return { syntax: made, type: result };
    const type = isNullable(callee.type) && !result.isVoid ? union(result, NO_VALUE) : result;
    return { syntax: made, type, chain: { type: result, kinds: inference.kindIn(given) } };
  });
}

export function fitArguments(
  context: Context,
  args: readonly Code[],
  signatures: readonly CallSignature[],
): Syntax[] {
  return args.map((arg, index) => {
    const wanted = signatures.map(({ parameters, rest }) => parameters[index] ?? rest ?? VALUE);
    return fitted(context, arg, wanted.find((type) => !accepts(type, arg.type)) ?? VALUE);
  });
}
