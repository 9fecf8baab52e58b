/** Operators: JavaScript's own where the operands' kinds show that they mean the same, and else a helper. */
import type { Binary, Expression } from '../tree';
import { type Context, helper, keep } from './context';
import { READS } from './effects';
import { expression } from './grammar';
import type { Helper } from './identifiers';
import {
  BOOLEAN,
  FUNCTION,
  INTEGER,
  type Kind,
  MISSING,
  NAN,
  NUMBER,
  OBJECT,
  ORDERED,
  STRING,
  UNDEFINED,
  hasNarrowType,
  isOnly,
} from './kinds';
import { type Syntax, binary, conditional, literal, sequence, unary } from './syntax';

/** Those that convert their right operand before their left. */
const RIGHT_FIRST = [
  '-',
  '/',
  '%',
  '&',
  '|',
  '^',
  '<<',
  '>>',
  '>>>',
  'numberEquals',
  'add',
  'eq',
  'lt',
];

/** Whether JavaScript's arithmetic takes it as ActionScript's does. */
export function isNumeric({ knowledge }: Context, operand: Expression): boolean {
  const kind = knowledge.kindOf(operand);
  const unset = knowledge.version >= 7 && !hasNarrowType(operand) ? UNDEFINED : 0;
  return (kind & NUMBER) !== 0 && isOnly(kind, NUMBER | unset);
}

export function asNumber(
  context: Context,
  operand: Expression,
  syntax = expression(context, operand),
): Syntax {
  return isNumeric(context, operand) ? syntax : helper(context, 'toNumber', syntax);
}

export function asText(
  context: Context,
  operand: Expression,
  syntax = expression(context, operand),
): Syntax {
  return context.knowledge.kindOf(operand) && isOnly(context.knowledge.kindOf(operand), STRING)
    ? syntax
    : helper(context, 'toText', syntax);
}

/** Flash 4's code converts at every step, even what an operator has just given as that kind. */
export function asResult(
  context: Context,
  operand: Expression,
  conversion: 'toNumber' | 'toBoolean',
): Syntax {
  const syntax = expression(context, operand);
  const wanted = conversion === 'toNumber' ? NUMBER : BOOLEAN;
  const isComputed = operand.kind === 'binary' || operand.kind === 'unary';
  const isThatKind = isComputed && isOnly(context.knowledge.kindOf(operand), wanted);
  return isThatKind ? syntax : helper(context, conversion, syntax);
}

/** Whether JavaScript finds it true exactly when ActionScript does. */
export function isPlainlyTested({ knowledge }: Context, operand: Expression): boolean {
  if (operand.kind === 'literal') return [true, false, 0, 1].includes(operand.value as number);
  if (
    hasNarrowType(operand) ||
    knowledge.keyword(operand) === 'this' ||
    knowledge.builtIn(operand) === 'NaN'
  ) {
    return isOnly(knowledge.kindOf(operand), BOOLEAN | UNDEFINED) && operand.kind === 'logical';
  }
  return knowledge.version >= 7 || !(knowledge.kindOf(operand) & STRING);
}

/** An expression of which only the truth matters. */
export function condition(context: Context, test: Expression): Syntax {
  if (test.kind === 'logical') {
    return binary(test.operator, condition(context, test.left), condition(context, test.right));
  }
  if (
    test.kind === 'unary' &&
    test.operator === '!' &&
    test.operand.kind === 'unary' &&
    test.operand.operator === '!'
  ) {
    return condition(context, test.operand.operand);
  }
  if (test.kind === 'binary' && (test.operator === '<' || test.operator === '>'))
    return comparison(context, test, true);
  const syntax = expression(context, test);
  return isPlainlyTested(context, test) ? syntax : helper(context, 'toBoolean', syntax);
}

