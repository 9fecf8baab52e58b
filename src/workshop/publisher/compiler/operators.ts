import { Label } from './assembler';
import type { Compiler } from './compiler';
import { Op } from '../../../translator/avm1/opcodes';

/** AVM1 has no `<=` or `>=`. Flash negates the opposite test, so both are true of NaN. */
const OPERATORS: Readonly<Record<string, readonly number[]>> = {
  '+': [Op.Add2],
  '-': [Op.Subtract],
  '*': [Op.Multiply],
  '/': [Op.Divide],
  '%': [Op.Modulo],
  '&': [Op.BitAnd],
  '|': [Op.BitOr],
  '^': [Op.BitXor],
  '<<': [Op.BitLShift],
  '>>': [Op.BitRShift],
  '>>>': [Op.BitURShift],
  '==': [Op.Equals2],
  '!=': [Op.Equals2, Op.Not],
  '===': [Op.StrictEquals],
  '!==': [Op.StrictEquals, Op.Not],
  '<': [Op.Less2],
  '>': [Op.Greater],
  '<=': [Op.Greater, Op.Not],
  '>=': [Op.Less2, Op.Not],
  instanceof: [Op.InstanceOf],
};

/** Replaces the top two values with their result. */
export function applyOperator(out: Compiler, operator: string): void {
  const actions = OPERATORS[operator];
  if (actions) out.op(...actions);
  else if (operator === 'in') applyIn(out);
  else throw out.refusal(`the operator ${operator} is not part of ActionScript 1`);
}

/** No action does `in`, so this walks up the prototypes with the name and an object on the stack. */
function applyIn(out: Compiler): void {
  const [again, found, end] = [new Label(), new Label(), new Label()];
  // A clip's children are members that hasOwnProperty does not own up to.
  out.shuffle('no', 'noon').op(Op.GetMember).push(undefined).op(Op.StrictEquals).jumpUnless(found);
  out.mark(again).shuffle('no', 'nono').push(1).op(Op.StackSwap);
  out.push('hasOwnProperty').op(Op.CallMethod).jumpIf(found);
  out.push('__proto__').op(Op.GetMember, Op.PushDuplicate).jumpIf(again);
  out.op(Op.Pop, Op.Pop).push(false).jump(end);
  out.mark(found).op(Op.Pop, Op.Pop).push(true).mark(end);
}
