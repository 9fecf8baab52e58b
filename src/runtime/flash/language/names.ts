/** The keys of late-bound access that are more than a value. */
import { toText } from './convert';
import { type Exotic, TO_NAME } from './hooks';
import { type Member, type Members, type Traits, traitsOf } from './traits';
import { type Class, isObject } from './value';

export class Name {
  constructor(
    /** `*` is any. */
    readonly localName: string,
    /** The namespaces that it may be in, where '' is the public one. Null is any. */
    readonly uris: readonly string[] | null,
    readonly isAttribute = false,
  ) {}

  toString(): string {
    const [uri = ''] = this.uris?.length === 1 ? this.uris : [];
    return uri === '' ? this.localName : `${uri}::${this.localName}`;
  }
}

/** A key as the code of one class uses it, which may see that class's own members. */
export class Insider {
  constructor(
    readonly scope: Traits,
    readonly key: unknown,
  ) {}
}

/** A `QName` stands for its name. */
export function plainKey(key: unknown): unknown {
  return isObject(key) ? ((key as Exotic)[TO_NAME]?.() ?? key) : key;
}

/** `@name`. */
export function attribute(name: unknown): Name {
  const key = plainKey(name);
  return key instanceof Name
    ? new Name(key.localName, key.uris, true)
    : new Name(toText(key), [''], true);
}

/** `namespace::name`. A namespace may be given as its URI, as a list of those that are open, or as null for any. */
export function qualified(namespace: unknown, name: unknown): Name {
  const key = plainKey(name);
  const localName = key instanceof Name ? key.localName : toText(key);
  if (namespace === null) return new Name(localName, null);
  const uriOf = (one: unknown): string => toText(isObject(one) && 'uri' in one ? one.uri : one);
  return new Name(localName, Array.isArray(namespace) ? namespace.map(uriOf) : [uriOf(namespace)]);
}

/** A key that may also name what is private, protected or internal to a class. */
export function within(type: Class, key: unknown): Insider {
  return new Insider(traitsOf(type), key);
}

function isVisible(member: Member, scope: Traits): boolean {
  if (member.access === 'private') return member.holder === scope;
  if (member.access === 'internal') return member.holder.packageName === scope.packageName;
  const isInherited = member.holder === scope || scope.members.others.has(member.name);
  return member.access === 'protected' && isInherited;
}

export function findMember({ open, others }: Members, key: unknown): Member | undefined {
  if (typeof key === 'string') return open.get(key);
  if (key instanceof Insider) {
    const name = key.key instanceof Name ? key.key.localName : key.key;
    const own = others.get(name as string)?.find((member) => isVisible(member, key.scope));
    return own ?? findMember({ open, others } as Members, plainKey(key.key));
  }
  if (!(key instanceof Name) || key.isAttribute) return undefined;
  const { localName, uris } = key;
  const isInIt = ({ access, uri }: Member): boolean =>
    access === 'namespace' && (uris?.includes(uri) ?? true);
  return others.get(localName)?.find(isInIt) ?? (isPublic(key) ? open.get(localName) : undefined);
}

const AS3 = 'http://adobe.com/AS3/2006/builtin';

export function isPublic({ uris }: Name): boolean {
  return uris === null || uris.includes('') || uris.includes(AS3);
}
