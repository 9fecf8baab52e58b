/** `var self = this; self.x = 1` becomes `this.x = 1`. Compilers write that to save a look-up, and so do authors. */
import { setsTarget } from '../analysis/bindings';
import { placeSetBy } from '../analysis/control-flow';
import { variableName } from '../analysis/name-index';
import type { Expression, FunctionLiteral, Node, Script } from '../tree';
import { textOf, walk } from '../walk';
import { copy, rewrite } from './rewrite';

/** Not `_parent`, which a function may keep for after its clip is gone. */
const FIXED = ['this', '_root', '_global'];

export function dropAliases(script: Script): void {
  walk(script, (node) => {
    if (node.kind === 'function') dropFrom(node);
    return true;
  });
}

/** A register and a variable may have the same name. */
function keyOf(node: Node): string | undefined {
  if (node.kind === 'local') return `register ${node.name}`;
  return node.kind === 'variable' || node.kind === 'var' ? textOf(node.name) : undefined;
}

function dropFrom(source: FunctionLiteral): void {
  const settings = new Map<string | undefined, number>();
  const firstUses = new Map<string | undefined, Node>();
  let hasScopes = setsTarget(source.body);
  /** Something may look for a variable by its name, or from another function. */
  let mayLookUp = false;
  for (const statement of source.body) {
    walk(statement, (node) => {
      const place = placeSetBy(node) ?? (node.kind === 'delete' ? node.target : undefined);
      if (place) settings.set(keyOf(place), (settings.get(keyOf(place)) ?? 0) + 1);
      const key = node.kind === 'call' || node.kind === 'new' ? textOf(node.name) : keyOf(node);
      if (!firstUses.has(key)) firstUses.set(key, statement);
      hasScopes ||= node.kind === 'with' || node.kind === 'tellTarget';
      mayLookUp ||=
        node.kind === 'function' ||
        (node.kind === 'variable' && /[./:]/.test(textOf(node.name) ?? '.'));
      return node.kind !== 'function';
    });
  }
  const parameters = source.parameters.flatMap(({ name, local }) => [name, `register ${local}`]);

  const aliases = new Map<string | undefined, Expression>();
  source.body = source.body.filter((statement) => {
    const setting = statement.kind === 'expression' ? statement.expression : statement;
    const isRegister = setting.kind === 'assign' && setting.target.kind === 'local';
    const isVariable = setting.kind === 'var' && !hasScopes && !mayLookUp;
    const value = (isRegister || isVariable) && setting.value;
    const key = keyOf(setting.kind === 'assign' ? setting.target : setting);
    const name = value ? (variableName(value) ?? '') : '';
    if (
      !value ||
      key === undefined ||
      !FIXED.includes(name) ||
      settings.has(name) ||
      parameters.includes(name)
    )
      return true;
    if (value.kind === 'variable' && hasScopes && name !== 'this') return true;
    if (settings.get(key) !== 1 || firstUses.get(key) !== statement || parameters.includes(key))
      return true;
    aliases.set(key, value);
    return false;
  });
  if (aliases.size > 0)
    rewrite(
      source.body,
      (node) => (node.kind === 'var' ? undefined : copy(aliases.get(keyOf(node)))),
      true,
    );
}
