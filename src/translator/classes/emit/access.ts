/** Reads, sets and calls what a reference means. */
import type { Local } from '../../avm2/tree';
import {
  type Expression,
  assign,
  call,
  conditional,
  identifier,
  literal,
  member as access,
} from '../../print/syntax';
import {
  type Member,
  type Signature,
  type Type,
  type Typed,
  isClassType,
  isLoose,
  isShape,
  isSubtype,
  join,
} from '../model/types';
import { coerce, fitted, isAny, present, untyped } from './coerce';
import { type Late, type Reference, localValue } from './references';
import type { Scope, Value } from './scope';
import { spellSignature } from './tables';
import { isXml } from './xml';

type MemberReference = Extract<Reference, { kind: 'member' }>;

/** One value or the other. */
export function chosen(
  scope: Scope,
  make: (a: Expression, b: Expression) => Expression,
  a: Value,
  b: Value,
): Value {
  const [one, other] = [coerce(scope, a, '*'), coerce(scope, b, '*')];
  const type = join(one.type, other.type);
  const code = make(one.code, other.code);
  if (isLoose(type)) return { code: [one, other].some(isAny) ? code : untyped(scope, code), type };
  return {
    code,
    type,
    isNullable: one.isNullable || other.isNullable,
    isExact: one.isExact && other.isExact,
  };
}

/** `object.field`, if TypeScript's member is the same as ActionScript's. */
function plainly(
  scope: Scope,
  { object, member }: MemberReference,
  argumentCount = 0,
): Expression | undefined {
  const { holder, family, isStatic, access: modifier } = member;
  scope.noteGap(holder, member.name);
  const isSame = argumentCount <= (member.sameUpTo ?? -1);
  if (holder.standsFor && !isStatic ? !isSame : member.isOnPrototype && !isSame) return undefined;
  if (isXml(object.type) && member.kind !== 'method') return undefined;

  const { shape } = scope;
  const isInside =
    modifier === 'private'
      ? holder === shape
      : shape.lineage.includes(holder) && (isStatic || isSubtype(object.type, shape));
  if (!isInside) family.isExposed = true;
  // TypeScript takes a literal's elements for the only kind that the array may have.
  if (!isStatic)
    return access(
      object.code.type === 'ArrayExpression'
        ? { type: 'AsExpression', expression: object.code, annotation: scope.annotation(object) }
        : present(object),
      family.field,
    );
  const isNamed = object.code.type === 'Identifier';
  if (isNamed && holder.standsFor && isSame && /^(Number|String)$/.test(holder.name))
    return access(identifier(holder.name), family.field);
  return isNamed ? access(scope.classOf(holder), family.field) : undefined;
}

function getLate(scope: Scope, { object, key, read }: Late, type: Type = '*'): Value {
  return read?.() ?? { code: scope.helper('get', object, key), type };
}

function tracked(scope: Scope, value: Value): Value {
  scope.references.set(value.code, value.type);
  return value;
}

export function read(scope: Scope, reference: Reference): Value {
  switch (reference.kind) {
    case 'late':
      return getLate(scope, reference);
    case 'local':
      return tracked(scope, localValue(scope, reference.local));
    case 'plain':
      return tracked(scope, reference.value);
    case 'value':
      return reference.value;
    case 'either':
      return chosen(
        scope,
        (a, b) => conditional(reference.test, a, b),
        read(scope, reference.first),
        read(scope, reference.second),
      );
    case 'global': {
      const { name, signature, gives = { type: '*' } } = reference.member;
      const code = scope.runtime(name);
      scope.noteGap(reference.member.holder, name);
      return {
        ...gives,
        code: signature
          ? scope.helper('functionValue', code, literal(spellSignature(signature)))
          : code,
      };
    }
    case 'member':
      return readMember(scope, reference);
  }
}

function readMember(scope: Scope, reference: MemberReference): Value {
  const { member, object } = reference;
  const { gives, holder, kind, family } = member;
  const isOthers = holder.isInterface || rootOf(member).holder.isNative;
  const code = gives && !(kind === 'method' && isOthers) ? plainly(scope, reference) : undefined;
  if (!code || !gives) {
    const isMethod =
      kind === 'method' &&
      !member.isOnPrototype &&
      !isXml(object.type) &&
      !holder.standsFor &&
      !holder.isInterface;
    return getLate(scope, reference.late(), isMethod ? 'Function' : '*');
  }
  if (kind === 'method') family.isBound = true;
  return tracked(scope, { ...gives, code, isExact: kind === 'constant' && holder.isNative });
}

