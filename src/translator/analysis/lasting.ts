/** Which children are on every frame of their timeline, and which clips stay for the whole movie. */
import type { ClipSymbol, Placement } from '../../runtime/symbols/symbol';
import { addTo } from '../../swf/read/tidy';
import type { StageThings } from './stage';
import type { Thing } from './things';

/** A placement, and the frames from its keyframe to the next. */
export interface Stay {
  readonly placement: Placement;
  readonly first: number;
  readonly last: number;
}

export function staysIn({ layers, frames }: ClipSymbol): Stay[] {
  return layers.flatMap(({ keyframes }) =>
    keyframes.flatMap(({ frame, place = [] }, index) =>
      place.map((placement) => ({
        placement,
        first: frame,
        last: (keyframes[index + 1]?.frame ?? frames + 1) - 1,
      })),
    ),
  );
}

/** Marks each lasting child as definite. Gives the things of which no instance is ever removed. */
export function findLasting(stage: StageThings, spell: (name: string) => string): Set<Thing> {
  /** The children that may go while their parent stays. */
  const passing = new Set<Thing>();
  for (const symbol of stage.library) {
    const parent = stage.thingOf(symbol);
    if (!parent) continue;
    if (symbol.kind !== 'clip')
      for (const child of stage.placed.get(parent) ?? []) passing.add(child);
    if (symbol.kind !== 'clip') continue;
    const byName = new Map<string | object, Stay[]>();
    for (const stay of staysIn(symbol))
      addTo(byName, stay.placement.name ? spell(stay.placement.name) : stay.placement.symbol, stay);
    for (const [name, stays] of byName) {
      const children = [
        ...new Set(stays.flatMap(({ placement }) => stage.thingOf(placement.symbol) ?? [])),
      ];
      const isLasting =
        covers(stays, symbol.frames) &&
        !stage.mayBe(parent, 'emptied') &&
        !children.some((child) => mayBeDisplaced(stage, parent, child));
      if (isLasting && typeof name === 'string') parent.definite.add(name);
      const isOne = symbol.frames === 1 || (stays.length === 1 && children.length === 1);
      if (!isLasting || !isOne) for (const child of children) passing.add(child);
    }
  }
  for (const children of stage.attached.values()) for (const child of children) passing.add(child);

  const permanent = new Set(stage.isLoaded ? [] : [stage.root]);
  for (const symbol of stage.library.toReversed()) {
    const [thing, holders] = [stage.thingOf(symbol), stage.holdersOf(symbol)];
    if (!thing || passing.has(thing) || stage.mayBe(thing, 'emptied') || holders.length === 0)
      continue;
    if (holders.every((holder) => permanent.has(stage.thingOf(holder) as Thing)))
      permanent.add(thing);
  }
  return permanent;
}

function covers(stays: readonly Stay[], frames: number): boolean {
  const sorted = stays.toSorted((a, b) => a.first - b.first);
  return (
    sorted.reduce((next, { first, last }) => (first <= next ? Math.max(next, last + 1) : next), 1) >
    frames
  );
}

/** A script can remove a timeline's clip only once it has moved it to a depth of its own. */
export function mayBeDisplaced(stage: StageThings, parent: Thing, child: Thing): boolean {
  const mayGo = stage.mayBe(child, 'removed') || stage.mayBe(parent, 'given children');
  return stage.mayBe(child, 'renamed') || (stage.mayBe(child, 'swapped') && mayGo);
}
