import type { ClipSymbol } from '../symbols/symbol';
import type { Instance } from '../timeline/instance';
import type { Movie } from '../timeline/movie';
import { RunawayError } from '../timeline/queue';
import type { ModuleClass } from './module-classes';
import { type ScriptFunction, type ScriptObject, bareObject } from './value';

/** Flash's own, unless a SWF states others. */
const USUAL_LIMITS = { depth: 256, seconds: 15 };
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 2000;
/** A game may name every bullet anew, and its memory must not grow with that. */
const MOST_COMPUTED_SPELLINGS = 1000;

/** The names that the runtime spells out itself, and that therefore have this spelling in every movie. */
export const FIXED_NAMES = (
  'this _root _parent _global _level0 __proto__ __constructor__ __resolve prototype constructor ' +
  'length toString valueOf callee caller message _listeners x y'
).split(' ');

/** What is each SWF's own, among all that the SWFs of a movie share. */
export class Swf {
  /** What `Object.registerClass` has been told, by export name. */
  readonly registeredClasses = new Map<string, ScriptFunction>();
  /** By a variable's name, the kinds of value that `checked` lets through. */
  readonly assumptions = new Map<string, readonly string[]>();

  constructor(
    readonly version: number,
    readonly limits = USUAL_LIMITS,
    /** In bytes, for preloaders. */
    readonly fileSize = 1,
  ) {}
}

/** A script or a function that is running. */
export interface Activation {
  /** The clip whose timeline it acts on. It ends after any call that leaves this clip removed. */
  readonly clip: Instance;
  /** The clip in whose script it was written. */
  readonly home: Instance;
  readonly self: unknown;
  readonly callee?: ScriptFunction;
  readonly caller?: Activation;
  readonly depth: number;
  /** How far up from `this` the callee counts as found, for `super`. 0 if nobody has said. */
  readonly level: number;
}

/** The actions whose work is a feature's. A built-in fills them in; until then they do nothing. */
export interface Actions {
  getTimer?(): number;
  /** For `_droptarget`: what a clip was last dragged over. */
  dropTargetOf?(clip: Instance): Instance | undefined;
  stopAllSounds?(): void;
}

/** The realm whose script is running. The helpers that scripts import take their movie from it. */
export let running: Realm;

const realmListeners: (() => void)[] = [];

/** Calls back whenever another movie becomes the running one. */
export function onRealmChange(listener: () => void): void {
  realmListeners.push(listener);
  if ((running as Realm | undefined)?.isOpen) listener();
}

/** Does work to its end, even if the running script's clip is or gets removed. */
export function withoutHalting<Result>(work: () => Result): Result {
  return running.movie.queue.runFor(undefined, work) as Result;
}

/** Calls a getter, a `valueOf` or the like, which the script has not called itself. */
export function callAside(callee: ScriptFunction, self: unknown, args: unknown[]): unknown {
  const work = (): unknown => Reflect.apply(callee, self, args);
  return running.activation.clip.removed ? withoutHalting(work) : work();
}

/** One movie's world of objects. It shares none with the page or with another movie. */
export class Realm {
  /** That of the running script or function, whose version's rules apply. */
  swf: Swf;
  /** Each by its main timeline. */
  readonly swfs = new Map<ClipSymbol, Swf>();
  readonly global = bareObject();
  readonly objectPrototype = bareObject();
  readonly functionPrototype = bareObject(this.objectPrototype);
  readonly arrayPrototype = bareObject(this.objectPrototype);
  /** The prototype of each built-in class, whatever scripts have since done to `_global`. */
  readonly prototypes = new Map<string, ScriptObject>();
  /** For each kind of symbol that scripts can see, the built-in class of its instances. */
  readonly stageClasses = new Map<string, string>();
  /** `MovieClip`'s own methods. Global actions such as `startDrag` use these, and no override. */
  readonly clipMethods = new Map<string, ScriptFunction>();
  /** The names of `_x` and its like. */
  readonly stageProperties = new Set<string>();
  /** `_parent` and its like. */
  readonly relatives: Record<string, (instance: Instance) => unknown> = {};
  readonly actions: Actions = {};
  /** Tells its `SharedObject`s from those of another movie on the page. */
  savesAs = '';
  /** That of text files, where they are not UTF-8. */
  codePage = 'windows-1252';

  /** The classes of the project's modules that it has taken for its own. */
  readonly classes = new Set<ModuleClass>();
  /** It has its built-ins. */
  isOpen = false;

  /** No script spells `onPress` or its like in other capitals. */
  spellsHandlersAsUsual = false;

  /** After a runaway script, none runs again, as in Flash. */
  isStopped = false;

