import type { Realm } from './realm';

/** The realm whose script is running, or ran last. */
export let running: Realm;

export function setRunning(realm: Realm): void {
  running = realm;
}

/** State that each movie has its own of, made when it is first asked for. */
export function perMovie<State>(make: () => State): () => State {
  const states = new WeakMap<Realm, State>();
  return () => {
    if (!states.has(running)) states.set(running, make());
    return states.get(running) as State;
  };
}

/** Stops a loop that has run for too long. */
export function guard(): void {
  running.step();
}
