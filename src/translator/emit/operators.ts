/** Operators: JavaScript's own where the operands' kinds show that they mean the same, and else a helper. */
import { READS } from '../analysis/effects';
import {
  BOOLEAN,
  CLIP,
  INTEGER,
  type Kind,
  MISSING,
  NAN,
  NULL,
  NUMBER,
  ORDERED,
  PRIMITIVE,
  REFERENCE,
  STRING,
  UNDEFINED,
  UNSET,
  asNumberKind,
  hasNarrowType,
  isOnly,
} from '../analysis/kinds';
import {
  type Expression as Syntax,
  binary,
  conditional,
  literal,
  sequence,
  unary,
} from '../print/syntax';
import type { Binary, Expression, Logical } from '../tree';
import { type Code, type Context, helper, keep, untyped } from './context';
import { expression } from './grammar';
import type { Helper } from './identifiers';
import {
  A_BOOLEAN,
  A_NUMBER,
  A_STRING,
  type Type,
  VALUE,
  areComparable,
  isJust,
  union,
} from './static-types';

/** An operand, with what it may be. */
export interface Operand extends Code {
  readonly node: Expression;
  readonly kinds: Kind;
}

/** Those that convert their right operand before their left. */
const RIGHT_FIRST = /^([-/%&|^]|<<|>>>?|numberEquals|add|eq|lt)$/;
const MIRRORED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=', '===': '===' } as const;
const OPPOSITES: Readonly<Record<string, string>> = { '===': '!==', '==': '!=' };

type Comparison = keyof typeof MIRRORED;

export function operand(context: Context, node: Expression): Operand {
  return { ...expression(context, node), node, kinds: context.inference.kindOf(node) };
}

/** Whether JavaScript's arithmetic takes it as ActionScript's does, and TypeScript lets it. */
export function isNumeric(
  { inference }: Context,
  { kinds, type }: Pick<Operand, 'kinds' | 'type'>,
): boolean {
  return (
    (kinds & NUMBER) !== 0 &&
    isOnly(kinds, NUMBER | (inference.version >= 7 ? UNSET | UNDEFINED : 0)) &&
    isJust(type, NUMBER)
  );
}

export function asNumber(context: Context, given: Operand): Syntax {
  return isNumeric(context, given) ? given.syntax : helper(context, 'toNumber', given.syntax);
}

export function asText(context: Context, { kinds, type, syntax }: Operand): Syntax {
  return kinds === STRING && isJust(type, STRING) ? syntax : helper(context, 'toText', syntax);
}

/** Whether JavaScript finds it true exactly when ActionScript does, and TypeScript sees a point in asking. */
function isPlainlyTested({ inference }: Context, { node, kinds, type }: Operand): boolean {
  if (node.kind === 'literal') return [true, false, 0, 1].includes(node.value as number);
  const isOdd =
    type.isVoid ||
    type.objects.some(({ sort }) => sort === 'function') ||
    /^(array|object|function|new|newMethod)$/.test(node.kind);
  if (isOdd || inference.flow.keyword(node) === 'this' || inference.builtIn(node) === 'NaN')
    return false;
  if (hasNarrowType(node) && node.kind !== 'logical')
    return node.kind === 'assign' && node.value.kind !== 'literal' && !(kinds & STRING);
  return inference.version >= 7 || !(kinds & STRING);
}

/** An expression of which only the truth matters. */
export function condition(context: Context, test: Expression): Syntax {
  if (test.kind === 'logical')
    return binary(test.operator, condition(context, test.left), condition(context, test.right));
  if (
    test.kind === 'unary' &&
    test.operator === '!' &&
    test.operand.kind === 'unary' &&
    test.operand.operator === '!'
  )
    return condition(context, test.operand.operand);
  if (test.kind === 'binary' && (test.operator === '<' || test.operator === '>'))
    return comparison(context, test, true).syntax;
  const tested = operand(context, test);
  return isPlainlyTested(context, tested)
    ? tested.syntax
    : helper(context, 'toBoolean', tested.syntax);
}

function isConstant({ node }: Operand): boolean {
  return node.kind === 'literal' && typeof node.value === 'number';
}

