/**
 * A class belongs to its module, so movies take turns with it, and each finds the statics as it left
 * them. A static initialiser runs when a movie first uses its class, and never on import.
 */
import type { Realm } from './realm';
import { running } from './running';
import { isClass, traitsOf } from './traits';
import { type Class, isObject, isPlain } from './value';

interface State {
  readonly statics: PropertyDescriptorMap;
  isInitialized: boolean;
}

interface Turns {
  /** The statics as the module made them. */
  readonly declared: PropertyDescriptorMap;
  readonly states: WeakMap<Realm, State>;
  current?: State;
}

const initializers = new WeakMap<Class, () => void>();
const turns = new WeakMap<Class, Turns>();

/** Gives a class its static initialiser. */
export function whenFirstUsed(type: Class, initializer: () => void): void {
  initializers.set(type, initializer);
}

/** Runs a class's static initialiser, after its base's, unless this movie has. */
export function initialize(type: Class): void {
  const state = turns.get(type)?.current;
  if (!state || state.isInitialized) return;
  const script = scriptOf(type);
  // A script initialises its classes in their order, among its other code.
  if (script) initialize(script);
  if (state.isInitialized as boolean) return;
  state.isInitialized = true;
  Object.defineProperties(type, state.statics);
  const base = traitsOf(type).base;
  if (base) initialize(base.type);
  initializers.get(type)?.();
}

function scriptOf(type: Class): Class | undefined {
  const traits = traitsOf(type);
  return traits.table.script === undefined ? undefined : traits.classNamed(traits.table.script);
}

function hasWork(type: unknown): boolean {
  if (!isClass(type)) return false;
  return initializers.has(type) || !!scriptOf(type) || hasWork(Object.getPrototypeOf(type));
}

function staticsOf(type: Class, names: string[]): PropertyDescriptorMap {
  const descriptorOf = (name: string): PropertyDescriptor =>
    Object.getOwnPropertyDescriptor(type, name) as PropertyDescriptor;
  return Object.fromEntries(names.map((name) => [name, descriptorOf(name)]));
}

/** A literal array or object is each movie's own. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isObject(value) || !isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copyOf(each)]));
}

function freshState(type: Class, declared: PropertyDescriptorMap): State {
  const copies = Object.entries(declared).map(([name, one]): [string, PropertyDescriptor] => [
    name,
    'value' in one ? { ...one, value: copyOf(one.value) } : one,
  ]);
  return { statics: Object.fromEntries(copies), isInitialized: !hasWork(type) };
}

/** Until a class is initialised, each of its statics is a tripwire. */
function tripwire(type: Class, name: string): PropertyDescriptor {
  const fields = type as unknown as Record<string, unknown>;
  return {
    configurable: true,
    get: () => (initialize(type), fields[name]),
    set: (value: unknown) => void (initialize(type), (fields[name] = value)),
  };
}

/** Gives a class the running movie's statics. */
export function takeTurn(type: Class): void {
  const own = Object.getOwnPropertyNames(type).filter(
    (name) => !/^(length|name|prototype)$/.test(name),
  );
  const turn: Turns = turns.get(type) ?? { declared: staticsOf(type, own), states: new WeakMap() };
  turns.set(type, turn);
  const names = Object.keys(turn.declared);
  const state = turn.states.get(running) ?? freshState(type, turn.declared);
  if (turn.current === state) return;
  if (turn.current?.isInitialized) Object.assign(turn.current.statics, staticsOf(type, names));
  turn.states.set(running, state);
  turn.current = state;
  if (state.isInitialized) Object.defineProperties(type, state.statics);
  else for (const name of names) Object.defineProperty(type, name, tripwire(type, name));
}
