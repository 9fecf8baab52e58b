/** Finds where a function's variables can be declared: at their first assignment, where that is sound. */
import type { Node, Statement } from '../tree';
import { bodiesOf, childrenOf, walk } from '../walk';
import type { Binding, Bindings, Frame } from '../analysis/bindings';

export interface Declarations {
  /** The statements that declare their variable, and whether it is set again. */
  readonly inPlace: Map<Node, { readonly binding: Binding; isSetAgain: boolean }>;
  /** The variables that are declared at the top of the function. */
  readonly atTop: Set<Binding>;
}

/** The node that stands for the variable which a statement sets, and the value. */
export function settingOf(statement: Node): [target: Node, value: Node] | undefined {
  if (statement.kind === 'var') return statement.value && [statement, statement.value];
  if (statement.kind === 'functionDeclaration') return [statement, statement.function];
  if (statement.kind !== 'expression' || statement.expression.kind !== 'assign') return undefined;
  return [statement.expression.target, statement.expression.value];
}

export function placeDeclarations(bindings: Bindings, frame: Frame): Declarations {
  const inPlace: Declarations['inPlace'] = new Map();
  const atTop = new Set<Binding>();
  const open = new Map<Binding, { isSetAgain: boolean }>();

  const own = (node: Node): Binding | undefined => {
    const binding = bindings.of(node);
    return binding?.frame === frame && !binding.isParameter && !binding.isExposed
      ? binding
      : undefined;
  };
  const use = (root: Node): void =>
    walk(root, (node) => {
      const binding = own(node);
      if (binding && !open.has(binding)) atTop.add(binding);
      const target =
        node.kind === 'assign' || node.kind === 'postfix'
          ? node.target
          : node.kind === 'forIn'
            ? node.key
            : undefined;
      const changed = target ? own(target) : settingOf(node) && binding;
      const declaration = changed && open.get(changed);
      if (declaration) declaration.isSetAgain = true;
      return true;
    });
  const set = (statement: Node, target: Node, opened: Binding[]): void => {
    const binding = own(target);
    const known = binding && open.get(binding);
    if (known) known.isSetAgain = true;
    if (!binding || known) return;
    const declaration = { binding, isSetAgain: false };
    inPlace.set(statement, declaration);
    open.set(binding, declaration);
    opened.push(binding);
    // Closures must share one variable, whichever pass of a loop made them.
    if (binding.isCaptured && !frame.body.body.includes(statement as Statement)) atTop.add(binding);
  };
  const visit = (statement: Statement, opened: Binding[]): void => {
    const [target, value] = settingOf(statement) ?? [];
    if (target && value && own(target)) {
      use(value);
      return set(statement, target, opened);
    }
    const bodies = bodiesOf(statement);
    if (bodies.length === 0) return use(statement);
    const inHead: Binding[] = [];
    const done = new Set<Node | undefined>(bodies.flat());
    if (statement.kind === 'loop' && statement.init) visit(statement.init, inHead);
    if (statement.kind === 'loop') done.add(statement.init);
    if (statement.kind === 'forIn') done.add(statement.key);
    for (const child of childrenOf(statement)) if (!done.has(child)) use(child);
    if (statement.kind === 'forIn') set(statement, statement.key, inHead);
    const caught = statement.kind === 'try' && statement.handler && own(statement.handler.caught);
    if (caught) atTop.add(caught);
    bodies.forEach(list);
    for (const binding of inHead) open.delete(binding);
  };
  const list = (statements: readonly Statement[]): void => {
    const opened: Binding[] = [];
    for (const statement of statements) visit(statement, opened);
    for (const binding of opened) open.delete(binding);
  };

  list(frame.body.body);
  for (const [statement, { binding }] of inPlace) if (atTop.has(binding)) inPlace.delete(statement);
  return { inPlace, atTop };
}
