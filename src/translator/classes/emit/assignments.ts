/** Assignments, in the shortest form that means the same. */
import type { Assignment, Expression as Node } from '../../avm2/tree';
import { type Expression, assign, binary, literal, sequence } from '../../print/syntax';
import { isLoose, isNumeric } from '../model/types';
import { lateOf, read, store, targetOf } from './access';
import { coerce, fitted } from './coerce';
import { referenceTo } from './references';
import type { Scope, Value } from './scope';

/** The text of a reference that holds no call, by which two of them can be compared. */
export function pathOf(code: Expression): string | undefined {
  if (code.type === 'Identifier') return code.name;
  if (code.type === 'Literal') return JSON.stringify(code.value);
  if (code.type === 'NonNullExpression') return pathOf(code.expression);
  const parts =
    code.type === 'MemberExpression'
      ? [code.object, code.property]
      : code.type === 'BinaryExpression'
        ? [code.left, code.right]
        : [];
  const [first, second] = parts.map(pathOf);
  if (first === undefined || second === undefined) return undefined;
  if (code.type === 'BinaryExpression') return `(${first}${code.operator}${second})`;
  return 'computed' in code && code.computed ? `${first}[${second}]` : `${first}.${second}`;
}

function update(operator: string, argument: Expression, prefix: boolean): Expression {
  return { type: 'UpdateExpression', operator, argument, prefix };
}

function compound(target: Expression, code: Expression, value: Value, isUsed: boolean): Expression {
  const path = pathOf(target);
  const isOwn = (operand: Expression): boolean => path !== undefined && pathOf(operand) === path;
  if (value.step && code === value.code && isOwn(value.step.from.code))
    return update(value.step.operator, target, isUsed);
  const isArithmetic =
    code.type === 'BinaryExpression' && /^([-+*/%&|^]|<<|>>>?)$/.test(code.operator);
  return isArithmetic && isOwn(code.left)
    ? assign(target, code.right, `${code.operator}=`)
    : assign(target, code);
}

export function assignment(scope: Scope, node: Assignment, isUsed: boolean): Value {
  const reference = referenceTo(scope, node.operands[0]);
  const given = coerce(scope, scope.value(node.operands[1]), '*');
  const declared = (value: Value): Value =>
    node.type ? coerce(scope, value, scope.program.typeOf(node.type)) : value;
  const value = declared(given);
  const target = targetOf(scope, reference, value.type, !!node.isInit);
  const stored = target ? coerce(scope, value, target[1].type) : value;
  const isChanged =
    (value !== given && value.isConverted) || (stored !== value && stored.isConverted);
  if (isUsed && (isChanged || reference.kind === 'either')) {
    const kept: Value = given.constant ? given : { code: scope.temporary(), type: given.type };
    const steps = [store(scope, reference, declared(kept), node.isInit), kept.code];
    return {
      ...kept,
      code: sequence(kept === given ? steps : [assign(kept.code, given.code), ...steps]),
      constant: undefined,
    };
  }
  const { type, isNullable, isExact } = stored;
  if (!target) return { code: store(scope, reference, value), type, isNullable, isExact };
  const code = fitted(scope, value, target[1]);
  return {
    code: compound(target[0], code, value, isUsed),
    type,
    isNullable: isNullable && code === stored.code,
    isExact,
  };
}

export function stepped(scope: Scope, from: Value, operator: '++' | '--'): Value {
  const code = binary(operator.charAt(0), coerce(scope, from, 'Number').code, literal(1));
  return { code, type: 'Number', step: { from, operator } };
}

export function postfix(scope: Scope, node: Extract<Node, { kind: 'postfix' }>): Value {
  const reference = referenceTo(scope, node.operands[0]);
  const old = read(scope, reference);
  const next = (from: Value): Value =>
    coerce(
      scope,
      stepped(scope, from, node.operator),
      node.type ? scope.program.typeOf(node.type) : '*',
    );
  const value = next(old);
  const target = targetOf(scope, reference, value.type, false);
  const isPlain = target && !value.isConverted && !coerce(scope, value, target[1].type).isConverted;
  if (isPlain && (isNumeric(old.type) || isLoose(old.type)))
    return {
      code: update(node.operator, target[0], false),
      type: isNumeric(old.type) ? old.type : 'Number',
    };
  const kept: Value = { code: scope.temporary(), type: 'Number' };
  const steps = [
    assign(kept.code, coerce(scope, old, 'Number').code),
    store(scope, reference, next(kept)),
    kept.code,
  ];
  return { ...kept, code: sequence(steps) };
}

export function deletion(scope: Scope, node: Extract<Node, { kind: 'delete' }>): Value {
  const found = referenceTo(scope, node.operands[0]);
  const reference = found.kind === 'either' ? found.first : found;
  if (reference.kind === 'local') return { code: literal(false), type: 'Boolean', isExact: true };
  const { object, key } = lateOf(reference);
  return { code: scope.helper('remove', object, key), type: 'Boolean' };
}
