import type { Point } from '../timeline/art';
import type { Viewport } from './viewport';

/** One mouse with one button, in stage pixels. A movie's `pointer` is one. */
export interface PointerTarget {
  readonly wantsHandCursor: boolean;
  moveTo(point: Point | undefined): void;
  down(): void;
  up(): void;
}

/** Where a finger at a point is taken to be: fingers are less exact than small buttons ask. */
export type TouchAim = (point: Point) => Point;

/** Feeds mouse, touch and pen to a target as one mouse. Pointer Events give one event a tap. */
export function connectPointer(viewport: Viewport, target: PointerTarget, aim?: TouchAim): void {
  const { canvas } = viewport;
  let pressing: number | undefined;

  const follow = (event: PointerEvent): void => {
    const point = viewport.pointOf(event);
    target.moveTo(point && aim && event.pointerType === 'touch' ? aim(point) : point);
  };
  const listen = (
    type: `pointer${'move' | 'down' | 'up' | 'cancel' | 'leave'}`,
    handle: (event: PointerEvent) => void,
  ): void => {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary || (pressing ?? event.pointerId) !== event.pointerId) return;
      handle(event);
      showCursor(viewport, target);
    });
  };

  listen('pointermove', follow);
  listen('pointerdown', (event) => {
    if (event.button !== 0) return;
    pressing = event.pointerId;
    // Captured, so that a release outside the canvas is heard too.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    follow(event);
    target.down();
  });
  listen('pointerup', (event) => {
    pressing = undefined;
    follow(event);
    target.up();
  });
  // The browser took the finger for a scroll or a pinch, so that was no click.
  listen('pointercancel', () => {
    pressing = undefined;
    target.moveTo(undefined);
    target.up();
  });
  // A lifted finger leaves too, so a tap leaves no rollover behind.
  listen('pointerleave', () => target.moveTo(undefined));

  Object.assign(canvas.style, { touchAction: 'manipulation', userSelect: 'none' });
  canvas.style.setProperty('-webkit-tap-highlight-color', 'transparent');
}

export function showCursor({ canvas }: Viewport, target: PointerTarget): void {
  canvas.style.cursor = target.wantsHandCursor ? 'pointer' : '';
}