export function negation(context: Context, operand: Expression): Syntax {
  if (operand.kind === 'binary' && (operand.operator === '<' || operand.operator === '>')) {
    const { operator, left, right } = operand;
    const { knowledge } = context;
    const isOrdered = (side: Expression): boolean => isOnly(knowledge.numberKind(side), ORDERED);
    if (isOrdered(left) && isOrdered(right)) {
      return binary(
        operator === '<' ? '>=' : '<=',
        asNumber(context, left),
        asNumber(context, right),
      );
    }
    return both(context, operator === '<' ? 'atLeast' : 'atMost', operand);
  }
  const syntax = condition(context, operand);
  const opposite = syntax.type === 'BinaryExpression' && OPPOSITES[String(syntax.operator)];
  return opposite ? { ...syntax, operator: opposite } : unary('!', syntax);
}

const OPPOSITES: Readonly<Record<string, string>> = { '===': '!==', '==': '!=' };

/** `&&` or `||` for its value, which is one of its operands. */
export function logical(
  context: Context,
  { operator, left, right }: Extract<Expression, { kind: 'logical' }>,
): Syntax {
  const first = expression(context, left);
  if (isPlainlyTested(context, left)) return binary(operator, first, expression(context, right));
  const [kept, variable] = first.type === 'Identifier' ? [first, first] : keep(context, first);
  const [test, second] = [helper(context, 'toBoolean', kept), expression(context, right)];
  return operator === '&&'
    ? conditional(test, second, variable)
    : conditional(test, variable, second);
}

export function operation(context: Context, node: Binary): Syntax {
  const { operator, left, right } = node;
  const { version } = context.knowledge;
  switch (operator) {
    case '+':
      return sum(context, node);
    case '==':
    case '===':
      return equality(context, node);
    case '<':
    case '>':
      return comparison(context, node, false);
    case 'instanceof':
      return both(context, 'instanceOf', node);
    case 'and':
    case 'or': {
      // Both sides are always evaluated.
      const [a, b] = [asResult(context, left, 'toBoolean'), asResult(context, right, 'toBoolean')];
      if (context.effects.of(right) <= READS) return binary(operator === 'and' ? '&&' : '||', a, b);
      return unary(
        '!',
        unary('!', binary(operator === 'and' ? '&' : '|', unary('+', a), unary('+', b))),
      );
    }
    case 'add':
      return converted(context, '+', node, asText);
    case 'eq':
    case 'numberEquals': {
      const isNarrow = hasNarrowType(left) && hasNarrowType(right);
      const isAlwaysWrapped =
        isNarrow ||
        [left, right].some((side) => context.knowledge.kindOf(side) & (NAN | UNDEFINED));
      const name = operator === 'eq' ? 'toText' : 'toNumber';
      const wrap = (_: Context, __: Expression, syntax: Syntax): Syntax =>
        helper(context, name, syntax);
      const convert = operator === 'eq' ? asText : asNumber;
      return converted(context, '===', node, (_, side, syntax) =>
        (isAlwaysWrapped && (isNarrow || side.kind !== 'literal' || Number.isNaN(side.value))
          ? wrap
          : convert)(context, side, syntax),
      );
    }
    case 'lt':
    case 'gt':
      return converted(context, operator === 'lt' ? '<' : '>', node, asText);
    case 'numberLess':
      return converted(context, '<', node, asNumber);
    case 'numberAdd':
      return converted(context, '+', node, asNumber);
    default:
      if (operator === '/' && context.knowledge.kindOf(node) & STRING)
        return both(context, 'divide', node);
      // SWF 8 and 9 give a signed result.
      if (operator === '>>>' && (version === 8 || version === 9)) {
        return binary('|', converted(context, operator, node, asNumber), literal(0));
      }
      return converted(context, operator, node, asNumber);
  }
}

function both(context: Context, name: Helper, { left, right }: Binary): Syntax {
  return helper(context, name, expression(context, left), expression(context, right));
}

