import type * as ast from 'acorn';
import { Bytes } from '../../../swf/bytes';
import { Label } from './assembler';
import type { Compiler } from './compiler';
import { compileGlobalCall } from './global-functions';
import { Op } from '../../../translator/avm1/opcodes';
import { applyOperator } from './operators';
import { CONSTANTS, assign, pushMember, pushReference } from './references';

/** Leaves the expression's value on the stack. */
export function compileExpression(out: Compiler, node: ast.AnyNode): unknown {
  switch (node.type) {
    case 'Literal':
      if (node.regex) throw out.refusal('regular expressions are not part of ActionScript 1');
      return out.push(node.value as string | number | boolean | null);
    case 'Identifier':
      if (CONSTANTS.has(node.name)) return out.push(CONSTANTS.get(node.name));
      return out.push(node.name).op(Op.GetVariable);
    case 'ThisExpression':
      return out.push('this').op(Op.GetVariable);
    case 'MemberExpression':
      return out.op(pushReference(out, node).get);
    case 'ArrayExpression':
      return pushList(out, node.elements).op(Op.InitArray);
    case 'ObjectExpression':
      return compileObject(out, node);
    case 'FunctionExpression':
      return compileFunction(out, node);
    case 'UnaryExpression':
      return compileUnary(out, node);
    case 'BinaryExpression':
      return applyOperator(out.value(node.left, node.right), node.operator);
    case 'LogicalExpression':
      return compileLogical(out, node);
    case 'ConditionalExpression':
      return compileConditional(out, node);
    case 'AssignmentExpression':
    case 'UpdateExpression':
      return assign(out, node, true);
    case 'SequenceExpression':
      node.expressions.slice(0, -1).forEach((expression) => out.effect(expression));
      return out.value(...node.expressions.slice(-1));
    case 'CallExpression':
    case 'NewExpression':
      return compileCall(out, node) || out.push(undefined);
    default:
      throw out.refusal('this expression is not part of ActionScript 1');
  }
}

export function compileEffect(out: Compiler, node: ast.AnyNode): void {
  if (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression') {
    assign(out, node, false);
  } else if (node.type === 'CallExpression') {
    if (compileCall(out, node)) out.op(Op.Pop);
  } else {
    compileExpression(out, node);
    out.op(Op.Pop);
  }
}

/** The player wants the last item deepest, so Flash evaluates a list from right to left. */
function pushList(out: Compiler, items: readonly (ast.AnyNode | null)[]): Compiler {
  for (const item of items.toReversed()) {
    if (item) out.value(item);
    else out.push(undefined);
  }
  return out.push(items.length);
}

/** Returns whether it left a value: the likes of `stop()` leave none. */
function compileCall(out: Compiler, node: ast.CallExpression | ast.NewExpression): boolean {
  const { callee } = node;
  const isNew = node.type === 'NewExpression';
  if (callee.type === 'Identifier' && !isNew) {
    const result = compileGlobalCall(out, callee.name, node.arguments);
    if (result) return result === 'value';
  }
  pushList(out, node.arguments);
  if (callee.type === 'Identifier') {
    out.push(callee.name).op(isNew ? Op.NewObject : Op.CallFunction);
    return true;
  }
  if (callee.type === 'MemberExpression') pushMember(out, callee);
  else out.value(callee).push(undefined);
  out.op(isNew ? Op.NewMethod : Op.CallMethod);
  return true;
}

function compileObject(out: Compiler, { properties }: ast.ObjectExpression): void {
  const names = new Set<string>();
  for (const { key, value } of properties as ast.Property[]) {
    const name = key.type === 'Literal' ? String(key.value) : out.nameOf(key);
    // The player would keep the first of the two, and ES3 the last.
    if (names.has(name)) throw out.refusal(`this object has two properties named "${name}"`);
    names.add(name);
    out.push(name).value(value);
  }
  out.push(properties.length).op(Op.InitObject);
}

function compileFunction(out: Compiler, node: ast.FunctionExpression): void {
  const { id } = node;
  if (!id) {
    out.function(node);
    return;
  }
  // Only the function itself may see its name, so it is defined inside another, called at once.
  out.push(0).block(Op.DefineFunction, new Bytes().string('').u16(0), () => {
    out.function(node).value(id).op(Op.Return);
  });
  out.push(undefined).op(Op.CallMethod);
}

function compileUnary(out: Compiler, { operator, argument }: ast.UnaryExpression): unknown {
  switch (operator) {
    case '-':
      if (argument.type === 'Literal' && typeof argument.value === 'number') {
        return out.push(-argument.value);
      }
      return out.push(0).value(argument).op(Op.Subtract);
    case '+':
      return out.value(argument).op(Op.ToNumber);
    case '!':
      return out.value(argument).op(Op.Not);
    case '~':
      return out.value(argument).push(-1).op(Op.BitXor);
    case 'typeof':
      return out.value(argument).op(Op.TypeOf);
    case 'void':
      return out.effect(argument).push(undefined);
    case 'delete':
      return out.op(pushReference(out, argument).delete);
  }
}

function compileLogical(out: Compiler, { operator, left, right }: ast.LogicalExpression): void {
  const end = new Label();
  out.value(left).op(Op.PushDuplicate);
  if (operator === '&&') out.op(Op.Not);
  out.jumpIf(end).op(Op.Pop).value(right).mark(end);
}

function compileConditional(out: Compiler, node: ast.ConditionalExpression): void {
  const [otherwise, end] = [new Label(), new Label()];
  out.value(node.test).jumpUnless(otherwise).value(node.consequent).jump(end);
  out.mark(otherwise).value(node.alternate).mark(end);
}
