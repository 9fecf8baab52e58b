/** Tells the loops that are sure to end from those that need the runtime's guard. */
import type { Expression, Loop, Node } from '../tree';
import { compoundOf, isSameRead, textOf, walk } from '../walk';
import type { Inference } from './inference';
import { ORDERED, asNumberKind, isOnly } from './kinds';
import { variableName } from './name-index';

/** A loop that counts further than this takes long enough to be worth stopping. */
const FARTHEST_COUNT = 1e6;

/** Whether it counts by one toward a bound, and nothing in it sets either. Calls have their own guard. */
export function isCounted(inference: Inference, { test, update, body }: Loop): boolean {
  const isNegated = test?.kind === 'unary' && test.operator === '!';
  const comparison = isNegated ? test.operand : test;
  const [step] = update;
  if (comparison?.kind !== 'binary' || step?.kind !== 'assign' || update.length > 1) return false;
  const { operator, left: counter, right: bound } = comparison;
  if (operator !== '<' && operator !== '>') return false;
  const direction = (operator === '<') !== isNegated ? 'increment' : 'decrement';
  if (!isSameRead(step.target, counter) || compoundOf(step)?.operator !== direction) return false;
  // "Not greater than NaN" holds for ever.
  if (
    isNegated &&
    !isOnly(
      asNumberKind(inference.kindOf(bound) | inference.kindOf(counter), inference.version),
      ORDERED,
    )
  )
    return false;
  const isNear =
    bound.kind === 'literal'
      ? Math.abs(Number(bound.value)) <= FARTHEST_COUNT
      : bound.kind === 'member' && textOf(bound.name) === 'length';
  return isNear && !body.some((statement) => sets(statement, counter, bound));
}

function sets(root: Node, counter: Expression, bound: Expression): boolean {
  let found = false;
  walk(root, (node) => {
    const target =
      node.kind === 'assign' || node.kind === 'postfix'
        ? node.target
        : node.kind === 'var'
          ? { kind: 'variable' as const, name: node.name }
          : undefined;
    if (!target) return true;
    const isComputed =
      target.kind !== 'local' && target.kind !== 'property' && target.name.kind !== 'literal';
    const mayGrow =
      bound.kind === 'member' &&
      target.kind === 'member' &&
      isComputed &&
      isSameRead(target.object, bound.object);
    const name = variableName(counter);
    const isNamesake =
      name !== undefined &&
      'name' in target &&
      typeof target.name === 'object' &&
      textOf(target.name) === name;
    found ||= mayGrow || isNamesake || isSameRead(target, counter) || isSameRead(target, bound);
    return true;
  });
  return found;
}
