/** Before SWF 7 names ignore case, so each gets one spelling: Flash's own for a member, and else the commonest. */
import { MEMBERS } from '../analysis/flash-names';
import { isPath, nameIn } from '../analysis/name-index';
import type { Expression, Node, Script } from '../tree';
import { textOf, walk } from '../walk';

const MEMBERS_BY_LOWER_CASE = new Map([...MEMBERS].map((name) => [name.toLowerCase(), name]));

/** Gives the spellings, by their lower case. */
export function unifySpelling(
  scripts: readonly Script[],
  instanceNames: readonly string[],
  settled?: ReadonlyMap<string, string>,
): Map<string, string> {
  const counts = new Map<string, number>();
  for (const script of scripts)
    respell(script, (name) => (counts.set(name, (counts.get(name) ?? 0) + 1), name));
  const spellings = new Map<string, string>();
  const common = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  // A child that no script names is in its clip's type all the same.
  for (const name of [...common, ...instanceNames]) {
    const lower = name.toLowerCase();
    if (!spellings.has(lower))
      spellings.set(lower, MEMBERS_BY_LOWER_CASE.get(lower) ?? settled?.get(lower) ?? name);
  }
  for (const script of scripts)
    respell(script, (name) => spellings.get(name.toLowerCase()) ?? name);
  return spellings;
}

function respell(script: Script, spell: (name: string) => string): void {
  const change = (name: Expression | undefined): void => {
    const text = name && textOf(name);
    if (name?.kind === 'literal' && text !== undefined && !isPath(text)) name.value = spell(text);
  };
  walk(script, (node: Node) => {
    change(nameIn(node));
    if (node.kind === 'object') for (const { name } of node.entries) change(name);
    if (node.kind === 'functionDeclaration') node.name = spell(node.name);
    if (node.kind === 'function')
      for (const parameter of node.parameters) parameter.name = spell(parameter.name);
    return true;
  });
}
