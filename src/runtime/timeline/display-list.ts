import type { Instance } from './instance';

/**
 * Children by depth, by name, and in the order of drawing. That order is worked out from the depths
 * when it is next asked for, so no change costs more in a long list than in a short one.
 *
 * The exception is a lingering child, which changes its depth and not its place in the drawing.
 * Until the two orders agree again, each change is made to the drawing by hand, as Flash does.
 */
export class DisplayList {
  /** Whether a child has begun to linger since the last tick. */
  hasParked = false;
  readonly byDepth = new Map<number, Instance>();
  private byName: Map<string, Set<Instance>> | undefined;
  private drawn: readonly Instance[] | undefined = [];
  private isOutOfOrder = false;
  private highest: number | undefined;

  constructor(private readonly holder: Instance) {}

  /** It is another array after every change. */
  get items(): readonly Instance[] {
    return (this.drawn ??= this.inDepthOrder());
  }

  /** -Infinity in an empty list. */
  get highestDepth(): number {
    return (this.highest ??= this.nearest(Infinity, -1)?.depth ?? -Infinity);
  }

  at(depth: number): Instance | undefined {
    return this.byDepth.get(depth);
  }

  /** The child of that name at the lowest depth. */
  named(name: string): Instance | undefined {
    if (!this.byName) {
      this.byName = new Map();
      for (const child of this.items) this.index(child);
    }
    const namesakes = this.byName.get(this.holder.library.nameKey(name));
    const only = namesakes?.values().next().value;
    if (!namesakes || (namesakes.size === 1 && only && this.at(only.depth) === only)) return only;
    return (this.hasParked ? this.inDepthOrder() : this.items).find((child) =>
      namesakes.has(child),
    );
  }

  /** Draws a new child just beneath whatever is at its depth, or else the next above. */
  add(child: Instance, depth: number): void {
    this.redraw((items) => {
      const index = items.indexOf(this.at(depth) ?? this.nearest(depth, 1) ?? child);
      items.splice(index < 0 ? items.length : index, 0, child);
    });
    this.fill(depth, child);
    this.index(child);
  }

  delete(child: Instance): void {
    this.redraw((items) => {
      if (items.includes(child)) items.splice(items.indexOf(child), 1);
    });
    this.vacate(child);
    this.unindex(child, child._name);
  }

  /** Moves a child to a depth, and whatever was there to the child's. */
  swap(child: Instance, depth: number): void {
    const [other, vacated] = [this.at(depth), child.depth];
    if (this.at(vacated) !== child) this.keepOrderByHand();
    // A rewind can put a lingering clip back on top of this child's slot. It goes too.
    if (!other) this.vacate(this.at(vacated) ?? child);
    this.fill(depth, child);
    if (other) this.fill(vacated, other);
    this.redraw((items) => {
      const [from, to] = [items.indexOf(child), items.indexOf(other ?? child)];
      if (other) {
        if (from >= 0 && to >= 0) [items[from], items[to]] = [other, child];
        return;
      }
      if (from >= 0) items.splice(from, 1);
      items.splice(items.indexOf(this.nearest(depth, -1) ?? child) + 1, 0, child);
    });
  }

  /** Gives a lingering child another depth, so that its own is free. */
  park(child: Instance, depth: number): void {
    this.keepOrderByHand();
    this.hasParked = true;
    this.vacate(child);
    this.fill(depth, child);
  }

  /** Called once the lingering children are gone. */
  settle(): void {
    const { items } = this;
    const isInPlace = (child: Instance, index: number): boolean =>
      this.at(child.depth) === child && child.depth > (items[index - 1]?.depth ?? -Infinity);
    this.hasParked = false;
    this.isOutOfOrder &&= items.length !== this.byDepth.size || !items.every(isInPlace);
  }

  rename(child: Instance, before: string): void {
    if (this.unindex(child, before)) this.index(child);
  }

  /** By their slots: inside a lingering clip, a child's own depth is its mirror image. */
  private inDepthOrder(): Instance[] {
    const depths = [...this.byDepth.keys()].sort((a, b) => a - b);
    return depths.map((depth) => this.at(depth) as Instance);
  }

  private keepOrderByHand(): void {
    this.drawn = this.items;
    this.isOutOfOrder = true;
  }

  private redraw(byHand: (items: Instance[]) => void): void {
    const items = this.isOutOfOrder ? [...this.items] : undefined;
    if (items) byHand(items);
    this.drawn = items;
    this.holder.movie.noteChange(this.holder);
  }

  private fill(depth: number, child: Instance): void {
    this.byDepth.set(depth, child);
    child.depth = depth;
    if (this.highest !== undefined) this.highest = Math.max(this.highest, depth);
  }

  private vacate(child: Instance): void {
    if (this.at(child.depth) !== child) return;
    this.byDepth.delete(child.depth);
    if (child.depth === this.highest) this.highest = undefined;
  }

  private index(child: Instance): void {
    if (!this.byName) return;
    const key = this.holder.library.nameKey(child._name);
    this.byName.set(key, (this.byName.get(key) ?? new Set<Instance>()).add(child));
  }

  private unindex(child: Instance, name: string): boolean {
    const key = this.holder.library.nameKey(name);
    const namesakes = this.byName?.get(key);
    const wasThere = namesakes?.delete(child) ?? false;
    if (namesakes?.size === 0) this.byName?.delete(key);
    return wasThere;
  }

  /** The next child above a depth (1) or below it (-1). */
  private nearest(depth: number, direction: 1 | -1): Instance | undefined {
    let best: number | undefined;
    for (const key of this.byDepth.keys()) {
      const isBeyond = (key - depth) * direction > 0;
      if (isBeyond && (best === undefined || (key - best) * direction < 0)) best = key;
    }
    return best === undefined ? undefined : this.at(best);
  }
}
