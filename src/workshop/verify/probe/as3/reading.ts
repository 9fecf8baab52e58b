/** What is read of an ActionScript 3 movie, in either player, and the state that it stands for. */
import { childPath } from '../../../plays/paths';
import { type Fact, type State, factOf } from '../../../plays/state';
import { withVariables } from '../reading';

export type Shown = readonly [
  /** Its number, or -1 for the stage's. */
  parent: number,
  name: string | null,
  className: string,
  matrix: readonly [a: number, b: number, c: number, d: number, tx: number, ty: number],
  alpha: number,
  visible: boolean,
  frameOrText: number | string | null,
];

export interface As3Reading {
  /** The display list, each after its parent. These are the first of the objects. */
  readonly shown: readonly Shown[];
  /** The numbers of those with a child that a goto has placed, and that no script can see before it is constructed. */
  readonly unfinished: readonly number[];
  /** Members are names and values by turns, and `[3]` is the object of that number. Only a list has a length. */
  readonly objects: readonly (readonly [length: number, members: readonly unknown[]])[];
  /** How many objects deep it has read everything. */
  readonly depth: number;
  /** Each is a class's name, a space, and a field that can be read. */
  readonly fields: readonly string[];
  /** The probe makes the file longer. */
  readonly fileSize: number;
}

/** Below this scale, rounding decides the angle. */
const LEAST_TURNED = 0.01;

export interface States {
  /** The display list alone. */
  readonly shown: State;
  readonly all: State;
  /** The paths of the reading's `unfinished`. */
  readonly unfinished: readonly string[];
}

export function statesIn(reading: As3Reading): States {
  const made = reading.objects.map(([length]): object =>
    length < 0 ? {} : Object.assign([], { length }),
  );
  for (const [number, [, members]] of reading.objects.entries()) {
    for (let at = 0; at < members.length; at += 2) {
      const given = members[at + 1];
      const value = Array.isArray(given) ? made[given[0] as number] : given;
      Reflect.defineProperty(made[number] as object, String(members[at]), {
        value,
        enumerable: true,
      });
    }
  }
  const state = new Map<string, Fact>();
  const [paths, counts] = [new Map<object, string>(), new Map<number, number>()];
  for (const [number, shown] of reading.shown.entries()) {
    const [parent, name] = shown;
    const index = counts.get(parent) ?? 0;
    counts.set(parent, index + 1);
    const outer = paths.get(made[parent] as object);
    // A name that the player made up shifts with every other object that is made.
    const isNamed =
      outer && name && !/^instance\d+$/.test(name) && !state.has(childPath(outer, name));
    const path = outer ? childPath(outer, isNamed ? name : `(child ${index})`) : 'stage';
    paths.set(made[number] as object, path);
    if (outer) addShown(state, path, shown);
  }
  const holders = [...paths].map(([holder, path]): [string, object] => [path, holder]);
  return {
    shown: state,
    all: withVariables(state, holders, (value) => paths.get(value), reading.depth),
    unfinished: reading.unfinished.flatMap((number) => paths.get(made[number] as object) ?? []),
  };
}

function addShown(state: Map<string, Fact>, path: string, shown: Shown): void {
  const [, , className, [a, b, c, d, x, y], alpha, visible, frameOrText] = shown;
  const [scaleX, scaleY] = [Math.hypot(a, b), Math.hypot(c, d) * (a * d < b * c ? -1 : 1)];
  const rotation = scaleX < LEAST_TURNED ? 0 : (Math.atan2(b, a) * 180) / Math.PI;
  // Flash ends every line with a return, and Ruffle only some.
  const more =
    typeof frameOrText === 'string'
      ? { text: frameOrText.replaceAll('\n', '\r') }
      : { currentFrame: frameOrText ?? undefined };
  const facts = {
    x,
    y,
    scaleX,
    scaleY,
    rotation,
    alpha,
    visible,
    ...more,
  };
  state.set(path, `a ${className}`);
  for (const [name, value] of Object.entries(facts))
    if (value !== undefined) state.set(childPath(path, name), factOf(value));
}
