import type { Art, Point } from '../symbols/art';
import { type Bounds, isWithin } from '../symbols/geometry';
import { Instance } from './instance';
import type { GraphicSymbol } from '../symbols/symbol';

/** Still art, which scripts and the pointer pass by. */
export class Graphic extends Instance {
  override get symbol(): GraphicSymbol {
    return this.placement.symbol as GraphicSymbol;
  }

  override get art(): readonly Art[] {
    return this.symbol.art;
  }

  /** @internal A hairline is a pixel wide to the pointer, but not beyond the bounds that a SWF states. */
  override covers(point: Point): boolean {
    const { bounds } = this.symbol;
    return (!bounds || isWithin(bounds, point)) && super.covers(point);
  }

  protected override get ownBounds(): Bounds {
    return this.symbol.bounds ?? super.ownBounds;
  }
}
