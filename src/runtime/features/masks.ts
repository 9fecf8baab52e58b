import { canvasPath, movedPath } from '../player/art-view';
import { createjs } from '../player/easel';
import type { Extension } from '../player/extension';
import type { Mirror } from '../player/mirror';
import type { Art, Point, Shape } from '../symbols/art';
import { Clip } from '../timeline/clip';
import type { Feature, HitTest, Plugin } from '../timeline/feature';
import type { Instance } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import { type Matrix, concat, invert } from '../symbols/matrix';
import { isSoftMask } from './effects/settings';

class Masks implements Plugin {
  /** What `setMask` has paired, both ways. */
  readonly maskOf = new Map<Instance, Instance>();
  readonly maskedBy = new Map<Instance, Instance>();
  private readonly freed = new WeakSet<Instance>();
  /** A mask may hold what it masks, so a test can come back to itself. */
  private readonly testing = new Set<Instance>();

  set(target: Instance, mask: Instance | undefined): void {
    target.movie.willChange();
    this.removed(target);
    this.freed.add(target).add(mask ?? target);
    if (!mask || mask === target) return;
    this.removed(mask);
    this.maskOf.set(target, mask);
    this.maskedBy.set(mask, target);
  }

  swapped(instance: Instance, other: Instance): void {
    this.freed.add(instance).add(other);
  }

  removed(instance: Instance): void {
    const [mask, masked] = [this.maskOf.get(instance), this.maskedBy.get(instance)];
    if (mask ?? masked) instance.movie.noteChange();
    if (mask) this.maskedBy.delete(mask);
    if (masked) this.maskOf.delete(masked);
    this.maskOf.delete(instance);
    this.maskedBy.delete(instance);
  }

  hides(instance: Instance, point: Point, test: HitTest): boolean {
    const alone = test === 'alone';
    const { holder, depth } = instance;
    if (!holder) return false;
    // A mask is not drawn, but its buttons work: a spotlight can be dragged.
    if (test !== 'pointer' && this.maskedBy.has(instance)) return true;
    if (!alone && this.dutyOf(instance) !== undefined) return true;
    // In Ruffle, a test of a shape finds the topmost of the masked depths uncut.
    const top = test === 'shape' ? depth + 1 : depth;
    const isOver = (mask: Instance): boolean => !alone && top <= (this.dutyOf(mask) ?? -Infinity);
    const own = this.maskOf.get(instance);
    // A mask cuts what is drawn after it. The pointer asks only the nearest, as in Ruffle.
    const beneath = holder.children.slice(0, Math.max(0, holder.children.indexOf(instance)));
    const layers = beneath.filter(isOver).slice(test === 'pointer' ? -1 : 0);
    const masks = [...layers, ...(own ? [own] : [])];
    return masks.some((mask) => !this.opensAt(mask, holder.localToGlobal(point)));
  }

  extend(): Extension {
    return {
      // A mask may lie anywhere, so any change may have moved it against what it masks.
      willDraw: () => this.maskedBy.forEach((target) => target.movie.noteChange(target)),
      arrange: (mirror, container) => this.arrange(mirror, container),
    };
  }

  /** Takes the masks out of a container, and puts what each one masks into a group that clips. */
  private arrange({ instance: holder, children }: Mirror, container: createjs.Container): void {
    const isInvolved = ({ instance }: Mirror): boolean =>
      instance.span?.clipDepth !== undefined ||
      (this.maskOf.size > 0 && (this.maskOf.has(instance) || this.maskedBy.has(instance)));
    if (!children.some(isInvolved)) return;

    const drawn = children.filter(({ view }) => view.isVisible());
    container.children.length -= drawn.length;
    const open = [{ group: container, clipDepth: Infinity }];
    for (const { instance, view } of children) {
      while (instance.depth > (open.at(-1)?.clipDepth ?? Infinity)) open.pop();
      const group = open.at(-1)?.group ?? container;
      const [clipDepth, mask] = [this.clipDepthOf(instance), this.maskOf.get(instance)];
      if (clipDepth !== undefined) {
        open.push({ group: put(new MaskedGroup(instance, instance.matrix), group), clipDepth });
      } else if (view.isVisible() && !this.maskedBy.has(instance)) {
        const isHard = mask && !isSoftMask(mask, instance);
        const matrix = isHard && concat(invert(holder.stageMatrix), mask.stageMatrix);
        put(view, mask && matrix ? put(new MaskedGroup(mask, matrix), group) : group);
      }
    }
  }

  /** The depth up to which a layer's mask reaches. `setMask` or a trade of depths ends that duty. */
  private dutyOf(instance: Instance): number | undefined {
    return this.freed.has(instance) ? undefined : instance.span?.clipDepth;
  }

  /** A clip with nothing in it keeps the pointer off what it masks, but hides none of it. */
  clipDepthOf(instance: Instance): number | undefined {
    const isEmpty =
      instance instanceof Clip && instance.children.length + instance.art.length === 0;
    return isEmpty ? undefined : this.dutyOf(instance);
  }

  private opensAt(mask: Instance, stagePoint: Point): boolean {
    if (this.testing.has(mask)) return true;
    this.testing.add(mask);
    const isOpen =
      (mask._visible || this.maskedBy.has(mask)) && mask.covers(mask.globalToLocal(stagePoint));
    this.testing.delete(mask);
    return isOpen;
  }
}

function put<View extends createjs.DisplayObject>(view: View, group: createjs.Container): View {
  view.parent = group;
  group.children.push(view);
  return view;
}

/** EaselJS's own `mask` takes one Shape, where Flash's takes every fill in a clip. */
class MaskedGroup extends createjs.Container {
  constructor(
    private readonly source: Instance,
    private readonly toGroup: Matrix,
  ) {
    super();
  }

  override draw(context: CanvasRenderingContext2D, ignoreCache?: boolean): boolean {
    const opening = new Path2D();
    const shapes: Shape[] = [];
    eachArtOf(this.source, this.toGroup, (art, matrix) => {
      for (const item of art) {
        if (item.kind !== 'shape' || !item.fill) continue;
        shapes.push(item);
        movedPath(canvasPath(item.path), matrix, opening);
      }
    });
    // Even-odd would leave a hole where two shapes overlap.
    context.clip(opening, shapes.length === 1 && !shapes[0]?.nonZero ? 'evenodd' : 'nonzero');
    return super.draw(context, ignoreCache);
  }
}

/** Visits all the art that a mask is made of, seen or not. */
export function eachArtOf(
  mask: Instance,
  matrix: Matrix,
  visit: (art: readonly Art[], matrix: Matrix) => void,
): void {
  visit(mask.art, matrix);
  for (const child of mask.children) eachArtOf(child, concat(matrix, child.matrix), visit);
}

export type Masking = Pick<Masks, 'maskOf' | 'maskedBy' | 'clipDepthOf'>;

/** What masks what, in a movie that has had any mask. */
export function maskingOf(movie: Movie): Masking | undefined {
  return movie.plugins.find((plugin) => plugin instanceof Masks);
}

/** @internal */
export const masking: Feature<Masks> = { name: 'masks', start: () => new Masks() };

/** Mask layers. */
export const masks: Feature = masking;

/** Shows an instance only where another has fills. That one is no longer drawn. */
export function setMask(target: Instance, mask: Instance | undefined): void {
  target.movie.use(masking).set(target, mask);
}
