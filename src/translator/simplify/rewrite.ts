/** What the passes share: ways to change a tree in place, and to build its commonest nodes. */
import type { Expression, Literal, Member, Node, Primitive, Statement, Variable } from '../tree';
import { bodiesOf, walk } from '../walk';

/** The analyses tell nodes by their identity, and the decompiler may have used one twice. */
export function copy<Part>(part: Part): Part {
  if (Array.isArray(part)) return part.map(copy) as Part;
  if (typeof part !== 'object' || part === null) return part;
  const made = { ...part };
  for (const key in made) made[key] = copy(made[key]);
  return made;
}

/**
 * Offers each node below the root, children first, and puts what `change` gives in its place.
 * `field` is the node's part in its parent. Functions are entered unless `isShallow`.
 */
export function rewrite(
  root: object,
  change: (node: Node, field: string) => Node | undefined,
  isShallow = false,
): void {
  const visit = (holder: Record<string, unknown>, listField?: string): void => {
    for (const key in holder) {
      const part = holder[key];
      if (typeof part !== 'object' || part === null) continue;
      const isNode = 'kind' in part;
      if (!(isShallow && isNode && part.kind === 'function'))
        visit(part as Record<string, unknown>, Array.isArray(part) ? key : undefined);
      if (isNode) holder[key] = change(part as Node, listField ?? key) ?? part;
    }
  };
  visit(root as Record<string, unknown>);
}

/** Calls back with every list of statements, which it may change. */
export function eachList(root: Node, visit: (list: Statement[], owner: Node) => void): void {
  walk(root, (node) => {
    const hasOwn = node.kind === 'script' || node.kind === 'function';
    for (const list of hasOwn ? [node.body] : bodiesOf(node as Statement)) visit(list, node);
    return true;
  });
}

export function literal(value: Primitive): Literal {
  return { kind: 'literal', value };
}

export function variable(name: string): Variable {
  return { kind: 'variable', name: literal(name) };
}

export function member(object: Expression, name: string): Member {
  return { kind: 'member', object, name: literal(name) };
}

export function statementOf(expression: Expression): Statement {
  return { kind: 'expression', expression };
}
