/** Makes the translator's own copy of a script, since its analyses tell nodes by their identity. */
import type { Expression, Node, Script } from '../tree';
import { textOf } from '../walk';

/** Flash 4's ways to write `_root.name` and `_parent._parent.name`. */
const SLASH_VARIABLE = /^(\/|(?:\.\.\/)+):([A-Za-z]\w*)$/;

/** The blocks as one script, in which such paths have become members. */
export function prepare(blocks: readonly Script[], instanceNames: ReadonlySet<string>): Script {
  const copy = (value: unknown, field?: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => copy(item));
    if (typeof value !== 'object' || value === null) return value;
    const node = value as Node;
    const mustStay = field === 'key' || field === 'caught';
    const member =
      node.kind === 'variable' && !mustStay
        ? memberFor(textOf(node.name) ?? '', instanceNames)
        : undefined;
    return (
      member ??
      Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copy(part, key)]))
    );
  };
  const body = copy(blocks.flatMap((block) => block.body)) as Script['body'];
  return { kind: 'script', locals: blocks.flatMap(({ locals }) => locals), body };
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
