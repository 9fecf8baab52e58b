import type { Point } from './art';
import { Button, type ButtonState } from './button';
import { Clip } from './clip';
import { buttonAt } from './hit-test';
import type { Instance } from './instance';
import type { Movie } from './movie';
import { familyOf } from './removal';
import type { ButtonEvent } from './symbol';

/** Each event's handler, and the picture that a button shows after it. */
const EVENTS = {
  rollOver: ['onRollOver', 'over'],
  rollOut: ['onRollOut', 'up'],
  press: ['onPress', 'down'],
  dragOut: ['onDragOut', 'over'],
  dragOver: ['onDragOver', 'down'],
  release: ['onRelease', 'over'],
  releaseOutside: ['onReleaseOutside', 'up'],
} as const satisfies Record<ButtonEvent, [keyof Instance, ButtonState]>;

type Notice = readonly [target: Instance | undefined, event: ButtonEvent];

/** Flash's one mouse: turns positions and presses into button events. Points are in stage pixels. */
export class Pointer {
  /** Undefined while it is off the stage. Set by `moveTo`. */
  point: Point | undefined;
  private held = false;
  private hovered: Instance | undefined;
  private pressed: Instance | undefined;

  constructor(private readonly movie: Movie) {}

  get wantsHandCursor(): boolean {
    const target = this.held ? this.pressed : this.hovered;
    return target !== undefined && target.enabled && target.useHandCursor && !target.removed;
  }

  /** Moves to a point, or off the stage. */
  moveTo(point: Point | undefined): void {
    this.movie.run(() => {
      const hasMoved = String(point) !== String(this.point);
      this.point = point;
      this.sendAll(this.look(hasMoved));
    });
  }

  down(): void {
    if (this.held) return;
    this.movie.run(() => {
      this.held = true;
      const crossings = this.look(true);
      this.pressed = this.hovered;
      this.sendAll([...crossings, [this.pressed, 'press']]);
    });
  }

  up(): void {
    if (!this.held) return;
    this.movie.run(() => {
      this.held = false;
      const notices = this.look(true);
      const { pressed, hovered } = this;
      this.pressed = undefined;
      if (pressed === hovered || isAlike(pressed, hovered)) notices.push([pressed, 'release']);
      else notices.push([pressed, 'releaseOutside'], [hovered, 'rollOver']);
      this.sendAll(notices);
    });
  }

  /** A whole click, for the keyboard and for tests. The pointer then goes back where it was. */
  click(point: Point): void {
    if (this.held) return;
    const resting = this.point;
    this.moveTo(point);
    this.down();
    this.up();
    this.moveTo(resting);
  }

  /** @internal Looks again at what is under the pointer, which scripts may have changed. */
  track(): void {
    this.sendAll(this.look(false));
  }

  /** Finds what is under the pointer, and gives the events of crossing over to it. */
  private look(isInput: boolean): Notice[] {
    const now = this.point && buttonAt(this.movie.root, this.point);
    // A button that a goto has only replaced with its like keeps the pointer.
    if (this.hovered?.removed) this.hovered = isAlike(this.hovered, now) ? now : undefined;
    const { pressed } = this;
    if (pressed?.removed) this.pressed = familyOf(this.movie.root).find((i) => isAlike(i, pressed));
    const before = this.hovered;
    // A resting pointer stays with what it is on, for as long as that is there and visible.
    if (now === before || (!isInput && before?._visible)) return [];
    this.hovered = now;
    const leave: Notice = [before, this.held ? 'dragOut' : 'rollOut'];
    const enter: Notice = [now, this.held ? 'dragOver' : 'rollOver'];
    // In a drag, the pressed button hears first.
    return this.held && now === this.pressed ? [enter, leave] : [leave, enter];
  }

  private sendAll(notices: readonly Notice[]): void {
    for (const [target, event] of notices) this.send(target, event);
  }

  private send(target: Instance | undefined, event: ButtonEvent): void {
    if (!target || target.removed) return;
    const [handler, state] = EVENTS[event];
    if (target instanceof Button) {
      // A hidden button hears only what it takes to get back to its up frame.
      if (!target._visible && target.state === 'up') return;
      target.show(target.enabled ? state : 'up', this.held && target !== this.pressed);
      // A disabled button forgets the pointer, and so gets a fresh rollOver once it is enabled.
      if (!target.enabled && target === this.hovered) this.hovered = undefined;
      if (!target.enabled && target === this.pressed) this.pressed = undefined;
    } else if (!target._visible && event !== 'releaseOutside') return;
    const clip = target instanceof Clip ? target : target._parent;
    if (!clip || !target.enabled) return;
    const script = target.placement.on?.[event];
    if (script !== undefined) this.movie.queueScript(clip, script, event);
    this.movie.queue.push({
      clip,
      frame: clip._currentframe,
      // The on() script just before it may have removed the button.
      run: () => (target.removed ? undefined : target[handler]?.()),
      isFunction: true,
    });
  }
}

/** The same depth, in any clip, and the same character of a SWF, which includes a button's handlers. */
function isAlike(a: Instance | undefined, b: Instance | undefined): boolean {
  if (!a || !b || a.getDepth() !== b.getDepth() || a.symbol !== b.symbol) return false;
  return a instanceof Clip || JSON.stringify(a.placement.on) === JSON.stringify(b.placement.on);
}
