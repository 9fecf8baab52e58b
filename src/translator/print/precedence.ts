/** Where parentheses go: wherever the grammar needs them, and wherever a reader would. */
import type { BinaryExpression, Expression } from './syntax';

const SHIFTS = ['<<', '>>', '>>>'];
const RELATIONS = ['<', '>', '<=', '>=', 'instanceof'];
const EQUALITIES = ['==', '!=', '===', '!=='];
const BITWISE = ['|', '^', '&', ...SHIFTS];
/** Loosest first. */
const LEVELS = [
  ...['??', '||', '&&', '|', '^', '&'].map((operator) => [operator]),
  ...[EQUALITIES, RELATIONS, SHIFTS, ['+', '-'], ['*', '/', '%']],
];
const LEVEL_OF = new Map(LEVELS.flatMap((all, level) => all.map((each) => [each, level])));

export function isBinary(syntax: Expression): syntax is BinaryExpression {
  return syntax.type === 'BinaryExpression' || syntax.type === 'LogicalExpression';
}

/** Whether it has parentheses anywhere but as a statement of its own. */
export function isAside({ type }: Expression): boolean {
  return type === 'AssignmentExpression' || type === 'SequenceExpression';
}

/** Whether it needs parentheses beside any operator. */
export function isLoose(syntax: Expression): boolean {
  const { type } = syntax;
  if (type === 'FunctionExpression') return !!syntax.isArrow;
  return isAside(syntax) || type === 'ConditionalExpression' || type === 'AsExpression';
}

/** Whether it needs parentheses before a `.`, a `[` or a `(`. */
export function isOpen(syntax: Expression): boolean {
  const isNumber = syntax.type === 'Literal' && typeof syntax.value === 'number';
  return (
    isNumber ||
    isLoose(syntax) ||
    isBinary(syntax) ||
    'argument' in syntax ||
    syntax.type === 'FunctionExpression'
  );
}

/** Whether `a inner b outer c` reads as one run, with no parentheses. */
export function continues(inner: string, outer: string): boolean {
  if (LEVEL_OF.get(inner) !== LEVEL_OF.get(outer)) return false;
  if ([SHIFTS, RELATIONS, EQUALITIES].some((kind) => kind.includes(outer))) return false;
  return inner === outer || outer === '+' || outer === '-';
}

/** Whether an operand of `outer` that does not continue its run has parentheses. */
export function isEnclosed(operand: Expression, outer: string): boolean {
  if (!isBinary(operand)) return isLoose(operand);
  const inner = operand.operator;
  const isTighter = (LEVEL_OF.get(inner) ?? 0) > (LEVEL_OF.get(outer) ?? 0);
  const isUnclear =
    BITWISE.includes(outer) ||
    operand.type === 'LogicalExpression' ||
    (inner === '%' && (outer === '+' || outer === '-'));
  return !isTighter || isUnclear;
}
