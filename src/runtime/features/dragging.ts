import type { Point } from '../timeline/art';
import { Clip } from '../timeline/clip';
import type { Feature, Plugin } from '../timeline/feature';
import { type Bounds, artContains, boundsOf } from '../timeline/geometry';
import type { Instance } from '../timeline/instance';
import { toTwip } from '../timeline/matrix';
import type { Movie } from '../timeline/movie';

interface Drag {
  readonly target: Instance;
  /** From the pointer to the target's origin, in its parent's coordinates. */
  readonly grip: Point;
  readonly limits: Bounds | undefined;
}

const ORIGIN: Point = [0, 0];

/** A movie drags one thing at a time. */
class Dragging implements Plugin {
  readonly dropTargets = new WeakMap<Instance, Clip | undefined>();
  drag: Drag | undefined;

  constructor(private readonly movie: Movie) {}

  get wantsEveryPress(): boolean {
    return this.drag !== undefined;
  }

  pointed(): void {
    this.follow();
  }

  settled(): void {
    this.follow();
  }

  follow(): void {
    if (this.drag?.target.removed) this.drag = undefined;
    if (!this.drag) return;
    const { target, grip, limits } = this.drag;
    const { root, pointer } = this.movie;
    const [x, y] = pointerBeside(target);
    const tx = toTwip(clamp(x + grip[0], limits?.left, limits?.right));
    const ty = toTwip(clamp(y + grip[1], limits?.top, limits?.bottom));
    // Only a real move may wake the player.
    if (tx !== target.matrix.tx || ty !== target.matrix.ty || !target.ownedByScript) {
      target.moveTo(tx, ty);
    }
    const beneath = clipAt(root, root.fromParent(pointer.lastPoint), target);
    this.dropTargets.set(target, beneath);
  }
}

const dragging: Feature<Dragging> = { start: (movie) => new Dragging(movie) };

/** Makes an instance follow the pointer, within limits in its parent's coordinates if they are given. */
export function startDrag(target: Instance, lockCenter = false, limits?: Bounds): void {
  const [x, y] = pointerBeside(target);
  target.movie.use(dragging).drag = {
    target,
    grip: lockCenter ? ORIGIN : [target.matrix.tx - x, target.matrix.ty - y],
    limits:
      limits &&
      boundsOf([
        [limits.left, limits.top],
        [limits.right, limits.bottom],
      ]),
  };
}

/** Ends the drag, whatever is being dragged. */
export function stopDrag(movie: Movie): void {
  const plugin = movie.use(dragging);
  plugin.follow();
  plugin.drag = undefined;
}

/** Flash's `_droptarget`: the innermost clip that was under the pointer when this was last dragged. */
export function dropTargetOf(dragged: Instance): Clip | undefined {
  return dragged.movie.use(dragging).dropTargets.get(dragged);
}

function pointerBeside({ holder, movie }: Instance): Point {
  return holder?.globalToLocal(movie.pointer.lastPoint) ?? movie.pointer.lastPoint;
}

function clamp(value: number, least = -Infinity, most = Infinity): number {
  return Math.max(least, Math.min(most, value));
}

/** The clip whose own art is topmost at a point of it. */
function clipAt(clip: Clip, point: Point, dragged: Instance): Clip | undefined {
  if (clip === dragged) return undefined;
  for (const child of clip.children.toReversed()) {
    if (child === dragged || !child._visible) continue;
    const inner = child.fromParent(point);
    const found =
      child instanceof Clip ? clipAt(child, inner, dragged) : child.covers(inner) && clip;
    if (found && !clip.movie.hides(child, point)) return found;
  }
  return artContains(clip.art, point) ? clip : undefined;
}
