/** `new` and `super`. */
import { GLOBAL, NEW, apiMembers } from '../analysis/flash-api';
import { NUMBER } from '../analysis/kinds';
import type { Routine } from '../analysis/routines';
import {
  type Expression as Syntax,
  arrayOf,
  call,
  identifier,
  literal,
  member,
} from '../print/syntax';
import { type ClassShape, ancestorsOf, inheritedKind } from '../simplify/classes';
import type { MethodCall } from '../tree';
import { walk } from '../walk';
import { withArguments } from './arguments';
import { type Code, type Context, helper, untyped } from './context';
import { expression } from './grammar';
import { type Access } from './members';
import { importClass } from './places';
import { type CallSignature, VALUE, VOID, memberOfApi, objectType } from './static-types';
import { type AnyCall, byHelper, directCall, fitArguments } from './invocations';

/** Undefined if TypeScript would refuse that many arguments. */
function constructorCall(
  context: Context,
  node: AnyCall,
  signature: CallSignature,
  make: (args: Syntax[]) => Code,
): Code | undefined {
  if (
    node.args.length < signature.required ||
    (!signature.rest && node.args.length > signature.parameters.length)
  )
    return undefined;
  return withArguments(context, node.args, undefined, false, (args) =>
    make(fitArguments(context, args, [signature])),
  );
}

function signatureOfClass(context: Context, base: ClassShape | string): CallSignature {
  if (typeof base !== 'string')
    return context.types.signatureOf(
      context.inference.flow.routines.get(base.constructor) as Routine,
    );
  const declared = apiMembers(apiMembers(GLOBAL).get(base)?.type ?? '').get(NEW);
  const [own] = declared ? memberOfApi(declared).read.objects : [];
  return own?.sort === 'function' && own.signature
    ? own.signature
    : { parameters: [], required: Infinity, result: VALUE };
}

export function construction(context: Context, node: AnyCall, read: () => Code): Code {
  const { inference, types } = context;
  const inheritor = inference.classes.inheritances.get(node);
  if (inheritor)
    return byHelper(context, node, 'inheritInstance', importClass(context, inheritor).syntax);
  const builtIn = inference.builtIn(node);
  const [only] = node.args;
  if (builtIn === 'Array' && !(node.args.length === 1 && only && inference.kindOf(only) & NUMBER))
    return expression(
      context,
      inference.flow.standIn({ kind: 'array', elements: node.args }, node),
    );
  if (builtIn === 'Object' && !only) return untyped(helper(context, 'object'));
  const callee = read();
  const shape = inference.classes.namedBy(node);
  const base =
    callee.syntax.type !== 'Identifier'
      ? undefined
      : shape && !inference.bindings.of(node)
        ? mayUseNew(context, shape) && shape
        : /^(Color|Sound|Date|TextFormat|XML|XMLNode|LoadVars|Error)$/.test(builtIn ?? '') &&
          builtIn;
  const signature = base && signatureOfClass(context, base);
  const type =
    typeof base === 'object'
      ? objectType(types.ofClass(base))
      : signature
        ? signature.result
        : VALUE;
  const direct =
    signature &&
    constructorCall(context, node, signature, (args) => ({
      syntax: { ...call(callee.syntax, args), type: 'NewExpression' },
      type,
    }));
  return direct || byHelper(context, node, 'create', callee.syntax);
}

/** JavaScript's `new` runs a constructor as part of its caller, so it would end with the caller's clip. */
function mayUseNew({ inference, function: own }: Context, shape: ClassShape): boolean {
  if (own.routine.home.things.every((thing) => thing === inference.stage.root)) return true;
  return [shape, ...ancestorsOf(shape)].every(({ constructor }) => {
    let isSelfContained =
      inference.effects.ofRoutine(inference.flow.routines.get(constructor) as Routine).removes ===
      0n;
    walk(constructor, (node) => {
      isSelfContained &&=
        node === constructor ||
        !(
          /^(function|command|tellTarget|property)$/.test(node.kind) &&
          !(node.kind === 'command' && node.name === 'trace')
        );
      return isSelfContained;
    });
    return isSelfContained;
  });
}

export function superCall(context: Context, node: AnyCall, access: () => Access): Code {
  const { body } = context.function.routine.frame;
  const shape = context.inference.classes.ownerOf(body);
  if (shape?.constructor !== body) {
    if (body.kind === 'script')
      return byHelper(context, node, 'callFunction', context.scope(), literal('super'));
    return withArguments(context, node.args, undefined, false, (args) =>
      untyped(
        call(
          access().read().syntax,
          args.map(({ syntax }) => syntax),
        ),
      ),
    );
  }
  const make = (args: Syntax[]): Code => ({ syntax: call(identifier('super'), args), type: VOID });
  const signature = signatureOfClass(context, shape.base);
  // A spread keeps arguments that the base declares no parameters for.
  return (
    constructorCall(context, node, signature, make) ??
    withArguments(context, node.args, undefined, false, (args) =>
      make([
        {
          type: 'SpreadElement',
          argument: {
            type: 'AsExpression',
            expression: helper(context, 'array', arrayOf(args.map(({ syntax }) => syntax))),
            annotation: { type: 'TupleType' },
          },
        },
      ]),
    )
  );
}

/** `super.name(…)` in a class whose ancestors have such a method. */
export function superMethod(context: Context, node: MethodCall, name: string): Code | undefined {
  const { inference, types } = context;
  const { body } = context.function.routine.frame;
  const shape = inference.classes.ownerOf(body);
  if (
    !shape ||
    shape.members.some(({ source, isStatic }) => source === body && isStatic) ||
    inheritedKind(shape, name, false) !== 'method'
  )
    return undefined;
  const base =
    typeof shape.base === 'string'
      ? signatureOfClass(context, shape.base).result
      : objectType(types.ofClass(shape.base));
  const callee = {
    syntax: member(identifier('super'), name),
    type: types.memberOf(base, name)?.read ?? VALUE,
  };
  const direct = directCall(context, node, callee);
  if (direct || shape.constructor !== body) return direct;
  return withArguments(context, node.args, undefined, false, (args) =>
    untyped(
      helper(
        context,
        'invoke',
        callee.syntax,
        literal('call'),
        identifier('this'),
        ...args.map(({ syntax }) => syntax),
      ),
    ),
  );
}
