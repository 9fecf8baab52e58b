import { artViews } from '../../src/runtime/player/art-view';
import type { Art } from '../../src/runtime/symbols/art';

/** Still art as a display object, as if it had been dragged from the library. */
export function sprite(art: readonly Art[]): createjs.Container {
  const container = new createjs.Container();
  for (const view of artViews(art)) container.addChild(view);
  return container;
}

/** For a `hitArea`, which is never drawn. EaselJS hits painted pixels, so it needs a solid fill. */
export function hitRectangle(width: number, height: number): createjs.Shape {
  const area = new createjs.Shape();
  area.graphics.beginFill('#000').drawRect(0, 0, width, height);
  return area;
}
