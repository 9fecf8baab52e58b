import { keys } from '../../features/keys';
import { type MouseListener, mouse } from '../../features/mouse';
import { type Focus, focus, isField } from '../../features/text/focus';
import { timers } from '../../features/timers';
import type { Point } from '../../symbols/art';
import type { ButtonEvent } from '../../symbols/symbol';
import type { Feature, MouseEventName, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { stateAfter } from '../../timeline/pointer';
import type { InteractiveObject } from '../display/interactive-object';
import { dispatch, hears, isEverHeard } from '../events/dispatch';
import { Event } from '../events/event';
import { FocusEvent, KeyboardEvent, MouseEvent } from '../events/input-events';
import { type Engine, engine } from './engine';
import { tell } from './family';
import { type Peer, peerAt } from './peer';
import { StateButton } from './state-button';
import { Timeline } from './timeline';

const DOUBLE_CLICK = { milliseconds: 500, pixels: 2 };

/** Turns the pointer, the keys and the focus into ActionScript 3's events. Their order is Ruffle's. */
class Input implements Plugin {
  private readonly engine: Engine;
  private readonly focus: Focus;
  private hovered: Instance | undefined;
  private pressed: Instance | undefined;
  private due: MouseEventName | undefined;
  private isOnStage = false;
  private lastPress: { time: number; point: Point; isSecond: boolean } | undefined;

  constructor(private readonly movie: Movie) {
    this.engine = movie.use(engine);
    this.focus = movie.use(focus);
    this.focus.listeners.add((before, after) =>
      this.engine.run(() => this.moveFocus(before, after)),
    );
    this.focus.allowsTab = (next, backward) => this.askToTab(next, backward);
    movie.use(keys).addListener({
      onKeyDown: () => this.engine.run(() => this.sendKey(KeyboardEvent.KEY_DOWN)),
      onKeyUp: () => this.engine.run(() => this.sendKey(KeyboardEvent.KEY_UP)),
    });
    const turn = (delta: number): void =>
      this.engine.run(() => this.send(this.hovered, MouseEvent.MOUSE_WHEEL, undefined, delta));
    movie.use(mouse).addListener({
      // The page scrolls, unless the movie has a use for the wheel.
      get onMouseWheel(): MouseListener['onMouseWheel'] {
        return isEverHeard(MouseEvent.MOUSE_WHEEL) ? turn : undefined;
      },
    });
  }

  get wantsEveryPress(): boolean {
    const { object } = peerAt(this.engine.stage);
    return hears(object, MouseEvent.MOUSE_DOWN) || hears(object, MouseEvent.MOUSE_MOVE);
  }

  pointed(event: MouseEventName): void {
    this.due = event;
  }

  aiming(): void {
    const { movie, due, hovered, isOnStage } = this;
    const { point } = movie.pointer;
    this.due = undefined;
    this.isOnStage = point !== undefined;
    // A resting pointer stays with what it is on.
    if (!due && (point ? hovered?._visible || hovered === this.underPointer : !isOnStage)) return;
    movie.queue.push(movie.functionEntry(() => this.engine.run(() => this.follow(due))));
  }

  private get underPointer(): Instance | undefined {
    const { stage } = this.engine;
    const { point } = this.movie.pointer;
    const target = point && stage.targetAt(...point);
    return target === stage ? undefined : target;
  }

  private follow(event: MouseEventName | undefined): void {
    const [before, now] = [this.hovered, this.underPointer];
    this.hovered = now;
    if (event) this.engine.mayRender = true;
    if (event === 'mouseMove') this.send(now, MouseEvent.MOUSE_MOVE);
    if (before !== now) this.cross(before, now);
    if (event === 'mouseDown') this.press(now);
    else if (event === 'mouseUp') this.release(now);
    if (!this.isOnStage && !this.movie.pointer.isDown) tell(this.engine.stage, Event.MOUSE_LEAVE);
  }

  private cross(from: Instance | undefined, to: Instance | undefined): void {
    const isDrag = this.movie.pointer.isDown && this.pressed !== undefined;
    if (isDrag && this.engine.manners.repeatsCrossings) {
      if (from && from === this.pressed) this.leave(from, to);
      else if (to && to === this.pressed) this.enter(to, from);
    }
    if (from) {
      this.react(from, isDrag && from === this.pressed ? 'dragOut' : 'rollOut');
      this.leave(from, to);
    }
    if (!to) return;
    this.react(to, isDrag && to === this.pressed ? 'dragOver' : 'rollOver');
    this.enter(to, from);
  }

  private leave(from: Instance, to: Instance | undefined): void {
    this.send(from, MouseEvent.MOUSE_OUT, to);
    for (const left of this.holdersOnlyOf(from, to)) this.send(left, MouseEvent.ROLL_OUT, to);
  }

  private enter(to: Instance, from: Instance | undefined): void {
    for (const entered of this.holdersOnlyOf(to, from))
      this.send(entered, MouseEvent.ROLL_OVER, from);
    this.send(to, MouseEvent.MOUSE_OVER, from);
  }

  /** An instance and those that hold it, up to the first that holds the other too. */
  private holdersOnlyOf(instance: Instance, other: Instance = this.engine.stage): Instance[] {
    const found: Instance[] = [];
    for (
      let peer: Peer | undefined = peerAt(instance);
      peer && !peerAt(other).isWithin(peer);
      peer = peer.holder
    )
      found.push(peer.instance);
    return found;
  }

  private press(target: Instance | undefined): void {
    const { lastPress: last, movie } = this;
    const [time, point] = [movie.use(timers).getTimer(), movie.pointer.lastPoint];
    const isSecond =
      last?.isSecond === false &&
      time - last.time < DOUBLE_CLICK.milliseconds &&
      Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) < DOUBLE_CLICK.pixels;
    this.lastPress = { time, point, isSecond };
    this.pressed = target;
    this.react(target, 'press');
    this.focusByPress(target);
    if (isField(target) && target.selectable && target === this.focus.target)
      target.fields.placeCaret(target);
    this.send(target, MouseEvent.MOUSE_DOWN);
  }

  private release(target: Instance | undefined): void {
    const { pressed } = this;
    this.pressed = undefined;
    this.send(target, MouseEvent.MOUSE_UP);
    if (pressed !== target) {
      this.react(pressed, 'releaseOutside');
      this.send(pressed, MouseEvent.RELEASE_OUTSIDE);
      if (target && this.engine.manners.repeatsCrossings) this.enter(target, target);
      return;
    }
    const isDouble =
      this.lastPress?.isSecond && peerAt(target ?? this.engine.stage).doubleClickEnabled;
    this.react(target, 'release');
    this.send(target, isDouble ? MouseEvent.DOUBLE_CLICK : MouseEvent.CLICK);
  }

  /** A button shows another state and sounds, and a clip in `buttonMode` goes to `_over` or the like. */
  private react(target: Instance | undefined, event: ButtonEvent): void {
    if (!target?.enabled) return;
    const state = stateAfter(event);
    if (target instanceof StateButton) {
      target.show(state);
      for (const plugin of this.movie.plugins) plugin.buttonEvent?.(target, event);
    } else if (target instanceof Timeline && peerAt(target).buttonMode) {
      const frame = target.frameOfLabel(`_${state}`);
      if (frame > 0) target.goTo(frame, false);
    }
  }

  private send(target: Instance | undefined, type: string, related?: Instance, delta = 0): void {
    if (!isEverHeard(type)) return;
    const instance = target ?? this.engine.stage;
    const { pointer } = this.movie;
    const bubbles = type !== MouseEvent.ROLL_OVER && type !== MouseEvent.ROLL_OUT;
    const event = new MouseEvent(
      type,
      bubbles,
      false,
      instance._xmouse,
      instance._ymouse,
      interactive(related),
      ...this.modifiers,
      pointer.isDown,
      delta,
    );
    dispatch(peerAt(instance).object, event);
  }

  private get modifiers(): [control: boolean, alt: boolean, shift: boolean] {
    const { held, CONTROL, ALT, SHIFT } = this.movie.use(keys);
    return [held.has(CONTROL), held.has(ALT), held.has(SHIFT)];
  }

  private sendKey(type: string): void {
    const key = this.movie.use(keys);
    const { highlighted, target = this.engine.stage } = this.focus;
    if (!highlighted && !isEverHeard(type)) return;
    const code = key.getCode();
    const event = new KeyboardEvent(type, true, false, key.getAscii(), code, 0, ...this.modifiers);
    dispatch(peerAt(target).object, event);
    const isPress = type === KeyboardEvent.KEY_DOWN && (code === key.ENTER || code === key.SPACE);
    if (isPress && highlighted && peerAt(highlighted).isButton)
      this.send(highlighted, MouseEvent.CLICK);
  }

  private focusByPress(target: Instance | undefined): void {
    const { target: before } = this.focus;
    if (target === before || (!target && !takesFocus(before))) return;
    const asking = new FocusEvent(FocusEvent.MOUSE_FOCUS_CHANGE, true, true, interactive(target));
    if (dispatch(peerAt(before ?? this.engine.stage).object, asking))
      this.focus.move(takesFocus(target) ? target : undefined);
  }

  private askToTab(next: Instance, backward: boolean): boolean {
    const { engine, focus: tracker, movie } = this;
    const [type, { TAB }] = [FocusEvent.KEY_FOCUS_CHANGE, movie.use(keys)];
    let isAllowed = true;
    engine.run(() => {
      const asking = new FocusEvent(type, true, true, interactive(next), backward, TAB);
      isAllowed = dispatch(peerAt(tracker.target ?? engine.stage).object, asking);
    });
    return isAllowed;
  }

  private moveFocus(before: Instance | undefined, after: Instance | undefined): void {
    if (before)
      dispatch(
        peerAt(before).object,
        new FocusEvent(FocusEvent.FOCUS_OUT, true, false, interactive(after)),
      );
    if (after)
      dispatch(
        peerAt(after).object,
        new FocusEvent(FocusEvent.FOCUS_IN, true, false, interactive(before)),
      );
  }
}

function takesFocus(instance: Instance | undefined): boolean {
  return isField(instance) || Boolean(instance?.member('tabEnabled'));
}

function interactive(instance: Instance | undefined): InteractiveObject | null {
  return instance ? (peerAt(instance).object as InteractiveObject) : null;
}

export const input: Feature = { start: (movie) => new Input(movie) };
