/** Operators: JavaScript's own, wherever the operands' types show that it means the same. */
import type { Expression as Node } from '../../avm2/tree';
import { type Expression, binary, call, identifier, literal, unary } from '../../print/syntax';
import {
  type Shape,
  type Type,
  isClassType,
  isLoose,
  isNumeric,
  isShape,
  isSubtype,
} from '../model/types';
import { stepped } from './assignments';
import { coerce, isAny, loosened, present, toText, untyped, withClass, widened } from './coerce';
import type { Scope, Value } from './scope';

const boolean = (code: Expression): Value => ({ code, type: 'Boolean' });
const isPrimitive = (type: Type): boolean =>
  isNumeric(type) || type === 'String' || type === 'Boolean' || type === 'null';

/** JavaScript converts what is untyped just as Flash does. */
function numeric(scope: Scope, value: Value): Expression {
  return isAny(value) ? value.code : coerce(scope, value, 'Number').code;
}

/** XML and its kin have their own `==` and `+`. */
function mayBeXml({ program }: Scope, { type, constant }: Value): boolean {
  if (isShape(type)) return /^(XML|XMLList|QName|Namespace)$/.test(type.id);
  return program.hasXml && isLoose(type) && !constant;
}

/** Whether TypeScript lets them be compared. */
export function areComparable(a: Value, b: Value): boolean {
  if (a.constant && (a.constant.value ?? null) === null) return true;
  if (b.constant && (b.constant.value ?? null) === null) return true;
  if ((a.isExact && b.isExact) || a.type === 'void' || b.type === 'void') return false;
  if ([a, b].some(({ constant }) => Number.isNaN(constant?.value))) return false;
  const [one, other] = [a.ownType ?? a.type, b.ownType ?? b.type];
  return (
    isLoose(a.type) ||
    isLoose(b.type) ||
    (isNumeric(a.type) && isNumeric(b.type)) ||
    isSubtype(one, other) ||
    isSubtype(other, one)
  );
}

function equality(scope: Scope, operator: string, a: Value, b: Value): Expression {
  const isNegated = operator.startsWith('!');
  const [flag, other] = typeof a.constant?.value === 'boolean' ? [a, b] : [b, a];
  if (typeof flag.constant?.value === 'boolean' && other.type === 'Boolean')
    return flag.constant.value === isNegated ? unary('!', other.code) : other.code;
  const isAbsent = (value: Value): boolean =>
    !!value.constant && (value.constant.value ?? null) === null;
  const [isXmlA, isXmlB] = [mayBeXml(scope, a), mayBeXml(scope, b)];
  const isTypedXml = (isXmlA && isShape(a.type)) || (isXmlB && isShape(b.type));
  // XML is compared with these by its text, and by whether it is an empty list.
  const isSpecial = [a, b].some(
    ({ constant }) => constant && /^(undefined|boolean)$/.test(typeof constant.value),
  );
  if (
    operator.length === 2 &&
    (isTypedXml || (isXmlA && isXmlB) || ((isXmlA || isXmlB) && isSpecial))
  ) {
    const code = scope.helper('equals', a.code, b.code);
    return isNegated ? unary('!', code) : code;
  }
  const areAlike =
    !isLoose(a.type) &&
    !isLoose(b.type) &&
    !isAbsent(a) &&
    !isAbsent(b) &&
    (isPrimitive(a.type)
      ? a.type === b.type || (isNumeric(a.type) && isNumeric(b.type))
      : !isPrimitive(b.type));
  const spelt = areAlike && operator.length === 2 ? `${operator}=` : operator;
  if (areComparable(a, b))
    return binary(
      spelt,
      ...([a, b].map((one) => (isFresh(one) ? untyped(scope, one.code) : one.code)) as [
        Expression,
        Expression,
      ]),
    );
  const side = (one: Value): Expression =>
    one === a || isFresh(one) || Number.isNaN(one.constant?.value)
      ? untyped(scope, one.code)
      : one.code;
  return binary(spelt, side(a), side(b));
}

