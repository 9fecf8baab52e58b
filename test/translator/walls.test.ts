import { ownObjectOf } from '../../src/runtime/actionscript/stage-objects';
import { Chance } from '../../src/workshop/conform/chance';
import { play, tracesOf } from '../runtime/actionscript/play';

/** A name that no string of the script spells. */
const hidden = (name: string) => `String.fromCharCode(_root._x + ${[...Buffer.from(name)].join()})`;

const VARIABLES = {
  n: '0',
  s: '"text"',
  list: '[1]',
  o: '{ p: 1 }',
  g: 'function () { return 1 }',
  mc: 'this',
};
const NAMES =
  'constructor __proto__ prototype link call bind caller __lookupGetter__ map toString length'.split(
    ' ',
  );

/** Each variable seems to keep one kind, and is given another by a name that inference cannot read. */
function spoilingProgram(seed: number): string {
  const chance = new Chance(seed);
  const variable = () => chance.pick(Object.keys(VARIABLES));
  const spoiler = () =>
    chance.pick([hidden(chance.pick(NAMES)), hidden('constructor'), '1.5', 'true', variable()]);
  const reach = (depth: number): string => {
    if (depth === 0) return chance.pick([variable(), variable(), '"x"', 'o.p', 'list[0]']);
    const inner = reach(depth - 1);
    return chance.pick([
      `${inner}[n]`,
      `${inner}[n]`,
      `${inner}[${variable()}]`,
      `${inner}[n + 0]`,
      `${inner}.${chance.pick(NAMES)}`,
      `${inner}.${chance.pick(NAMES)}(${variable()})`,
      `${inner}[n](s)`,
      `new ${variable()}(s)`,
    ]);
  };
  const steps = chance.list(8, 12, () => {
    const spoil = chance.pick([
      `this[${hidden('n')}] = ${hidden('constructor')}`,
      `this[${hidden(variable())}] = ${spoiler()}`,
      `set(${hidden(variable())}, ${spoiler()})`,
      `o[${hidden('p')}] = ${spoiler()}`,
    ]);
    return `function () { ${spoil}; ${chance.list(2, 3, () => `keep(${reach(chance.between(1, 3))});`).join('')} }`;
  });
  const start = Object.entries(VARIABLES).map(([name, value]) => `${name} = ${value};`);
  // A step that JavaScript refuses ends alone.
  const timers = steps.map((step) => `setTimeout(${step}, 0);`);
  return `found = []; function keep(value) { found.push(value) } ${start.join('')} ${timers.join('\n')}`;
}

test('a program that spoils its own variables gets hold of nothing outside its world', async () => {
  let objects = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const { movie } = await play(spoilingProgram(seed), { version: 8, isUnchecked: true });
    movie.tick();
    const found = Array.from(ownObjectOf(movie.root).found as unknown[]);
    const outside = found.filter((value) => value instanceof Object || value === Object.prototype);
    expect({ seed, outside }).toEqual({ seed, outside: [] });
    objects += found.filter((value) => Object(value) === value).length;
  }
  expect(objects).toBeGreaterThan(20);
});

test('an index that is only inferred to be a number does not reach Function', async () => {
  const source = `k = 0; this[${hidden('k')}] = "constructor"; made = "x"[k][k]("return 1"); trace(made())`;
  expect((await play(source, { isUnchecked: true })).traces).toEqual(['undefined']);
});

describe('a computed name', () => {
  test.each([
    ['from its parts', 'n1 = 1; i = 1; this["n" + i] = "a"; trace(n1 == "a")'],
    ['from its codes', 'n = 1; this[String.fromCharCode(110)] = "a"; trace(n + 1 == "a1")'],
    ['from a list', 'n = 1; names = ["n"]; set(names[0], undefined); trace(n + 1 == 1)'],
    ['from for…in', 'o = { n: 1 }; for (key in o) o[key] = undefined; trace(o.n + 1 == 1)'],
    [
      'in a call',
      'function next(n) { return n + 1 } next(1); name = "next"; trace(this[name]() == 1)',
    ],
  ])('is followed %s', async (_, source) => {
    expect(await tracesOf(source, { version: 6 })).toEqual(['true']);
  });

  test('from for…in may meet any function', async () => {
    const source = `function next(n) { return n + 1 } next(1); this[${hidden('n')}] = 1;
      for (key in this) if (typeof this[key] == "function") trace(key)`;
    expect(await tracesOf(source)).toEqual(['next']);
  });

  test('from for…in may clear any object', async () => {
    const source = `width = 1; format = new TextFormat(); all = this[${hidden('_root')}]; this[${hidden('n')}] = 1;
      for (key in format) all[key] = format[key]; for (key in all) delete all[key]; trace("done")`;
    expect(await tracesOf(source)).toEqual(['done']);
  });

  test('that cannot be followed may keep a variable as it is', async () => {
    expect(await tracesOf(`lives = 3; this[${hidden('lives')}] = 4; trace(lives + 1)`)).toEqual([
      '5',
    ]);
  });

  test.each([
    [`lives = 3; this[${hidden('lives')}] = null; trace(lives + 1)`, 'variable "lives"'],
    [`lives = 3; set(${hidden('lives')}, "4"); trace(lives + 1)`, 'variable "lives"'],
    [
      `function next(n) { trace(n + 1) } if (_x > 1) next(1); this[${hidden('next')}]()`,
      'function "next"',
    ],
  ])('stops %s with an error that names it', async (source, named) => {
    const { errors, traces } = await play(source, { version: 6 });
    expect(errors.map(String)).toEqual([expect.stringContaining(named)]);
    expect(traces).toEqual([]);
  });
});