/** A comparison of numbers. A constant goes on the right, where its author had it before the compiler. */
function compared(context: Context, symbol: Comparison, left: Operand, right: Operand): Syntax {
  if (isConstant(left) && !isConstant(right))
    return compared(context, MIRRORED[symbol], right, left);
  const bound =
    right.node.kind === 'literal' && isConstant(right) ? Number(right.node.value) : undefined;
  const zeroHolds = bound === undefined || symbol.includes(bound > 0 ? '<' : bound < 0 ? '>' : '=');
  // What is not set counts as 0 or NaN, and JavaScript finds every comparison with it false.
  const isBare =
    !zeroHolds &&
    (left.kinds & NUMBER) !== 0 &&
    isOnly(left.kinds, NUMBER | UNSET) &&
    isJust(left.type, NUMBER);
  return binary(symbol, isBare ? left.syntax : asNumber(context, left), asNumber(context, right));
}

export function negation(context: Context, negated: Expression): Syntax {
  if (negated.kind === 'binary' && (negated.operator === '<' || negated.operator === '>')) {
    const [left, right] = [operand(context, negated.left), operand(context, negated.right)];
    if (!comparesNumbers(context, left, right))
      return both(context, negated.operator === '<' ? 'atLeast' : 'atMost', left, right);
    // Flash's `a >= b` is "not less", which is true of NaN.
    const isOrdered = isOnly(
      asNumberKind(left.kinds | right.kinds, context.inference.version),
      ORDERED,
    );
    return isOrdered
      ? compared(context, negated.operator === '<' ? '>=' : '<=', left, right)
      : unary('!', compared(context, negated.operator, left, right));
  }
  const syntax = condition(context, negated);
  const opposite = syntax.type === 'BinaryExpression' && OPPOSITES[syntax.operator];
  return opposite ? { ...syntax, operator: opposite } : unary('!', syntax);
}

/** `&&` or `||` for its value, which is one of its operands. */
export function logical(context: Context, { operator, left, right }: Logical): Code {
  const [first, second] = [operand(context, left), expression(context, right)];
  const type = union(first.type, second.type);
  if (isPlainlyTested(context, first) && left.kind !== 'literal')
    return { syntax: binary(operator, first.syntax, second.syntax), type };
  const [kept, variable] =
    first.syntax.type === 'Identifier' ? [first.syntax, first] : keep(context, first);
  const test = helper(context, 'toBoolean', kept);
  const syntax =
    operator === '&&'
      ? conditional(test, second.syntax, variable.syntax)
      : conditional(test, variable.syntax, second.syntax);
  return { syntax, type: union(variable.type, second.type) };
}

