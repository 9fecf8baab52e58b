import type { Movie } from '../../timeline/movie';
import { RunawayError } from '../../timeline/queue';
import { ClassClass, FunctionClass, ObjectClass } from './companions';
import { forgetAllocations } from './construction';
import { caught } from './errors';
import { toPrimitive } from './operators';
import { running, setRunning } from './running';
import { initialize, takeTurn } from './statics';
import { nativeClasses, traitsOf } from './traits';
import type { Class } from './value';

const USUAL_SECONDS = 15;
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 5000;

export interface RealmOptions {
  readonly movie?: Movie;
  /** What `defineClasses` gave. */
  readonly definitions?: readonly Class[];
  /** The companions of strings, numbers and arrays. */
  readonly classes?: readonly Class[];
  /** How long a script may run. */
  readonly seconds?: number;
  /** Is told what a script has thrown and none has caught. Without it, `run` throws that. */
  readonly onError?: (thrown: unknown) => void;
}

/** One movie's statics and prototypes. It shares none with the page or with another movie. */
export class Realm {
  readonly movie: Movie;
  readonly toPrimitive = toPrimitive;
  /** After a runaway script, none runs again. */
  isStopped = false;

  readonly #options: RealmOptions;
  readonly #classes = new Map<string, Class>();
  readonly #projectClasses: Class[] = [];
  #depth = 0;
  #stepsLeft = 0;
  #deadline: number | undefined;

  constructor(options: RealmOptions = {}) {
    this.#options = options;
    this.movie = options.movie as Movie;
    this.admit([ObjectClass, FunctionClass, ClassClass, ...(options.classes ?? [])]);
    this.admit(options.definitions ?? []);
  }

  get projectClasses(): readonly Class[] {
    return this.#projectClasses;
  }

  /** Takes the classes of a SWF. A name keeps the first class that has had it. */
  admit(definitions: readonly Class[]): void {
    for (const type of definitions) {
      const { name, neighbours } = traitsOf(type);
      if (!this.#classes.has(name)) this.#classes.set(name, type);
      if (!neighbours) continue;
      this.#projectClasses.push(type);
      if (running === this) takeTurn(type);
    }
  }

  /** Runs the code that a SWF runs as it is loaded, before its document class is made. */
  start(definitions: readonly Class[]): void {
    for (const type of definitions)
      if (traitsOf(type).table.isEager) this.run(() => initialize(type));
  }

  /** The class of that name, such as `shapes.Ball` or `flash.geom::Point`, ready for use. */
  definition(spelt: string): Class | undefined {
    const name = spelt.replace('::', '.');
    const found =
      this.#classes.get(name) ?? [...nativeClasses()].find((one) => traitsOf(one).name === name);
    if (found) initialize(found);
    return found;
  }

  /** Does work as this movie's script. It gives undefined if that throws. */
  run<Result>(work: () => Result): Result | undefined {
    if (this.isStopped) return undefined;
    const outer = running as Realm | undefined;
    if (this.#depth++ === 0) this.#deadline = undefined;
    this.#takeTurn();
    try {
      return work();
    } catch (thrown) {
      const { onError } = this.#options;
      const error = asFlashThrows(thrown);
      if (!onError || (this.isStopped && this.#depth > 1)) throw error;
      onError(error);
      return undefined;
    } finally {
      if (--this.#depth === 0) forgetAllocations();
      // The last movie stays current, so that a test can go on using its objects.
      if (outer && outer.#depth > 0) outer.#takeTurn();
    }
  }

  /** Counts a pass of a loop, and stops a script that has run for too long. */
  step(): void {
    if (this.#stepsLeft-- > 0) return;
    const { seconds = USUAL_SECONDS } = this.#options;
    this.#deadline ??= performance.now() + seconds * 1000;
    if (performance.now() > this.#deadline) {
      this.isStopped = true;
      throw new RunawayError(`A script has run for more than ${seconds} seconds, and was stopped`);
    }
    this.#stepsLeft = STEPS_BETWEEN_LOOKS_AT_THE_CLOCK;
  }

  #takeTurn(): void {
    if (running === this) return;
    setRunning(this);
    for (const type of this.#projectClasses) takeTurn(type);
  }
}

/** Flash's error for one of JavaScript's keeps the place where that was thrown. */
function asFlashThrows(thrown: unknown): unknown {
  try {
    const error: unknown = caught(thrown);
    if (error !== thrown) Object.assign(error as object, { stack: (thrown as Error).stack });
    return error;
  } catch {
    return thrown;
  }
}
