/** Makes the translator's own copy of a script, since its analyses tell nodes by their identity. */
import type { Expression, FunctionLiteral, Node, Script } from '../tree';
import { textOf, walk } from '../walk';
import { variableIn } from './bindings';

/** Flash 4's ways to write `_root.name` and `_parent._parent.name`. */
const SLASH_VARIABLE = /^(\/|(?:\.\.\/)+):([A-Za-z]\w*)$/;

/** Not `_parent`, which a function may keep for after its clip is gone. */
const FIXED = ['this', '_root', '_global'];

/**
 * The blocks as one script, in which such paths have become members, and registers that only stand
 * for `this` or its like have given way to it.
 */
export function prepare(blocks: readonly Script[], instanceNames: ReadonlySet<string>): Script {
  const copy = (
    value: unknown,
    aliases: ReadonlyMap<string, Expression>,
    field?: string,
  ): unknown => {
    if (Array.isArray(value)) return value.map((item) => copy(item, aliases));
    if (typeof value !== 'object' || value === null) return value;
    let node = value as Node;
    let inner = aliases;
    if (node.kind === 'function') [node, inner] = withoutAliases(node);
    if (node.kind === 'local') node = aliases.get(node.name) ?? node;
    if (node.kind === 'variable' && field !== 'key' && field !== 'caught') {
      node = memberFor(textOf(node.name) ?? '', instanceNames) ?? node;
    }
    const made: Record<string, unknown> = { ...node };
    for (const key in made) made[key] = copy(made[key], inner, key);
    return made;
  };
  const body = copy(
    blocks.flatMap((block) => block.body),
    new Map(),
  ) as Script['body'];
  return { kind: 'script', locals: blocks.flatMap(({ locals }) => locals), body };
}

/** Takes out the statements at a function's start that put such a thing in a register for good. */
function withoutAliases(source: FunctionLiteral): [FunctionLiteral, Map<string, Expression>] {
  const settings: string[] = [];
  let hasScopes = false;
  walk(source, (node) => {
    const target =
      node.kind === 'assign' || node.kind === 'postfix'
        ? node.target
        : node.kind === 'forIn'
          ? node.key
          : node.kind === 'try'
            ? node.handler?.caught
            : undefined;
    if (target?.kind === 'local') settings.push(target.name);
    const name =
      target?.kind === 'variable' || node.kind === 'var' ? variableIn(target ?? node) : undefined;
    hasScopes ||=
      node.kind === 'with' ||
      node.kind === 'tellTarget' ||
      (node.kind === 'command' && node.name === 'setTarget');
    hasScopes ||= name !== undefined && FIXED.includes(textOf(name) ?? '');
    return node === source || node.kind !== 'function';
  });

  const aliases = new Map<string, Expression>();
  let isAtStart = !hasScopes;
  const body = source.body.filter((statement) => {
    const setting =
      statement.kind === 'expression' && statement.expression.kind === 'assign'
        ? statement.expression
        : undefined;
    const [target, value] = [setting?.target, setting?.value];
    isAtStart &&= target?.kind === 'local' && value?.kind === 'variable';
    if (!isAtStart || target?.kind !== 'local' || value?.kind !== 'variable') return true;
    const isOnlySetting = settings.indexOf(target.name) === settings.lastIndexOf(target.name);
    if (isOnlySetting && FIXED.includes(textOf(value.name) ?? '')) aliases.set(target.name, value);
    return !aliases.has(target.name);
  });
  return [{ ...source, body }, aliases];
}

function memberFor(path: string, instanceNames: ReadonlySet<string>): Expression | undefined {
  const [, start, name] = SLASH_VARIABLE.exec(path) ?? [];
  // SWF 4 finds no child by such a path, while a member would.
  if (start === undefined || name === undefined || instanceNames.has(name.toLowerCase()))
    return undefined;
  const named = (text: string): Expression => ({ kind: 'literal', value: text });
  let object: Expression =
    start === '/'
      ? { kind: 'preloaded', name: '_root' }
      : { kind: 'variable', name: named('_parent') };
  for (let up = '../'.length; up < start.length; up += '../'.length)
    object = { kind: 'member', object, name: named('_parent') };
  return { kind: 'member', object, name: named(name) };
}
