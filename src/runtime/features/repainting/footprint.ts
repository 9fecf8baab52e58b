import type { Mirror } from '../../player/mirror';
import { UNCHANGED } from '../../symbols/color';
import { type Bounds, NO_BOUNDS, overlap, union } from '../../symbols/geometry';
import { IDENTITY, type Matrix, concat } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import { type Masking, eachArtOf } from '../masks';
import type { Damage } from './damage';
import { inkOf, inkOfOwn } from './ink';
import { PLAIN, isSame, isSameColor, lookOf, maskingIn, numbersOf, outlineOf } from './look';

const NONE: readonly never[] = [];

/** What an instance looked like, and where on the canvas it was, when it was last painted. */
export class Footprint {
  /** Round all that it and its children painted. */
  private box = NO_BOUNDS;
  private ownBox = NO_BOUNDS;
  private toCanvas = IDENTITY;
  private look = PLAIN;
  // A change in any of these four reaches its children. It has no depth while it is not drawn.
  private depth: number | undefined;
  private matrix = IDENTITY;
  private color = UNCHANGED;
  private masking = PLAIN;

  /** The revision as of which all this holds. */
  private revision = -1;
  private mirrors: readonly Mirror[] = NONE;
  private children: readonly Footprint[] = NONE;

  constructor(private readonly mirror: Mirror) {}

  /** Catches up with the instance, and notes what that spoils. */
  update(outer: Matrix, hasOuterChanged: boolean, damage: Damage, masks?: Masking): void {
    const { instance, view } = this.mirror;
    const isKept =
      this.depth === instance.depth && instance.movie.revisionOf(instance) <= this.revision;
    // A grid slices the art of what it holds, which therefore changes untold.
    if (isKept && !hasOuterChanged && (instance.list || instance.art === this.look[0])) return;
    this.revision = instance.movie.revision;
    const isMask = masks?.clipDepthOf(instance) !== undefined;
    if (!isMask && (!view.visible || masks?.maskedBy.has(instance))) return this.erase(damage);
    const hasChanged = this.takeSetting(masks) || hasOuterChanged;
    if (hasChanged) this.toCanvas = concat(outer, instance.matrix);

    // A change anywhere in an instance with effects can reach all of its picture.
    const finish = instance.effects && !isMask ? this.mirror.finish : undefined;
    const look = isMask ? outlineOf(instance, IDENTITY) : (finish?.look ?? lookOf(instance));
    if (hasChanged || !isSame(look, this.look)) {
      damage.add(this.ownBox);
      this.ownBox =
        finish?.boxOn(this.toCanvas) ?? (isMask ? openingOf : inkOfOwn)(instance, this.toCanvas);
      damage.add(this.ownBox);
      this.look = look;
    }
    this.box = this.ownBox;
    this.follow(isMask || finish ? NONE : this.mirror.children, damage);
    for (const child of this.children) {
      child.update(this.toCanvas, hasChanged, damage, masks);
      this.box = union(this.box, child.box);
    }
  }

  /** Gathers the views that paint nothing in an area, and so can be left out of it. */
  gatherOutside(area: Bounds, views: createjs.DisplayObject[]): void {
    const { view } = this.mirror;
    if (!view.visible) return;
    if (!overlap(this.box, area)) views.push(view);
    else for (const child of this.children) child.gatherOutside(area, views);
  }

  private erase(damage: Damage): void {
    damage.add(this.box);
    this.box = this.ownBox = NO_BOUNDS;
    this.mirrors = this.children = NONE;
    this.depth = undefined;
  }

  /** Returns whether it is another. Scripts often set the very value that is there. */
  private takeSetting(masks?: Masking): boolean {
    const { instance } = this.mirror;
    const { depth, matrix, colorTransform: color } = instance;
    const masking = masks ? maskingIn(instance, masks) : PLAIN;
    const isKept =
      depth === this.depth &&
      (matrix === this.matrix || isSame(numbersOf(matrix), numbersOf(this.matrix))) &&
      isSameColor(color, this.color) &&
      isSame(masking, this.masking);
    this.depth = depth;
    this.matrix = matrix;
    this.color = color;
    this.masking = masking;
    return !isKept;
  }

  private follow(mirrors: readonly Mirror[], damage: Damage): void {
    if (mirrors === this.mirrors) return;
    const before = new Map(this.children.map((child) => [child.mirror, child]));
    this.mirrors = mirrors;
    this.children = mirrors.map((mirror) => before.get(mirror) ?? new Footprint(mirror));
    for (const mirror of mirrors) before.delete(mirror);
    for (const gone of before.values()) gone.erase(damage);
  }
}

function openingOf(mask: Instance, toCanvas: Matrix): Bounds {
  let box = NO_BOUNDS;
  eachArtOf(mask, toCanvas, (art, matrix) => (box = union(box, inkOf(art, matrix))));
  return box;
}
