import { BUTTON_FRAMES, type ButtonFrame } from '../../symbols/symbol';
import { type Bounds, union } from '../../symbols/geometry';
import { Button, type ButtonState } from '../../timeline/button';
import type { Instance } from '../../timeline/instance';
import type { Art } from '../../symbols/art';
import { ChildList } from './child-list';

const NO_ART: readonly Art[] = [];

/** An ActionScript 3 button: four display objects that all live and play, of which it shows one. */
export class StateButton extends Button {
  override readonly list: ChildList = new ChildList(this);
  readonly states: Partial<Record<ButtonFrame, Instance>> = {};

  override get outline(): readonly Art[] {
    return NO_ART;
  }

  override get dependants(): readonly Instance[] {
    return [...new Set(BUTTON_FRAMES.flatMap((frame) => this.states[frame] ?? []))];
  }

  override get reach(): Bounds {
    return union(this.stageBounds, this.states.hit?.stageBounds ?? this.stageBounds);
  }

  /** Its constructor makes its states. */
  override begin(): void {}

  /** The engine sends the pointer's events itself. */
  override takes(): boolean {
    return false;
  }

  show(state: ButtonState = this.state): void {
    const [shown, wanted] = [this.list.nth(0), this.states[state]];
    this.state = state;
    if (shown === wanted) return;
    if (shown) this.list.delete(shown);
    if (wanted) this.list.insert(wanted, 0);
  }
}
