import type { Art } from './art';
import { Instance } from './instance';
import type { ButtonSymbol } from './symbol';

export type ButtonState = 'up' | 'over' | 'down';

export class Button extends Instance {
  state: ButtonState = 'up';
  /** A drag that only passes over a button changes its state, but must not leave it lit. */
  private isBystander = false;

  override get symbol(): ButtonSymbol {
    return this.placement.symbol as ButtonSymbol;
  }

  override get art(): readonly Art[] {
    return this.isBystander ? this.symbol.up : this.outline;
  }

  override get outline(): readonly Art[] {
    return this.symbol[this.state];
  }

  /** @internal Called by the pointer. */
  show(state: ButtonState, isBystander = false): void {
    const before = this.art;
    this.state = state;
    this.isBystander = isBystander;
    // A button with only a hit frame looks the same in every state: nothing needs drawing.
    if (this.art !== before && this.art.length + before.length > 0) this.movie.revision++;
  }
}
