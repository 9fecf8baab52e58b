import type { Art } from '../symbols/art';
import type { Bounds } from '../symbols/geometry';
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

  protected override get ownBounds(): Bounds {
    return this.symbol.bounds ?? super.ownBounds;
  }
}
