/** A movie's functions and calls, as inference sees them. */
import type { SourceScript } from '../source';
import type { Node } from '../tree';
import type { Frame } from './bindings';
import type { Cell } from './cells';
import type { Thing } from './things';

/** A script or a function. */
export interface Routine {
  readonly frame: Frame;
  /** That which it is written in. */
  readonly outer: Routine | undefined;
  readonly script: SourceScript;
  readonly parameters: readonly Cell[];
  readonly self: Cell;
  /** The clip whose variables it sees. */
  readonly home: Cell;
  readonly result: Cell;
  /** `arguments`, if it uses that. */
  arguments?: Thing;
  /** The function itself. */
  thing?: Thing;
  readonly sites: Site[];
  /** The player calls it, at a time that no script shows. */
  isHandler: boolean;
  /** It may run in the middle of any expression: a `toString` or a watcher. */
  isImplicit: boolean;
}

/** A place that may run other code: a call, an action, or the use of a name that has a getter. */
export interface Site {
  readonly node: Node;
  readonly callees: Set<Routine>;
  /** The built-in functions and actions that it may run, each with what it acts on. */
  readonly natives: [name: string, receiver: Thing | undefined, args: readonly Cell[]][];
  /** It may call any function of which inference has lost track. */
  isWild: boolean;
  /** The functions that a built-in one is given here, and may call later. */
  readonly callbacks: Set<Routine>;
}

export interface Call {
  readonly args: readonly Cell[];
  /** What any further arguments may be. */
  readonly rest?: Cell;
  readonly result?: Cell;
  /** Its `this`, where that is given apart from what is called. */
  readonly self?: Cell;
  /** Undefined where the player calls. */
  readonly site?: Site;
  readonly isCallback?: boolean;
  readonly isImplicit?: boolean;
  /** It is `new`, and its result becomes a prototype. */
  readonly makesPrototype?: boolean;
  /** The functions that have been given its arguments. */
  entered?: Set<Thing>;
  /** The built-in functions that have run for it, and on what. */
  ran?: Map<string, Set<Thing | undefined>>;
  /** The calls that built-in functions make for it, such as `apply`'s. */
  derived?: Map<string, Call>;
  /** How many such functions lie between it and a script. */
  readonly depth?: number;
  /** The array or the clip that a built-in function makes for it. */
  made?: Thing;
}
