/**
 * EaselJS objects that stand where a timeline's matrix says. EaselJS would copy that matrix into one
 * of the object's own at each drawing, and in a crowd those copies no longer fit the processor's cache.
 */
import { createjs } from './easel';

type Context = CanvasRenderingContext2D;

function place({ transformMatrix, alpha }: createjs.DisplayObject, context: Context): void {
  const { a, b, c, d, tx, ty } = transformMatrix;
  context.transform(a, b, c, d, tx, ty);
  if (alpha !== 1) context.globalAlpha *= alpha;
}

export class PlacedShape extends createjs.Shape {
  override updateContext(context: Context): void {
    if (this.transformMatrix) place(this, context);
    else super.updateContext(context);
  }
}

export class PlacedContainer extends createjs.Container {
  override updateContext(context: Context): void {
    place(this, context);
  }
}
