import type { Point } from '../symbols/art';
import type { Viewport } from './viewport';

/** One mouse with one button, in stage pixels. A movie's `pointer` is one. */
export interface PointerTarget {
  readonly wantsHandCursor: boolean;
  /** Whether it has a use for the press under way. If so a finger drags; if not it scrolls the page. */
  readonly takesPress?: boolean;
  /** A CSS cursor that overrules the hand. */
  readonly cursor?: string;
  moveTo(point: Point | undefined): void;
  down(): void;
  up(): void;
}

/** Where a finger at a point is taken to be: fingers are less exact than small buttons ask. */
export type TouchAim = (point: Point) => Point;

/** The main button, as `event.button` and as a bit of `event.buttons`. */
const [MAIN_BUTTON, MAIN_BIT] = [0, 1];

/** Feeds mouse, touch and pen to a target as one mouse. Pointer Events give one event a tap. */
export function connectPointer(viewport: Viewport, target: PointerTarget, aim?: TouchAim): void {
  const { canvas, frame } = viewport;
  let pressing: number | undefined;
  let lastToPress: number | undefined;

  function follow(event: PointerEvent): void {
    const point = viewport.pointOf(event);
    target.moveTo(point && aim && event.pointerType === 'touch' ? aim(point) : point);
  }
  function press(event: PointerEvent): void {
    // A control that is laid over the canvas keeps its own presses.
    if (event.button !== MAIN_BUTTON || event.target !== canvas) return;
    pressing = lastToPress = event.pointerId;
    // Captured, so that a release outside the canvas is heard too.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    follow(event);
    target.down();
  }
  function release(): void {
    if (pressing === undefined) return;
    pressing = undefined;
    target.up();
  }
  function listen(
    type: `pointer${'move' | 'down' | 'up' | 'cancel' | 'leave'}`,
    handle: (event: PointerEvent) => void,
  ): void {
    frame.addEventListener(type, (event) => {
      // The first finger may be on a touch pad, so any that lands on the stage can be the mouse.
      const isMouse = event.isPrimary || type === 'pointerdown' || event.pointerId === lastToPress;
      if (!isMouse || (pressing ?? event.pointerId) !== event.pointerId) return;
      handle(event);
      showCursor(viewport, target);
    });
  }

  listen('pointerdown', press);
  listen('pointermove', (event) => {
    follow(event);
    // While another button is held, the main one's press and release come as moves.
    // A context menu swallows the release altogether.
    if (event.buttons & MAIN_BIT) {
      if (pressing === undefined) press(event);
    } else if (event.isTrusted) release();
  });
  listen('pointerup', (event) => {
    follow(event);
    release();
  });
  // The browser took the finger for a scroll or a pinch, so that was no click.
  listen('pointercancel', () => {
    target.moveTo(undefined);
    release();
  });
  // A lifted finger leaves too, so a tap leaves no rollover behind.
  listen('pointerleave', () => target.moveTo(undefined));

  // `touch-action` cannot do this: it is settled before the movie has seen the press.
  const keepDrag = (event: TouchEvent): void => {
    const isDrag = pressing !== undefined && target.takesPress && event.targetTouches.length === 1;
    if (isDrag && event.cancelable) event.preventDefault();
  };
  // On the frame: Chromium can overlook a touch listener on a canvas.
  frame.addEventListener('touchmove', keepDrag, { passive: false });
  canvas.style.setProperty('-webkit-tap-highlight-color', 'transparent');
}

export function showCursor({ canvas }: Viewport, target: PointerTarget): void {
  canvas.style.cursor = target.cursor ?? (target.wantsHandCursor ? 'pointer' : '');
}
