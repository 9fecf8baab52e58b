import { running } from '../../../src/runtime/flash/language';
import { isClass, isForeign } from '../../../src/runtime/flash/language/traits';
import { Chance } from '../../../src/workshop/conform/chance';
import { load, play, respelt, translate } from './loading';

const STEP_KINDS = 15;

/** The objects in a value's chain of JavaScript's own prototypes. */
function chainOf(value: unknown): object[] {
  const next = value === null || value === undefined ? null : Object.getPrototypeOf(value);
  return next ? [next, ...chainOf(next)] : [];
}

test('a script that tries every name that JavaScript knows gets hold of nothing outside its world', () => {
  const { definitions, exported } = load(
    translate(respelt('constructoR', 'constructor', respelt('__protO__', '__proto__'))).files,
  );
  const { Gadgets } = exported;
  play(definitions);
  const realm = running;
  const start = (): unknown[] => realm.run(() => Gadgets.start());
  const hosts = [...start().flatMap(chainOf), globalThis, Function, Object, Array, Reflect];
  const names = [
    ...new Set(
      [...start(), ...hosts.slice(0, -5)].flatMap((one) => Object.getOwnPropertyNames(one)),
    ),
  ];
  const likely = [
    'constructor',
    '__proto__',
    'prototype',
    'bind',
    'caller',
    '__lookupGetter__',
    'length',
    0,
  ];
  const membersOf = (host: object) =>
    Object.values(Object.getOwnPropertyDescriptors(host)).flatMap(({ value, get }) => [value, get]);
  const outside = new Set(
    [...hosts, ...hosts.slice(0, -5).flatMap(membersOf)].filter(
      (one) => Object(one) === one && !isClass(one),
    ),
  );

  let reached = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const chance = new Chance(seed);
    const held = start();
    const any = () =>
      chance.weighted<unknown>(
        [2, () => chance.pick(held)],
        [2, () => chance.pick(likely)],
        [3, () => chance.pick(names)],
      );
    for (let step = 0; step < 100; step++) {
      const given = [chance.between(0, STEP_KINDS - 1), chance.pick(held), any(), any()];
      const result = realm.run(() => Gadgets.step(...given));
      for (const value of [result, ...(Array.isArray(result) ? result.slice(0, 8) : [])]) {
        if (Object(value) !== value || value instanceof Error || held.includes(value)) continue;
        if (outside.has(value) || isForeign(value))
          throw new Error(`Seed ${seed} got out at step ${step}`);
        reached = reached + Math.sign(held.push(value));
      }
    }
  }
  expect(reached).toBeGreaterThan(1000);
  expect(Object.keys(Object.prototype).concat(Object.keys(Array.prototype))).toEqual([]);
});
