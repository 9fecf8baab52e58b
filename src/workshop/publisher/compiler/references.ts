import type { AnyNode, AssignmentExpression, MemberExpression, UpdateExpression } from 'acorn';
import type { Compiler } from './compiler';
import { refusal } from './error';
import { Op } from '../../../translator/avm1/opcodes';
import { applyOperator } from './operators';

/** The actions for one kind of target. `parts` names what it has on the stack, for `shuffle`. */
interface Reference {
  readonly parts: string;
  readonly get: number;
  readonly set: number;
  readonly delete: number;
}

const VARIABLE = { parts: 'n', get: Op.GetVariable, set: Op.SetVariable, delete: Op.Delete2 };
const MEMBER = { parts: 'on', get: Op.GetMember, set: Op.SetMember, delete: Op.Delete };

/** Names that Flash's compiler replaces with their values. */
export const CONSTANTS = new Map([
  ['undefined', undefined],
  ['newline', '\n'],
]);

/** Pushes a variable's name, or an object and a member's name. */
export function pushReference(out: Compiler, node: AnyNode): Reference {
  if (node.type === 'MemberExpression') {
    pushMember(out, node);
    return MEMBER;
  }
  if (node.type !== 'Identifier' || CONSTANTS.has(node.name)) {
    throw refusal(node, 'a variable or a property is needed here');
  }
  out.push(node.name);
  return VARIABLE;
}

export function pushMember(out: Compiler, { object, property, computed }: MemberExpression): void {
  out.value(object);
  if (computed) out.value(property);
  else out.push(out.nameOf(property));
}

/** Moves the top of the stack into a variable or member. */
export function storeTop(out: Compiler, target: AnyNode): void {
  const { parts, set } = pushReference(out, target);
  out.shuffle(`v${parts}`, `${parts}v`).op(set);
}

/** Such as `a.b[c]`, which is the same when it is read again. Flash reads it twice too. */
function isPlainName(node: AnyNode): boolean {
  if (node.type === 'MemberExpression')
    return isPlainName(node.object) && isPlainName(node.property);
  return ['Identifier', 'Literal', 'ThisExpression'].includes(node.type);
}

/** `=`, `+=` and their kin, `++` and `--`. A target's calls and assignments happen once. */
export function assign(
  out: Compiler,
  node: AssignmentExpression | UpdateExpression,
  keepsValue: boolean,
): void {
  const isUpdate = node.type === 'UpdateExpression';
  const target = isUpdate ? node.argument : node.left;
  const { parts, get, set } = pushReference(out, target);
  const keep = (): unknown => keepsValue && out.shuffle(`${parts}v`, `v${parts}v`);
  if (node.operator !== '=') {
    if (parts.length === 1) out.op(Op.PushDuplicate, get);
    else if (isPlainName(target)) out.value(target);
    else out.shuffle(parts, parts + parts).op(get);
  }
  if (!isUpdate) {
    out.value(node.right);
    if (node.operator !== '=') applyOperator(out, node.operator.slice(0, -1));
    keep();
  } else {
    if (!node.prefix) keep();
    out.op(node.operator === '++' ? Op.Increment : Op.Decrement);
    if (node.prefix) keep();
  }
  out.op(set);
}
