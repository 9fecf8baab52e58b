import { TIMELINE_DEPTH_OFFSET } from '../../symbols/score';
import { DisplayList } from '../../timeline/display-list';
import type { Instance } from '../../timeline/instance';

/** Small enough that no number of children between two depths of a timeline reaches the upper. */
const LEAST_GAP = 2 ** -24;

/**
 * ActionScript 3 counts children by index. Masks and repainting go by depth, so each child is given
 * one that agrees with its place. `at` finds a child by the depth at which the timeline placed it.
 */
export class ChildList extends DisplayList {
  private readonly order: Instance[] = [];
  private snapshot: readonly Instance[] | undefined;

  override get items(): readonly Instance[] {
    return (this.snapshot ??= [...this.order]);
  }

  get length(): number {
    return this.order.length;
  }

  override named(name: string): Instance | undefined {
    return this.order.find((child) => child._name === name);
  }

  nth(index: number): Instance | undefined {
    return this.order[index];
  }

  indexOf(child: Instance): number {
    return this.order.indexOf(child);
  }

  /** The timeline's way: beneath the next that it has placed, or else on top of all. */
  override add(child: Instance, depth: number): void {
    let next = Infinity;
    for (const other of this.byDepth.keys()) if (other > depth && other < next) next = other;
    const above = this.at(next);
    this.byDepth.set(depth, child);
    this.insert(child, above ? this.indexOf(above) : this.length);
  }

  override delete(child: Instance): void {
    this.disown(child);
    this.lift(child);
  }

  /** The timeline forgets a child, which stays. */
  disown(child: Instance): void {
    const depth = child.span?.depth ?? NaN;
    if (this.at(depth) === child) this.byDepth.delete(depth);
  }

  insert(child: Instance, index: number): void {
    const { order } = this;
    const [below, above] = [order[index - 1]?.depth ?? TIMELINE_DEPTH_OFFSET, order[index]?.depth];
    const own = child.span && this.at(child.span.depth) === child ? child.span.depth : NaN;
    if (own > below && own < (above ?? Infinity)) child.depth = own;
    else child.depth = above === undefined ? Math.max(0, below + 1) : (below + above) / 2;
    order.splice(index, 0, child);
    for (let at = index, least = below + LEAST_GAP; at < order.length; at++) {
      const next = order[at] as Instance;
      if (next.depth >= least && at > index) break;
      next.depth = Math.max(next.depth, least);
      this.changed(next);
      least = next.depth + LEAST_GAP;
    }
  }

  move(child: Instance, index: number): void {
    if (this.order[Math.min(index, this.length - 1)] === child) return;
    this.lift(child);
    this.insert(child, Math.min(index, this.length));
  }

  trade(one: Instance, other: Instance): void {
    const [first, second] = [this.indexOf(one), this.indexOf(other)];
    [this.order[first], this.order[second]] = [other, one];
    [one.depth, other.depth] = [other.depth, one.depth];
    this.changed(one);
    this.changed(other);
  }

  private lift(child: Instance): void {
    const index = this.indexOf(child);
    if (index >= 0) this.order.splice(index, 1);
    this.changed(child);
  }

  private changed(child: Instance): void {
    this.snapshot = undefined;
    child.movie.noteChange(child);
  }
}
