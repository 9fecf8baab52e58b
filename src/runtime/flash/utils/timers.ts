import { LOOKS_OF_A_WAITING_LOOP, creepingTime } from '../../common/movie-time';
import { timers } from '../../features/timers';
import * as api from '../api';
import { runningEngine } from '../engine/engine';
import { EventDispatcher } from '../events/event-dispatcher';
import { TimerEvent } from '../events/input-events';
import {
  type Value,
  type ScriptFunction,
  type int,
  type uint,
  defineClass,
  numbered,
  running,
  perMovie,
  callOn,
  RangeError,
} from '../language';

const timeNow = perMovie(() => creepingTime(running.movie, LOOKS_OF_A_WAITING_LOOP));

/** Milliseconds since frame 1. */
export function getTimer(): int {
  return timeNow()();
}

export function setInterval(closure: ScriptFunction, delay: number, ...args: Value[]): uint {
  return running.movie.use(timers).setInterval(
    asScript(() => callOn(closure, null, args)),
    delay,
  );
}

export function setTimeout(closure: ScriptFunction, delay: number, ...args: Value[]): uint {
  return running.movie.use(timers).setTimeout(
    asScript(() => callOn(closure, null, args)),
    delay,
  );
}

export function clearInterval(id: uint): void {
  running.movie.use(timers).clearInterval(id);
}

export function clearTimeout(id: uint): void {
  clearInterval(id);
}

function asScript(work: () => unknown): () => void {
  const engine = runningEngine();
  return () => engine.run(work);
}

export class Timer extends EventDispatcher {
  static {
    defineClass(this, api.Timer);
  }

  #delay: number;
  #repeatCount: number;
  #count = 0;
  #id: number | undefined;

  /** With a `repeatCount` of 0 it goes on until it is stopped. */
  constructor(delay: number, repeatCount: int = 0) {
    super();
    this.#delay = checked(delay);
    this.#repeatCount = repeatCount;
  }

  get delay(): number {
    return this.#delay;
  }
  set delay(delay: number) {
    this.#delay = checked(delay);
    if (this.#id === undefined) return;
    this.#stop();
    this.#start();
  }

  get repeatCount(): int {
    return this.#repeatCount;
  }
  set repeatCount(count: int) {
    this.#repeatCount = count;
    if (this.#isDone) this.stop();
  }

  get currentCount(): int {
    return this.#count;
  }

  get running(): boolean {
    return this.#id !== undefined;
  }

  start(): void {
    this.#start();
  }

  stop(): void {
    this.#stop();
  }

  reset(): void {
    this.#count = 0;
    this.stop();
  }

  get #isDone(): boolean {
    return this.#repeatCount !== 0 && this.#count >= this.#repeatCount;
  }

  #start(): void {
    this.#id ??= setInterval(() => this.#ring(), this.#delay);
  }

  #stop(): void {
    if (this.#id !== undefined) clearInterval(this.#id);
    this.#id = undefined;
  }

  #ring(): void {
    this.#count++;
    this.dispatchEvent(new TimerEvent(TimerEvent.TIMER));
    if (!this.#isDone) return;
    this.#stop();
    this.dispatchEvent(new TimerEvent(TimerEvent.TIMER_COMPLETE));
  }
}

function checked(delay: number): number {
  if (delay >= 0 && delay < Infinity) return delay;
  throw numbered(RangeError, 2066, 'The Timer delay specified is out of range.');
}
