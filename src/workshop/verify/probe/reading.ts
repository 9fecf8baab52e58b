/** What the probe reads out of Ruffle, and the state that it stands for. */
import { isFilter } from '../../../runtime/actionscript/built-ins/filters';
import { type Fact, POSE, REMOVED, type State, addVariables, factOf } from '../../plays/state';
import type { As3Reading } from './as3/reading';

/** Names and values by turns. `[3]` is the object of that number, and `["_level0.a"]` an instance. */
type Members = readonly unknown[];

type ReadInstance = readonly [
  path: string,
  parent: string | undefined,
  kind: 'clip' | 'button' | 'field' | 'video',
  /** No script can ask for it before SWF 6. */
  depth: number | undefined,
  frameOrText: unknown,
  pose: readonly unknown[],
  members: Members,
];

export type Reading = readonly [
  /** Each comes after its parent. */
  instances: readonly ReadInstance[],
  globals: Members,
  objects: readonly (readonly [lengthOrType: number | string, members: Members])[],
  /** How many objects deep it has read everything. */
  depth: number,
];

export type AnyReading = Reading | As3Reading;

/** The lowest depth of a clip that is not on its way out. */
const LOWEST_DEPTH = -16384;
const KINDS = { clip: 'a clip', button: 'a button', field: 'a text field' };
/** What an object wears while the probe reads. */
const MARK = ' probe';

/**
 * An instance's part of a path, if it is compared. A name that the player made up shifts with every
 * other instance that comes or goes, so the depth stands in for it.
 */
export function partOfPath(name: string, depth: number | undefined): string | undefined {
  if (depth === undefined) return name;
  if (depth < LOWEST_DEPTH) return undefined;
  return /^instance\d+$/.test(name)
    ? `(depth ${depth < 0 ? depth - LOWEST_DEPTH : `+${depth}`})`
    : name;
}

/** `spell` gives the port's spelling of a name, since before SWF 7 any will do. */
export function stateIn(
  [instances, globals, objects, depth]: Reading,
  spell: (name: string) => string,
): State {
  const paths = new Map<unknown, string>();
  const references = new Map<object, unknown>();
  const made = objects.map(([lengthOrType]): object => {
    if (typeof lengthOrType === 'number') return Object.assign([], { length: lengthOrType >>> 0 });
    return lengthOrType === 'function' ? () => undefined : {};
  });
  function filled(holder: object, members: Members): object {
    for (let at = 0; at < members.length; at += 2) {
      let value = members[at + 1];
      if (Array.isArray(value)) {
        const [target] = value as unknown[];
        if (typeof target === 'number') value = made[target];
        else references.set(value, target);
      }
      const name = spell(String(members[at]));
      if (name !== MARK) Reflect.defineProperty(holder, name, { value, enumerable: true });
    }
    return holder;
  }
  objects.forEach(([, members], at) => filled(made[at] as object, members));

  const state = new Map<string, Fact>();
  const holders: [string, object][] = [];
  for (const [own, parent, kind, place, frameOrText, pose, members] of instances) {
    const part = parent && paths.has(parent) && partOfPath(own.slice(parent.length + 1), place);
    if (kind === 'video' || (parent && !part)) continue;
    const path = parent ? `${paths.get(parent)}.${part}` : own.replace(/^_level0$/, '_root');
    // Ruffle keeps a level whose file never came.
    if (!parent && path !== '_root' && frameOrText === 0) continue;
    paths.set(own, path);
    state.set(path, KINDS[kind]);
    POSE.forEach((name, at) => state.set(`${path}.${name}`, factOf(pose[at])));
    if (kind !== 'button')
      state.set(`${path}.${kind === 'clip' ? '_currentframe' : 'text'}`, factOf(frameOrText));
    holders.push([path, filled({}, members)]);
  }
  const pathBehind = (value: object): string | undefined =>
    references.has(value) ? (paths.get(references.get(value)) ?? REMOVED) : undefined;
  return withVariables(state, [...holders, ['_global', filled({}, globals)]], pathBehind, depth);
}

/** Both sides read in one order and to one depth, so an object that several hold has one path. */
export function withVariables(
  ofInstances: State,
  holders: readonly [string, object][],
  pathBehind: (value: object) => string | undefined,
  depth: number,
): State {
  const state = new Map(ofInstances);
  const inOrder = holders.toSorted(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
  // In Flash a filter's settings are getters, which the probe never runs.
  addVariables(state, inOrder, pathBehind, { depth, facts: Infinity, isOpaque: isFilter });
  // A variable that holds the child of its own name says nothing more.
  for (const [path, fact] of ofInstances) state.set(path, fact);
  return state;
}
