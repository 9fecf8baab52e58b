/** Ways to look through a syntax tree. */
import type { Assignment, BinaryOperator, Expression, Node, Statement } from './tree';

const NONE: readonly Node[] = [];

function present(...nodes: (Node | undefined)[]): Node[] {
  return nodes.filter((node) => node !== undefined);
}

/** A node's direct children, in the order in which they are first evaluated. */
export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'literal':
    case 'local':
    case 'preloaded':
    case 'break':
    case 'continue':
      return NONE;
    case 'variable':
      return [node.name];
    case 'member':
      return [node.object, node.name];
    case 'property':
      return [node.target, node.index];
    case 'assign':
      return [node.target, node.value];
    case 'postfix':
    case 'delete':
      return [node.target];
    case 'unary':
      return [node.operand];
    case 'binary':
    case 'logical':
      return [node.left, node.right];
    case 'conditional':
      return [node.test, node.then, node.otherwise];
    case 'call':
    case 'new':
      return [...node.args.toReversed(), node.name];
    case 'callMethod':
    case 'newMethod':
      return [...node.args.toReversed(), node.object, node.name];
    case 'array':
      return node.elements.toReversed();
    case 'object':
      return node.entries.flatMap(({ name, value }) => [name, value]);
    case 'intrinsic':
    case 'command':
      return node.operands;
    case 'script':
    case 'function':
    case 'block':
      return node.body;
    case 'expression':
      return [node.expression];
    case 'var':
      return present(node.name, node.value);
    case 'functionDeclaration':
      return [node.function];
    case 'if':
      return [node.test, ...node.then, ...node.otherwise];
    case 'loop':
      return [...present(node.init, node.test), ...node.body, ...node.update];
    case 'doWhile':
      return [...node.body, node.test];
    case 'forIn':
      return [node.object, node.key, ...node.body];
    case 'switch':
      return [node.value, ...node.cases.flatMap(({ test, body }) => [...present(test), ...body])];
    case 'return':
    case 'throw':
      return [node.value];
    case 'try':
      return [
        ...node.body,
        ...(node.handler ? [node.handler.caught, ...node.handler.body] : []),
        ...(node.finalizer ?? []),
      ];
    case 'with':
      return [node.object, ...node.body];
    case 'tellTarget':
      return [node.target, ...node.body];
  }
}

/** Visits a node and all below it, parents first. Return false to skip a node's children. */
export function walk(root: Node, visit: (node: Node) => boolean | undefined): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    const children = childrenOf(node);
    for (let at = children.length - 1; at >= 0; at--) pending.push(children[at] as Node);
  }
}

/** The lists of statements directly inside a statement, other than a function's. */
export function bodiesOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case 'if':
      return [statement.then, statement.otherwise];
    case 'switch':
      return statement.cases.map(({ body }) => body);
    case 'try':
      return [statement.body, statement.handler?.body ?? [], statement.finalizer ?? []];
    default:
      return 'body' in statement ? [statement.body] : [];
  }
}

/** The string that an expression spells out, if it is a literal one. */
export function textOf(expression: Expression): string | undefined {
  const isText = expression.kind === 'literal' && typeof expression.value === 'string';
  return isText ? String(expression.value) : undefined;
}

/** Whether both read the same thing in the same way, with no call or assignment on the way. */
export function isSameRead(a: Expression, b: Expression): boolean {
  switch (a.kind) {
    case 'literal':
      return b.kind === a.kind && Object.is(a.value, b.value);
    case 'local':
    case 'preloaded':
      return b.kind === a.kind && a.name === b.name;
    case 'variable':
      return b.kind === a.kind && isSameRead(a.name, b.name);
    case 'member':
      return b.kind === a.kind && isSameRead(a.name, b.name) && isSameRead(a.object, b.object);
    case 'property':
      return b.kind === a.kind && isSameRead(a.index, b.index) && isSameRead(a.target, b.target);
    case 'binary':
      return (
        b.kind === a.kind &&
        a.operator === b.operator &&
        isSameRead(a.left, b.left) &&
        isSameRead(a.right, b.right)
      );
    default:
      return false;
  }
}

export type Compound =
  { operator: 'increment' | 'decrement' } | { operator: BinaryOperator; operand: Expression };

/** How an assignment changes its own target, if it does: `a++` or `a.b *= 2`, say. */
export function compoundOf({ target, value }: Assignment): Compound | undefined {
  if (value.kind === 'binary' && isSameRead(target, value.left)) {
    return { operator: value.operator, operand: value.right };
  }
  if (value.kind !== 'unary' || !isSameRead(target, value.operand)) return undefined;
  const { operator } = value;
  return operator === 'increment' || operator === 'decrement' ? { operator } : undefined;
}
