import type { RuffleFrame } from './frame';

/** Hands an element's real pointer events to a frame, each inside `guard`. */
export function followPointer(
  element: HTMLElement,
  frame: RuffleFrame,
  signal: AbortSignal,
  guard: (work: () => void) => void,
): void {
  for (const type of [
    'pointermove',
    'pointerdown',
    'pointerup',
    'pointercancel',
    'pointerleave',
  ] as const) {
    const follow = (event: PointerEvent): void => {
      if (type === 'pointerdown') element.setPointerCapture(event.pointerId);
      const isGone = type === 'pointerleave' || type === 'pointercancel';
      frame.pointer.moveTo(isGone ? undefined : frame.stagePoint(event));
      if (event.button > 0) return;
      if (type === 'pointerdown') frame.pointer.down();
      if (type === 'pointerup' || type === 'pointercancel') frame.pointer.up();
    };
    element.addEventListener(type, (event) => guard(() => follow(event)), { signal });
  }
}
