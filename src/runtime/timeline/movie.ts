import { Clip } from './clip';
import { Pointer } from './pointer';
import { ScriptQueue } from './queue';
import { sweep } from './removal';
import type { ButtonEvent, ClipEvent, MovieDefinition } from './symbol';
import { validateStage } from './validate';

/** One run of a named script. */
export interface ScriptRun {
  readonly clip: Clip;
  readonly name: string;
  readonly frame: number;
  readonly cause: 'frame' | ClipEvent | ButtonEvent;
}

export interface MovieEvents {
  /** A tick or an input is over, and the script queue is empty. */
  update: undefined;
  /** A named script is about to run. */
  script: ScriptRun;
  sound: string;
  trace: string;
}

export type MovieListeners = { [Type in keyof MovieEvents]?: (detail: MovieEvents[Type]) => void };

export interface MovieOptions {
  /** Instance names ignore letter case before 7. The default is 6. */
  readonly swfVersion?: number;
  /** ActionScript's `random(n)`. */
  readonly random?: (n: number) => number;
  /** Listeners that must also hear frame 1, which runs in the constructor. */
  readonly listeners?: MovieListeners;
}

/** A running movie. It has no clock: time passes when `tick` is called. */
export class Movie {
  readonly root: Clip;
  readonly pointer = new Pointer(this);
  readonly swfVersion: number;
  readonly random: (n: number) => number;
  /** Every live clip, oldest first. */
  readonly clips = new Set<Clip>();
  /** Rises whenever the picture may have changed. */
  revision = 0;
  ticks = 0;
  /** @internal */
  readonly queue = new ScriptQueue();

  private readonly listeners = new Set<MovieListeners>();

  constructor(
    readonly definition: MovieDefinition,
    options: MovieOptions = {},
  ) {
    validateStage(definition, Object.keys(definition.scripts ?? {}));
    this.swfVersion = options.swfVersion ?? 6;
    this.random = options.random ?? ((n) => Math.floor(Math.random() * n));
    if (options.listeners) this.listen(options.listeners);
    this.root = new Clip(this, undefined, { symbol: definition.root });
    this.run(() => this.root.begin());
  }

  /** Whether a tick would change nothing, so that a player may sleep until the next input. */
  get isIdle(): boolean {
    for (const clip of this.clips) if (clip.isAnimated) return false;
    return true;
  }

  /** Moves every playhead, newest clip first, and then runs the scripts that this queued. */
  tick(): void {
    this.run(() => {
      this.ticks++;
      const newestFirst = [...this.clips].reverse();
      if (newestFirst.some((clip) => clip.list.hasParked)) sweep(this.root);
      for (const clip of newestFirst) clip.advance();
    });
  }

  /** Changes the movie from outside a script: runs what the change queued, and tells listeners. */
  run(change: () => void): void {
    change();
    if (this.queue.isRunning) return;
    this.queue.drain();
    this.pointer.track();
    this.queue.drain();
    this.emit('update', undefined);
  }

  /** Returns a function that stops listening. */
  listen(listeners: MovieListeners): () => void {
    this.listeners.add(listeners);
    return () => this.listeners.delete(listeners);
  }

  startSound(name: string): void {
    this.emit('sound', name);
  }

  trace(message: unknown): void {
    this.emit('trace', String(message));
  }

  /** @internal */
  queueScript(clip: Clip, name: string, cause: ScriptRun['cause']): void {
    const frame = clip._currentframe;
    const run = (): void => {
      this.emit('script', { clip, name, frame, cause });
      this.definition.scripts?.[name]?.(clip);
    };
    this.queue.push({ clip, frame, run, isUnload: cause === 'unload' });
  }

  private emit<Type extends keyof MovieEvents>(type: Type, detail: MovieEvents[Type]): void {
    for (const listeners of this.listeners) listeners[type]?.(detail);
  }
}
