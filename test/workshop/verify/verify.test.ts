import fc from 'fast-check';
import { readInputFile, writeInputFile } from '../../../src/workshop/plays/input-file';
import { reachOf, unreachedIn } from '../../../src/workshop/verify/outcome';
import { placesAtGrain, placesOfDifference } from '../../../src/workshop/verify/places';
import { PROBE_CALL } from '../../../src/workshop/plays/code-map';
import { withProbes } from '../../../src/workshop/plays/probes';
import { shrink } from '../../../src/workshop/verify/shrink';

describe('pictures', () => {
  /** White, with black boxes whose edges are smoothed. */
  function picture(...boxes: [x: number, y: number, size: number][]) {
    const data = new Uint8ClampedArray(4 * 64 * 64).fill(255);
    const cover = (at, from, size) =>
      Math.max(0, Math.min(at + 1, from + size) - Math.max(at, from));
    for (let pixel = 0; pixel < 64 * 64; pixel++) {
      const inks = boxes.map(
        ([x, y, size]) => cover(pixel % 64, x, size) * cover(pixel >> 6, y, size),
      );
      data.fill(255 * (1 - Math.max(0, ...inks)), 4 * pixel, 4 * pixel + 3);
    }
    return { width: 64, height: 64, data };
  }

  test('at a coarser grain a move of one pixel is no difference, and a small box is', () => {
    expect(placesAtGrain(picture([10, 10, 20]), picture([11, 10, 20]), 3)).toEqual([]);
    expect(placesAtGrain(picture(), picture([30, 30, 6]), 3)).toEqual([
      { x: 24, y: 24, width: 24, height: 24 },
    ]);
  });

  test('an edge that is smoothed another way is no difference', () => {
    expect(placesOfDifference(picture([10, 10, 20]), picture([10.4, 9.7, 20]))).toEqual([]);
  });

  test('a bullet of two pixels by two is missed by neither side', () => {
    const pictures = [picture([10, 10, 20]), picture([10, 10, 20], [50, 42, 2])] as const;
    const place = { x: 48, y: 40, width: 8, height: 8 };
    expect(placesOfDifference(...pictures)).toEqual([place]);
    expect(placesOfDifference(pictures[1], pictures[0])).toEqual([place]);
  });

  test('a pale box is a difference, and one within rounding of white is not', () => {
    const pale = (ink) => {
      const box = picture([10, 10, 20]);
      return { ...box, data: box.data.map((value) => Math.max(value, 255 - ink)) };
    };
    expect(placesOfDifference(picture(), pale(12))).toHaveLength(1);
    expect(placesOfDifference(picture(), pale(4))).toEqual([]);
  });

  test('a move of one whole pixel is a difference', () => {
    expect(placesOfDifference(picture([10, 10, 20]), picture([11, 10, 20]))).not.toEqual([]);
  });
});

describe('the input file', () => {
  const file = (more) => ({ format: 'nine-stones input', version: 1, steps: [], ...more });

  test('version 1 reads as it always has', () => {
    const steps = [2, [1.5, 2], 'down', 'up', 'leave', { click: [3, 4] }, { keyDown: 'ArrowUp' }];
    expect(readInputFile(file({ seed: 7, steps }))).toEqual({
      seed: 7,
      inputs: ['tick', 'tick', ...steps.slice(1)],
    });
  });

  test('what is written is read back', () => {
    const input = fc.constantFrom('tick', 'tick', 'down', [1, 2], { keyUp: ' ' });
    fc.assert(
      fc.property(fc.record({ seed: fc.nat(), inputs: fc.array(input) }), (play) => {
        expect(readInputFile(JSON.parse(writeInputFile(play)))).toEqual(play);
      }),
      { seed: 1 },
    );
  });

  test.each([
    [null, /no "format"/],
    [file({ version: 2 }), /version is 2/],
    [file({ version: '1' }), /must be a number/],
    [file({ seed: -1 }), /"seed"/],
    [file({ steps: 'down' }), /must be a list/],
    [file({ steps: [1, [1]] }), /^step 2: .*found \[1\]/],
    [file({ steps: [{ keyDown: 'Banana' }] }), /^step 1: "Banana".*ArrowLeft/],
    [file({ steps: [1e12] }), /^step 1: over 1,000,000 frames/],
  ])('%j is refused', (json, message) => {
    expect(() => readInputFile(json)).toThrow(message);
  });
});

test('shrinking keeps only what the difference needs', async () => {
  const noise = Array.from({ length: 12 }, (_, x) => [[x, 0], 'tick']).flat();
  const inputs = [...noise, 'down', ...noise, 'up', 'tick'];
  const differs = (tried) => Promise.resolve(/down.*tick.*up/.test(tried.join()));
  expect(await shrink(inputs, differs)).toEqual(['down', 'tick', 'up']);
});

test('probes tell which functions and branches ran, and change no result and no line', () => {
  const source = `function pick(n: number): string {
    if (n < 0) return 'less'; else if (n > 9) { return 'more'; }
    switch (n) { case 0: case 1: if (n) n++;default: return 'some' + n; }
    const never = function () {};
  }`;
  const [probes, ran] = [[], []];
  const code = withProbes(source, (probe) => probes.push(probe) - 1);
  const pick = new Function(PROBE_CALL, `${code}; return pick`)((index) => ran.push(probes[index]));
  expect(code.split('\n')).toHaveLength(5);
  expect(pick(10)).toBe('more');
  expect(ran.map(({ kind, line, name }) => [kind, line, name])).toEqual([
    ['function', 1, 'pick'],
    ['branch', 2, undefined],
    ['branch', 2, undefined],
  ]);
  expect([-1, 0, 1].map((n) => pick(n))).toEqual(['less', 'some0', 'some2']);
  expect(probes.filter((probe) => !ran.includes(probe))).toMatchObject([{ line: 4 }]);
});

test('what was not reached is counted and listed', () => {
  const part = { file: 'a.ts', lastLine: 9, lastRun: undefined };
  const survey = {
    code: [
      { ...part, kind: 'script', name: 'title', line: 1, lastRun: { frame: 1, order: 1 } },
      { ...part, kind: 'function', line: 2 },
    ],
    timelines: [{ symbol: 'main', frames: 6, reached: [3, 1] }],
  } as const;
  expect(reachOf(survey)).toBe('1 of 1 scripts, 0 of 1 functions and 2 of 6 timeline frames');
  expect(unreachedIn(survey)).toEqual(['a.ts:2 a function', '"main", frames 2, 4–6']);
});

test("an edit to a field's first value counts as an edit to the constructor alone", () => {
  const digestsWith = (speed: number) => {
    const digests: unknown[] = [];
    const source = `class Hero { speed = ${speed}; constructor() {} run() {} }`;
    withProbes(source, ({ digest }) => digests.push(digest));
    return digests;
  };
  const [before, after] = [1, 2].map(digestsWith);
  expect(after.map((digest, at) => digest === before[at])).toEqual([false, true]);
});