/** TypeScript knows that such a literal equals nothing. */
function isFresh({ code }: Value): boolean {
  return /^(Object|Array|Function)Expression$/.test(code.type);
}

function sum(scope: Scope, a: Value, b: Value): Value {
  if (isNumeric(a.type) && isNumeric(b.type))
    return { code: binary('+', a.code, b.code), type: 'Number' };
  if (a.type === 'String' || b.type === 'String') {
    // JavaScript would ask an object for its `valueOf`, and a function for its source.
    const text = (value: Value): Expression =>
      isPrimitive(value.type) || value.type === '*' ? value.code : toText(scope, value);
    const [left, right] = [text(a), text(b)];
    const isSure = [a, b].some(({ type, isNullable }) => type === 'String' && !isNullable);
    return { code: binary('+', isSure ? left : untyped(scope, left), right), type: 'String' };
  }
  const isPlain = (value: Value): boolean => isPrimitive(value.type) || isLoose(value.type);
  if (!isPlain(a) || !isPlain(b) || (mayBeXml(scope, a) && mayBeXml(scope, b)))
    return { code: scope.helper('add', a.code, b.code), type: '*' };
  const operand = (value: Value): Expression =>
    isNumeric(value.type) && [a, b].some(isAny) ? value.code : loosened(scope, value);
  return { code: binary('+', operand(a), operand(b)), type: '*' };
}

function relation(scope: Scope, operator: string, a: Value, b: Value): Expression {
  const areAlike =
    (isNumeric(a.type) && isNumeric(b.type)) || (a.type === 'String' && b.type === 'String');
  const operand = (value: Value, other: Value): Expression =>
    areAlike || (isAny(other) && (isNumeric(value.type) || value.type === 'String'))
      ? present(value)
      : loosened(scope, value);
  return binary(operator, operand(a, b), operand(b, a));
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  Number: 'number',
  String: 'string',
  Boolean: 'boolean',
};

/** TypeScript goes by a class's members, so `instanceof` must name one that has some of its own. */
function isDistinct(shape: Shape, from: Type): boolean {
  if (shape.isInterface || shape.standsFor || shape.element || shape.id === 'Vector') return false;
  return (
    isLoose(from) ||
    (isShape(from) &&
      from !== shape &&
      !from.isInterface &&
      isSubtype(shape, from) &&
      shape.own(false).some(({ overrides }) => !overrides))
  );
}

function typeTest(scope: Scope, operator: string, value: Value, given: Value): Value {
  const shape = isClassType(given.type) ? given.type.of : undefined;
  const type = shape ? given.code : given.type === 'Class' ? given.code : loosened(scope, given);
  if (operator === 'is') {
    const name = TYPE_NAMES[shape?.standsFor ?? ''];
    if (name && isAny(value))
      return boolean(binary('===', unary('typeof', value.code), literal(name)));
    // Narrowed, `this` would lose its right to what is protected.
    const isThis = value.code.type === 'Identifier' && value.code.name === 'this';
    const isPlain =
      shape &&
      !isThis &&
      type.type === 'Identifier' &&
      !value.constant &&
      isDistinct(shape, value.type);
    return boolean(
      isPlain
        ? binary('instanceof', value.code, scope.classOf(shape))
        : scope.helper('isType', value.code, type),
    );
  }
  const result = shape?.standsFor ?? shape;
  if (result && isSubtype(value.type, result) && type.type === 'Identifier')
    return isLoose(result) ? value : widened(value, result);
  const isNamed =
    result &&
    (type.type === 'Identifier' || shape?.element) &&
    (shape?.id !== 'Vector' || shape.element);
  if (!isNamed)
    return {
      code: {
        ...call(scope.runtime('asType'), [value.code, type]),
        typeArgument: scope.annotation({ type: '*' }),
      },
      type: '*',
    };
  const code = withClass(scope, 'asType', value.code, result);
  if (isShape(result)) return { code, type: result };
  const isKept =
    result === 'String' || result === 'Array' || result === 'Function' || result === 'Class';
  return { code, type: isKept ? result : '*' };
}

