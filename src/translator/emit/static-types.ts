/** TypeScript's types, as far as the translator must foresee them to write code that `tsc` accepts. */
import { type ApiMember, apiExtends } from '../analysis/flash-api';
import { BOOLEAN, type Kind, NULL, NUMBER, STRING, UNDEFINED } from '../analysis/kinds';
import type { Routine } from '../analysis/routines';
import type { Thing } from '../analysis/things';
import { type ClassShape, ancestorsOf } from '../simplify/classes';

export interface Type {
  readonly primitives: Kind;
  readonly objects: readonly ObjectType[];
  /** `Value`, which TypeScript does not check. */
  readonly isAny?: boolean;
  readonly isVoid?: boolean;
}

/** An interface or a class of the project's. */
export interface Declared {
  readonly sort: 'declared';
  readonly name: string;
  readonly module: string;
  readonly things: readonly Thing[];
  /** The interface of Flash's that it extends. */
  readonly api?: string;
  readonly shape?: ClassShape;
  /** It is the class itself, and not its instances. */
  readonly isStatic?: boolean;
  /** Filled in as scripts come to use them. */
  readonly fields: Map<string, Type>;
}

export type ObjectType =
  | Declared
  | { readonly sort: 'api'; readonly name: string }
  | { readonly sort: 'array'; readonly element: Type }
  /** With neither, nothing is known of it. */
  | { readonly sort: 'function'; readonly routine?: Routine; readonly signature?: CallSignature };

export interface CallSignature {
  readonly parameters: readonly Type[];
  readonly required: number;
  readonly rest?: Type;
  readonly result: Type;
  readonly self?: Type;
  /** The type of its result can be given. */
  readonly isGeneric?: boolean;
}

/** With no `write`, it cannot be assigned to. */
export interface Member {
  readonly read: Type;
  readonly write?: Type;
}

const PRIMITIVES: Readonly<Record<string, Kind>> = {
  number: NUMBER,
  string: STRING,
  boolean: BOOLEAN,
  null: NULL,
  undefined: UNDEFINED,
};
const API_TYPES = new Map<string, ObjectType>();

export const VALUE: Type = { primitives: 0, objects: [], isAny: true };
export const VOID: Type = { primitives: UNDEFINED, objects: [], isVoid: true };
export const CALLABLE: Type = objectType({ sort: 'function' });
export const A_NUMBER = primitiveType(NUMBER);
export const A_STRING = primitiveType(STRING);
export const A_BOOLEAN = primitiveType(BOOLEAN);
export const NO_VALUE = primitiveType(UNDEFINED);

export function primitiveType(kinds: Kind): Type {
  return {
    primitives: (kinds & (STRING | BOOLEAN | NULL | UNDEFINED)) | (kinds & NUMBER ? NUMBER : 0),
    objects: [],
  };
}

export function objectType(...objects: ObjectType[]): Type {
  return { primitives: 0, objects };
}

export function apiObject(name: string): ObjectType {
  const known = API_TYPES.get(name) ?? { sort: 'api', name };
  API_TYPES.set(name, known);
  return known;
}

export function arrayType(element: Type): Type {
  return objectType({ sort: 'array', element });
}

export function union(...types: Type[]): Type {
  if (types.length === 1) return types[0] as Type;
  if (types.some(({ isAny }) => isAny)) return VALUE;
  return {
    primitives: types.reduce((all, { primitives }) => all | primitives, 0),
    objects: [...new Set(types.flatMap(({ objects }) => objects))],
    isVoid: types.some(({ isVoid }) => isVoid),
  };
}

export function isNullable({ primitives }: Type): boolean {
  return (primitives & (NULL | UNDEFINED)) !== 0;
}

export function present(type: Type): Type {
  return isNullable(type)
    ? { primitives: type.primitives & ~(NULL | UNDEFINED), objects: type.objects }
    : type;
}

/** Whether it is that primitive and nothing else, or is not checked. */
export function isJust({ isAny, primitives, objects }: Type, kinds: Kind): boolean {
  return isAny === true || (primitives === kinds && objects.length === 0);
}

/** From the spelling in Flash's API. */
export function parseType(text: string): Type {
  if (text === 'void') return VOID;
  const parts = text.split('|').map((part): Type => {
    if (part === 'Value' || part === 'unknown') return VALUE;
    if (Object.hasOwn(PRIMITIVES, part)) return primitiveType(PRIMITIVES[part] ?? 0);
    if (part.endsWith('[]')) return arrayType(parseType(part.slice(0, -2)));
    return part === 'Callable' ? CALLABLE : objectType(apiObject(part));
  });
  return union(...parts);
}

