import { line, shape } from '../../../src/runtime/symbols/art';
import { artContains } from '../../../src/runtime/symbols/geometry';
import { path } from '../../../src/runtime/symbols/svg-path';
import { tersePath } from '../../../src/runtime/symbols/terse-path';
import { plainPath } from '../../../symbols/parts/plain-path';

test('relative, short and repeated commands become absolute ones', () => {
  expect(path('m1,1 h10 v10 l-2-2 -1e0.5z M0 0Q1 2 2 0T4 0')).toEqual([
    ['M', 1, 1],
    ['L', 11, 1],
    ['L', 11, 11],
    ['L', 9, 9],
    ['L', 8, 9.5],
    ['L', 1, 1],
    ['M', 0, 0],
    ['Q', 1, 2, 2, 0],
    ['Q', 3, -2, 4, 0],
  ]);
});

test('a cubic curve is followed closely', () => {
  const thread = [line(path('M0 0C0 300 400 -300 400 0'), '#000000', 1)];
  for (let t = 0; t <= 1; t += 1 / 64) {
    const x = 1200 * (1 - t) * t * t + 400 * t ** 3;
    const y = 900 * (1 - t) * t * (1 - 2 * t);
    expect(artContains(thread, [x, y])).toBe(true);
  }
  expect(artContains(thread, [100, 0])).toBe(false);
});

test('arcs make a circle', () => {
  const disc = [shape(path('M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0'), '#000000')];
  for (let angle = 0; angle < 6.28; angle += 0.1) {
    const isIn = (radius) =>
      artContains(disc, [radius * Math.cos(angle), radius * Math.sin(angle)]);
    expect([isIn(49.8), isIn(50.2)]).toEqual([true, false]);
  }
});

test('what is not path data is refused, with its place', () => {
  expect(() => path('M0 0 L5')).toThrow(/"M0 0 L5" is not SVG path data.*pos 7/);
});

test("the game's own short reader agrees with it", () => {
  const data = 'M-6.5 4L4 4Q7.8 -0.4 8.4 -2.2ZM1 1L2 2Z';
  expect(plainPath(data)).toEqual(path(data));
});

test('what `import` writes is read the quick way, to the same numbers', () => {
  const numbers = Array.from({ length: 4000 }, (_, at) => ((at - 2000) * 7919) / 10 ** (at % 6));
  const data = `M0 -0.05${numbers.map((n) => `L${n} 1Q2 ${n} ${-n} 0.1M3 4`).join('')}`;
  // The space sends it the long way.
  expect(tersePath(data)).toEqual(path(` ${data}`));
});

test.each([
  '',
  'L1 1',
  'M1 1 2 2',
  'M1,1',
  'M1 1Z',
  'M1e2 1',
  'M1.5.5',
  'M- 1',
  'M1 0.12345678901234567',
])('"%s" is left to the full reader', (data) => expect(tersePath(data)).toBeUndefined());