function rootOf(member: Member): Member {
  return member.overrides ? rootOf(member.overrides) : member;
}

/** A register's type is that of all that is stored in it. */
export function widen(scope: Scope, local: Local, type: Type): Type {
  const known = scope.types.get(local);
  const wider = known === undefined ? type : join(known, type);
  if (known !== undefined && wider !== known) scope.hasWidened = true;
  scope.types.set(local, wider);
  return wider;
}

/** Where `=` will do: what stands before it, and the type that it takes. */
export function targetOf(
  scope: Scope,
  reference: Reference,
  type: Type,
  isInit: boolean,
): [Expression, Typed] | undefined {
  if (reference.kind === 'plain') return reference.takes && [reference.value.code, reference.takes];
  if (reference.kind === 'local') {
    const { local } = reference;
    const takes =
      local.role === 'slot'
        ? localValue(scope, local).type
        : widen(scope, local, type === 'void' ? '*' : type);
    return [identifier(local.name ?? ''), { type: takes === 'null' ? '*' : takes }];
  }
  if (reference.kind !== 'member') return undefined;
  const { member } = reference;
  if (!member.takes || (member.kind === 'constant' && !isInit)) return undefined;
  if (member.kind === 'constant') member.family.isWritten = true;
  const code = plainly(scope, reference);
  return code && [code, member.takes];
}

/** Its value is not to be used. */
export function store(
  scope: Scope,
  reference: Reference,
  value: Value,
  isInit = false,
): Expression {
  if (reference.kind === 'either')
    return conditional(
      reference.test,
      store(scope, reference.first, value),
      store(scope, reference.second, value, isInit),
    );
  const target = targetOf(scope, reference, value.type, isInit);
  if (target) return assign(target[0], fitted(scope, value, target[1]));
  const { object, key } = lateOf(reference);
  return scope.helper('set', object, key, value.code);
}

export function lateOf(reference: Reference): Late {
  return 'late' in reference ? reference.late() : (reference as Late);
}

/** Nothing, if there are too few or too many, for which Flash throws. */
export function argumentsFor(
  scope: Scope,
  { parameters, required, rest }: Signature,
  args: readonly Value[],
): Expression[] | undefined {
  if (args.length < required || (args.length > parameters.length && !rest)) return undefined;
  return args.map((value, at) => fitted(scope, value, parameters[at] ?? rest ?? { type: '*' }));
}

export const codesOf = (values: readonly Value[]): Expression[] => values.map(({ code }) => code);

/** `callValue` calls what is no method. */
export function invoke(
  scope: Scope,
  reference: Reference,
  args: readonly Value[],
  callValue: (callee: Value) => Value,
): Value {
  scope.spend();
  const late = (type: Type = '*'): Value => {
    const { object, key } = lateOf(reference);
    return { code: scope.helper('invoke', object, key, ...codesOf(args)), type };
  };
  if (reference.kind === 'late') return late();
  if (reference.kind === 'either') {
    const [first, second] = [reference.first, reference.second].map((one) =>
      invoke(scope, one, args, callValue),
    ) as [Value, Value];
    return { code: conditional(reference.test, first.code, second.code), type: '*' };
  }
  const { signature, holder, name, hasHelper, isOnPrototype } =
    'member' in reference ? reference.member : ({} as Partial<Member>);
  if (!signature || !holder || !name) {
    const callee = read(scope, reference);
    const keepsObject =
      reference.kind === 'plain' ||
      (!!holder && (!!holder.info || holder.isNative) && reference.kind === 'member');
    return keepsObject && callee.type !== 'Function' && !isClassType(callee.type)
      ? late()
      : callValue(callee);
  }
  const given = argumentsFor(scope, signature, args);
  if (reference.kind !== 'member') {
    scope.noteGap(holder, name);
    return given
      ? { ...signature.result, code: call(scope.runtime(name), given) }
      : callValue(read(scope, reference));
  }
  const method = plainly(scope, reference, args.length);
  if (given && method) return { ...signature.result, code: call(method, given) };
  const { object } = reference;
  const isExact = !!holder.standsFor && !isShape(object.type) && !isOnPrototype;
  if (given && hasHelper && isExact)
    return { ...signature.result, code: call(scope.runtime(name), [present(object), ...given]) };
  return late(isExact && signature.result.type !== 'void' ? signature.result.type : '*');
}
