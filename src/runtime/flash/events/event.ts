import * as api from '../api';
import {
  type Value,
  type ScriptObject,
  type uint,
  defineClass,
  get,
  NULL,
  toText,
} from '../language';

/** How far an event has come. Only `dispatch` may change it. */
export const FLOW = Symbol('flow');

export interface Flow {
  target: unknown;
  currentTarget: unknown;
  phase: number;
  isStopped: boolean;
  isStoppedAtOnce: boolean;
  isPrevented: boolean;
}

export class EventPhase {
  static {
    defineClass(this, api.EventPhase);
  }

  static readonly CAPTURING_PHASE: uint = 1;
  static readonly AT_TARGET: uint = 2;
  static readonly BUBBLING_PHASE: uint = 3;
}

export class Event {
  static {
    defineClass(this, api.Event);
  }

  /** @gap is never sent */
  static readonly ACTIVATE = 'activate';
  static readonly ADDED = 'added';
  static readonly ADDED_TO_STAGE = 'addedToStage';
  static readonly CANCEL = 'cancel';
  static readonly CHANGE = 'change';
  /** @gap is never sent */
  static readonly CLEAR = 'clear';
  static readonly CLOSE = 'close';
  static readonly COMPLETE = 'complete';
  static readonly CONNECT = 'connect';
  /** @gap is never sent */
  static readonly COPY = 'copy';
  /** @gap is never sent */
  static readonly CUT = 'cut';
  /** @gap is never sent */
  static readonly DEACTIVATE = 'deactivate';
  static readonly ENTER_FRAME = 'enterFrame';
  static readonly EXIT_FRAME = 'exitFrame';
  static readonly FRAME_CONSTRUCTED = 'frameConstructed';
  static readonly FULLSCREEN = 'fullScreen';
  static readonly ID3 = 'id3';
  static readonly INIT = 'init';
  static readonly MOUSE_LEAVE = 'mouseLeave';
  static readonly OPEN = 'open';
  /** @gap is never sent */
  static readonly PASTE = 'paste';
  static readonly REMOVED = 'removed';
  static readonly REMOVED_FROM_STAGE = 'removedFromStage';
  static readonly RENDER = 'render';
  static readonly RESIZE = 'resize';
  static readonly SCROLL = 'scroll';
  static readonly SELECT = 'select';
  /** @gap is never sent */
  static readonly SELECT_ALL = 'selectAll';
  static readonly SOUND_COMPLETE = 'soundComplete';
  /** @gap is never sent */
  static readonly TAB_CHILDREN_CHANGE = 'tabChildrenChange';
  /** @gap is never sent */
  static readonly TAB_ENABLED_CHANGE = 'tabEnabledChange';
  /** @gap is never sent */
  static readonly TAB_INDEX_CHANGE = 'tabIndexChange';
  static readonly UNLOAD = 'unload';

  /** @internal */
  readonly [FLOW]: Flow = {
    target: NULL,
    currentTarget: NULL,
    phase: EventPhase.AT_TARGET,
    isStopped: false,
    isStoppedAtOnce: false,
    isPrevented: false,
  };
  readonly #type: string;
  readonly #bubbles: boolean;
  readonly #cancelable: boolean;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false) {
    this.#type = type;
    this.#bubbles = bubbles;
    this.#cancelable = cancelable;
  }

  get type(): string {
    return this.#type;
  }

  get bubbles(): boolean {
    return this.#bubbles;
  }

  get cancelable(): boolean {
    return this.#cancelable;
  }

  get target(): ScriptObject {
    return this[FLOW].target;
  }

  get currentTarget(): ScriptObject {
    return this[FLOW].currentTarget;
  }

  get eventPhase(): uint {
    return this[FLOW].phase;
  }

  stopPropagation(): void {
    this[FLOW].isStopped = true;
  }

  stopImmediatePropagation(): void {
    this[FLOW].isStopped = this[FLOW].isStoppedAtOnce = true;
  }

  preventDefault(): void {
    this[FLOW].isPrevented = this.#cancelable;
  }

  isDefaultPrevented(): boolean {
    return this[FLOW].isPrevented;
  }

  clone(): Event {
    return new Event(this.type, this.bubbles, this.cancelable);
  }

  formatToString(className: string, ...names: Value[]): string {
    const parts = names.map((name) => {
      const value: unknown = get(this, name);
      return ` ${toText(name)}=${typeof value === 'string' ? `"${value}"` : toText(value)}`;
    });
    return `[${className}${parts.join('')}]`;
  }

  toString(): string {
    return describe(this, 'Event');
  }
}

/** With the properties that every event has, and then its own. */
export function describe(event: Event, className: string, ...names: string[]): string {
  return event.formatToString(className, 'type', 'bubbles', 'cancelable', 'eventPhase', ...names);
}
