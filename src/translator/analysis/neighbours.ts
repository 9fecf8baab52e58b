/**
 * A clip that is on the stage tells which frames its parent and the root may be on, and so which of their
 * other children are there too. A frame script tells less: its clip may have moved on before its turn.
 */
import type { Placement } from '../../runtime/symbols/symbol';
import { mayBeDisplaced, staysIn } from './lasting';
import type { Routine } from './routines';
import type { StageThings } from './stage';
import type { Thing } from './things';
import type { World } from './world';

/** One bit a frame. */
type Frames = bigint;

const ALL: Frames = -1n;
/** These run while a frame's children are still being placed. */
const WHILE_PLACING = /^(initialize|construct)$/;

interface Cast {
  /** The frames on which a name is sure to have a child. */
  readonly named: Map<string, Frames>;
  /** The frames on which each child may be, by its name. */
  readonly children: Map<Thing, Map<string | undefined, Frames>>;
}

export class Neighbours {
  private readonly casts = new Map<Thing, Cast>();
  private readonly rootFrames = new Map<Thing, Frames>();

  constructor(
    private readonly stage: StageThings,
    private readonly world: World,
  ) {}

  /** Whether the root has a child of that name for as long as the routine's clip is there. */
  isOnRoot(routine: Routine, name: string): boolean {
    const { root } = this.stage;
    const frames = this.castOf(root).named.get(name);
    const isCovered = (parent: Thing, own: Frames): boolean =>
      ((parent === root ? own : this.rootFramesOf(parent)) & ~(frames ?? 0n)) === 0n;
    return frames !== undefined && this.everyPlace(routine, isCovered);
  }

  /** Likewise for the parent of the routine's clip. */
  isSibling(routine: Routine, name: string): boolean {
    return this.everyPlace(
      routine,
      (parent, own) => (own & ~(this.castOf(parent).named.get(name) ?? 0n)) === 0n,
    );
  }

  private everyPlace(
    { script: { origin }, home, outer }: Routine,
    holds: (parent: Thing, frames: Frames) => boolean,
  ): boolean {
    const { stage } = this;
    if ('events' in origin && origin.events.some((event) => WHILE_PLACING.test(event)))
      return false;
    const [only, other] = home.things;
    const isPlacement =
      origin.kind === 'instance' &&
      !other &&
      only === stage.thingOf(origin.placement.symbol) &&
      (!outer || this.world.version >= 6);
    const holder = stage.thingOf(origin.symbol) as Thing;
    if (isPlacement && only) return holds(holder, this.framesIn(holder, only, origin.placement));
    const isHeld = (clip: Thing): boolean => {
      const parents = clip.sort === 'wild' ? [] : clip.reader('_parent').things;
      return (
        parents.length > 0 && parents.every((parent) => holds(parent, this.framesIn(parent, clip)))
      );
    };
    return only !== undefined && home.things.every(isHeld);
  }

  /** The timeline does not take away what a script has made, or moved to another depth. */
  private framesIn(parent: Thing, child: Thing, placement?: Placement): Frames {
    const { stage } = this;
    const byName = this.castOf(parent).children.get(child);
    if (
      !byName ||
      stage.mayBe(child, 'swapped') ||
      stage.mayBe(child, 'copied') ||
      (!placement && stage.attached.get(parent)?.has(child))
    )
      return ALL;
    const isMeant = (name: string | undefined): boolean =>
      !placement?.name || name === undefined || name === placement.name;
    return [...byName].reduce((all, [name, frames]) => (isMeant(name) ? all | frames : all), 0n);
  }

  private rootFramesOf(thing: Thing): Frames {
    const known = this.rootFrames.get(thing);
    if (known !== undefined) return known;
    // A clip may be attached within itself.
    this.rootFrames.set(thing, ALL);
    const parents = thing.sort === 'wild' ? [] : thing.reader('_parent').things;
    const ofParent = (parent: Thing): Frames =>
      parent === this.stage.root ? this.framesIn(parent, thing) : this.rootFramesOf(parent);
    const frames =
      parents.length > 0 ? parents.reduce((all, parent) => all | ofParent(parent), 0n) : ALL;
    this.rootFrames.set(thing, frames);
    return frames;
  }

  private castOf(parent: Thing): Cast {
    const known = this.casts.get(parent);
    if (known) return known;
    const { stage } = this;
    const cast: Cast = { named: new Map(), children: new Map() };
    this.casts.set(parent, cast);
    if (parent.symbol?.kind !== 'clip' || (parent !== stage.root && stage.mayBe(parent, 'emptied')))
      return cast;
    const doubted = new Set<string>();
    for (const { placement, first, last } of staysIn(parent.symbol)) {
      const child = stage.thingOf(placement.symbol);
      if (!child) continue;
      const frames = ((1n << BigInt(Math.max(last - first + 1, 0))) - 1n) << BigInt(first);
      const byName = cast.children.get(child) ?? new Map<string | undefined, Frames>();
      cast.children.set(
        child,
        byName.set(placement.name, (byName.get(placement.name) ?? 0n) | frames),
      );
      const name = this.world.spell(placement.name ?? '');
      cast.named.set(name, (cast.named.get(name) ?? 0n) | frames);
      if (mayBeDisplaced(stage, parent, child)) doubted.add(name);
    }
    for (const name of doubted) cast.named.delete(name);
    return cast;
  }
}
