import type { Instance } from './instance';

/**
 * A clip's children, in two orders: by depth, and as they are drawn. The two are the same, except
 * that a lingering child changes its depth and not its place in the drawing.
 */
export class DisplayList {
  readonly items: Instance[] = [];
  /** Whether a child has begun to linger since the last tick. */
  hasParked = false;
  private readonly slots: { readonly depth: number; readonly child: Instance }[] = [];

  get highestDepth(): number | undefined {
    return this.slots.at(-1)?.depth;
  }

  /** In the order in which they answer to a name. */
  get byPrecedence(): readonly Instance[] {
    return this.hasParked ? this.slots.map(({ child }) => child) : this.items;
  }

  at(depth: number): Instance | undefined {
    const slot = this.slots[this.indexFor(depth)];
    return slot?.depth === depth ? slot.child : undefined;
  }

  /** Draws a new child just beneath whatever is at its depth, or else the next above. */
  add(child: Instance, depth: number): void {
    const above = this.slots[this.indexFor(depth)]?.child;
    const index = above ? this.items.indexOf(above) : -1;
    this.items.splice(index < 0 ? this.items.length : index, 0, child);
    this.fill(depth, child);
  }

  delete(child: Instance): void {
    this.vacate(child);
    const index = this.items.indexOf(child);
    if (index >= 0) this.items.splice(index, 1);
    child.movie.revision++;
  }

  /** Moves a child to a depth, and whatever was there to the child's. */
  swap(child: Instance, depth: number): void {
    const { items } = this;
    const [other, vacated] = [this.at(depth), child.depth];
    if (!other) {
      this.delete(child);
      // A rewind can put a lingering clip back on top of this child's slot. It goes too.
      if (this.at(vacated)) this.slots.splice(this.indexFor(vacated), 1);
    }
    this.fill(depth, child);
    if (other) {
      const [from, to] = [items.indexOf(child), items.indexOf(other)];
      if (from >= 0 && to >= 0) [items[from], items[to]] = [other, child];
      this.fill(vacated, other);
    } else {
      const below = this.slots[this.indexFor(depth) - 1]?.child;
      items.splice(below ? items.indexOf(below) + 1 : 0, 0, child);
    }
  }

  /** Gives a lingering child another depth, so that its own is free. */
  park(child: Instance, depth: number): void {
    this.vacate(child);
    this.fill(depth, child);
    this.hasParked = true;
  }

  private fill(depth: number, child: Instance): void {
    this.slots.splice(this.indexFor(depth), this.at(depth) ? 1 : 0, { depth, child });
    child.depth = depth;
    child.movie.revision++;
  }

  private vacate(child: Instance): void {
    if (this.at(child.depth) === child) this.slots.splice(this.indexFor(child.depth), 1);
  }

  /** The index of the first slot at or above a depth. */
  private indexFor(depth: number): number {
    let [low, high] = [0, this.slots.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.slots[middle]?.depth ?? depth) < depth) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