const apiMembers = new WeakMap<ApiMember, Member>();

export function memberOfApi(declared: ApiMember): Member {
  const known = apiMembers.get(declared);
  if (known) return known;
  const { type, parameters, accepts: accepted, isOptional, isReadOnly, isGeneric } = declared;
  const own = parameters
    ? objectType({
        sort: 'function',
        signature: { ...parseParameters(parameters), result: parseType(type), isGeneric },
      })
    : parseType(type);
  const read = isOptional ? union(own, NO_VALUE) : own;
  const write = accepted
    ? parseType(accepted)
    : parameters && isOptional
      ? union(CALLABLE, NO_VALUE)
      : read;
  const member = { read, write: isReadOnly ? undefined : write };
  apiMembers.set(declared, member);
  return member;
}

function parseParameters(all: readonly string[]): Omit<CallSignature, 'result'> {
  const fixed = all.filter((type) => !type.startsWith('...'));
  const rest = all.find((type) => type.startsWith('...'));
  return {
    parameters: fixed.map((type) =>
      type.endsWith('?') ? union(parseType(type.slice(0, -1)), NO_VALUE) : parseType(type),
    ),
    required: fixed.filter((type) => !type.endsWith('?')).length,
    rest: rest === undefined ? undefined : parseType(rest.slice(3)),
  };
}

/** What JavaScript's own declarations say of the members that Flash's arrays have too. */
export function memberOfArray(element: Type, name: string): Member | undefined {
  const [list, index] = [arrayType(element), union(A_NUMBER, NO_VALUE)];
  const method = (result: Type, parameters: Type[] = [], required = 0, rest?: Type): Member => ({
    read: objectType({ sort: 'function', signature: { parameters, required, rest, result } }),
  });
  switch (name) {
    case 'length':
      return { read: A_NUMBER, write: A_NUMBER };
    case 'push':
    case 'unshift':
      return method(A_NUMBER, [], 0, element);
    case 'pop':
    case 'shift':
      return method(union(element, NO_VALUE));
    case 'splice':
      return method(list, [A_NUMBER, A_NUMBER], 1, element);
    case 'slice':
      return method(list, [index, index]);
    case 'concat':
      return method(list, [], 0, union(element, list));
    case 'join':
      return method(A_STRING, [A_STRING]);
    case 'reverse':
      return method(list);
    default:
      return undefined;
  }
}

/** Whether TypeScript is sure to let the one be assigned to the other. */
export function accepts(target: Type, source: Type): boolean {
  if (target.isAny || source.isAny) return true;
  if (source.isVoid || source.primitives & ~target.primitives) return false;
  return source.objects.every((given) =>
    target.objects.some((wanted) => acceptsObject(wanted, given)),
  );
}

function acceptsObject(wanted: ObjectType, given: ObjectType): boolean {
  if (wanted === given) return true;
  switch (wanted.sort) {
    case 'api': {
      const api =
        given.sort === 'api'
          ? given.name
          : given.sort === 'declared' && !given.isStatic
            ? given.api
            : undefined;
      return (
        wanted.name === 'object' ||
        (api !== undefined &&
          apiExtends(api, wanted.name === 'AnyClip' ? 'MovieClip' : wanted.name))
      );
    }
    case 'array':
      return given.sort === 'array' && accepts(wanted.element, given.element);
    case 'function':
      return (
        given.sort === 'function' &&
        !wanted.signature &&
        (!wanted.routine || wanted.routine === given.routine)
      );
    case 'declared': {
      const heir =
        given.sort === 'declared' && !given.isStatic && !wanted.isStatic ? given.shape : undefined;
      return !!heir && !!wanted.shape && ancestorsOf(heir).includes(wanted.shape);
    }
  }
}

/** Whether TypeScript lets the two be compared. */
export function areComparable(a: Type, b: Type): boolean {
  if (a.isAny || b.isAny) return true;
  if (a.isVoid || b.isVoid) return false;
  const [one, other] = [present(a), present(b)];
  const isEmpty = ({ primitives, objects }: Type): boolean =>
    primitives === 0 && objects.length === 0;
  if (isEmpty(one) || isEmpty(other)) return true;
  // An assignment may have narrowed a union of primitives to any one of them.
  return (
    one.primitives === other.primitives &&
    [0, NUMBER, STRING, BOOLEAN].includes(one.primitives) &&
    (accepts(one, other) || accepts(other, one))
  );
}
