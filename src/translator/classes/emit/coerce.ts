/** Writes the conversion of a value to a type, and nothing where it is of that type already. */
import { defaultOf } from '../../../runtime/flash/language/signatures';
import { type Expression, binary, call, identifier, literal } from '../../print/syntax';
import {
  type Type,
  type Typed,
  holdsNull,
  isClassType,
  isLoose,
  isNumeric,
  isShape,
  isSubtype,
} from '../model/types';
import type { Importer, Value } from './scope';

type Primitive = NonNullable<Value['constant']>['value'];

export function constantOf(value: Primitive): Value {
  const types = { string: 'String', boolean: 'Boolean', undefined: '*', object: 'null' } as const;
  const isInt = typeof value === 'number' && Object.is(value | 0, value);
  const type =
    typeof value === 'number'
      ? isInt
        ? 'int'
        : 'Number'
      : types[typeof value as keyof typeof types];
  return {
    code: literal(value),
    type,
    constant: { value },
    isExact: true,
    isNullable: value === null,
  };
}

/** What a variable of a type holds until it is set. */
export function emptyValue(type: Type): Value {
  return constantOf(defaultOf(typeof type === 'string' ? type : 'Object'));
}

export function asserted(code: Expression): Expression {
  return { type: 'NonNullExpression', expression: code };
}

/** For what TypeScript refuses to do with a value of a known type, and ActionScript does. */
export function untyped(scope: Importer, code: Expression): Expression {
  return { type: 'AsExpression', expression: code, annotation: scope.annotation({ type: '*' }) };
}

/** Whether TypeScript takes it for `any`, as it does no literal. */
export function isAny({ type, constant, code }: Value): boolean {
  return isLoose(type) && !constant && code.type !== 'ObjectExpression';
}

/** As `any`, to TypeScript as well. */
export function loosened(scope: Importer, value: Value): Expression {
  return isAny(value) ? value.code : untyped(scope, value.code);
}

/** As an object whose member is taken. If it is null, JavaScript throws as Flash does. */
export function present({ code, isNullable }: Value): Expression {
  return isNullable ? asserted(code) : code;
}

/** Null and undefined get the same treatment from JavaScript's own function. */
const convert = (name: string, code: Expression): Expression => call(identifier(name), [code]);

function folded(value: Primitive, type: Type): Value | undefined {
  if (typeof value === 'string' && type !== 'String' && type !== 'Boolean') return undefined;
  if (type === 'Boolean') return constantOf(Boolean(value));
  if (type === 'String' && value !== null && value !== undefined) return constantOf(String(value));
  if (!isNumeric(type)) return value === undefined ? constantOf(null) : undefined;
  const number =
    type === 'int' ? Number(value) | 0 : type === 'uint' ? Number(value) >>> 0 : Number(value);
  const isColor = type === 'uint' && number > 0xfff && number % 100 !== 0;
  return {
    ...constantOf(number),
    ...(isColor && { code: { type: 'Literal', value: number, isHexadecimal: true } }),
    type,
  };
}

/** An `int` that counts by ones is taken never to pass its limits, and a `uint` never its upper one. */
function isCounting({ step }: Value, type: Type): boolean {
  return (
    step?.from.type === type &&
    !step.from.isConverted &&
    !step.from.isExact &&
    (type === 'int' || step.operator === '++')
  );
}

export function toText(scope: Importer, value: Value): Expression {
  const isPlain = isNumeric(value.type) || value.type === 'Boolean' || value.type === 'String';
  return isPlain ? convert('String', value.code) : scope.helper('toText', value.code);
}

/** TypeScript cannot tell from a vector's class, or from a companion, what their values are. */
export function withClass(
  scope: Importer,
  helper: 'cast' | 'asType',
  code: Expression,
  type: Type,
): Expression {
  const made = call(scope.runtime(helper), [code, scope.classOf(type)]);
  if (isShape(type) && !type.element) return made;
  return { ...made, typeArgument: scope.annotation({ type: isShape(type) ? type : '*' }) };
}

function conversion(scope: Importer, value: Value, type: Type): Expression {
  const { code } = value;
  switch (type) {
    case 'int':
    case 'uint':
      return scope.helper(type, code);
    case 'Number':
    case 'Boolean':
      return convert(type, code);
    case 'String':
      return holdsNull(value.type) || value.type === 'void'
        ? scope.helper('toTextOrNull', code)
        : toText(scope, value);
    case 'Array':
    case 'Function':
    case 'Class':
      return scope.helper(`to${type}`, code);
    default:
      return withClass(scope, 'cast', code, type);
  }
}

export function coerce(scope: Importer, given: Value, type: Type): Value {
  const value =
    given.type === 'void' ? { code: untyped(scope, given.code), type: '*' as const } : given;
  if (type === '*' || type === 'void') return value;
  const constant = value.constant && folded(value.constant.value, type);
  if (constant) {
    const isConverted = !Object.is(constant.constant?.value, value.constant?.value);
    return { ...constant, type: isLoose(type) ? constant.type : type, isConverted };
  }
  if (type === 'Object') {
    const mayBeUndefined =
      value.type === '*' && /^(Identifier|(Member|Call)Expression)$/.test(value.code.type);
    return mayBeUndefined ? { code: binary('??', value.code, literal(null)), type } : value;
  }
  if (type === 'Class' && isClassType(value.type)) return { ...value, type };
  if (
    isSubtype(value.type, type) ||
    (isNumeric(type) && (value.isCount || isCounting(value, type)))
  )
    return { ...widened(value, type), isConverted: false };
  return { code: conversion(scope, value, type), type, isConverted: typeof type === 'string' };
}

export function widened(value: Value, type: Type): Value {
  const ownType = isShape(type) ? (value.ownType ?? value.type) : undefined;
  return { ...value, type, ownType };
}

/** As a variable, a parameter or a result takes it. */
export function fitted(scope: Importer, value: Value, { type, isNullable }: Typed): Expression {
  const made = coerce(scope, value, type);
  return made.isNullable && !isNullable && !isLoose(type) ? asserted(made.code) : made.code;
}
