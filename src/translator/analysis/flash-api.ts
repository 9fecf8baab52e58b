/** Flash's API, as `src/runtime/globals` declares it. */
import table from './flash-api.json';

export interface ApiMember {
  /** A property's, or a method's result's: names between bars, such as `XMLNode[]|null`. */
  readonly type: string;
  /** A method's. One that may be left out ends in `?`, and a rest starts with `...`. */
  readonly parameters?: readonly string[];
  /** For a property that converts what it is given, the type of that. */
  readonly accepts?: string;
  readonly isGeneric?: boolean;
  readonly isOptional?: boolean;
  readonly isReadOnly?: boolean;
  readonly since?: number;
}

interface ApiInterface {
  readonly bases: readonly string[];
  readonly members: Readonly<Record<string, ApiMember>>;
}

/** The keys of an interface's construct and index signatures. */
export const NEW = 'new()';
export const INDEX = '[]';
export const GLOBAL = '_global';

const INTERFACES = new Map(Object.entries(table as Record<string, ApiInterface>));
const flattened = new Map<string, ReadonlyMap<string, ApiMember>>();

export function isApiInterface(name: string): boolean {
  return INTERFACES.has(name);
}

/** An interface's members, with those that it inherits. */
export function apiMembers(name: string): ReadonlyMap<string, ApiMember> {
  const known = flattened.get(name);
  if (known) return known;
  const { bases = [], members = {} } = INTERFACES.get(name) ?? {};
  const all = new Map([
    ...bases.flatMap((base) => [...apiMembers(base)]),
    ...Object.entries(members),
  ]);
  flattened.set(name, all);
  return all;
}

export function apiExtends(name: string, base: string): boolean {
  return (
    name === base || (INTERFACES.get(name)?.bases.some((one) => apiExtends(one, base)) ?? false)
  );
}

/** The interface of the instances of a global class, such as `FlashArray` for `Array`. */
export function instanceInterface(className: string): string | undefined {
  return apiMembers(apiMembers(GLOBAL).get(className)?.type ?? '').get(NEW)?.type;
}

/** The interfaces of which there are objects. */
export const API_INTERFACES: readonly string[] = [...INTERFACES.keys()].filter(
  (name) => name !== GLOBAL && name !== 'AnyClip',
);

export const API_GLOBALS: ReadonlySet<string> = new Set(apiMembers(GLOBAL).keys());

/** Those that Flash defines, which leaves out handlers. */
export const API_METHOD_NAMES: ReadonlySet<string> = new Set(
  API_INTERFACES.flatMap((name) =>
    [...apiMembers(name)].flatMap(([key, { parameters, isOptional }]) =>
      parameters && !isOptional ? key : [],
    ),
  ),
);

export const API_MEMBER_NAMES: ReadonlySet<string> = new Set(
  API_INTERFACES.flatMap((name) => [...apiMembers(name).keys()]),
);
