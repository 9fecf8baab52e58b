import type { Art, Shape } from '../symbols/art';
import type { Feature } from '../timeline/feature';
import { type Bounds, artBounds } from '../symbols/geometry';
import { Instance } from '../timeline/instance';
import type { Pose } from '../symbols/symbol';
import { between } from '../symbols/tween';
import { SymbolError } from '../symbols/validate';

/** A shape tween. A placement's `morph` says how far it has come, and a motion tween moves that. */
export interface MorphSymbol {
  readonly kind: 'morph';
  readonly name: string;
  readonly from: readonly Shape[];
  /** The same shapes, with the same segments and kinds of fill, as they are at the end. */
  readonly to: readonly Shape[];
}

declare module '../symbols/symbol' {
  interface SymbolKinds {
    morph: MorphSymbol;
  }
}

/** A timeline shows each step again and again, so each is worked out once. */
const steps = new WeakMap<MorphSymbol, Map<number, readonly Shape[]>>();

class Morph extends Instance {
  private share = 0;

  override get symbol(): MorphSymbol {
    return this.placement.symbol as MorphSymbol;
  }

  override get art(): readonly Art[] {
    const { symbol, share } = this;
    const known = steps.get(symbol) ?? new Map<number, readonly Shape[]>();
    const art = known.get(share) ?? between(symbol.from, symbol.to, share);
    steps.set(symbol, known.set(share, art));
    return art;
  }

  override begin(): void {
    const { name, from, to } = this.symbol;
    const formOf = ({ path }: Shape): string => path.map(([command]) => command).join('');
    if (steps.has(this.symbol) || from.map(formOf).join() === to.map(formOf).join()) return;
    throw new SymbolError(`Symbol "${name}": both ends of a shape tween need the same segments`);
  }

  override takePose(pose: Pose): void {
    super.takePose(pose);
    this.share = Math.max(0, Math.min(1, pose.morph ?? 0));
  }

  protected override get drawnBounds(): Bounds {
    return artBounds(this.art);
  }

  /** Flash measures the first shape, however far the tween has come. */
  protected override get ownBounds(): Bounds {
    return artBounds(this.symbol.from);
  }
}

/** Shape tweens. */
export const morphs: Feature = { start: () => ({ kinds: { morph: Morph } }) };
