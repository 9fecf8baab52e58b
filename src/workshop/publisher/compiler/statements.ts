import type * as ast from 'acorn';
import { findNodeAt } from 'acorn-walk';
import { Bytes } from '../../../swf/bytes';
import { Label } from './assembler';
import type { Compiler } from './compiler';
import { type Exit, leave, leaveFunction, within } from './exits';
import { Op } from '../../../translator/avm1/opcodes';
import { pushReference, storeTop } from './references';

type Loop = ast.ForStatement | ast.WhileStatement | ast.DoWhileStatement;

/** `labels` are the labels written straight before the statement. */
export function compileStatement(
  out: Compiler,
  node: ast.AnyNode,
  labels: readonly string[],
): unknown {
  switch (node.type) {
    case 'EmptyStatement':
      return;
    case 'ExpressionStatement':
      return out.effect(node.expression);
    case 'BlockStatement':
      return node.body.forEach((statement) => out.statement(statement));
    case 'VariableDeclaration':
      return node.declarations.forEach((declarator) => declare(out, declarator));
    case 'FunctionDeclaration':
      return out.function(node);
    case 'IfStatement':
      return compileIf(out, node);
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return compileLoop(out, node, labels);
    case 'ForInStatement':
      return compileForIn(out, node, labels);
    case 'SwitchStatement':
      return compileSwitch(out, node);
    case 'WithStatement':
      return compileWith(out, node);
    case 'LabeledStatement':
      return compileLabeled(out, node, labels);
    case 'BreakStatement':
      return leave(out, { kind: 'breakTo', label: node.label?.name });
    case 'ContinueStatement':
      return leave(out, { kind: 'continueTo', label: node.label?.name });
    case 'ReturnStatement':
      return leaveFunction(node.argument ? out.value(node.argument) : out.push(undefined));
    case 'TryStatement':
    case 'ThrowStatement':
      throw out.refusal('exceptions (try and throw) are not part of ActionScript 1');
    default:
      throw out.refusal('this statement is not part of ActionScript 1');
  }
}

function declare(out: Compiler, { id, init }: ast.VariableDeclarator): void {
  out.push(out.nameOf(id));
  if (init) out.value(init).op(Op.DefineLocal);
  else out.op(Op.DefineLocal2);
}

function compileIf(out: Compiler, { test, consequent, alternate }: ast.IfStatement): void {
  const [otherwise, end] = [new Label(), new Label()];
  out.value(test).jumpUnless(otherwise).statement(consequent);
  if (alternate) out.jump(end).mark(otherwise).statement(alternate).mark(end);
  else out.mark(otherwise);
}

function compileLoop(out: Compiler, node: Loop, labels: readonly string[]): void {
  const [top, continueTo, breakTo] = [new Label(), new Label(), new Label()];
  const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
  const testsLast = node.type === 'DoWhileStatement';
  if (init?.type === 'VariableDeclaration') out.statement(init);
  else if (init) out.effect(init);
  out.mark(top);
  if (node.test && !testsLast) out.value(node.test).jumpUnless(breakTo);
  const loop = { labels, breakTo, continueTo, takesBareBreak: true };
  within(out, loop, () => out.statement(node.body));
  out.mark(continueTo);
  if (update) out.effect(update);
  if (testsLast) out.value(node.test).jumpIf(top);
  else out.jump(top);
  out.mark(breakTo);
}

function compileForIn(out: Compiler, node: ast.ForInStatement, labels: readonly string[]): void {
  const [continueTo, breakTo] = [new Label(), new Label()];
  const { left, right, body } = node;
  const declared = left.type === 'VariableDeclaration' ? left.declarations[0] : undefined;
  if (declared) declare(out, declared);
  out.value(right).op(Op.Enumerate2);
  out.mark(continueTo).store(0).push(null).op(Op.Equals2).jumpIf(breakTo);
  const key = declared?.id ?? left;
  if (key.type === 'Identifier') pushReference(out, key);
  out.recall(0);
  if (key.type === 'Identifier') out.op(Op.SetVariable);
  else storeTop(out, key);
  const loop = { labels, breakTo, continueTo, takesBareBreak: true, holdsNames: true };
  within(out, loop, () => out.statement(body));
  out.jump(continueTo).mark(breakTo);
}

function compileSwitch(out: Compiler, node: ast.SwitchStatement): void {
  const breakTo = new Label();
  const cases = node.cases.map((clause) => ({ ...clause, start: new Label() }));
  out.value(node.discriminant);
  // Between literals no other script can run, so the value may wait in a register, as Flash has it.
  const isPlain = cases.every(({ test }) => !test || test.type === 'Literal');
  const tested = cases.flatMap(({ test, start }) => (test ? { test, start } : []));
  for (const [index, { test, start }] of tested.entries()) {
    if (isPlain) {
      (index === 0 ? out.store(0) : out.recall(0)).value(test).op(Op.StrictEquals).jumpIf(start);
      continue;
    }
    const next = new Label();
    out.op(Op.PushDuplicate).value(test).op(Op.StrictEquals).jumpUnless(next);
    out.op(Op.Pop).jump(start).mark(next);
  }
  if (!isPlain || tested.length === 0) out.op(Op.Pop);
  out.jump(cases.find(({ test }) => !test)?.start ?? breakTo);
  within(out, { breakTo, takesBareBreak: true }, () => {
    for (const { start, consequent } of cases) {
      out.mark(start);
      consequent.forEach((statement) => out.statement(statement));
    }
  });
  out.mark(breakTo);
}

const JUMPS = /^(Break|Continue|Return)Statement$/;

function compileWith(out: Compiler, { object, body }: ast.WithStatement): void {
  if (!findNodeAt(body, undefined, undefined, (type) => JUMPS.test(type))) {
    out.value(object).block(Op.With, new Bytes(), () => out.statement(body));
    return;
  }
  const end = new Label();
  const onward: Exit[] = [];
  // The 0 stands for "ran to its end"; a break or continue puts its own number there.
  out.push(0).value(object);
  out.block(Op.With, new Bytes(), () => {
    within(out, { with: { end, onward } }, () => out.statement(body));
    out.mark(end);
  });
  onward.forEach((exit, index) => {
    const next = new Label();
    out
      .op(Op.PushDuplicate)
      .push(index + 1)
      .op(Op.Equals2)
      .jumpUnless(next);
    leave(out.op(Op.Pop), exit);
    out.mark(next);
  });
  out.op(Op.Pop);
}

function compileLabeled(out: Compiler, node: ast.LabeledStatement, outer: readonly string[]): void {
  const breakTo = new Label();
  const labels = [...outer, node.label.name];
  within(out, { labels, breakTo }, () => out.statement(node.body, labels));
  out.mark(breakTo);
}
