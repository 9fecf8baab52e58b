import type { Point } from '../symbols/art';
import { poseOf } from '../symbols/placement';
import { Button } from './button';
import { Clip } from './clip';
import type { Feature, HitTest, InstanceKind, Plugin } from './feature';
import { Graphic } from './graphic';
import type { Instance } from './instance';
import { Library, type MovieDefinition } from './library';
import { AFTER_A_CHANGE, FIRST_FRAME, type Phase, TICK } from './phases';
import { Pointer } from './pointer';
import type { Posed } from './posed';
import { type QueuedScript, RunawayError, ScriptQueue } from './queue';
import type { ButtonEvent, ClipEvent, KeyPress, Placement } from '../symbols/symbol';
import { MAX_NESTING, validateStage } from '../symbols/validate';

/** One run of a named script. */
export interface ScriptRun {
  readonly clip: Clip;
  readonly name: string;
  readonly frame: number;
  readonly cause: 'frame' | 'init' | ClipEvent | ButtonEvent | KeyPress;
}

export interface MovieEvents {
  /** A tick or an input is over, and the script queue is empty. */
  update: undefined;
  /** A named script is about to run. */
  script: ScriptRun;
  sound: string;
  trace: string;
  /** A script has thrown. With no listener, the call that ran it throws once the rest have run. */
  error: Error;
  /** Something will not play, such as a misspelt field. With no listener, the console is told. */
  warning: string;
  /** A feature has started. */
  feature: Plugin;
}

export type MovieListeners = { [Type in keyof MovieEvents]?: (detail: MovieEvents[Type]) => void };

export interface MovieOptions {
  /** Instance names ignore letter case before 7. The default is the definition's, or else 6. */
  readonly swfVersion?: number;
  /** ActionScript's `random(n)`. */
  readonly random?: (n: number) => number;
  /** Listeners that must also hear frame 1, which runs in the constructor. */
  readonly listeners?: MovieListeners;
  /** @internal A test has checked its symbols, so the first frame need not wait for that. */
  readonly isChecked?: boolean;
}

/** A running movie. It has no clock: time passes when `tick` is called. */
export class Movie {
  readonly root: Clip;
  /** @internal What lists all that is on the stage: the root, unless there can be other levels. */
  declare top: Instance;
  readonly pointer = new Pointer(this);
  readonly random: (n: number) => number;
  /** @internal Every live clip, oldest first. */
  readonly clips = new Set<Clip>();
  ticks = 0;
  /** @internal That of the main timeline. */
  readonly library: Library;
  /** @internal */
  readonly queue = new ScriptQueue();
  /** @internal */
  readonly plugins: Plugin[] = [];
  /** @internal Whether anything waits to be swept away. */
  hasLingering = false;

  private readonly listeners = new Set<MovieListeners>();
  private readonly started = new Map<Feature, Plugin>();
  private readonly kinds: Record<string, InstanceKind> = {
    clip: Clip,
    button: Button,
    graphic: Graphic,
  };
  private unnamedCount = 0;
  private changes = 0;
  /** The latest change that named no instance, and so may have touched any. */
  private revisionOfAll = 0;

  constructor(
    readonly definition: MovieDefinition,
    options: MovieOptions = {},
  ) {
    this.library = new Library(definition, options.swfVersion);
    this.random = options.random ?? ((n) => Math.floor(Math.random() * n));
    if (options.listeners) this.listen(options.listeners);
    this.admit(this.library, options.isChecked);
    const Root = this.plugins.find((plugin) => plugin.rootKind)?.rootKind ?? Clip;
    this.top = this.root = new Root(this, undefined, { symbol: definition.root });
    const [left, top] = definition.origin ?? [0, 0];
    this.root.takePose(poseOf({ x: -left, y: -top }));
    this.run(() => {
      this.introduce(this.root);
      this.pass(FIRST_FRAME);
    });
  }

  get swfVersion(): number {
    return this.library.swfVersion;
  }

  /** @internal It rises whenever the picture may have changed. */
  get revision(): number {
    return this.changes;
  }

  /** This movie's part of a feature, which is started if need be. */
  use<Part extends Plugin>(feature: Feature<Part>): Part {
    const known = this.started.get(feature);
    if (known) return known as Part;
    const plugin = feature.start(this);
    this.started.set(feature, plugin);
    this.plugins.push(plugin);
    Object.assign(this.kinds, plugin.kinds);
    this.emit('feature', plugin);
    return plugin;
  }

  /** Whether a tick would change nothing, so that a player may sleep until the next input. */
  get isIdle(): boolean {
    for (const clip of this.clips) if (clip.isAnimated) return false;
    return !this.plugins.some((plugin) => plugin.isBusy);
  }

  /** Moves every playhead, newest clip first, and then runs the scripts that this queued. */
  tick(): void {
    this.run(() => {
      this.ticks++;
      this.pass(TICK);
    });
  }

  /** Changes the movie from outside a script: runs what the change queued, and tells listeners. */
  run(change: () => void): void {
    change();
    if (this.queue.isRunning) return;
    this.pass(AFTER_A_CHANGE);
    const unheard = this.queue.failures.splice(0).filter((error) => !this.emit('error', error));
    this.emit('update', undefined);
    if (unheard[0]) throw unheard[0];
  }

