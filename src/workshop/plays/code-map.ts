/** What probing has found in a project's code. It is plain data. */
export interface CodeMap {
  /** By their numbers. */
  readonly probes: readonly Probe[];
  /** Numbers that the code may compare with a key's. */
  readonly keyCodes: readonly number[];
  /** Whether the code has a function that may be told of every key. */
  readonly hearsKeys: boolean;
}

/** The start of a function or a branch. */
export interface Probe {
  readonly kind: 'function' | 'branch';
  readonly file: string;
  readonly line: number;
  readonly lastLine: number;
  /** Of a function that is declared at the top of its file, as scripts are. */
  readonly name?: string;
  /** How such a function's code begins. */
  readonly opening?: string;
  /** Of any other function that has one, such as `onEnterFrame`. */
  readonly innerName?: string;
  /** Of a function's code, less its white space and the functions inside it. */
  readonly digest?: number;
}

/** The global function that probed code calls, with the probe's number. */
export const PROBE_CALL = 'nineStonesReached';
/** What it is given at each pass of a loop, which is counted and is no part of the map. */
export const LOOP_PASS = -1;
