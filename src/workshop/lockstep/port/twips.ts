import { createjs } from '../../../runtime/player/easel';
import { PlacedContainer, PlacedShape } from '../../../runtime/player/placed-views';
import { concatInTwips } from '../../../runtime/symbols/matrix';
import { replace } from '../replace';

/**
 * Runs inside the frame. Ruffle puts each instance on a whole twip of the picture. A canvas smooths
 * in quarters of a pixel, and can make one of those out of the difference.
 */
export function drawOnWholeTwips(): void {
  // Each kind has a method of its own.
  for (const kind of [createjs.DisplayObject, PlacedContainer, PlacedShape])
    snapViewsOf(kind.prototype);
}

function snapViewsOf(prototype: createjs.DisplayObject): void {
  replace(prototype, 'updateContext', (view, [context], update) => {
    const { a, b, c, d, e: tx, f: ty } = context.getTransform();
    update(context);
    const placed = concatInTwips({ a, b, c, d, tx, ty }, view.getMatrix());
    context.setTransform(placed.a, placed.b, placed.c, placed.d, placed.tx, placed.ty);
  });
}
