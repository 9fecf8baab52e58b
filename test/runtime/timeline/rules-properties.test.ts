import { line, rect } from '../../../src/runtime';
import { SQUARE, clip, holding, logger, play } from './movies';

const box = clip('box', 1, [{ frame: 1, draw: SQUARE }]);
const lone = () => play(clip('root', 1, holding(box, 'a'))).root.clip('a');

test.each([
  ['_rotation', (a) => (a._rotation = 5), 0],
  ['_alpha', (a) => (a._alpha = 50), 0],
  ['swapDepths', (a) => a.swapDepths(3), 0],
  ['_visible', (a) => (a._visible = false), 40],
])('25. a script’s %s decides whether the timeline still moves the clip', (_, touch, x) => {
  const { root, tick } = play(
    clip('root', 2, [...holding(box, 'a'), ...holding(box, 'a', 2, { x: 40 })]),
  );
  const a = root.clip('a');
  touch(a);
  tick();
  expect(a._x).toBe(x);
});

test('25. the timeline can still remove a clip that a script has moved', () => {
  const { root, tick } = play(clip('root', 2, [...holding(box, 'a'), { frame: 2 }]));
  root.clip('a')._x = 5;
  tick();
  expect(root.clip('a')).toBeUndefined();
});

test('26. positions are whole twentieths of a pixel, cut toward zero', () => {
  const a = lone();
  for (let step = 0; step < 10; step++) a._x += 0.04;
  expect(a._x).toBe(0);
  a.set({ _x: 10.07, _y: -10.07 });
  expect([a._x, a._y]).toEqual([10.05, -10.05]);
});

test.each([
  [50, 50],
  [30, 29.6875],
  [200, 200],
  [-50, -50],
])('27. _alpha is held in 256ths: %p reads %p', (given, read) => {
  const a = lone();
  a._alpha = given;
  expect(a._alpha).toBe(read);
});

test('28. NaN, undefined and null change nothing, and _rotation folds into -180..180', () => {
  const a = lone();
  a.set({ _x: 3, _alpha: 50, _xscale: 20, _rotation: 270 });
  for (const bad of [NaN, undefined, null])
    a.set({ _x: bad, _alpha: bad, _xscale: bad, _rotation: bad });
  expect([a._x, a._alpha, a._xscale, a._rotation]).toEqual([3, 50, 20, -90]);
});

test('29. _visible goes through a number, and a hidden clip still plays and is still hit-tested', () => {
  const { root, tick } = play(clip('root', 1, holding(logger(2, holding(box, 'b')), 'a')));
  const a = root.clip('a');
  const after = (_visible) => Object.assign(a, { _visible })._visible;
  expect([0, 100, 'false', 0].map(after)).toEqual([false, true, true, false]);
  expect(tick()).toEqual(['a2']);
  expect([a.hitTest(5, 5), a.hitTest(5, 5, true), a.hitTest(15, 5)]).toEqual([true, true, false]);
});

test('either infinity sends a clip to the lowest position, and makes it clear', () => {
  const a = lone();
  a.set({ _x: Infinity, _y: -Infinity, _alpha: Infinity });
  expect([a._x, a._y, a._alpha]).toEqual([-107374182.4, -107374182.4, 0]);
});

test('a hairline stays a pixel wide to hitTest in an enlarged clip', () => {
  const { root } = play(clip('root', 1));
  const frame = root.createEmptyMovieClip('frame', 1)!;
  frame.draw(line(rect(0, 0, 8, 8), '#000000', 0));
  frame.set({ _xscale: 1000, _yscale: 1000 });
  expect([0.4, 3].map((x) => frame.hitTest(x, 40, true))).toEqual([true, false]);
});