  /** Set whenever a script runs. */
  activation!: Activation;
  /** Tells the function that is about to be called its `Activation.level`. */
  pending: { readonly callee: unknown; readonly level: number } | undefined;

  private readonly spellings = new Map<string, string>();
  private mostSpellings = Infinity;
  private scriptName = '';
  private stepsLeft = 0;
  private deadline: number | undefined;

  constructor(
    readonly movie: Movie,
    readonly firstSwf: Swf,
    /** Runs one of the movie's scripts at once, and lets out whatever it throws. */
    readonly runNamed: (name: string, clip: Instance) => void,
    /** Gives the movie's own function for one of the page's. */
    readonly ownFunction: (given: ScriptFunction) => unknown,
    private readonly resume: () => void,
  ) {
    this.swf = firstSwf;
  }

  get version(): number {
    return this.swf.version;
  }

  swfOf({ library }: Instance): Swf {
    return this.swfs.get(library.definition.root) ?? this.firstSwf;
  }

  /** Does work by the rules of a SWF. */
  within<Result>(swf: Swf, work: () => Result): Result {
    const outer = this.swf;
    this.swf = swf;
    try {
      return work();
    } finally {
      this.swf = outer;
    }
  }

  /** Does work as this movie's script of that name. It gives undefined if it ends with its clip. */
  enter<Result>(
    name: string,
    clip: Instance,
    self: unknown,
    work: () => Result,
  ): Result | undefined {
    const [outerRealm, outerName] = [running as Realm | undefined, this.scriptName];
    const outer = this.activation as Activation | undefined;
    if (outerName === '') this.deadline = undefined;
    this.scriptName = name;
    const depth = outerName === '' ? 0 : (outer?.depth ?? 0) + 1;
    this.activation = {
      clip,
      home: clip,
      self,
      callee: undefined,
      caller: undefined,
      depth,
      level: 0,
    };
    const outerSwf = this.swf;
    this.swf = this.swfOf(clip);
    this.takeTurn();
    try {
      return this.movie.queue.runFor(clip, work);
    } finally {
      this.scriptName = outerName;
      this.swf = outerSwf;
      // The last movie stays current, so that a test can go on using the helpers on its objects.
      if (outerName !== '' && outer) this.activation = outer;
      if (outerRealm?.isRunning) outerRealm.takeTurn();
    }
  }

  /** To be called once it has its built-ins, and whenever it has more. */
  open(): void {
    this.isOpen = true;
    this.announce();
  }

  private takeTurn(): void {
    if (running === this) return;
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    running = this;
    if (this.isOpen) this.announce();
  }

  private announce(): void {
    this.resume();
    for (const listener of realmListeners) listener();
  }

  /** `getTimer()`. */
  get time(): number {
    return this.actions.getTimer?.() ?? 0;
  }

  get isRunning(): boolean {
    return this.scriptName !== '';
  }

  /** Counts a pass of a loop or a call, and stops a script that has run for too long. */
  step(): void {
    if (this.stepsLeft-- > 0) return;
    const { seconds } = this.swf.limits;
    this.deadline ??= performance.now() + seconds * 1000;
    if (performance.now() > this.deadline) {
      throw this.runaway(`has run for more than ${seconds} seconds`);
    }
    this.stepsLeft = STEPS_BETWEEN_LOOKS_AT_THE_CLOCK;
  }

  runaway(what: string): RunawayError {
    this.isStopped = true;
    return new RunawayError(`The script ${this.scriptName} ${what}, and was stopped`);
  }

  /** Takes the spellings of all the names that work uses, which are the scripts' and the built-ins' own. */
  learnSpellings(work: () => void): void {
    this.mostSpellings = Infinity;
    work();
    this.mostSpellings = this.spellings.size + MOST_COMPUTED_SPELLINGS;
  }

  /**
   * Before SWF 7 names ignore case, so each has one spelling: the first that was kept or, once no more
   * are, its lower case.
   */
  spell(name: string, keep = false): string {
    if (this.version < 7) return this.respell(name, keep);
    // An older SWF may be loaded, and must find the built-ins.
    if (keep && this.mostSpellings === Infinity) this.respell(name, true);
    return name;
  }

  private respell(name: string, keep: boolean): string {
    const exact = this.spellings.get(name);
    if (exact !== undefined) return exact;
    const lower = name.toLowerCase();
    const known = this.spellings.get(lower);
    if (this.spellings.size >= this.mostSpellings) return known ?? lower;
    if (known === undefined && !keep) return name;
    this.spellings.set(lower, known ?? name).set(name, known ?? name);
    return known ?? name;
  }
}
