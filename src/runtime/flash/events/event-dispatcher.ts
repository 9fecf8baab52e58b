import * as api from '../api';
import { type ScriptFunction, type int, defineClass, defineInterface, required } from '../language';
import {
  LISTENERS,
  type Listener,
  PARENT,
  dispatch,
  hears,
  listenersOf,
  setListeners,
} from './dispatch';
import type { Event } from './event';

export interface IEventDispatcher {
  addEventListener(
    type: string,
    listener: ScriptFunction,
    useCapture?: boolean,
    priority?: int,
    useWeakReference?: boolean,
  ): void;
  removeEventListener(type: string, listener: ScriptFunction, useCapture?: boolean): void;
  dispatchEvent(event: Event): boolean;
  hasEventListener(type: string): boolean;
  willTrigger(type: string): boolean;
}

export const IEventDispatcher = defineInterface<IEventDispatcher>(api.IEventDispatcher);

export class EventDispatcher implements IEventDispatcher {
  static {
    defineClass(this, api.EventDispatcher);
  }

  /** @internal */
  [LISTENERS]: Map<string, readonly Listener[]> | undefined;
  readonly #target: IEventDispatcher;

  /** One that works for another object gives that as the target of its events. */
  constructor(target: IEventDispatcher | null = null) {
    this.#target = target ?? this;
  }

  /** @internal */
  get [PARENT](): EventDispatcher | undefined {
    return undefined;
  }

  /** A weak listener is kept like any other, so that a movie plays the same every time. */
  addEventListener(
    type: string,
    listener: ScriptFunction,
    useCapture: boolean = false,
    priority: int = 0,
    _useWeakReference: boolean = false,
  ): void {
    const listeners = listenersOf(this, required(type, 'type'));
    required(listener, 'listener');
    if (listeners.some(({ call, captures }) => call === listener && captures === useCapture))
      return;
    const index = listeners.findLastIndex((other) => other.priority >= priority) + 1;
    const added = { call: listener, captures: useCapture, priority };
    setListeners(this, type, listeners.toSpliced(index, 0, added));
  }

  removeEventListener(type: string, listener: ScriptFunction, useCapture: boolean = false): void {
    required(listener, 'listener');
    const isKept = ({ call, captures }: Listener): boolean =>
      call !== listener || captures !== useCapture;
    if (hears(this, required(type, 'type')))
      setListeners(this, type, listenersOf(this, type).filter(isKept));
  }

  /** An event that has been heard already is cloned. Returns whether no listener has prevented it. */
  dispatchEvent(event: Event): boolean {
    const isUsed = required(event, 'event').target !== null;
    return dispatch(this, isUsed ? required(event.clone(), 'event') : event, this.#target);
  }

  hasEventListener(type: string): boolean {
    return hears(this, type);
  }

  willTrigger(type: string): boolean {
    return hears(this, type) || (this[PARENT]?.willTrigger(type) ?? false);
  }
}
