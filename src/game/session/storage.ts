export type StorageFault = 'blocked' | 'full' | 'damaged' | 'newer';

/** What to tell the user. */
export const STORAGE_MESSAGES: Readonly<Record<StorageFault, string>> = {
  blocked: 'This browser blocks storage, so nothing is saved when the page closes.',
  full: 'The browser’s storage is full, so new progress is not saved until there is room.',
  damaged: 'Some saved data is damaged. It is left as it is, and is not added to.',
  newer: 'Some saved data is from a newer version. It is left as it is, and is not added to.',
};

export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface SlotOptions<T> {
  /** Stored as `nine-stones:NAME`. */
  readonly name: string;
  readonly version: number;
  /** The value before anything is saved. */
  readonly initial: T;
  /** Checks stored data, and gives undefined or throws when it is damaged. */
  readonly parse: (data: unknown) => T | undefined;
  readonly onFault?: (fault: StorageFault) => void;
  /** Storage has taken a change after refusing one. */
  readonly onRecovery?: () => void;
  /** A function, because merely naming `localStorage` throws where it is blocked. */
  readonly store?: () => KeyValueStore;
}

/** Moments at which there may be room again, or no later chance. */
const RETRY_EVENTS = ['storage', 'pointerup', 'keyup', 'visibilitychange', 'pagehide'];

/**
 * One saved value, as `{version, data}`. When storage fails, the value lives on in memory until
 * storage takes it; what could not be read is never overwritten.
 */
export class Slot<T> {
  /** Whether storage refused the latest change. */
  isRefused = false;
  private readonly key: string;
  private readonly store: () => KeyValueStore;
  /** Changes that storage has not taken yet. They are applied to whatever it holds by then. */
  private unsaved: ((value: T) => T)[] = [];

  constructor(private readonly options: SlotOptions<T>) {
    this.key = `nine-stones:${options.name}`;
    this.store = options.store ?? (() => localStorage);
  }

  read(): T {
    return this.withUnsaved(this.load());
  }

  write(value: T): void {
    this.unsaved = [];
    this.update(() => value);
  }

  /**
   * Changes what is stored now, not what was read earlier: another tab may have added to it.
   * `change` can be called again later, so it must depend on its argument alone.
   */
  update(change: (value: T) => T): void {
    this.unsaved.push(change);
    const fault = this.save();
    if (fault) this.report(fault);
    if (fault !== 'full') return;
    for (const type of RETRY_EVENTS) globalThis.addEventListener?.(type, this.retry, true);
  }

  /** For a reset that the user asked for. It erases unreadable data too. */
  erase(): void {
    this.unsaved = [];
    this.isRefused = false;
    try {
      this.store().removeItem(this.key);
    } catch {
      this.report('blocked');
    }
  }

  private readonly retry = (): void => {
    if (this.unsaved.length > 0 && this.save()) return;
    for (const type of RETRY_EVENTS) removeEventListener(type, this.retry, true);
  };

  /** Gives the reason, if storage refuses to be written to. */
  private save(): 'blocked' | 'full' | undefined {
    const stored = this.load();
    if (!stored) return undefined;
    const text = JSON.stringify({ version: this.options.version, data: this.withUnsaved(stored) });
    try {
      this.store().setItem(this.key, text);
    } catch (error) {
      this.isRefused = true;
      return (error as Error).name === 'SecurityError' ? 'blocked' : 'full';
    }
    const wasRefused = this.isRefused;
    this.unsaved = [];
    this.isRefused = false;
    if (wasRefused) this.options.onRecovery?.();
    return undefined;
  }

  private withUnsaved(stored: { value: T } | undefined): T {
    return this.unsaved.reduce(
      (value, change) => change(value),
      stored?.value ?? this.options.initial,
    );
  }

  /** Undefined when the stored value cannot be read. */
  private load(): { value: T } | undefined {
    let text: string | null;
    try {
      text = this.store().getItem(this.key);
    } catch {
      return this.report('blocked');
    }
    if (text === null) return { value: this.options.initial };
    try {
      const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
      if (typeof version === 'number' && version > this.options.version)
        return this.report('newer');
      const value = version === this.options.version ? this.options.parse(data) : undefined;
      return value === undefined ? this.report('damaged') : { value };
    } catch {
      return this.report('damaged');
    }
  }

  private report(fault: StorageFault): undefined {
    this.options.onFault?.(fault);
    return undefined;
  }
}
