/** A class inherits its base's statics in JavaScript, and not in Flash. This finds where a script could tell. */
import { variableName } from '../analysis/name-index';
import type { Node, Script } from '../tree';
import { textOf, walk } from '../walk';

interface Shape {
  readonly base: Shape | string;
  readonly members: readonly { readonly name: string; readonly isStatic: boolean }[];
}

/** For each class, the statics of its ancestors that a script may look for on it. */
export function staticsToHide(
  shapes: readonly Shape[],
  trees: readonly Script[],
  classNamedBy: (node: Node) => Shape | undefined,
): Map<Shape, string[]> {
  const own = new Map(
    shapes.map((shape) => [
      shape,
      new Set(shape.members.flatMap(({ name, isStatic }) => (isStatic ? name : []))),
    ]),
  );
  const askedOf = new Map<Shape | undefined, Set<string>>();
  const targets = new Set<Node>();
  const note = (node: Node): boolean => {
    if (node.kind === 'assign') targets.add(node.target);
    const isMember = node.kind === 'member' || node.kind === 'callMethod';
    const name = isMember && variableName(node.object) !== 'this' && textOf(node.name);
    if (!name || name === 'prototype') return true;
    const shape = classNamedBy(node.object);
    if (!targets.has(node)) askedOf.set(shape, (askedOf.get(shape) ?? new Set<string>()).add(name));
    else if (shape) own.get(shape)?.add(name);
    return true;
  };
  if (shapes.some(({ base }) => typeof base !== 'string'))
    for (const tree of trees) walk(tree, note);

  const inherited = ({ base }: Shape): string[] =>
    typeof base === 'string' ? [] : [...(own.get(base) ?? []), ...inherited(base)];
  return new Map(
    shapes.map((shape) => {
      const isAsked = (name: string): boolean =>
        [shape, undefined].some((owner) => askedOf.get(owner)?.has(name));
      const names = inherited(shape).filter((name) => !own.get(shape)?.has(name) && isAsked(name));
      return [shape, [...new Set(names)]];
    }),
  );
}
