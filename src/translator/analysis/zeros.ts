/**
 * Before SWF 7 a variable that was never set counts as 0. Where no script could tell it from one that is 0,
 * it is given that value from the start, and its sums need no conversion.
 */
import { libraryOf } from '../../runtime/symbols/symbol';
import type { Expression, Node, Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { API_MEMBER_NAMES } from './flash-api';
import type { Inference } from './inference';
import { BOOLEAN, CLIP, MISSING, NUMBER, UNSET, isOnly } from './kinds';
import { isPath, lastName, nameIn } from './name-index';
import { isExact, overlap } from './patterns';

const AS_NUMBERS = /^([-*/%&|^<>]|<<|>>>?|number(Add|Less|Equals)|and|or)$/;

export interface Zeros {
  readonly names: ReadonlySet<string>;
  /** The reads that find that 0, if nothing else. */
  readonly reads: ReadonlySet<Node>;
}

export function findZeros(inference: Inference, scripts: Iterable<Script>): Zeros {
  const { flow, presence, world, stage } = inference;
  if (inference.version >= 7 || world.hasOthers) return { names: new Set(), reads: new Set() };
  const [indifferent, barred] = [new Set<Node>(), new Set<string>()];
  for (const script of scripts) {
    walk(script, (node) => {
      for (const operand of indifferentIn(inference, node, indifferent)) indifferent.add(operand);
      const written = textOf(nameIn(node) ?? { kind: 'literal', value: '' }) ?? '';
      if (isPath(written)) barred.add(world.spell(lastName(written)));
      return true;
    });
  }
  for (const symbol of libraryOf(stage.stage))
    if (symbol.kind === 'textField' && symbol.variable)
      barred.add(world.spell(lastName(symbol.variable)));
  // An object of `with` would come to have the name.
  for (const { name, lookup } of flow.uses.values())
    if (lookup?.withs.length || lookup?.isOpen) barred.add(name);

  const reads: [string, Node][] = [];
  for (const node of presence.reads) {
    const use = flow.uses.get(node);
    if (!use?.name || presence.isSure(node)) continue;
    const holder = use.receiver
      ? flow.cellOf(use.receiver)
      : use.lookup?.reachesTimeline
        ? use.lookup.scope.timeline
        : undefined;
    if (!holder || !(holder.kinds & CLIP)) continue;
    if (!indifferent.has(node)) barred.add(use.name);
    const isOnClip =
      isOnly(holder.kinds, CLIP | MISSING) &&
      holder.things.every((thing) => inference.keepsApi(thing));
    const isNumber = world.names.isAssigned(use.name) && isOnly(use.found.kinds, NUMBER | UNSET);
    if (isOnClip && isNumber && !presence.stale.has(node) && !use.lookup?.binding)
      reads.push([use.name, node]);
  }
  const patterns = [...flow.clipKeys].filter((key) => !isExact(key));
  const isFree = (name: string): boolean =>
    !barred.has(name) &&
    !flow.clipKeys.has(name) &&
    !API_MEMBER_NAMES.has(name) &&
    !world.names.isInstance(name) &&
    !world.global.mayHave(name) &&
    !(world.names.isCalled('watch') && world.names.isMentioned(name)) &&
    !patterns.some((key) => overlap(key, name));
  const names = new Set([...new Set(reads.map(([name]) => name))].filter(isFree));
  return {
    names,
    reads: new Set(reads.flatMap(([name, node]) => (names.has(name) ? [node] : []))),
  };
}

/** The parts of a node for which undefined and 0 come to the same. `known` holds the node if it is one. */
function indifferentIn(
  inference: Inference,
  node: Node,
  known: ReadonlySet<Node>,
): readonly Node[] {
  const { flow } = inference;
  const isNumeric = (side: Expression): boolean =>
    isOnly(flow.cellOf(side).kinds, NUMBER | BOOLEAN | MISSING);
  const isOtherNumber = (side: Expression): boolean =>
    side.kind === 'literal' && typeof side.value === 'number' && side.value !== 0;
  switch (node.kind) {
    case 'binary': {
      const { operator, left, right } = node;
      if (AS_NUMBERS.test(operator)) return [left, right];
      const suits =
        operator === '+' ? isNumeric : /^===?$/.test(operator) ? isOtherNumber : () => false;
      return [...(suits(right) ? [left] : []), ...(suits(left) ? [right] : [])];
    }
    case 'unary':
      return node.operator === 'typeof' ? [] : [node.operand];
    case 'postfix':
      return flow.isUsed(node) ? [] : [node.target];
    case 'logical':
      return known.has(node) ? [node.left, node.right] : [];
    case 'intrinsic':
      return /^(Number|int|random)$/.test(node.name) ? childrenOf(node) : [];
    case 'callMethod':
      return inference.builtIn(node.object) === 'Math' &&
        flow.callees.get(node)?.things.every(({ sort }) => sort === 'native')
        ? node.args
        : [];
    case 'if':
    case 'loop':
    case 'doWhile':
    case 'conditional':
      return node.test ? [node.test] : [];
    default:
      return [];
  }
}
