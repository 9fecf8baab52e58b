import { RunawayError } from '../../../src/runtime';
import { ownObjectOf } from '../../../src/runtime/actionscript/stage-objects';
import { play, tracesOf } from './play';

describe('a runaway script', () => {
  afterEach(() => jest.restoreAllMocks());

  test.each([
    'while (true) {}',
    'for (i = 0; i <= nothing; i++) {}',
    'for (i = 0; i < 5; i++) i = 0',
  ])('is stopped and named: %s', async (loop) => {
    const { movie, errors, traces } = await play(
      `onEnterFrame = function () { trace("in"); ${loop} }`,
    );
    let now = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    movie.tick();
    movie.tick();
    expect(errors).toEqual([expect.any(RunawayError)]);
    expect(errors[0]!.message).toMatch(/onEnterFrame of _root has run for more than 15 seconds/);
    expect(traces).toEqual(['in']);
  });

  test('may go 255 calls deep and no further', async () => {
    const { errors, traces } = await play(
      'function down(n) { if (n > 254) trace(n); down(n + 1) } down(1)',
    );
    expect(traces).toEqual(['255']);
    expect(errors[0]!.message).toMatch(/mainFrame1 went 256 calls deep in down/);
  });

  test('cannot print an array that holds itself', async () => {
    const { errors } = await play('var list = []; list.push(list); trace(list)');
    expect(errors).toEqual([expect.any(RunawayError)]);
  });
});

describe("a movie's world", () => {
  test('keeps its changes to prototypes from the page and from other movies', async () => {
    const classes = ['Object', 'Array', 'String', 'Number', 'Function', 'MovieClip'];
    const samples = '[({}).mine, [].mine, "".mine, (1).mine, Math.abs.mine, _root.mine]';
    const changes = classes.map((name, index) => `${name}.prototype.mine = ${index};`).join('');
    expect(await tracesOf(`${changes} trace(${samples})`)).toEqual(['0,1,2,3,4,5']);
    expect(await tracesOf(`trace(${samples})`)).toEqual([Array(6).fill('undefined').join()]);
    for (const own of [{}, [], '', 1, Math.abs]) expect(own).not.toHaveProperty('mine');
  });

  test.each([6, 7])(
    'holds nothing of the page, whatever a script of SWF %i reads',
    async (version) => {
      const values = [
        '""',
        '1',
        'true',
        '[]',
        '({})',
        'f',
        'f()',
        'Math',
        'Math.abs',
        '_root',
        'new Date()',
        '"a,b".split(",")',
        'getBounds()',
      ];
      const names = [
        'constructor',
        '__proto__',
        'prototype',
        'toString',
        'link',
        'call',
        '__lookupGetter__',
      ];
      const reads = values.flatMap((value) =>
        names.flatMap((name) => {
          const [plain, computed] = [
            `(${value}).${name}`,
            `(${value})["${name.slice(0, 3)}" + "${name.slice(3)}"]`,
          ];
          return [plain, computed, `${plain}.constructor`, `${computed}[word]`];
        }),
      );
      // Every assignment that shows gives `index` a number, and a computed one then gives it a name.
      const { movie, errors } = await play(
        `function f() { return arguments } word = "constructor"; index = 0; n = "xedni".split("").reverse().join("");
      this[n] = word; found = [${reads.join()}, ""[index], (this.text || "")[index]];
      _global["esuoM".split("").reverse().join("")] = "a string"; found.push(Mouse.link);
      made = Function("return 1"); found.push(made)`,
        { version, isUnchecked: true },
      );
      expect(errors).toEqual([]);
      const found = Array.from(ownObjectOf(movie.root).found as unknown[]);
      expect(found).toHaveLength(reads.length + 4);
      expect(
        found.filter((value) => value instanceof Object || value === Object.prototype),
      ).toEqual([]);
      expect(found.filter((value) => typeof value === 'function').length).toBeGreaterThan(50);
    },
  );
});

test('before SWF 7, names still ignore case after more have been made than are remembered', async () => {
  const source = `
    all = {};
    for (i = 0; i < 3000; i++) { all["Ball" + i] = i; createEmptyMovieClip("Clip" + i, i); }
    for (key in all) { trace(key); break; }
    trace(all["BALL" + 1] + " " + all["bALL" + 2999] + " " + all.BaLL2998);
    trace(this["CLIP" + 2999]._name + " " + eval("cliP" + 2998)._name);
    this["CLIP" + 2997].onEnterFrame = function () { trace(this._name); };`;
  const { movie, traces } = await play(source, { version: 6 });
  movie.tick();
  expect(traces).toEqual(['Ball2999', '1 2999 2998', 'Clip2999 Clip2998', 'Clip2997']);
});
