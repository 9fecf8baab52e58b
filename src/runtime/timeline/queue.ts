import type { Clip } from './clip';

/** Far above what ten thousand busy clips need, and reached in a blink by a loop. */
const MAX_SCRIPTS_QUEUED_BY_SCRIPTS = 100_000;
const ENTRIES_TO_REPORT = 1000;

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

export class RunawayError extends Error {
  override name = 'RunawayError';
}

/** Unwinds a script whose own clip has been removed. */
class ScriptHalted extends Error {}

/** Flash never runs a frame script in the middle of something else: it queues it. */
export class ScriptQueue {
  private entries: QueuedScript[] = [];
  private running: QueuedScript | undefined;

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  push(entry: QueuedScript): void {
    this.entries.push(entry);
  }

  /** Runs everything, first in first out, including what is added meanwhile. */
  drain(): void {
    const limit = this.entries.length + MAX_SCRIPTS_QUEUED_BY_SCRIPTS;
    try {
      for (const entry of this.entries) {
        if (this.entries.length > limit) throw this.runaway();
        if ((entry.clip.removed || entry.clip.lingers) && !entry.isUnload) continue;
        this.running = entry;
        try {
          entry.run();
        } catch (error) {
          if (!(error instanceof ScriptHalted)) throw error;
        }
      }
    } finally {
      this.entries = [];
      this.running = undefined;
    }
  }

  /** Ends the running script if the call that it just made removed its own clip. */
  haltIfRemoved(): void {
    const { running } = this;
    if (running?.clip.removed && !running.isFunction) {
      throw new ScriptHalted();
    }
  }

  private runaway(): RunawayError {
    const recent = this.entries.slice(-ENTRIES_TO_REPORT);
    const clip = recent.at(-1)?.clip;
    const frames = new Set(recent.filter((e) => e.clip === clip).map((e) => e.frame));
    const list = [...frames].sort((a, b) => a - b).join(', ');
    return new RunawayError(
      `Scripts keep queueing each other in ${clip?.path} (symbol "${clip?.symbol.name}"), frames ${list}`,
    );
  }
}
