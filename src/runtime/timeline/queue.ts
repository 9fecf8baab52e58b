import type { Clip } from './clip';
import type { Instance } from './instance';

/** Far above what ten thousand busy clips need, and reached in a blink by a loop. */
const MAX_SCRIPTS_QUEUED_BY_SCRIPTS = 100_000;
const ENTRIES_TO_REPORT = 1000;
const MAX_PATH_SHOWN = 120;

export interface QueuedScript {
  readonly clip: Clip;
  /** The frame that the clip was on when this was queued. */
  readonly frame: number;
  readonly run: () => void;
  /** Only unload handlers outlive their clip. */
  readonly isUnload?: boolean;
  /** A function assigned as a handler belongs to whoever wrote it, and runs on without its clip. */
  readonly isFunction?: boolean;
}

/** Scripts that would never let the tick end, or clips nested without end. */
export class RunawayError extends Error {
  override name = 'RunawayError';
}

/** Unwinds a script whose own clip has been removed. */
const HALT = new Error("The script's clip has been removed");
const NO_ARGUMENTS: readonly unknown[] = [];

/** What each error said before its place was added, since one object can be thrown again. */
const ownWords = new WeakMap<Error, { message: string; stack: string }>();

/** Flash never runs a frame script in the middle of something else: it queues it. */
export class ScriptQueue {
  /** What scripts have thrown, each with its place. One failure does not stop the others. */
  readonly failures: Error[] = [];
  private entries: QueuedScript[] = [];
  /** What jumps the queue: constructors, and before them whatever has the higher priority. */
  private readonly urgent: { entry: QueuedScript; priority: number }[] = [];
  /** What the innermost script or function ends with, if anything. */
  private owner: Instance | undefined;
  private isHalted = false;
  private depth = 0;

  get isRunning(): boolean {
    return this.depth > 0;
  }

  push(entry: QueuedScript, priority = 0): void {
    if (priority === 0) {
      this.entries.push(entry);
      return;
    }
    const index = this.urgent.findLastIndex((other) => other.priority >= priority) + 1;
    this.urgent.splice(index, 0, { entry, priority });
  }

  /** Runs everything, first in first out, including what is added meanwhile. */
  drain(): void {
    const limit = this.entries.length + MAX_SCRIPTS_QUEUED_BY_SCRIPTS;
    let next = 0;
    for (let entry; (entry = this.urgent.shift()?.entry ?? this.entries[next++]);) {
      if (this.entries.length > limit) {
        this.failures.push(this.runaway());
        break;
      }
      if (entry.isUnload || !(entry.clip.removed || entry.clip.lingers)) this.runNow(entry);
    }
    this.entries = [];
  }

  /** Runs a script at once, inside the running one if there is one. */
  runNow(entry: QueuedScript): void {
    this.depth++;
    try {
      this.runFor(entry.isFunction ? undefined : entry.clip, entry.run);
    } catch (error) {
      this.failures.push(withPlace(error, entry));
    } finally {
      this.depth--;
    }
  }

  /**
   * Runs code that ends, giving undefined, when a call that it makes leaves its owner removed. Its
   * caller carries on. With no owner it runs to its end, whatever becomes of its caller's.
   */
  runFor<Result>(
    owner: Instance | undefined,
    code: (...args: never[]) => Result,
    self?: unknown,
    args = NO_ARGUMENTS,
  ): Result | undefined {
    const { owner: outer, isHalted } = this;
    this.owner = owner;
    this.isHalted = false;
    try {
      return Reflect.apply(code, self, args) as Result;
    } catch (error) {
      if (error !== HALT) throw error;
      return undefined;
    } finally {
      this.owner = outer;
      this.isHalted = isHalted;
    }
  }

  /** Comes at the end of a call: ends the running script if its own clip is now gone. */
  haltIfRemoved(): void {
    if (this.owner?.removed) this.isHalted = true;
    this.stayHalted();
  }

  /** A `catch` can swallow the halt, so it comes again whenever that script touches the movie. */
  stayHalted(): void {
    if (this.isHalted) throw HALT;
  }

  private runaway(): RunawayError {
    const recent = this.entries.slice(-ENTRIES_TO_REPORT);
    const clip = recent.at(-1)?.clip;
    const frames = new Set(recent.filter((e) => e.clip === clip).map((e) => e.frame));
    const list = [...frames].sort((a, b) => a - b).join(', ');
    return new RunawayError(`Scripts keep queueing each other in ${placeOf(clip)}, frames ${list}`);
  }
}

function placeOf(clip: Clip | undefined): string {
  const path = clip?.path ?? '';
  const shown = path.length > MAX_PATH_SHOWN ? `${path.slice(0, MAX_PATH_SHOWN)}…` : path;
  return `${shown} (symbol "${clip?.symbol.name}")`;
}

/** The error stays the same object, so that a caller can still tell it by its class. */
function withPlace(thrown: unknown, { clip, frame }: QueuedScript): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
  const own = ownWords.get(error) ?? { message: error.message, stack: error.stack ?? '' };
  ownWords.set(error, own);
  const message = `${own.message}, in ${placeOf(clip)}, frame ${frame}`;
  const stack = own.stack.replace(own.message, () => message);
  Reflect.defineProperty(error, 'message', { value: message, configurable: true });
  Reflect.defineProperty(error, 'stack', { value: stack, configurable: true });
  return error;
}
