export { Event, EventPhase } from './event';
export { EventDispatcher, IEventDispatcher } from './event-dispatcher';
export * from './input-events';
export * from './status-events';
export * from './text-events';
