/** `is`, `as`, and the coercion of a value to a declared type. */
import { int, toNumber, toText, toTextOrNull, uint } from './convert';
import { ArgumentError, TypeError, numbered } from './errors';
import { APPLY_TYPE, type ExoticClass } from './hooks';
import { type Signature, elementOf, withoutNull } from './signatures';
import { type Traits, isClass, ownTraitsOf, traitsOf, traitsOfValue } from './traits';
import { type Class, type ScriptFunction, type Value, isObject } from './value';

type Coercion = (value: unknown) => unknown;

const COERCIONS = new Map<string, Coercion>([
  ['*', (value) => value],
  // An element of a Vector, which coerces it itself.
  ['T', (value) => value],
  ['Object', (value) => value ?? null],
  ['Number', toNumber],
  ['int', (value) => int(value)],
  ['uint', (value) => uint(value)],
  ['Boolean', Boolean],
  ['String', toTextOrNull],
]);

function isOfCompanion(value: unknown, name: string): boolean {
  switch (name) {
    case 'Object':
      return true;
    case 'int':
      return typeof value === 'number' && (value | 0) === value;
    case 'uint':
      return typeof value === 'number' && value >>> 0 === value;
    case 'Array':
      return Array.isArray(value) && ownTraitsOf(value)?.packageName !== '__AS3__.vec';
    default:
      return traitsOfValue(value).name === name;
  }
}

function checkedTraits(type: unknown): Traits {
  if (isClass(type)) return traitsOf(type);
  throw numbered(TypeError, 1041, 'The right-hand side of operator must be a class.');
}

/** `value is Type`. */
export function isType(value: unknown, type: Class): boolean {
  const traits = checkedTraits(type);
  if (value === null || value === undefined) return false;
  if (traits.table.isCompanion) return isOfCompanion(value, traits.name);
  if (traits.table.isInterface) return traitsOfValue(value).interfaces.has(traits);
  return value instanceof type;
}

/** `value as Type`. */
export function asType<Instance>(value: unknown, type: Class<Instance>): Instance {
  return (isType(value, type) ? value : null) as Instance;
}

/** What a variable of a type makes of a value. Null passes, and what is of another class throws. */
export function cast<Instance>(value: unknown, type: Class<Instance>): Instance {
  const { table, name } = traitsOf(type);
  const convert = table.isCompanion ? COERCIONS.get(name) : undefined;
  if (convert) return convert(value) as Instance;
  if (value === null || value === undefined) return null as never;
  if (isType(value, type)) return value as Instance;
  throw cannotConvert(value, name);
}

/** What a variable of the type `Array` makes of a value. */
export function toArray(value: unknown): Value[] {
  return coerce(value, 'Array') as Value[];
}

/** What a variable of the type `Function` makes of a value. */
export function toFunction(value: unknown): ScriptFunction {
  return coerce(value, 'Function') as ScriptFunction;
}

/** What a variable of the type `Class` makes of a value. */
export function toClass(value: unknown): Class {
  return coerce(value, 'Class') as Class;
}

export function cannotConvert(value: unknown, type: string): TypeError {
  const text = `Type Coercion failed: cannot convert ${shown(value)} to ${type}.`;
  return numbered(TypeError, 1034, text);
}

/** Flash gives an object's address, which we have not got. */
function shown(value: unknown): string {
  if (isClass(value)) return `${traitsOf(value).qualifiedName}$`;
  if (isObject(value)) return `${traitsOfValue(value).qualifiedName}@00000000000`;
  return typeof value === 'string' ? `"${value}"` : toText(value);
}

function resolve(type: string, scope: Traits): Class | undefined {
  const element = elementOf(type);
  if (element === undefined) return scope.classNamed(type);
  const applied = element === '*' ? null : resolve(element, scope);
  const generic = scope.classNamed('Vector') as ExoticClass | undefined;
  return applied === undefined ? undefined : generic?.[APPLY_TYPE]?.(applied);
}

/** Coerces to a type as a signature of `scope` spells it. */
export function coerce(value: unknown, spelt: string, scope?: Traits): unknown {
  const type = withoutNull(spelt);
  const convert = COERCIONS.get(type);
  if (convert) return convert(value);
  if (value === null || value === undefined) return null;
  const traits = scope ?? traitsOfValue(value);
  if (type === 'Vector.<T>' && value instanceof traits.type) return value;
  const found = resolve(type, traits);
  if (!found) throw cannotConvert(value, type);
  return cast(value, found);
}

/** Counts and coerces the arguments of a late-bound call. */
export function coerceArguments(
  args: unknown[],
  { parameters, required, rest }: Signature,
  scope: Traits | undefined,
  name: string,
): unknown[] {
  if (args.length < required || (args.length > parameters.length && rest === undefined)) {
    const callee = [scope?.qualifiedName, name].filter(Boolean).join('/');
    const counts = `Expected ${required}, got ${args.length}.`;
    throw numbered(ArgumentError, 1063, `Argument count mismatch on ${callee}(). ${counts}`);
  }
  return args.map((value, index) => coerce(value, parameters[index] ?? rest ?? '*', scope));
}
