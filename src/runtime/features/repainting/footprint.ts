import { paintsItself } from '../../player/extension';
import type { Mirror } from '../../player/mirror';
import { UNCHANGED } from '../../symbols/color';
import { type Bounds, NO_BOUNDS, overlap, union } from '../../symbols/geometry';
import { IDENTITY, type Matrix, concat } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import { type Masking, eachArtOf } from '../masks';
import type { Damage } from './damage';
import { EVERYWHERE, inkOf, onCanvas } from './ink';

/** Values that are all the same for as long as a picture is. */
type Look = readonly unknown[];

const NONE: readonly never[] = [];
const PLAIN: Look = NONE;

function isSame(a: Look, b: Look): boolean {
  return a === b || (a.length === b.length && a.every((value, at) => value === b[at]));
}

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

  private mirrors: readonly Mirror[] = NONE;
  private children: readonly Footprint[] = NONE;

  constructor(private readonly mirror: Mirror) {}

  /** Catches up with the instance, and notes what that spoils. */
  update(outer: Matrix, hasOuterChanged: boolean, damage: Damage, masks?: Masking): void {
    const { instance, view } = this.mirror;
    const isMask = masks?.clipDepthOf(instance) !== undefined;
    if (!isMask && (!view.visible || masks?.maskedBy.has(instance))) return this.erase(damage);
    const hasChanged = this.takeSetting(masks) || hasOuterChanged;
    if (hasChanged) this.toCanvas = concat(outer, instance.matrix);

    const look = isMask ? outlineOf(instance, IDENTITY) : lookOf(instance);
    if (hasChanged || !isSame(look, this.look)) {
      damage.add(this.ownBox);
      this.ownBox = (isMask ? openingOf : inkOfOwn)(instance, this.toCanvas);
      damage.add(this.ownBox);
      this.look = look;
    }
    this.box = this.ownBox;
    this.follow(isMask ? NONE : this.mirror.children, damage);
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
      isSame(color.multiply, this.color.multiply) &&
      isSame(color.add, this.color.add) &&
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

function numbersOf({ a, b, c, d, tx, ty }: Matrix): Look {
  return [a, b, c, d, tx, ty];
}

/** Which depths inside it are masked, and what its own mask looks like. */
function maskingIn(instance: Instance, masks: Masking): Look {
  const mask = masks.maskOf.get(instance);
  let look = mask ? outlineOf(mask, mask.stageMatrix) : PLAIN;
  for (const child of instance.children) {
    const clipDepth = masks.clipDepthOf(child);
    if (clipDepth !== undefined) look = [...look, child.depth, clipDepth];
  }
  return look;
}

function lookOf(instance: Instance): Look {
  return paintsItself(instance) ? instance.look : [instance.art];
}

function inkOfOwn(instance: Instance, toCanvas: Matrix): Bounds {
  if (!paintsItself(instance)) return inkOf(instance.art, toCanvas);
  const { paintedBox } = instance;
  return paintedBox ? onCanvas(paintedBox, toCanvas) : EVERYWHERE;
}

function outlineOf(mask: Instance, matrix: Matrix): Look {
  const look: unknown[] = [];
  eachArtOf(mask, matrix, (art, inner) => look.push(art, ...numbersOf(inner)));
  return look;
}

function openingOf(mask: Instance, toCanvas: Matrix): Bounds {
  let box = NO_BOUNDS;
  eachArtOf(mask, toCanvas, (art, matrix) => (box = union(box, inkOf(art, matrix))));
  return box;
}
