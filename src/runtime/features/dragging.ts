import type { Point } from '../symbols/art';
import { Clip } from '../timeline/clip';
import type { Feature, Plugin } from '../timeline/feature';
import { type Bounds, artContains, boundsOf } from '../symbols/geometry';
import type { Instance } from '../timeline/instance';
import { IDENTITY, type Matrix, applyInTwips, invert, toTwip } from '../symbols/matrix';
import type { Movie } from '../timeline/movie';

interface Drag {
  readonly target: Instance;
  /** The point of the stage up to which it has followed. With none, its origin is at the pointer. */
  grip: Point | undefined;
  readonly limits: Bounds | undefined;
}

/** A movie drags one thing at a time. */
class Dragging implements Plugin {
  readonly dropTargets = new WeakMap<Instance, Instance | undefined>();
  drag: Drag | undefined;

  constructor(private readonly movie: Movie) {}

  get wantsEveryPress(): boolean {
    return this.isDragging;
  }

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  /** A `mouseMove` script finds the dragged clip under the pointer already. */
  pointed(): void {
    this.follow();
  }

  aiming(): void {
    this.follow();
  }

  settled(): void {
    this.follow();
  }

  follow(): void {
    if (this.drag?.target.removed) this.drag = undefined;
    if (!this.drag) return;
    const { target, grip, limits } = this.drag;
    const { top, pointer } = this.movie;
    const toStage = target.holder?.stageMatrix ?? IDENTITY;
    const origin: Point = [target.matrix.tx, target.matrix.ty];
    // It moves as far as the pointer has, from wherever a script may have put it meanwhile.
    const [x, y] = grip
      ? shifted(origin, invert(toStage), grip, pointer.lastPoint)
      : applyInTwips(invert(toStage), pointer.lastPoint);
    const tx = toTwip(clamp(x, limits?.left, limits?.right));
    const ty = toTwip(clamp(y, limits?.top, limits?.bottom));
    if (grip) this.drag.grip = shifted(grip, toStage, origin, [tx, ty]);
    // Only a real move may wake the player.
    if (tx !== target.matrix.tx || ty !== target.matrix.ty || !target.ownedByScript) {
      target.moveTo(tx, ty);
    }
    const levels = top instanceof Clip ? [top] : top.children;
    const beneath = levels
      .map((level) => dropAt(level as Clip, level.fromParent(pointer.lastPoint), target))
      .findLast(Boolean);
    this.dropTargets.set(target, beneath);
  }
}

const dragging: Feature<Dragging> = { start: (movie) => new Dragging(movie) };

/** Makes an instance follow the pointer, within limits in its parent's coordinates if they are given. */
export function startDrag(target: Instance, lockCenter = false, limits?: Bounds): void {
  target.movie.use(dragging).drag = {
    target,
    grip: lockCenter ? undefined : target.movie.pointer.lastPoint,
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

/** Flash's `_droptarget`: the innermost clip or button that was under the pointer when this was last dragged. */
export function dropTargetOf(dragged: Instance): Instance | undefined {
  return dragged.movie.use(dragging).dropTargets.get(dragged);
}

/** A point, moved as far as a matrix makes of the way between two others. */
function shifted([tx, ty]: Point, matrix: Matrix, from: Point, to: Point): Point {
  return applyInTwips({ ...matrix, tx, ty }, [to[0] - from[0], to[1] - from[1]]);
}

function clamp(value: number, least = -Infinity, most = Infinity): number {
  return Math.max(least, Math.min(most, value));
}

/** What takes the pointer at a point of a clip, or else the clip whose own art is topmost there. */
function dropAt(clip: Clip, point: Point, dragged: Instance): Instance | undefined {
  if (clip === dragged || !clip._visible) return undefined;
  if (clip.actsAsButton && coversBeside(clip, point, dragged)) return clip;
  for (const child of clip.children.toReversed()) {
    if (child === dragged || !child._visible) continue;
    const inner = child.fromParent(point);
    const found =
      child instanceof Clip
        ? dropAt(child.timeline, inner, dragged)
        : child.isScriptable
          ? child.targetAt(...point)
          : child.covers(inner) && clip;
    if (found && !clip.movie.hides(child, point)) return found;
  }
  return artContains(clip.art, point) ? clip : undefined;
}

/** As `covers`, but what is being dragged counts for nothing. */
function coversBeside(instance: Instance, point: Point, dragged: Instance): boolean {
  if (!(instance instanceof Clip)) return instance.covers(point);
  const isOn = (child: Instance): boolean =>
    child !== dragged &&
    child._visible &&
    coversBeside(child, child.fromParent(point), dragged) &&
    !instance.movie.hides(child, point, 'shape');
  return artContains(instance.art, point) || instance.children.some(isOn);
}
