import type { Art } from '../symbols/art';
import { DisplayList } from './display-list';
import {
  type Bounds,
  artBounds,
  artContains,
  isNearArt,
  movedBounds,
  union,
} from '../symbols/geometry';
import { Instance } from './instance';
import { stateAfter } from './pointer';
import { remove } from './removal';
import { poseOf } from '../symbols/placement';
import { TIMELINE_DEPTH_OFFSET } from '../symbols/score';
import type { ButtonEvent, ButtonSymbol } from '../symbols/symbol';

export type ButtonState = 'up' | 'over' | 'down';

export class Button extends Instance {
  state: ButtonState = 'up';
  /** @internal Most buttons are art alone, and need none. */
  override readonly list: DisplayList | undefined = this.symbol.place && new DisplayList(this);
  /** A drag that only passes over a button changes its state, but must not leave it lit. */
  private isBystander = false;
  private placedFrame: ButtonState | undefined;
  private hitChildren: readonly Instance[] = [];

  override get symbol(): ButtonSymbol {
    return this.placement.symbol as ButtonSymbol;
  }

  override get isScriptable(): boolean {
    return true;
  }

  override get art(): readonly Art[] {
    return this.isBystander ? this.symbol.up : this.outline;
  }

  /** @internal */
  override get outline(): readonly Art[] {
    return this.symbol[this.state];
  }

  /** @internal */
  override get dependants(): readonly Instance[] {
    return [...this.children, ...this.hitChildren];
  }

  /** @internal */
  override get reach(): Bounds {
    return union(super.reach, movedBounds(artBounds(this.symbol.hit), this.stageMatrix));
  }

  /** @internal */
  override begin(): void {
    if (this.symbol.trackAsMenu) this.trackAsMenu = true;
    this.placeChildren();
    const hitArea = this.symbol.place?.filter(({ frames }) => frames.includes('hit')) ?? [];
    this.hitChildren = hitArea.map((placement) => {
      const child = this.movie.instantiate(this, placement);
      child.takePose(poseOf(placement.poses?.hit ?? placement));
      return this.movie.introduce(child);
    });
  }

  /** @internal */
  override takes(event: ButtonEvent): boolean {
    // A hidden button hears only what it takes to get back to its up frame.
    if (!this._visible && this.state === 'up') return false;
    const isEnabled = Boolean(this.member('enabled'));
    const before = this.art;
    this.state = isEnabled ? stateAfter(event) : 'up';
    this.isBystander = this.movie.pointer.isPassingOver(this);
    // A button with only a hit frame looks the same in every state: nothing needs drawing.
    if (this.art !== before && this.art.length + before.length > 0) this.movie.noteChange(this);
    // A disabled button forgets the pointer, and so gets a fresh rollOver once it is enabled.
    if (!isEnabled) this.movie.pointer.forget(this);
    return true;
  }

  /** @internal A SWF keeps a button's handlers in its character. */
  override isSameCharacter(other: Instance): boolean {
    const handlersOf = ({ placement }: Instance): string => JSON.stringify(placement.on);
    return super.isSameCharacter(other) && handlersOf(this) === handlersOf(other);
  }

  protected override pick(x: number, y: number): Instance | undefined {
    const { hit } = this.symbol;
    const inside = this.list && super.pick(x, y);
    if (inside) return inside;
    if (isNearArt(hit, x, y) && artContains(hit, [x, y])) return this;
    for (const child of this.hitChildren) if (child.covers(child.fromParent([x, y]))) return this;
    return undefined;
  }

  /** @internal */
  override placeChildren(): void {
    const frame = this.isBystander ? 'up' : this.state;
    if (frame === this.placedFrame) return;
    this.placedFrame = frame;
    const { list } = this;
    this.symbol.place?.forEach((placement, index) => {
      const depth = TIMELINE_DEPTH_OFFSET + 1 + index;
      const [child, isWanted] = [list?.at(depth), placement.frames.includes(frame)];
      if (child && !isWanted) remove(child);
      if (!isWanted) return;
      const shown = child ?? this.movie.instantiate(this, placement);
      // Unlike a clip, a button takes back a child that a script has moved.
      shown.ownedByScript = false;
      shown.takePose(poseOf(placement.poses?.[frame] ?? placement));
      if (child) return;
      list?.add(shown, depth);
      this.movie.introduce(shown);
    });
  }
}
