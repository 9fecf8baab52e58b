import type { Point } from './art';
import { Button, type ButtonState } from './button';
import { Clip } from './clip';
import { buttonAt } from './hit-test';
import type { Instance } from './instance';
import type { Movie } from './movie';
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

/** Flash's one mouse: turns positions and presses into button events. Points are in stage pixels. */
export class Pointer {
  private point: Point | undefined;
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
      this.point = point;
      this.track();
    });
  }

  down(): void {
    if (this.held) return;
    this.movie.run(() => {
      this.held = true;
      this.pressed = this.hovered;
      this.send(this.pressed, 'press');
    });
  }

  up(): void {
    if (!this.held) return;
    this.movie.run(() => {
      const { pressed, hovered } = this;
      this.held = false;
      this.pressed = undefined;
      this.send(pressed, pressed === hovered ? 'release' : 'releaseOutside');
      if (pressed !== hovered) this.send(hovered, 'rollOver');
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
    const before = this.hovered;
    const now = this.point && buttonAt(this.movie.root, this.point);
    if (now === before) return;
    this.hovered = now;
    if (!this.held) {
      this.send(before, 'rollOut');
      this.send(now, 'rollOver');
    } else if (before === this.pressed) this.send(this.pressed, 'dragOut');
    else if (now === this.pressed) this.send(this.pressed, 'dragOver');
  }

  private send(target: Instance | undefined, event: ButtonEvent): void {
    if (!target || target.removed) return;
    const [handler, state] = EVENTS[event];
    if (target instanceof Button) target.show(target.enabled ? state : 'up');
    const clip = target instanceof Clip ? target : target._parent;
    if (!clip || !target.enabled) return;
    const script = target.placement.on?.[event];
    if (script !== undefined) this.movie.queueScript(clip, script, event);
    this.movie.queue.push({ clip, frame: clip._currentframe, run: () => target[handler]?.() });
  }
}
