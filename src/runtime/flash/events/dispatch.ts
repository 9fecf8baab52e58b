/** An event's way down to its target and up again. */
import { running } from '../language';
import { type Event, EventPhase, FLOW } from './event';
import type { EventDispatcher } from './event-dispatcher';

export const LISTENERS = Symbol('listeners');
/** Where an event bubbles to. */
export const PARENT = Symbol('parent');

export interface Listener {
  readonly call: (event: Event) => unknown;
  readonly captures: boolean;
  readonly priority: number;
}

const NONE: readonly Listener[] = [];
const everHeard = new Set<string>();

/** If not, the player need not make the event, nor a display object for its target. */
export function isEverHeard(type: string): boolean {
  return everHeard.has(type);
}

export function hears(dispatcher: EventDispatcher, type: string): boolean {
  return dispatcher[LISTENERS]?.has(type) ?? false;
}

export function listenersOf(dispatcher: EventDispatcher, type: string): readonly Listener[] {
  return dispatcher[LISTENERS]?.get(type) ?? NONE;
}

/** A list is replaced and never changed, since an event under way keeps to the one that it began with. */
export function setListeners(
  dispatcher: EventDispatcher,
  type: string,
  listeners: readonly Listener[],
): void {
  everHeard.add(type);
  if (listeners.length > 0) (dispatcher[LISTENERS] ??= new Map()).set(type, listeners);
  else dispatcher[LISTENERS]?.delete(type);
}

/** Returns whether no listener has prevented it. */
export function dispatch(
  dispatcher: EventDispatcher,
  event: Event,
  target: object = dispatcher,
): boolean {
  const { type, [FLOW]: flow } = event;
  const ancestors: EventDispatcher[] = [];
  // One that works for a display object has that object's ancestors.
  for (let above = (target as Partial<EventDispatcher>)[PARENT]; above; above = above[PARENT])
    ancestors.push(above);
  const visit = (current: EventDispatcher, phase: number): void => {
    if (flow.isStopped || !hears(current, type)) return;
    flow.target = target;
    flow.currentTarget = current === dispatcher ? target : current;
    flow.phase = phase;
    callListeners(current, event);
  };
  for (const ancestor of ancestors.toReversed()) visit(ancestor, EventPhase.CAPTURING_PHASE);
  visit(dispatcher, EventPhase.AT_TARGET);
  if (event.bubbles) for (const ancestor of ancestors) visit(ancestor, EventPhase.BUBBLING_PHASE);
  return !flow.isPrevented;
}

/** To its target alone, with no capture. */
export function deliver(target: EventDispatcher, event: Event): void {
  event[FLOW].target = event[FLOW].currentTarget = target;
  callListeners(target, event);
}

/** As in Flash, an error ends only the listener that throws it. */
function callListeners(dispatcher: EventDispatcher, event: Event): void {
  const flow = event[FLOW];
  const isCapture = flow.phase === EventPhase.CAPTURING_PHASE;
  for (const { call, captures } of listenersOf(dispatcher, event.type)) {
    if (flow.isStoppedAtOnce) return;
    if (captures === isCapture) running.run(() => call(event));
  }
}
