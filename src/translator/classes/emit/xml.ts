/** E4X's operators, as the methods that a person would call. */
import type { Expression as Node } from '../../avm2/tree';
import { type Expression, call, member } from '../../print/syntax';
import { type Type, isShape } from '../model/types';
import { present } from './coerce';
import type { Scope, Value } from './scope';

export const isXml = (type: Type): boolean => isShape(type) && /^XML(List)?$/.test(type.id);

export function xmlQuery(
  scope: Scope,
  object: Value,
  method: 'child' | 'attribute' | 'descendants',
  key: Expression,
): Value {
  const type = scope.program.natives.shape('XMLList');
  return { code: call(member(present(object), method), [key]), type };
}

export function filterOf(
  scope: Scope,
  { item, operands }: Extract<Node, { kind: 'filter' }>,
): Value {
  const { natives } = scope.program;
  const type = natives.shape('XML');
  const list = scope.value(operands[0]).code;
  scope.types.set(item, type);
  const test: Expression = {
    type: 'FunctionExpression',
    isArrow: true,
    parameters: [{ name: item.name ?? '', annotation: scope.annotation({ type }) }],
    body: [{ type: 'ExitStatement', keyword: 'return', argument: scope.test(operands[1]) }],
  };
  return { code: scope.helper('filterXml', list, test), type: natives.shape('XMLList') };
}
