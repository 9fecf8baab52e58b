/** What inference takes on trust about blind names, for `checked` to check as the movie runs. */
import type { Node } from '../tree';
import { ANY, type Kind, UNSET, isOnly } from './kinds';
import { ANY_TEXT } from './patterns';
import type { Thing } from './things';
import type { Flow } from './flow';
import type { World } from './world';

export interface Assumptions {
  /** By name, the kinds that a blind write may give a variable without proving the inference wrong. */
  readonly kinds: ReadonlyMap<string, Kind>;
  /** The functions that a blind name is taken not to find, and whose calls have told something. */
  readonly unreached: ReadonlySet<string>;
}

export function assumptionsOf(world: World, flow: Flow): Assumptions {
  const hasAny = (nodes: ReadonlySet<Node>): boolean =>
    [...nodes].some((node) => flow.isPutTogether(node));
  return {
    kinds:
      hasAny(flow.blindWrites) || world.names.isCalled('loadVariables')
        ? assumedKinds(world)
        : new Map(),
    unreached: hasAny(flow.blindReads) ? unreachedFunctions(world) : new Set(),
  };
}

function assumedKinds(world: World): Map<string, Kind> {
  const assumed = new Map<string, Kind>();
  const exposed = new Set(
    world.things.filter((thing) => thing.sort !== 'wild' && thing.computed.has(ANY_TEXT)),
  );
  for (const thing of world.things)
    if (thing.bases.some((base) => exposed.has(base))) exposed.add(thing);
  for (const thing of exposed) {
    for (const [name, { kinds }] of thing.slots) {
      const isInferred =
        !isOnly(kinds, UNSET) &&
        (kinds & ANY) !== ANY &&
        !thing.apiMember(name) &&
        !world.reaches(name);
      if (isInferred) assumed.set(name, (assumed.get(name) ?? ANY) & kinds);
    }
  }
  return assumed;
}

function unreachedFunctions(world: World): Set<string> {
  const unreached = new Set<string>();
  const isCalled = ({ routine }: Thing): boolean =>
    !!routine && routine.self.kinds !== 0 && !routine.isHandler;
  for (const { slots } of world.things.filter(({ isReadBlindly }) => isReadBlindly)) {
    for (const [name, { things }] of slots)
      if (world.names.isUnspeltFunction(name) && things.some(isCalled)) unreached.add(name);
  }
  return unreached;
}
