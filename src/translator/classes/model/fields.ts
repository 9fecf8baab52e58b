/** Gives each member its name in TypeScript, which has one name space for a class and all its bases. */
import { isIdentifier } from '../../print/syntax';
import type { Natives } from './natives';
import type { Member, Shape } from './types';

/** These lead out of the movie's world, or are a class's own in JavaScript. */
const UNSAFE = /^(constructor|__proto__|__(define|lookup)[GS]etter__)$/;
const UNSAFE_STATIC = /^(name|length|prototype|caller|arguments|apply|bind|call)$/;
const LONGEST_NAME = 80;

/** An identifier that stays one when it is numbered. */
export function stemOf(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .replace(/[^\w$]/g, '_')
    .replace(/^(?=\d|$)/, '_')
    .replace(/^(temp|given|same)\d*$/, '$&_');
}

/** `shapes` come each after its base. */
export function nameFields(shapes: readonly Shape[], natives: Natives): void {
  const inInterfaces = new Set(
    shapes.filter(({ isInterface }) => isInterface).flatMap(({ members }) => [...members.keys()]),
  );
  const ordinary = new Set(
    shapes.flatMap((shape) => [...shape.members.keys(), ...shape.statics.keys()]),
  );
  /** A name that cannot stand has one substitute everywhere, so that classes and interfaces agree. */
  const substitutes = new Map<string, string>();
  const counts = new Map<string, number>();
  const fresh = (stem: string): string => {
    for (let count = counts.get(stem) ?? 1; ; count++) {
      const name = `${stem}_${count === 1 ? '' : count}`;
      if (ordinary.has(name) || natives.isReserved(name) || UNSAFE.test(name)) continue;
      counts.set(stem, count + 1);
      ordinary.add(name);
      return name;
    }
  };
  const wantedBy = ({ name, isStatic }: Member): string => {
    const isSafe = isIdentifier(name) && name.length <= LONGEST_NAME && !UNSAFE.test(name);
    const isTaken = isStatic
      ? UNSAFE_STATIC.test(name)
      : inInterfaces.has(name) && natives.isReserved(name);
    if (isSafe && !isTaken) return name;
    if (!substitutes.has(name)) substitutes.set(name, fresh(stemOf(name)));
    return substitutes.get(name) ?? name;
  };

  for (const isStatic of [false, true]) {
    const own = new Map<Shape, Set<string>>();
    const below = new Map<Shape, Set<string>>();
    const setOf = (sets: Map<Shape, Set<string>>, shape: Shape): Set<string> => {
      if (!sets.has(shape))
        sets.set(
          shape,
          new Set(sets === own && shape.isNative ? nativeFields(shape, natives, isStatic) : []),
        );
      return sets.get(shape) as Set<string>;
    };
    // What is public has the first choice, since interfaces and other classes know it by name.
    for (const arePublic of [true, false])
      for (const shape of shapes) {
        const { lineage } = shape;
        for (const member of shape.own(isStatic)) {
          if ((member.access === 'public') !== arePublic || member.overrides) continue;
          const wanted = wantedBy(member);
          const isTaken =
            setOf(below, shape).has(wanted) || lineage.some((one) => setOf(own, one).has(wanted));
          member.family.field = isTaken && !hidesAlike(member, wanted) ? fresh(wanted) : wanted;
          setOf(own, shape).add(member.family.field);
          for (const base of lineage.slice(1))
            if (!base.isNative) setOf(below, base).add(member.family.field);
        }
      }
  }
}

/** A public static may have the name of a base's, if TypeScript sees the same type in both. */
function hidesAlike(member: Member, field: string): boolean {
  if (!member.isStatic || member.access !== 'public') return false;
  const hidden = member.holder.lineage
    .slice(1)
    .flatMap((base) => base.statics.get(member.name) ?? []);
  const typesOf = ({ gives, signature }: Member): unknown[] =>
    [gives, signature?.result, signature?.rest, ...(signature?.parameters ?? [])].map(
      (one) => one?.type,
    );
  const own = typesOf(member);
  const isAlike = (other: Member): boolean =>
    !other.holder.isNative &&
    other.kind === member.kind &&
    other.family.field === field &&
    other.access === 'public' &&
    other.signature?.required === member.signature?.required &&
    typesOf(other).length === own.length &&
    typesOf(other).every((type, at) => type === own[at]);
  return hidden.length > 0 && hidden.every(isAlike);
}

/** Arrays and errors are JavaScript's own underneath, with members that ActionScript's have not. */
function nativeFields(shape: Shape, natives: Natives, isStatic: boolean): string[] {
  const array =
    'at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys length reduce reduceRight toReversed toSorted toSpliced values with';
  const hosts: Record<string, string> = isStatic
    ? {
        ArrayClass: 'from fromAsync isArray of',
        Error: 'captureStackTrace isError prepareStackTrace stackTraceLimit',
      }
    : { ArrayClass: array, Error: 'cause stack' };
  const declared = shape.own(isStatic).map(({ family }) => family.field);
  return [...declared, ...natives.reservedIn(shape), ...(hosts[shape.id]?.split(' ') ?? [])];
}
