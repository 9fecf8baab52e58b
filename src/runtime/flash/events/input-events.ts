/** The events of the mouse, the keyboard, the focus and timers. */
import { timers } from '../../features/timers';
import type { Point } from '../../symbols/art';
import * as api from '../api';
import type { InteractiveObject } from '../display/interactive-object';
import { PEER, type Peer } from '../engine/peer';
import { type int, type uint, defineClass, running, NULL } from '../language';
import { Event, describe } from './event';

export class MouseEvent extends Event {
  static {
    defineClass(this, api.MouseEvent);
  }

  static readonly CLICK = 'click';
  /** @gap is never sent */
  static readonly CONTEXT_MENU = 'contextMenu';
  static readonly DOUBLE_CLICK = 'doubleClick';
  /** @gap is never sent */
  static readonly MIDDLE_CLICK = 'middleClick';
  /** @gap is never sent */
  static readonly MIDDLE_MOUSE_DOWN = 'middleMouseDown';
  /** @gap is never sent */
  static readonly MIDDLE_MOUSE_UP = 'middleMouseUp';
  static readonly MOUSE_DOWN = 'mouseDown';
  static readonly MOUSE_MOVE = 'mouseMove';
  static readonly MOUSE_OUT = 'mouseOut';
  static readonly MOUSE_OVER = 'mouseOver';
  static readonly MOUSE_UP = 'mouseUp';
  static readonly MOUSE_WHEEL = 'mouseWheel';
  static readonly RELEASE_OUTSIDE = 'releaseOutside';
  /** @gap is never sent */
  static readonly RIGHT_CLICK = 'rightClick';
  /** @gap is never sent */
  static readonly RIGHT_MOUSE_DOWN = 'rightMouseDown';
  /** @gap is never sent */
  static readonly RIGHT_MOUSE_UP = 'rightMouseUp';
  static readonly ROLL_OUT = 'rollOut';
  static readonly ROLL_OVER = 'rollOver';

  localX: number;
  localY: number;
  relatedObject: InteractiveObject;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  buttonDown: boolean;
  delta: int;
  isRelatedObjectInaccessible: boolean = false;
  movementX: number = 0;
  movementY: number = 0;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    localX: number = NaN,
    localY: number = NaN,
    relatedObject: InteractiveObject | null = null,
    ctrlKey: boolean = false,
    altKey: boolean = false,
    shiftKey: boolean = false,
    buttonDown: boolean = false,
    delta: int = 0,
  ) {
    super(type, bubbles, cancelable);
    this.localX = localX;
    this.localY = localY;
    this.relatedObject = relatedObject ?? NULL;
    this.ctrlKey = ctrlKey;
    this.altKey = altKey;
    this.shiftKey = shiftKey;
    this.buttonDown = buttonDown;
    this.delta = delta;
  }

  get stageX(): number {
    return this.#onStage()[0];
  }

  get stageY(): number {
    return this.#onStage()[1];
  }

  updateAfterEvent(): void {
    running.movie.use(timers).updateAfterEvent();
  }

  override clone(): Event {
    const { type, bubbles, cancelable, localX, localY, relatedObject, ctrlKey, altKey, shiftKey } =
      this;
    return new MouseEvent(
      type,
      bubbles,
      cancelable,
      localX,
      localY,
      relatedObject,
      ctrlKey,
      altKey,
      shiftKey,
      this.buttonDown,
      this.delta,
    );
  }

  override toString(): string {
    const place = ['localX', 'localY', 'stageX', 'stageY', 'relatedObject'];
    return describe(
      this,
      'MouseEvent',
      ...place,
      'ctrlKey',
      'altKey',
      'shiftKey',
      'buttonDown',
      'delta',
    );
  }

  #onStage(): Point {
    const { localX, localY } = this;
    if (Number.isNaN(localX + localY)) return [NaN, NaN];
    const peer = (this.target as { [PEER]?: Peer } | null)?.[PEER];
    return peer?.instance.localToGlobal([localX, localY]) ?? [0, 0];
  }
}

export class KeyboardEvent extends Event {
  static {
    defineClass(this, api.KeyboardEvent);
  }

  static readonly KEY_DOWN = 'keyDown';
  static readonly KEY_UP = 'keyUp';

  charCode: uint;
  keyCode: uint;
  keyLocation: uint;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    charCode: uint = 0,
    keyCode: uint = 0,
    keyLocation: uint = 0,
    ctrlKey: boolean = false,
    altKey: boolean = false,
    shiftKey: boolean = false,
  ) {
    super(type, bubbles, cancelable);
    this.charCode = charCode;
    this.keyCode = keyCode;
    this.keyLocation = keyLocation;
    this.ctrlKey = ctrlKey;
    this.altKey = altKey;
    this.shiftKey = shiftKey;
  }

  updateAfterEvent(): void {
    running.movie.use(timers).updateAfterEvent();
  }

  override clone(): Event {
    const { type, bubbles, cancelable, charCode, keyCode, keyLocation, ctrlKey, altKey, shiftKey } =
      this;
    return new KeyboardEvent(
      type,
      bubbles,
      cancelable,
      charCode,
      keyCode,
      keyLocation,
      ctrlKey,
      altKey,
      shiftKey,
    );
  }

  override toString(): string {
    return describe(
      this,
      'KeyboardEvent',
      'charCode',
      'keyCode',
      'keyLocation',
      'ctrlKey',
      'altKey',
      'shiftKey',
    );
  }
}

export class FocusEvent extends Event {
  static {
    defineClass(this, api.FocusEvent);
  }

  static readonly FOCUS_IN = 'focusIn';
  static readonly FOCUS_OUT = 'focusOut';
  static readonly KEY_FOCUS_CHANGE = 'keyFocusChange';
  static readonly MOUSE_FOCUS_CHANGE = 'mouseFocusChange';

  relatedObject: InteractiveObject;
  shiftKey: boolean;
  keyCode: uint;
  isRelatedObjectInaccessible: boolean = false;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    relatedObject: InteractiveObject | null = null,
    shiftKey: boolean = false,
    keyCode: uint = 0,
  ) {
    super(type, bubbles, cancelable);
    this.relatedObject = relatedObject ?? NULL;
    this.shiftKey = shiftKey;
    this.keyCode = keyCode;
  }

  override clone(): Event {
    const { type, bubbles, cancelable, relatedObject, shiftKey, keyCode } = this;
    return new FocusEvent(type, bubbles, cancelable, relatedObject, shiftKey, keyCode);
  }

  override toString(): string {
    return describe(this, 'FocusEvent', 'relatedObject', 'shiftKey', 'keyCode');
  }
}

export class TimerEvent extends Event {
  static {
    defineClass(this, api.TimerEvent);
  }

  static readonly TIMER = 'timer';
  static readonly TIMER_COMPLETE = 'timerComplete';

  updateAfterEvent(): void {
    running.movie.use(timers).updateAfterEvent();
  }

  override clone(): Event {
    return new TimerEvent(this.type, this.bubbles, this.cancelable);
  }

  override toString(): string {
    return describe(this, 'TimerEvent');
  }
}
