/** Calls and `new`. */
import { GLOBAL, NEW, apiMembers } from '../analysis/flash-api';
import {
  ARRAY,
  CLIP,
  FUNCTION,
  INTEGER,
  MISSING,
  NAN,
  NUMBER,
  PRIMITIVE,
  STRING,
  isOnly,
} from '../analysis/kinds';
import type { Routine } from '../analysis/routines';
import { isNameless } from '../analysis/value-flow';
import {
  type CallExpression,
  type Expression as Syntax,
  arrayOf,
  call,
  identifier,
  literal,
  member,
} from '../print/syntax';
import { type ClassShape, ancestorsOf, inheritedKind } from '../simplify/classes';
import type { Call, Expression, MethodCall } from '../tree';
import { textOf, walk } from '../walk';
import { withArguments } from './arguments';
import {
  type Code,
  type Context,
  fitted,
  helper,
  lazyNode,
  namingHelper,
  typedHelper,
  untyped,
} from './context';
import { expression, syntaxOf } from './grammar';
import type { Helper } from './identifiers';
import { HARMLESS_CALLS } from './host-names';
import {
  type Access,
  type Receiver,
  lookUp,
  memberAccess,
  namedMember,
  receiverFor,
  write,
} from './members';
import { accessTo, importClass, nameSyntax } from './places';
import {
  type CallSignature,
  NO_VALUE,
  type Type,
  VALUE,
  VOID,
  accepts,
  isJust,
  isNullable,
  memberOfApi,
  objectType,
  present,
  union,
} from './static-types';

type AnyCall = Call | MethodCall;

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

function byHelper(context: Context, node: AnyCall, name: Helper, ...first: Syntax[]): Code {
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
function directCall(context: Context, node: AnyCall, callee: Code, self?: Type): Code | undefined {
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

function fitArguments(
  context: Context,
  args: readonly Code[],
  signatures: readonly CallSignature[],
): Syntax[] {
  return args.map((arg, index) => {
    const wanted = signatures.map(({ parameters, rest }) => parameters[index] ?? rest ?? VALUE);
    return fitted(context, arg, wanted.find((type) => !accepts(type, arg.type)) ?? VALUE);
  });
}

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

function construction(context: Context, node: AnyCall, read: () => Code): Code {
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

function superCall(context: Context, node: AnyCall, access: () => Access): Code {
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
function superMethod(context: Context, node: MethodCall, name: string): Code | undefined {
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
