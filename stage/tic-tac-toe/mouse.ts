import '../../src/runtime/player/easel';
import type { PointerTarget } from '../../src/runtime/player/pointer-input';
import type { Point } from '../../src/runtime/timeline/art';

/**
 * Dispatches EaselJS's mouse events to a container's children. It hits by bounds: EaselJS itself
 * reads pixels, and so would miss the invisible rectangle that Flash finds in an empty cell.
 */
export class Mouse implements PointerTarget {
  private hovered: createjs.DisplayObject | undefined;
  private pressed: createjs.DisplayObject | undefined;

  constructor(private readonly root: createjs.Container) {}

  get wantsHandCursor(): boolean {
    return this.hovered?.cursor === 'pointer';
  }

  moveTo(point: Point | undefined): void {
    const target = point && this.root.children.findLast((child) => hits(child, point));
    if (target === this.hovered) return;
    this.hovered?.dispatchEvent('rollout');
    this.hovered = target;
    target?.dispatchEvent('rollover');
  }

  down(): void {
    this.pressed = this.hovered;
    this.pressed?.dispatchEvent('mousedown');
  }

  up(): void {
    if (this.pressed === this.hovered) this.pressed?.dispatchEvent('click');
    this.pressed = undefined;
  }
}

/** Only an object that was given a cursor, even an empty one, takes the mouse. */
function hits(child: createjs.DisplayObject, [x, y]: Point): boolean {
  return child.cursor !== null && child.getTransformedBounds().contains(x, y);
}
