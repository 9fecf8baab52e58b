/** A movie's clips and variables as plain data: what ActionScript itself could read, with no getter run. */
import { numberOfLevel } from '../../runtime/features/loading/levels';
import { isField } from '../../runtime/features/text/focus';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { childPath, memberPath } from './paths';
import { globalsOf, instanceBehind, memberNamesOf, memberOf, variablesOf } from './variables';

/** A finite number, a boolean, or words for any other value, such as `"Ann"`, `null` or `an object`. */
export type Fact = number | boolean | string;

/** By path, such as `_root.hero._x` or `_root.scores[2]`. What is undefined, or a function, is left out. */
export type State = ReadonlyMap<string, Fact>;

/** Where facts are put, such as a `Map`. */
export interface FactList {
  readonly size: number;
  set(path: string, fact: Fact): unknown;
  /** May take all of an array's items as one fact. Gives whether it has. */
  setItems?(path: string, items: readonly unknown[]): boolean;
}

export const STATE_LIMITS = {
  /** How many objects deep a variable is followed. */
  depth: 5,
  /** Of one object or array. */
  members: 1000,
  /** No more variables are read once there are so many facts. */
  facts: 20_000,
  letters: 500,
} as const;

export const POSE = ['_x', '_y', '_xscale', '_yscale', '_rotation', '_alpha', '_visible'] as const;
export const REMOVED = 'a removed clip';

export interface StateOptions {
  /** An instance's part of a path. The default is `_name`. A second of one name gets `#2`, and so on. */
  readonly nameOf?: (instance: Instance) => string;
}

/**
 * Instances come first, in the order of drawing. Variables follow, the least nested first and by name,
 * so an object that several hold is spelt out under its shortest path.
 */
export function stateOf(movie: Movie, { nameOf }: StateOptions = {}): State {
  const state = new Map<string, Fact>();
  addState(state, movie, pathsIn(movie, nameOf));
  return state;
}

export function addState(
  state: FactList,
  movie: Movie,
  paths: ReadonlyMap<Instance, string>,
): void {
  const holders: [string, object][] = [];
  for (const [instance, path] of paths) {
    addProperties(state, path, instance);
    const variables = variablesOf(instance);
    if (variables) holders.push([path, variables]);
  }
  addVariables(state, [...holders, ...globalsOf(movie)], (value) => {
    const instance = instanceBehind(value);
    return instance && (paths.get(instance) ?? REMOVED);
  });
}

export interface ReadingLimits {
  readonly depth: number;
  readonly facts: number;
  /** Whether an object's members are left unread. */
  readonly isOpaque?: (holder: object) => boolean;
}

/** `pathBehind` gives the fact for an object that stands for an instance. */
export function addVariables(
  state: FactList,
  holders: readonly (readonly [path: string, holder: object])[],
  pathBehind: (value: object) => string | undefined,
  limits: ReadingLimits = STATE_LIMITS,
): void {
  const seen = new Map<object, string>();
  for (let depth = 0; depth <= limits.depth; depth++) {
    const inner: [string, object][] = [];
    const factOn = (value: object, path: string): Fact | undefined => {
      const instance = pathBehind(value);
      if (instance !== undefined) return instance;
      const first = seen.get(value);
      if (first === undefined) {
        seen.set(value, path);
        if (!limits.isOpaque?.(value)) inner.push([path, value]);
      }
      // A class's statics are read, but that it is there says nothing of the play.
      if (typeof value === 'function') return undefined;
      if (first !== undefined) return `the same as ${first}`;
      return Array.isArray(value) ? `an array of ${value.length}` : 'an object';
    };
    for (const [holderPath, holder] of holders) {
      if (state.size >= limits.facts) return;
      if (Array.isArray(holder) && state.setItems?.(holderPath, holder)) continue;
      for (const name of namesIn(holder)) {
        const value = memberOf(holder, name);
        if (value === undefined) continue;
        const path = memberPath(holderPath, name);
        const fact = Object(value) === value ? factOn(value as object, path) : factOf(value);
        if (fact !== undefined) state.set(path, fact);
      }
    }
    holders = inner;
  }
}

/** The path of every instance that scripts can see, in the order of drawing. */
export function pathsIn(
  { root, top }: Movie,
  nameOf = ({ _name }: Instance): string => _name,
): Map<Instance, string> {
  const paths = new Map<Instance, string>();
  const visit = (instance: Instance, path: string): void => {
    paths.set(instance, path);
    let counts: Map<string, number> | undefined;
    for (const child of instance.children) {
      if (!child.isScriptable) continue;
      const name = nameOf(child);
      const count = 1 + ((counts ??= new Map<string, number>()).get(name) ?? 0);
      counts.set(name, count);
      visit(child, childPath(path, count > 1 ? `${name}#${count}` : name));
    }
  };
  // ActionScript 3's stage holds the main timeline, and whatever scripts put beside it.
  if (root.holder) visit(top, top.path);
  else {
    for (const level of top === root ? [root] : top.children)
      visit(level, level === root ? '_root' : `_level${numberOfLevel(level)}`);
  }
  return paths;
}

/** For a value that is no object. */
export function factOf(value: unknown): Fact {
  if (typeof value === 'boolean') return value;
  // Adding 0 makes -0 into 0, which is all that a script is shown of it.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value !== 'string') return String(value);
  const more = value.length - STATE_LIMITS.letters;
  const start = JSON.stringify(value.slice(0, STATE_LIMITS.letters));
  return more > 0 ? `${start} and ${more} more letters` : start;
}

export function addProperties(state: FactList, path: string, instance: Instance): void {
  const kind =
    instance instanceof Clip ? 'a clip' : isField(instance) ? 'a text field' : 'a button';
  state.set(path, kind);
  for (const name of POSE) state.set(childPath(path, name), factOf(instance[name]));
  if (instance instanceof Clip) state.set(childPath(path, '_currentframe'), instance._currentframe);
  if (isField(instance)) state.set(childPath(path, 'text'), factOf(instance.text));
}

function namesIn(holder: object): string[] {
  const names = memberNamesOf(holder);
  return (Array.isArray(holder) ? names : names.sort()).slice(0, STATE_LIMITS.members);
}