export function binaryOperation(
  scope: Scope,
  { operator, operands }: Extract<Node, { kind: 'binary' }>,
): Value {
  const [a, b] = operands.map((operand) => coerce(scope, scope.value(operand), '*')) as [
    Value,
    Value,
  ];
  if (/^[+-]$/.test(operator) && isNumeric(a.type) && b.constant?.value === 1)
    return stepped(scope, a, operator === '+' ? '++' : '--');
  if (operator === '+') return sum(scope, a, b);
  if (/^[=!]==?$/.test(operator)) return boolean(equality(scope, operator, a, b));
  if (/^[<>]=?$/.test(operator)) return boolean(relation(scope, operator, a, b));
  if (operator === 'is' || operator === 'as') return typeTest(scope, operator, a, b);
  if (operator === 'instanceof') return boolean(scope.helper('instanceOf', a.code, b.code));
  if (operator === 'in') return boolean(scope.helper('has', b.code, a.code));
  const code = binary(operator, numeric(scope, a), numeric(scope, b));
  return { code, type: /^[-*/%]$/.test(operator) ? 'Number' : operator === '>>>' ? 'uint' : 'int' };
}

const OPPOSITES: Readonly<Record<string, string>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

export function unaryOperation(
  scope: Scope,
  { operator, operands: [operand] }: Extract<Node, { kind: 'unary' }>,
): Value {
  if (operator === '!') return boolean(negation(scope, operand));
  const value = coerce(scope, scope.value(operand), '*');
  if (operator === '++' || operator === '--') return stepped(scope, value, operator);
  if (operator === 'typeof') return { code: scope.helper('typeOf', value.code), type: 'String' };
  return {
    code: unary(operator, numeric(scope, value)),
    type: operator === '~' ? 'int' : 'Number',
    isExact: value.isExact,
  };
}

function negation(scope: Scope, operand: Node): Expression {
  const opposite = operand.kind === 'binary' ? OPPOSITES[operand.operator] : undefined;
  if (!opposite || operand.kind !== 'binary') {
    const test = scope.test(operand);
    return test.type === 'UnaryExpression' && test.operator === '!'
      ? call(identifier('Boolean'), [test.argument])
      : unary('!', test);
  }
  const [a, b] = operand.operands.map((one) => coerce(scope, scope.value(one), '*')) as [
    Value,
    Value,
  ];
  // With NaN, neither holds.
  const areWhole = [a, b].every(({ type }) => type === 'int' || type === 'uint');
  return areWhole
    ? binary(opposite, a.code, b.code)
    : unary('!', relation(scope, operand.operator, a, b));
}

/** As a condition. TypeScript refuses those that look as if they could go only one way. */
export function truthOf(scope: Scope, value: Value): Expression {
  if (value.constant) return literal(Boolean(value.constant.value));
  if (value.type === 'Function' || value.type === 'Class')
    return binary('!=', value.code, literal(null));
  return looksConstant(value.code) || value.type === 'void'
    ? call(identifier('Boolean'), [value.code])
    : value.code;
}

export function looksConstant(code: Expression): boolean {
  if (code.type === 'ConditionalExpression')
    return looksConstant(code.consequent) && looksConstant(code.alternate);
  if (code.type === 'AsExpression' || code.type === 'NonNullExpression')
    return looksConstant(code.expression);
  if (code.type === 'Identifier') return code.name === 'undefined';
  return code.type === 'Literal'
    ? typeof code.value !== 'boolean'
    : /^(Object|Array|Function)Expression$/.test(code.type);
}
