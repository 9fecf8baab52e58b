import { shape } from '../../../src/runtime/symbols/art';
import { circle } from '../../../src/runtime/symbols/paths';
import { SQUARE, clip, holding, play } from './movies';

const EVENTS = ['rollOver', 'rollOut', 'press', 'release', 'releaseOutside', 'dragOver', 'dragOut'];
const hit = [shape(circle(5, 5, 5), '#00000000')];
const invisible = { kind: 'button', name: 'invisible', up: [], over: [], down: [], hit };
const [INSIDE, BESIDE, OUTSIDE] = [
  [5, 5],
  [25, 5],
  [90, 90],
] as const;

/** A layer with a button that notes every event. */
function button(name, more = {}) {
  const on = Object.fromEntries(EVENTS.map((event) => [event, `say ${name} ${event}`]));
  return holding(invisible, name, 1, { on, ...more });
}

function clicked(root, point = INSIDE) {
  const { movie, take } = play(root);
  movie.pointer.click(point);
  return take().filter((note) => note.endsWith('release'));
}

test('37. only the hit frame’s geometry counts, and the topmost button wins, under any art', () => {
  const root = clip(
    'root',
    1,
    [{ frame: 1, draw: SQUARE }],
    button('top', { alpha: 0 }),
    button('low'),
  );
  expect(clicked(root)).toEqual(['top release']);
  expect(clicked(root, [0.5, 0.5])).toEqual([]);
});

test('37. a hit frame is moved, turned and scaled with its button', () => {
  const root = clip('root', 1, button('a', { x: 50, rotation: 90, scaleX: 4 }));
  expect([clicked(root, [45, 38]), clicked(root, [55, 5])]).toEqual([['a release'], []]);
});

test('37. a clip with handlers of its own takes its children’s events', () => {
  const holder = clip('holder', 1, button('inner'), [{ frame: 1, draw: SQUARE }]);
  const root = clip(
    'root',
    1,
    holding(holder, 'holder', 1, { on: { release: 'say holder release' } }),
  );
  expect(clicked(root)).toEqual(['holder release']);
});

test('38. each pointer action gives its event, and its picture', () => {
  const { movie, root, take } = play(clip('root', 1, button('a'), button('b', { x: 20 })));
  const { pointer } = movie;
  const steps = [
    [() => pointer.moveTo(INSIDE), 'a rollOver', 'over'],
    [() => pointer.moveTo(OUTSIDE), 'a rollOut', 'up'],
    [() => pointer.moveTo(INSIDE), 'a rollOver', 'over'],
    [() => pointer.down(), 'a press', 'down'],
    [() => pointer.moveTo(OUTSIDE), 'a dragOut', 'over'],
    [() => pointer.moveTo(INSIDE), 'a dragOver', 'down'],
    [() => pointer.up(), 'a release', 'over'],
    [() => pointer.down(), 'a press', 'down'],
    [() => pointer.moveTo(BESIDE), 'a dragOut,b dragOver', 'over'],
    [() => pointer.up(), 'a releaseOutside,b rollOver', 'up'],
  ] as const;
  for (const [act, events, picture] of steps) {
    act();
    expect([take().join(), root.child('a').state]).toEqual([events, picture]);
  }
});

test('39. on(release) runs straight after the input, as the holding clip, before onRelease', () => {
  const who = (self) => self.movie.trace(self.path);
  const holder = clip('holder', 1, holding(invisible, 'a', 1, { on: { release: 'who' } }));
  const { movie, root, take } = play(clip('root', 1, holding(holder, 'holder')), { who });
  root.clip('holder').child('a').onRelease = () => movie.trace('assigned');
  movie.pointer.click(INSIDE);
  expect(take()).toEqual(['_root.holder', 'assigned']);
});

test('40. hiding and showing a button under a resting pointer rolls out and over', () => {
  const { movie, root, run, take } = play(clip('root', 1, button('a')));
  const a = root.child('a');
  movie.pointer.moveTo(INSIDE);
  expect(run(() => (a._visible = false))).toEqual(['a rollOut']);
  expect(run(() => (a._visible = true))).toEqual(['a rollOver']);
  movie.pointer.down();
  run(() => (a._visible = false));
  movie.pointer.up();
  expect(take()).toEqual(['a releaseOutside']);
});

test('40. a disabled or removed button fires nothing', () => {
  const { movie, root, take, tick } = play(clip('root', 2, [...button('a'), { frame: 2 }]));
  root.child('a').enabled = false;
  movie.pointer.click(INSIDE);
  expect(take()).toEqual([]);
  root.child('a').enabled = true;
  movie.pointer.moveTo(INSIDE);
  movie.pointer.down();
  expect(tick()).toEqual([]);
  movie.pointer.up();
  expect(take()).toEqual([]);
});
