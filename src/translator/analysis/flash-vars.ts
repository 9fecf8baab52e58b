/**
 * A page may give the main timeline any variable before frame 1, as text. These are the ones for which a
 * movie looks: those that no script sets, and those that a script sets only after finding them missing.
 */
import type { Expression, Node, Script } from '../tree';
import { walk } from '../walk';
import { API_MEMBER_NAMES } from './flash-api';
import type { Inference } from './inference';
import { MISSING, NUMBER, STRING, isOnly } from './kinds';

export function flashVarsOf(inference: Inference, scripts: Iterable<Script>): Set<string> {
  const { flow, world } = inference;
  const [wanted, holders] = [new Set<string>(), new Set<string>()];
  for (const script of scripts) {
    walk(script, (node) => {
      const name = rootVariable(inference, node);
      if (name !== undefined && !world.names.isAssigned(name)) wanted.add(name);
      for (const given of defaultsIn(inference, node)) wanted.add(given);
      if ('object' in node) holders.add(flow.uses.get(node.object)?.name ?? '');
      return true;
    });
  }
  // What has members is most likely a clip that its author took away.
  return new Set([...wanted].filter((name) => !holders.has(name)));
}

/** The name of the main timeline's variable that a node reads, if it holds only text and numbers. */
function rootVariable({ flow, stage, world }: Inference, node: Node): string | undefined {
  const use = node.kind === 'variable' || node.kind === 'member' ? flow.uses.get(node) : undefined;
  if (!use?.name || use.lookup?.binding || !isOnly(use.found.kinds, STRING | NUMBER | MISSING))
    return undefined;
  const { name, receiver, lookup } = use;
  if (API_MEMBER_NAMES.has(name) || world.names.builtIn(name) || name.startsWith('_'))
    return undefined;
  const holder = receiver ? flow.cellOf(receiver) : lookup?.scope.timeline;
  return holder?.things.includes(stage.root) ? name : undefined;
}

/** The variables that a node tests for being there, and then sets. */
function defaultsIn(inference: Inference, node: Node): string[] {
  const test = node.kind === 'if' ? node.test : node.kind === 'assign' ? node.value : undefined;
  const tested = (test ? askedAbout(test, node.kind === 'if') : []).flatMap(
    (one) => rootVariable(inference, one) ?? [],
  );
  if (tested.length === 0) return [];
  const assigned = new Set<string | undefined>();
  walk(node, (inner) => {
    if (inner.kind === 'assign') assigned.add(inference.flow.uses.get(inner.target)?.name);
    return true;
  });
  return tested.filter((name) => assigned.has(name));
}

/** What an expression asks about, as in `lives == undefined`, `!lives` or `lives || 3`. */
function askedAbout(node: Expression, isTest: boolean): Expression[] {
  const isNothing = (side: Expression): boolean =>
    side.kind === 'literal' && (side.value ?? 'undefined') === 'undefined';
  switch (node.kind) {
    case 'conditional':
      return askedAbout(node.test, true);
    case 'logical':
      return isTest
        ? [node.left, node.right].flatMap((side) => askedAbout(side, true))
        : [node.left];
    case 'unary':
      return isTest && /^(!|typeof)$/.test(node.operator)
        ? [node.operand, ...askedAbout(node.operand, true)]
        : [];
    case 'binary': {
      const sides = [node.left, node.right];
      return isTest && sides.some(isNothing)
        ? sides.flatMap((side) => [side, ...askedAbout(side, true)])
        : [];
    }
    default:
      return [];
  }
}