export function operation(context: Context, node: Binary): Code {
  const { operator } = node;
  const { inference } = context;
  if (operator === '<' || operator === '>') return comparison(context, node, false);
  const [left, right] = [operand(context, node.left), operand(context, node.right)];
  const numbers = (symbol: string, type = A_NUMBER): Code => ({
    syntax: converted(context, symbol, node, left, right, asNumber),
    type,
  });
  const texts = (symbol: string, type = A_BOOLEAN): Code => ({
    syntax: converted(context, symbol, node, left, right, asText),
    type,
  });
  switch (operator) {
    case '+':
      return sum(context, left, right);
    case '==':
    case '===':
      return { syntax: equality(context, operator, left, right), type: A_BOOLEAN };
    case 'instanceof':
      return { syntax: both(context, 'instanceOf', left, right), type: A_BOOLEAN };
    case 'and':
    case 'or': {
      // Both sides are always evaluated.
      const [a, b] = [left, right].map((side) =>
        side.kinds === BOOLEAN && !hasNarrowType(side.node)
          ? side.syntax
          : helper(context, 'toBoolean', side.syntax),
      ) as [Syntax, Syntax];
      if (inference.effects.of(node.right) <= READS)
        return { syntax: binary(operator === 'and' ? '&&' : '||', a, b), type: A_BOOLEAN };
      return {
        syntax: unary(
          '!',
          unary('!', binary(operator === 'and' ? '&' : '|', unary('+', a), unary('+', b))),
        ),
        type: A_BOOLEAN,
      };
    }
    case 'add':
      return texts('+', A_STRING);
    case 'eq':
    case 'numberEquals': {
      if (
        operator !== 'eq' &&
        isConstant(right) &&
        !hasNarrowType(left.node) &&
        !context.narrowed.has(left.node) &&
        inference.builtIn(left.node) !== 'NaN'
      )
        return { syntax: compared(context, '===', left, right), type: A_BOOLEAN };
      // A conversion also hides a literal's type, where TypeScript would refuse the comparison.
      const isNarrow = (side: Operand): boolean =>
        hasNarrowType(side.node) || context.narrowed.has(side.node);
      const wrapped = (side: Operand): Operand =>
        (side === left && isNarrow(left) && isNarrow(right)) ||
        side.kinds & MISSING ||
        inference.builtIn(side.node) === 'NaN'
          ? { ...side, kinds: MISSING }
          : side;
      return {
        syntax: converted(
          context,
          '===',
          node,
          wrapped(left),
          wrapped(right),
          operator === 'eq' ? asText : asNumber,
        ),
        type: A_BOOLEAN,
      };
    }
    case 'lt':
    case 'gt':
      return texts(operator === 'lt' ? '<' : '>');
    case 'numberLess':
      return [left, right].some(isConstant)
        ? { syntax: compared(context, '<', left, right), type: A_BOOLEAN }
        : numbers('<', A_BOOLEAN);
    case 'numberAdd':
      return numbers('+');
    default:
      if (operator === '/' && inference.kindOf(node) & STRING && inference.version < 5)
        return untyped(both(context, 'divide', left, right));
      // SWF 8 and 9 give a signed result.
      if (operator === '>>>' && (inference.version === 8 || inference.version === 9))
        return { syntax: binary('|', numbers(operator).syntax, literal(0)), type: A_NUMBER };
      return numbers(operator);
  }
}

function both(context: Context, name: Helper, left: Code, right: Code): Syntax {
  return helper(context, name, left.syntax, right.syntax);
}

function converted(
  context: Context,
  symbol: string,
  { operator }: Binary,
  left: Operand,
  right: Operand,
  convert: typeof asNumber,
): Syntax {
  const isWatched = context.inference.world.names.isAssigned(
    convert === asText ? 'toString' : 'valueOf',
  );
  if (
    !isWatched ||
    !RIGHT_FIRST.test(operator) ||
    !(left.kinds & REFERENCE) ||
    !(right.kinds & REFERENCE)
  )
    return binary(symbol, convert(context, left), convert(context, right));
  const [keepLeft, first] = keep(context, left, 'left');
  const [keepRight, second] = keep(context, untyped(convert(context, right)), 'right');
  return sequence([
    keepLeft,
    keepRight,
    binary(symbol, convert(context, { ...left, ...first }), second.syntax),
  ]);
}

/** The type of JavaScript's `+`, if that gives the same. */
export function plainSum(
  context: Context,
  left: Pick<Operand, 'kinds' | 'type'>,
  right: Pick<Operand, 'kinds' | 'type'>,
): Type | undefined {
  if (isNumeric(context, left) && isNumeric(context, right))
    return left.type.isAny || right.type.isAny ? VALUE : A_NUMBER;
  const { version } = context.inference;
  const readsAlike =
    STRING | INTEGER | NAN | NULL | (version >= 5 ? BOOLEAN : 0) | (version >= 7 ? MISSING : 0);
  const text = [left, right].find(({ kinds, type }) => kinds === STRING && isJust(type, STRING));
  const isSound =
    text && isOnly(left.kinds | right.kinds, readsAlike) && !left.type.isVoid && !right.type.isVoid;
  return isSound ? (text.type.isAny ? VALUE : A_STRING) : undefined;
}

