import { createjs } from '../../runtime/player/easel';
import type { Viewport } from '../../runtime/player/viewport';

/** Turns on EaselJS's own mouse events, and makes them behave as Flash's do. */
export function enableMouse({ stage, canvas }: Viewport): void {
  stage.enableDOMEvents(true);
  // Without this there are no rollovers, and `cursor` does nothing.
  stage.enableMouseOver();

  // EaselJS clicks with any button, and Flash with the main one alone.
  const keepMainButton = (event: object): void => {
    const mouse = event as createjs.MouseEvent;
    if (mouse.nativeEvent?.button) mouse.stopPropagation();
  };
  for (const type of ['mousedown', 'click']) stage.addEventListener(type, keepMainButton, true);

  // It looks at the cursor again only when the mouse moves, so a marked cell would keep its hand.
  stage.addEventListener('click', (event) => {
    const click = event as createjs.MouseEvent;
    if (click.nativeEvent) canvas.style.cursor = (click.target as createjs.DisplayObject).cursor;
  });

  prepareHitTests();
}

/** EaselJS hits by reading a pixel of a canvas of its own, which Chromium wants to be told of. */
export function prepareHitTests(): void {
  const probe = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const _hitTestContext = probe.getContext('2d', { willReadFrequently: true });
  Object.assign(createjs.DisplayObject, { _hitTestContext });
}
