/** Makes a class's members of its traits, and ties each to what it overrides and implements. */
import type { Access } from '../../../runtime/flash/language/signatures';
import type { Method, Name, Namespace, Trait } from '../../avm2/abc';
import { type Finder, isOpen } from './lookup';
import type { Member, Shape, Signature, Type, Typed } from './types';

export interface Resolver {
  readonly finder: Finder;
  /** The namespaces of what a source file keeps to itself. */
  readonly filePrivates: ReadonlySet<Namespace>;
  typeOf(name: Name): Type;
}

export function signatureOf(resolver: Resolver, { parameters, result, extra }: Method): Signature {
  const variable = (name: Name): Typed => {
    const type = resolver.typeOf(name);
    return { type: type === 'void' ? '*' : type };
  };
  const firstOptional = parameters.findIndex(({ fallback }) => fallback);
  return {
    parameters: parameters.map(({ type }) => variable(type)),
    required: firstOptional < 0 ? parameters.length : firstOptional,
    rest: extra && { type: '*' },
    result: { type: resolver.typeOf(result) },
  };
}

function accessOf(resolver: Resolver, holder: Shape, namespace: Namespace): Access {
  if (holder.isInterface || isOpen(namespace, resolver.finder.interfaceUris)) return 'public';
  if (namespace.kind === 'public' || namespace.kind === 'any') return 'namespace';
  return resolver.filePrivates.has(namespace) ? 'internal' : namespace.kind;
}

export function addMembers(
  resolver: Resolver,
  holder: Shape,
  traits: readonly Trait[],
  isStatic: boolean,
): void {
  const valued = (type: Type | undefined): Typed => ({
    type: !type || type === 'void' ? '*' : type,
  });
  for (const trait of traits) {
    if (trait.kind === 'class') continue;
    const { name, namespace } = trait;
    const access = accessOf(resolver, holder, namespace);
    const twins = (isStatic ? holder.statics : holder.members).get(name) ?? [];
    const twin = twins.find(
      (one) => one.access === access && (access === 'public' || one.namespace === namespace),
    );
    const isAccessor = trait.kind === 'get' || trait.kind === 'set';
    if (twins.length >= MOST_OF_ONE_NAME || (twin && !(isAccessor && twin.kind === 'accessor')))
      continue;
    const common = {
      name,
      namespace,
      access,
      holder,
      isStatic,
      code: {},
      family: { field: '', holders: [holder] },
    };
    if (!('method' in trait)) {
      const typed = valued(resolver.typeOf(trait.type));
      const { initial, slot } = trait;
      holder.add({
        ...common,
        kind: trait.kind === 'var' ? 'variable' : 'constant',
        gives: typed,
        takes: typed,
        initial,
        slot,
      });
      continue;
    }
    const member: Member = twin ?? { ...common, kind: isAccessor ? 'accessor' : 'method' };
    const signature = signatureOf(resolver, trait.method);
    member.code[trait.kind] = trait.method;
    if (trait.kind === 'get') member.gives = valued(signature.result.type);
    else if (trait.kind === 'set') member.takes = valued(signature.parameters[0]?.type);
    else Object.assign(member, { signature, gives: { type: 'Function' } });
    if (!twin) holder.add(member);
  }
}

const MOST_OF_ONE_NAME = 16;

/**
 * An override takes its base's types, whatever it declares itself, since callers go by those.
 * Flash refuses a class in which they differ, but our tables need not be just as Flash's.
 */
export function linkOverrides({ finder }: Resolver, shape: Shape): void {
  for (const member of shape.base ? shape.own(false) : []) {
    const name = { local: member.name, namespaces: new Set([member.namespace]) };
    const inherited = finder.member(shape.base as Shape, name);
    const isVirtual = member.kind === 'method' || member.kind === 'accessor';
    if (
      !inherited ||
      !isVirtual ||
      inherited.kind !== member.kind ||
      inherited.access !== member.access
    )
      continue;
    if (inherited.holder.standsFor && inherited.sameUpTo !== Infinity) continue;
    member.overrides = inherited;
    member.family = inherited.family;
    member.family.holders.push(shape);
    member.gives = inherited.gives ?? member.gives;
    member.takes = inherited.takes ?? member.takes;
    if (!inherited.signature || !member.signature) continue;
    const { parameters, required, rest, result } = inherited.signature;
    const more = member.signature.parameters
      .slice(parameters.length)
      .map(() => rest ?? { type: '*' as const });
    member.signature = {
      parameters: [...parameters, ...more],
      required,
      rest: rest ?? member.signature.rest,
      result,
    };
  }
}

const isAlike = (a: Typed | undefined, b: Typed | undefined): boolean => a?.type === b?.type;
const givesAlike = (has: Typed | undefined, needs: Typed): boolean =>
  isAlike(has, needs) && (needs.isNullable === true || !has?.isNullable);

function fits(member: Member | undefined, wanted: Member): boolean {
  if (
    !member ||
    member.holder.standsFor ||
    (member.kind === 'method') !== (wanted.kind === 'method')
  )
    return false;
  const [has, needs] = [member.signature, wanted.signature];
  if (!has || !needs)
    return (
      (!wanted.gives || givesAlike(member.gives, wanted.gives)) &&
      (!wanted.takes || (isAlike(member.takes, wanted.takes) && member.kind !== 'constant'))
    );
  return (
    has.required <= needs.required &&
    needs.parameters.every((parameter, at) => isAlike(parameter, has.parameters[at])) &&
    (!needs.rest ||
      (isAlike(has.rest, needs.rest) && has.parameters.length === needs.parameters.length)) &&
    givesAlike(has.result, needs.result)
  );
}

/** A call through an interface is plain only if every class that claims it has what it declares. */
export function checkInterfaces({ finder }: Resolver, shape: Shape, unsound: Set<Shape>): void {
  for (const claimed of shape.allInterfaces) {
    const wanted = [claimed, ...claimed.allInterfaces].flatMap((one) => one.own(false));
    const isKept = (one: Member): boolean => {
      const own = finder.member(shape, { local: one.name, namespaces: new Set([one.namespace]) });
      return fits(own, one) && own?.family.field === one.family.field;
    };
    if (wanted.every(isKept)) continue;
    shape.misfits.add(claimed);
    unsound.add(claimed);
  }
}