function converted(
  context: Context,
  symbol: string,
  { operator, left, right }: Binary,
  convert: (context: Context, operand: Expression, syntax: Syntax) => Syntax,
): Syntax {
  const [a, b] = [expression(context, left), expression(context, right)];
  const { knowledge } = context;
  const mayNotice = (side: Expression): boolean =>
    (knowledge.kindOf(side) & (OBJECT | FUNCTION)) !== 0;
  const isWatched = knowledge.assignments.has(convert === asText ? 'toString' : 'valueOf');
  if (!isWatched || !RIGHT_FIRST.includes(operator) || !mayNotice(left) || !mayNotice(right)) {
    return binary(symbol, convert(context, left, a), convert(context, right, b));
  }
  const [keepLeft, first] = keep(context, a, 'left');
  const [keepRight, second] = keep(context, convert(context, right, b), 'right');
  return sequence([keepLeft, keepRight, binary(symbol, convert(context, left, first), second)]);
}

/** Whether JavaScript's `+` gives the same. */
export function addsPlainly(context: Context, left: Expression, right: Expression): boolean {
  if (isNumeric(context, left) && isNumeric(context, right)) return true;
  const kinds = [left, right].map((side) => context.knowledge.kindOf(side));
  const isText = (kind: Kind): boolean => (kind & STRING) !== 0 && isOnly(kind, STRING);
  return kinds.some(isText) && kinds.every((kind) => isOnly(kind, STRING | INTEGER));
}

function sum(context: Context, { left, right }: Binary): Syntax {
  const [a, b] = [expression(context, left), expression(context, right)];
  if (addsPlainly(context, left, right)) return binary('+', a, b);
  // One call takes a whole chain, unless a later operand could tell that the earlier had waited.
  const isChain = left.kind === 'binary' && (a.callee as Syntax | undefined)?.name === 'add';
  const mayWait =
    context.effects.of(right) <= READS ||
    !(context.knowledge.definesValueOf || context.knowledge.assignments.has('toString'));
  return helper(context, 'add', ...(isChain && mayWait ? (a.arguments as Syntax[]) : [a]), b);
}

function equality(context: Context, node: Binary): Syntax {
  const { operator, left, right } = node;
  const { knowledge } = context;
  const plain = (symbol: string): Syntax =>
    binary(symbol, expression(context, left), expression(context, right));
  const [a, b] = [knowledge.kindOf(left), knowledge.kindOf(right)];
  const isOdd = (side: Expression): boolean =>
    /^(this|_global)$/.test(knowledge.keyword(side) ?? '');
  const general = (): Syntax => both(context, operator === '==' ? 'equals' : 'strictEquals', node);
  if ((hasNarrowType(left) && hasNarrowType(right)) || isOdd(left) || isOdd(right))
    return general();

  if (right.kind === 'literal' && isOnly(b, MISSING) && a & MISSING) {
    return operator === '==' && knowledge.definesValueOf ? general() : plain(operator);
  }
  for (const type of [NUMBER, STRING, BOOLEAN]) {
    const isSimple = (side: Expression, kind: Kind): boolean =>
      isOnly(kind, type & ~NAN) && (kind & type) !== 0 && side.kind !== 'unary';
    const fits = (side: Expression, kind: Kind): boolean => {
      const isNaN =
        knowledge.builtIn(side) === 'NaN' || (side.kind === 'literal' && Number.isNaN(side.value));
      return (kind & type) !== 0 && !isNaN && (operator === '===' || isOnly(kind, type | MISSING));
    };
    if ((isSimple(left, a) && fits(right, b)) || (isSimple(right, b) && fits(left, a)))
      return plain('===');
  }
  return general();
}

/** `<` or `>`. Where only its truth matters, its undefined for NaN is as good as false. */
function comparison(context: Context, node: Binary, isCondition: boolean): Syntax {
  const { operator, left, right } = node;
  const { knowledge } = context;
  const neverText = (side: Expression): boolean =>
    isOnly(knowledge.kindOf(side), NUMBER | BOOLEAN | MISSING);
  const isDefined = isCondition || isOnly(knowledge.kindOf(node), BOOLEAN);
  if (
    isDefined &&
    (neverText(left) || neverText(right)) &&
    (!knowledge.definesValueOf || (neverText(left) && neverText(right)))
  ) {
    return binary(operator, asNumber(context, left), asNumber(context, right));
  }
  return both(context, operator === '<' ? 'lessThan' : 'greaterThan', node);
}