  /** Returns a function that stops listening. */
  listen(listeners: MovieListeners): () => void {
    this.listeners.add(listeners);
    return () => this.listeners.delete(listeners);
  }

  startSound(name: string): void {
    this.queue.stayHalted();
    this.emit('sound', name);
  }

  trace(message: unknown): void {
    this.queue.stayHalted();
    this.emit('trace', String(message));
  }

  /** @internal */
  warn(message: string): void {
    if (!this.emit('warning', message)) console.warn(message);
  }

  /** @internal Starts the features of a library, and checks that its symbols can be played. */
  admit({ definition }: Library, isChecked = false): void {
    for (const feature of definition.features ?? []) this.use(feature);
    if (isChecked) return;
    const scriptNames = Object.keys(definition.scripts ?? {});
    const features = [...this.started.keys()].map(({ name }) => name);
    const playable = { kinds: Object.keys(this.kinds), features };
    for (const warning of validateStage(definition, scriptNames, playable)) this.warn(warning);
  }

  /** @internal Runs what is queued, unless a script is running. */
  flush(): void {
    if (!this.queue.isRunning) this.queue.drain();
  }

  /** @internal Comes before each change that a script can make to the picture. */
  willChange(instance?: Posed): void {
    this.queue.stayHalted();
    this.noteChange(instance);
  }

  /** @internal Naming the one instance that looks different spares a player the look at all the others. */
  noteChange(instance?: Posed): void {
    const revision = ++this.changes;
    if (!instance) this.revisionOfAll = revision;
    for (let at = instance; at; at = at.holder) at.revision = revision;
  }

  /** @internal The latest revision that may have touched an instance or anything inside it. */
  revisionOf(instance: Posed): number {
    // What lists the levels is not their holder, and so is not told of their changes.
    return instance.holder ? Math.max(instance.revision, this.revisionOfAll) : this.changes;
  }

  /** @internal Makes an instance of the right kind, on no display list yet. */
  instantiate(holder: Instance, placement: Placement): Instance {
    const { kind, name } = placement.symbol;
    if (kind === 'clip' && holder.nesting >= MAX_NESTING) {
      throw new RunawayError(`Symbol "${name}" would be nested over ${MAX_NESTING} deep`);
    }
    return new (this.kinds[kind] ?? Graphic)(this, holder, placement);
  }

  /** @internal Starts an instance that is in its place. */
  introduce(instance: Instance): Instance {
    for (const plugin of this.plugins) plugin.created?.(instance);
    instance.begin();
    for (const plugin of this.plugins) plugin.begun?.(instance);
    return instance;
  }

  /** @internal */
  nextInstanceName(): string {
    return `instance${++this.unnamedCount}`;
  }

  /** @internal */
  hides(instance: Instance, point: Point, test: HitTest = 'pointer'): boolean {
    return this.plugins.some((plugin) => plugin.hides?.(instance, point, test));
  }

  /** @internal A script of a clip's frames, or one that the placement of an instance names. */
  scriptEntry(owner: Instance, name: string, cause: ScriptRun['cause']): QueuedScript {
    const clip = owner.timeline ?? this.root;
    const { library } = cause === 'frame' || cause === 'init' ? owner : (owner.holder ?? owner);
    const frame = clip._currentframe;
    const run = (): void => {
      this.emit('script', { clip, name, frame, cause });
      library.definition.scripts?.[name]?.(clip);
    };
    return { clip, frame, run, isUnload: cause === 'unload' };
  }

  /** @internal A call that belongs to no clip, such as a listener's or a timer's. */
  functionEntry(run: () => void): QueuedScript {
    return { clip: this.root, frame: this.root._currentframe, run, isFunction: true };
  }

  /** @internal */
  queueScript(owner: Instance, name: string, cause: ScriptRun['cause']): void {
    this.queue.push(this.scriptEntry(owner, name, cause));
  }

  /** @internal It is looked up when its turn comes: an earlier script may set or clear it. */
  queueHandler(target: Instance, name: string, ...args: unknown[]): void {
    const clip = target.timeline ?? this.root;
    const run = (): void => (target.removed ? undefined : target.callHandler(name, ...args));
    const isUnload = name === 'onUnload';
    this.queue.push({ clip, frame: clip._currentframe, run, isUnload, isFunction: true });
  }

  /** @internal */
  runInitScript(clip: Clip, name: string): void {
    const { initialised } = clip.library;
    if (initialised.has(name)) return;
    initialised.add(name);
    this.queue.runNow(this.scriptEntry(clip, name, 'init'));
  }

  private pass(phases: readonly Phase[]): void {
    for (const phase of phases) phase(this);
  }

  /** Returns whether anyone listened. */
  private emit<Type extends keyof MovieEvents>(type: Type, detail: MovieEvents[Type]): boolean {
    let isHeard = false;
    for (const listeners of this.listeners) {
      isHeard ||= listeners[type] !== undefined;
      listeners[type]?.(detail);
    }
    return isHeard;
  }
}
