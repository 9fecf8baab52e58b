/**
 * A movie chooses its variables' names, so one that were left undeclared could be the page's `window`.
 * This looks at what has been written, and so does not rest on the stages that wrote it.
 */
import type { FunctionParts } from '../../print/syntax';

const JAVASCRIPT =
  /^(this|super|new|arguments|undefined|NaN|Infinity|Number|String|Boolean|globalThis)$/;

type Syntax = Record<string, unknown>;

/** What a node declares for all that is inside it. */
function declaredBy(node: Syntax): unknown[] {
  const {
    type,
    name,
    parameters = [],
    cases = [],
    init,
    left,
    handler,
  } = node as Record<string, Syntax | undefined> & {
    parameters?: Syntax[];
    cases?: { body: Syntax[] }[];
  };
  const inside = Array.isArray(node)
    ? (node as Syntax[])
    : [init, left, ...cases.flatMap(({ body }) => body)];
  return [
    ...inside.filter((one) => one?.type === 'VariableDeclaration').map((one) => one?.name),
    ...parameters.map((one) => one.name),
    handler?.name,
    (type as unknown) === 'FunctionExpression' ? name : undefined,
  ];
}

/** The first name that a function uses, and that neither it nor `isImported` knows. */
export function freeNameIn(
  parts: FunctionParts,
  isImported: (name: string) => boolean,
): string | undefined {
  const counts = new Map<unknown, number>();
  const visit = (node: Syntax): string | undefined => {
    if (node.type === 'Identifier') {
      const name = node.name as string;
      return counts.get(name) || JAVASCRIPT.test(name) || isImported(name) ? undefined : name;
    }
    const declared = declaredBy(node).filter((name) => name !== undefined);
    for (const name of declared) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [key, part] of Object.entries(node)) {
      const isCode =
        typeof part === 'object' && part !== null && (key !== 'property' || node.computed);
      const found = isCode ? visit(part as Syntax) : undefined;
      if (found) return found;
    }
    for (const name of declared) counts.set(name, (counts.get(name) ?? 0) - 1);
    return undefined;
  };
  return visit(parts as unknown as Syntax);
}
