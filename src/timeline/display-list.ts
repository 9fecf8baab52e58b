import type { Instance } from './instance';

/** A clip's children: one to a depth, lowest first. */
export class DisplayList {
  readonly items: Instance[] = [];

  at(depth: number): Instance | undefined {
    const child = this.items[this.indexFor(depth)];
    return child?.depth === depth ? child : undefined;
  }

  add(child: Instance, depth: number): void {
    child.depth = depth;
    this.items.splice(this.indexFor(depth), 0, child);
    child.movie.revision++;
  }

  delete(child: Instance): void {
    const index = this.items.indexOf(child, this.indexFor(child.depth));
    if (index >= 0) this.items.splice(index, 1);
    child.movie.revision++;
  }

  move(child: Instance, depth: number): void {
    this.delete(child);
    this.add(child, depth);
  }

  /** The index of the first child at or above a depth. */
  private indexFor(depth: number): number {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.items[middle]?.depth ?? depth) < depth) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
