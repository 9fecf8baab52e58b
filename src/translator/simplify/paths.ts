/** `/hero:speed` becomes `_root.hero.speed`, and `getProperty("../door", _x)` becomes `_parent.door._x`. */
import { setsTarget } from '../analysis/bindings';
import { API_MEMBER_NAMES } from '../analysis/flash-api';
import type { NameIndex } from '../analysis/name-index';
import { variableName } from '../analysis/name-index';
import { propertyName } from '../analysis/flow';
import type { Expression, Node, Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { member, rewrite, variable } from './rewrite';

const NAME = /^[A-Za-z_$][\w$]*$/;
const RELATIVES = /^(_root|_parent|_level0)$/;

export function spellOutPaths(script: Script, names: NameIndex): void {
  const scoped = scopedNodes(script);
  rewrite(script, (node, field) => {
    if (node.kind === 'variable' && field !== 'key' && field !== 'caught')
      return memberFor(textOf(node.name) ?? '', names);
    if (node.kind !== 'property') return undefined;
    const [name, path] = [propertyName(node.index), textOf(node.target)];
    const isOwn = variableName(node.target) === 'this' && names.version >= 5;
    const owner = path ? clipAt(path, names, scoped.has(node)) : isOwn ? node.target : undefined;
    return name === undefined ? undefined : owner && member(owner, name);
  });
}

/** The nodes inside `with` or `tellTarget`, where a bare name may not be the script's own clip's. */
export function scopedNodes(script: Script): Set<Node> {
  const scoped = new Set<Node>();
  walk(script, (node) => {
    const isBlock = node.kind === 'with' || node.kind === 'tellTarget';
    const isRetargeted =
      (node.kind === 'script' || node.kind === 'function') && setsTarget(node.body);
    const inner = scoped.has(node) || isRetargeted ? childrenOf(node) : isBlock ? node.body : [];
    for (const child of inner) scoped.add(child);
    return true;
  });
  return scoped;
}

/**
 * The expression for the clip that a path leads to, if there is one that always means the same. A path
 * finds a child before a variable, and a member does the opposite.
 */
export function clipAt(path: string, names: NameIndex, isScoped: boolean): Expression | undefined {
  const isAbsolute = path.startsWith('/');
  const steps =
    path.includes('/') || path === '..' ? path.replace(/^\/|\/$/g, '').split('/') : path.split('.');
  let clip: Expression | undefined = isAbsolute ? { kind: 'preloaded', name: '_root' } : undefined;
  for (const written of path === '/' ? [] : steps) {
    const step = written === '..' ? '_parent' : written;
    const mayBeMade = clip !== undefined && !API_MEMBER_NAMES.has(step) && !step.startsWith('_');
    const isChild =
      NAME.test(step) &&
      (mayBeMade || (names.isInstance(step) && !(clip === undefined && names.isParameter(step))));
    if (
      names.isAssigned(step) ||
      !(isChild || (RELATIVES.test(step) && (names.version >= 5 || written === '..')))
    )
      return undefined;
    if (!clip && isScoped && step !== '_root') return undefined;
    clip = clip ? member(clip, step) : variable(step);
  }
  return clip;
}

function memberFor(path: string, names: NameIndex): Expression | undefined {
  const [, start, separator, name = ''] = /^(.+)([:.])([A-Za-z_$][\w$]*)$/s.exec(path) ?? [];
  // SWF 4 finds no child by such a path, while a member would.
  if (start === undefined || (names.version < 5 && (separator === '.' || names.isInstance(name))))
    return undefined;
  // A variable's path starts from the scope, as a bare name does.
  const owner = clipAt(start, names, false);
  return owner && member(owner, name);
}
