import type { Point } from '../symbols/art';
import type { ButtonState } from './button';
import type { MouseEventName } from './feature';
import type { Instance } from './instance';
import type { Movie } from './movie';
import { familyOf } from './removal';
import { BUTTON_EVENTS, type ButtonEvent, CLIP_EVENTS, type ClipEvent } from '../symbols/symbol';

const HANDLERS = Object.fromEntries(
  [...BUTTON_EVENTS, ...CLIP_EVENTS].map((event) => [
    event,
    `on${event.charAt(0).toUpperCase()}${event.slice(1)}`,
  ]),
) as Record<ButtonEvent | ClipEvent, string>;

export const BUTTON_HANDLERS = BUTTON_EVENTS.map(handlerName);

const STATES: Record<ButtonEvent, ButtonState> = {
  rollOver: 'over',
  rollOut: 'up',
  press: 'down',
  dragOut: 'over',
  dragOver: 'down',
  release: 'over',
  releaseOutside: 'up',
};

/** `onRelease` for `release`. */
export function handlerName(event: ButtonEvent | ClipEvent): string {
  return HANDLERS[event];
}

/** The picture that a button shows after an event. */
export function stateAfter(event: ButtonEvent): ButtonState {
  return STATES[event];
}

type Notice = readonly [target: Instance | undefined, event: ButtonEvent];

/** Flash's one mouse: turns positions and presses into button events. Points are in stage pixels. */
export class Pointer {
  /** Undefined while it is off the stage. Set by `moveTo`. */
  point: Point | undefined;
  /** Where it last was on the stage. */
  lastPoint: Point = [0, 0];
  private held = false;
  private hovered: Instance | undefined;
  private pressed: Instance | undefined;

  constructor(private readonly movie: Movie) {}

  get wantsHandCursor(): boolean {
    const { target } = this;
    if (!target || target.removed) return false;
    return Boolean(target.member('enabled') && target.member('useHandCursor'));
  }

  /** @internal */
  get cursor(): string | undefined {
    return this.movie.plugins.find((plugin) => plugin.cursor)?.cursor;
  }

  get isDown(): boolean {
    return this.held;
  }

  /** Whether the movie has a use for the press under way, so that a finger should not scroll. */
  get takesPress(): boolean {
    return this.pressed !== undefined || this.movie.plugins.some((p) => p.wantsEveryPress);
  }

  /** @internal What is pressed, or else what is under it. */
  get target(): Instance | undefined {
    return this.held ? this.pressed : this.hovered;
  }

  /** Moves to a point, or off the stage. */
  moveTo(point: Point | undefined): void {
    this.movie.run(() => {
      const hasMoved = String(point) !== String(this.point);
      this.point = point;
      this.lastPoint = point ?? this.lastPoint;
      if (point && hasMoved) this.announce('mouseMove');
      this.sendAll(this.look(hasMoved));
    });
  }

  down(): void {
    if (this.held) return;
    this.movie.run(() => {
      this.held = true;
      this.announce('mouseDown');
      const crossings = this.look(true);
      this.pressed = this.hovered;
      this.sendAll([...crossings, [this.pressed, 'press']]);
    });
  }

  up(): void {
    if (!this.held) return;
    this.movie.run(() => {
      this.held = false;
      this.announce('mouseUp');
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

  /** @internal As `track`, except that it takes a look of its own to miss a removed button. */
  glance(): void {
    if (!this.hovered?.removed) this.track();
  }

  /** @internal Leaves what it is on for another, or for nothing, until its next look. */
  rollTo(target: Instance | undefined): void {
    const { hovered } = this;
    this.hovered = target;
    this.send(hovered, 'rollOut');
    this.send(target, 'rollOver');
  }

  /** @internal Makes a button's next event a fresh rollOver. */
  forget(target: Instance): void {
    if (target === this.hovered) this.hovered = undefined;
    if (target === this.pressed) this.pressed = undefined;
  }

  /** @internal Whether a drag that began elsewhere is on its way across a target. */
  isPassingOver(target: Instance): boolean {
    return this.held && target !== this.pressed;
  }

  /** @internal */
  send(target: Instance | undefined, event: ButtonEvent): void {
    if (!target || target.removed || !target.takes(event)) return;
    if (target.member('enabled')) {
      const { movie } = this;
      const script = target.placement.on?.[event];
      if (script !== undefined) movie.queueScript(target, script, event);
      movie.queueHandler(target, handlerName(event));
      for (const plugin of movie.plugins) plugin.buttonEvent?.(target, event);
    }
    target.placeChildren?.();
  }

  private announce(event: MouseEventName): void {
    for (const plugin of this.movie.plugins) plugin.pointed?.(event);
    this.movie.flush();
  }

  /** Finds what is under the pointer, and gives the events of crossing over to it. */
  private look(isInput: boolean): Notice[] {
    const { plugins } = this.movie;
    for (const plugin of plugins) plugin.aiming?.();
    // A resting pointer stays with what it is on, for as long as that is there and visible.
    const stays = !isInput && this.hovered?._visible && !this.hovered.removed;
    const now = stays ? this.hovered : this.point && this.movie.top.targetAt(...this.point);
    // A button that a goto has only replaced with its like keeps the pointer.
    if (this.hovered?.removed) this.hovered = isAlike(this.hovered, now) ? now : undefined;
    const { pressed } = this;
    if (pressed?.removed) this.pressed = familyOf(this.movie.top).find((i) => isAlike(i, pressed));
    const before = this.hovered;
    if (now === before) return [];
    this.hovered = now;
    const leave: Notice = [before, this.held ? 'dragOut' : 'rollOut'];
    const enter: Notice = [now, this.held ? 'dragOver' : 'rollOver'];
    if (this.held && plugins.some((plugin) => plugin.isDragging)) {
      return [leave, enter].filter(([target]) => target === this.pressed);
    }
    // In a drag, the pressed button hears first.
    if (this.held && now === this.pressed) return [enter, leave];
    // A push button keeps its press. Any other goes to whichever menu item is under the pointer.
    if (this.held && (!this.pressed || this.pressed.member('trackAsMenu'))) {
      this.pressed = now?.member('trackAsMenu') ? now : undefined;
    }
    return [leave, enter];
  }

  private sendAll(notices: readonly Notice[]): void {
    for (const [target, event] of notices) this.send(target, event);
  }
}

/** The same depth, in any clip, and the same character of a SWF. */
function isAlike(a: Instance | undefined, b: Instance | undefined): boolean {
  return a !== undefined && b !== undefined && a.depth === b.depth && a.isSameCharacter(b);
}