function sum(context: Context, left: Operand, right: Operand): Code {
  const type = plainSum(context, left, right);
  if (type) return { syntax: binary('+', left.syntax, right.syntax), type };
  const { effects, world } = context.inference;
  if (
    isOnly(left.kinds | right.kinds, NUMBER | BOOLEAN | MISSING) &&
    (isNumeric(context, left) || isNumeric(context, right))
  )
    return {
      syntax: binary('+', asNumber(context, left), asNumber(context, right)),
      type: left.type.isAny && isNumeric(context, left) ? VALUE : A_NUMBER,
    };
  // One call takes a whole chain, unless a later operand could tell that the earlier had waited.
  const { syntax } = left;
  const isChain =
    left.node.kind === 'binary' &&
    syntax.type === 'CallExpression' &&
    syntax.callee.type === 'Identifier' &&
    syntax.callee.name === 'add';
  const mayWait =
    effects.of(right.node) <= READS ||
    !(world.names.isAssigned('valueOf') || world.names.isAssigned('toString'));
  return untyped(
    helper(context, 'add', ...(isChain && mayWait ? syntax.arguments : [syntax]), right.syntax),
  );
}

function equality(context: Context, operator: '==' | '===', left: Operand, right: Operand): Syntax {
  const { inference, narrowed } = context;
  const general = (): Syntax =>
    both(context, operator === '==' ? 'equals' : 'strictEquals', left, right);
  const isOdd = ({ node }: Operand): boolean =>
    /^(this|_global)$/.test(inference.flow.keyword(node) ?? '') ||
    inference.builtIn(node) === 'NaN' ||
    (node.kind === 'literal' && Number.isNaN(node.value));
  const isNarrow = ({ node }: Operand): boolean =>
    hasNarrowType(node) ||
    narrowed.has(node) ||
    (node.kind === 'unary' && node.operand.kind === 'literal');
  const isNothing = ({ node, kinds }: Operand): boolean =>
    node.kind === 'literal' && isOnly(kinds, MISSING);
  if (isOdd(left) || isOdd(right) || !areComparable(left.type, right.type)) return general();
  const all = left.kinds | right.kinds;
  const mayConvert =
    operator === '==' &&
    all & REFERENCE &&
    (inference.version < 6 || inference.world.names.isAssigned('valueOf'));
  if (isNothing(left) !== isNothing(right))
    return mayConvert && inference.world.names.isAssigned('valueOf')
      ? general()
      : binary(operator, left.syntax, right.syntax);
  if (isNarrow(left) && isNarrow(right)) return general();
  // NaN equals itself, and two clips are equal if their paths are.
  if (
    left.kinds & right.kinds & (NAN | CLIP) ||
    mayConvert ||
    [left, right].every(({ node }) => mayBePlaced(context, node))
  )
    return general();
  const isOneType = [NUMBER, STRING, BOOLEAN, REFERENCE].some((type) =>
    isOnly(all, type | MISSING),
  );
  if (operator === '==' && !isOneType) return general();
  const mayMixMissing =
    operator === '==' && left.kinds & MISSING && right.kinds & MISSING && all & NULL;
  return binary(mayMixMissing ? '==' : '===', left.syntax, right.syntax);
}

function mayBePlaced({ inference }: Context, node: Expression): boolean {
  return inference.flow
    .cellOf(node)
    .things.some(({ sort }) => sort === 'placed' || sort === 'wild');
}

/** Two strings are compared as text, and an object gives false. */
function comparesNumbers({ inference }: Context, left: Operand, right: Operand): boolean {
  const neverText = ({ kinds }: Operand): boolean => isOnly(kinds, (PRIMITIVE | MISSING) & ~STRING);
  return (
    (neverText(left) || neverText(right)) &&
    (!inference.world.names.isAssigned('valueOf') || !((left.kinds | right.kinds) & REFERENCE))
  );
}

/** `<` or `>`. Where only its truth matters, its undefined for NaN is as good as false. */
function comparison(context: Context, node: Binary, isCondition: boolean): Code {
  const [left, right] = [operand(context, node.left), operand(context, node.right)];
  const isDefined =
    isCondition ||
    isOnly(asNumberKind(left.kinds | right.kinds, context.inference.version), ORDERED);
  if (isDefined && comparesNumbers(context, left, right))
    return {
      syntax: compared(context, node.operator === '<' ? '<' : '>', left, right),
      type: A_BOOLEAN,
    };
  return untyped(both(context, node.operator === '<' ? 'lessThan' : 'greaterThan', left, right));
}
