import type { Variables } from './clip';
import type { Instance } from './instance';

/**
 * What scripts keep on an instance: its handlers, its button settings and its variables. The
 * timeline reaches them only through this, so it need not know which language put them there.
 */
export interface Members {
  /** Whether a script has assigned `onPress` or any other handler of a button. */
  readonly hasButtonHandler: boolean;
  /** What code outside the movie's scripts uses, where their language has an object of its own. */
  readonly exposed?: object;
  /** A handler or a button setting, by its ActionScript name. */
  get(name: string): unknown;
  /** Calls the function that is assigned to `onRelease` or the like, if there is one. */
  call(name: string, args: readonly unknown[]): void;
  /** A script has made the instance, and may have given it an object of first values. */
  initialize(init: unknown): void;
  /** Something else is loaded into the clip. ActionScript then forgets all that it had put there. */
  reset?(): void;
}

/** A script that is written by hand keeps them on the instance itself. */
export class OwnMembers implements Members {
  constructor(private readonly instance: Instance) {}

  get hasButtonHandler(): boolean {
    // Spelt out, since this is asked of every clip on every pointer move.
    const { instance: own } = this;
    const rolls = own.onRollOver ?? own.onRollOut ?? own.onDragOver ?? own.onDragOut;
    return (rolls ?? own.onPress ?? own.onRelease ?? own.onReleaseOutside) !== undefined;
  }

  get(name: string): unknown {
    return Reflect.get(this.instance, name);
  }

  call(name: string, args: readonly unknown[]): void {
    (this.get(name) as ((...args: unknown[]) => void) | undefined)?.call(this.instance, ...args);
  }

  initialize(init: unknown): void {
    const { timeline } = this.instance;
    if (timeline === this.instance) timeline.set((init ?? {}) as Variables);
  }
}
