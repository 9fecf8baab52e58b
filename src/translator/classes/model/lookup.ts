/** Finds the member that a name means. */
import type { Name, Namespace } from '../../avm2/abc';
import type { Member, Shape } from './types';

const AS3 = 'http://adobe.com/AS3/2006/builtin';

/** A member of an interface is in a namespace such as `shapes:IRound`, and is public all the same. */
export function isOpen({ kind, uri }: Namespace, interfaceUris: ReadonlySet<string>): boolean {
  if (kind !== 'public') return false;
  return uri === '' || uri === AS3 || interfaceUris.has(uri) || /^flash\.[\w.]+:I\w+$/.test(uri);
}

interface Reach {
  readonly isOpen: boolean;
  readonly isProtected: boolean;
  readonly uris: ReadonlySet<string>;
}

export class Finder {
  readonly interfaceUris = new Set<string>();
  private readonly reaches = new WeakMap<ReadonlySet<Namespace>, Reach>();

  /** What some namespaces let a name see. Many names share one set, which may be long. */
  reachOf(namespaces: ReadonlySet<Namespace>): Reach {
    const known = this.reaches.get(namespaces);
    if (known) return known;
    const all = [...namespaces];
    const reach = {
      isOpen: all.some((one) => isOpen(one, this.interfaceUris)),
      isProtected: all.some(({ kind }) => kind === 'protected'),
      uris: new Set(all.filter(({ kind }) => kind === 'public').map(({ uri }) => uri)),
    };
    this.reaches.set(namespaces, reach);
    return reach;
  }

  sees(
    namespaces: ReadonlySet<Namespace>,
    { access, namespace }: Pick<Member, 'access' | 'namespace'>,
  ): boolean {
    const reach = this.reachOf(namespaces);
    if (access === 'public') return reach.isOpen;
    if (access === 'protected') return reach.isProtected;
    return access === 'namespace' ? reach.uris.has(namespace.uri) : namespaces.has(namespace);
  }

  /** A static is not inherited. */
  member(
    shape: Shape,
    { local, namespaces, isAttribute }: Name,
    isStatic = false,
  ): Member | undefined {
    if (local === undefined || !namespaces || isAttribute) return undefined;
    const holders = isStatic
      ? [shape]
      : shape.isInterface
        ? [shape, ...shape.allInterfaces]
        : shape.lineage;
    for (const holder of holders) {
      const found = (isStatic ? holder.statics : holder.members)
        .get(local)
        ?.find((one) => this.sees(namespaces, one));
      if (found) return found;
    }
    return undefined;
  }
}
