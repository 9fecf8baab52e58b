/** The kinds of value that Flash's own operators, functions and properties give. */
import type { Binary, Expression } from '../tree';
import { CORE_GLOBALS } from './flash-names';
import {
  ANY,
  BOOLEAN,
  FUNCTION,
  INFERRED,
  INTEGER,
  type Kind,
  NAN,
  NUMBER,
  OBJECT,
  ORDERED,
  STRING,
  UNDEFINED,
  isOnly,
} from './kinds';
import type { Knowledge } from './knowledge';

export const KINDS_OF_PROPERTIES: Readonly<Record<string, Kind>> = {
  ...Object.fromEntries(
    '_x _y _xscale _yscale _rotation _alpha _width _height _xmouse _ymouse'
      .split(' ')
      .map((name) => [name, ORDERED]),
  ),
  _currentframe: INTEGER,
  _totalframes: INTEGER,
  _framesloaded: INTEGER,
  _visible: BOOLEAN,
  _name: STRING,
  _target: STRING,
  length: INTEGER,
};

export const KINDS_OF_INTRINSICS: Readonly<Record<string, Kind>> = {
  ...Object.fromEntries('int ord mbord random getTimer'.split(' ').map((name) => [name, INTEGER])),
  ...Object.fromEntries(
    'String substring mbsubstring chr mbchr'.split(' ').map((name) => [name, STRING]),
  ),
  length: INTEGER | INFERRED,
  mblength: INTEGER | INFERRED,
  frameLoaded: BOOLEAN,
};

export function kindOfCall(
  knowledge: Knowledge,
  node: Extract<Expression, { args: unknown }>,
): Kind {
  const builtIn = knowledge.builtIn(node) ?? '';
  if (node.kind === 'new')
    return (builtIn === 'Array' || builtIn === 'Object') && node.args.length === 0
      ? OBJECT
      : OBJECT | FUNCTION | UNDEFINED;
  if (CORE_GLOBALS.has(builtIn) && node.args.length > 0) {
    if (builtIn.startsWith('parse')) return NUMBER | INFERRED;
    if (builtIn.startsWith('is') || builtIn === 'Boolean') return BOOLEAN | INFERRED;
  }
  const name = knowledge.mathMember(node);
  if (name === undefined) return kindOfMethod(knowledge, node);
  if (name === 'random') return ORDERED | INFERRED;
  const needs = /^(min|max|atan2)$/.test(name) ? 2 : 1;
  const isOrdered =
    node.args.length >= needs &&
    node.args.every((arg) => isOnly(knowledge.numberKind(arg), ORDERED));
  if (!isOrdered || !/^(abs|sin|cos|atan2?|min|max|round|floor|ceil)$/.test(name))
    return NUMBER | INFERRED;
  return ORDERED | INFERRED;
}

function kindOfMethod(knowledge: Knowledge, node: Extract<Expression, { args: unknown }>): Kind {
  const name = node.kind === 'callMethod' ? knowledge.survey.nameOf(node.name) : undefined;
  const answersYesOrNo =
    (name === 'hitTest' || name === 'isDown') && !knowledge.assignments.has(name);
  return answersYesOrNo ? BOOLEAN | UNDEFINED | INFERRED : ANY;
}

export function kindOfBinary(knowledge: Knowledge, { operator, left, right }: Binary): Kind {
  const [a, b] = [knowledge.kindOf(left), knowledge.kindOf(right)];
  const numbers = knowledge.numberKind(left) | knowledge.numberKind(right);
  // Adding a literal, as counters do, never gets far enough to need an exponent.
  const isSmallStep = numbers === INTEGER && (left.kind === 'literal' || right.kind === 'literal');
  const sum = isSmallStep ? INTEGER : ORDERED | (numbers & NAN);
  switch (operator) {
    case '+': {
      if (!(a & ANY) || !(b & ANY)) return 0;
      const joins = (a | b) & (STRING | OBJECT | FUNCTION) ? STRING : 0;
      return (isOnly(a, STRING) || isOnly(b, STRING) ? STRING : joins | sum) | ((a | b) & INFERRED);
    }
    case 'numberAdd':
      return sum | ((a | b) & INFERRED);
    case '-':
      return sum;
    case '*':
      return ORDERED | (numbers & NAN);
    case '/':
    case '%':
      if (right.kind === 'literal' && typeof right.value === 'number' && right.value !== 0)
        return ORDERED | (numbers & NAN);
      return NUMBER | (knowledge.version < 5 && operator === '/' ? STRING : 0);
    case '&':
    case '|':
    case '^':
    case '<<':
    case '>>':
    case '>>>':
      return INTEGER;
    case 'add':
      return STRING;
    case '<':
    case '>':
      return BOOLEAN | (numbers & NAN ? UNDEFINED : 0);
    default:
      return BOOLEAN;
  }
}
