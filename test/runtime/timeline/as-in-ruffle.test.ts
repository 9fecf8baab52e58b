// Fine points, each of which `nine-stones conform` checks against Ruffle.
import { shape } from '../../../src/runtime/symbols/art';
import { rect } from '../../../src/runtime/symbols/paths';
import { SQUARE, clip, holding, logger, play } from './movies';

const box = clip('box', 1, [{ frame: 1, draw: SQUARE }]);
const unloading = (name) => ({ onClipEvent: { unload: `say ${name} unloads` } });
const listed = (parent) => parent.children.map((child) => `${child._name}@${child.getDepth()}`);

describe('depths and timelines', () => {
  test('the main timeline is at depth -16384', () => {
    expect(play(box).root.getDepth()).toBe(-16384);
  });

  test('swapDepths with a missing clip does nothing', () => {
    const { root } = play(clip('root', 1, holding(box, 'a')));
    root.clip('a').swapDepths(root.clip('nobody'));
    expect(listed(root)).toEqual(['a@-16383']);
  });

  test('clips born on one frame survive a rewind at each other’s depths', () => {
    const { root, tick } = play(clip('root', 2, holding(box, 'b'), holding(box, 'a')));
    root.clip('a').swapDepths(root.clip('b'));
    tick(2);
    expect(listed(root)).toEqual(['b@-16383', 'a@-16382']);
  });

  test('the timeline moves whatever is at a depth, even an attached clip', () => {
    const moving = [...holding(box, 'a'), ...holding(box, 'a', 2, { x: 40 })];
    const { root, tick } = play(clip('root', 2, moving), {}, [box]);
    root.attachMovie('box', 'made', -16383);
    tick();
    expect(root.getInstanceAtDepth(-16383)).toMatchObject({ _name: 'made', _x: 40 });
  });

  test.each([
    [{ scaleY: -1 }, [100, 100, 0], [5, -5]],
    [{ scaleX: -2 }, [200, 100, 180], [-15, 5]],
  ])('a clip placed with %j reads positive scales, and is still flipped', (pose, reads, inside) => {
    const a = play(clip('root', 1, holding(box, 'a', 1, pose))).root.clip('a');
    expect([a._xscale, a._yscale, a._rotation]).toEqual(reads);
    expect([a.hitTest(...inside, true), a.hitTest(5, 5, true)]).toEqual([true, false]);
  });

  test('a clip placed with no width has no rotation', () => {
    const { root } = play(clip('root', 1, holding(box, 'a', 1, { scaleX: 0, rotation: 45 })));
    expect(root.clip('a')._rotation).toBe(0);
  });
});

describe('unloading', () => {
  test('a lingering clip and its children read parked depths, and keep their place in the drawing', () => {
    const outer = clip('outer', 1, holding(box, 'inner', 1, unloading('inner')));
    const { root, tick } = play(
      clip('root', 2, [...holding(outer, 'top'), { frame: 2 }], holding(box, 'low')),
    );
    tick();
    expect(listed(root)).toEqual(['low@-16383', 'top@-16387']);
    expect(listed(root.clip('top'))).toEqual(['inner@-16386']);
  });

  test('a lingering clip still obeys a goto, but its frame scripts do not run', () => {
    const { root, run, tick } = play(
      clip('root', 2, [...holding(logger(5), 'a', 1, unloading('a')), { frame: 2 }]),
    );
    tick();
    expect(run(() => root.clip('a').gotoAndStop(4))).toEqual([]);
    expect(root.clip('a')._currentframe).toBe(4);
  });

  test('a rewind unloads a lingering clip again and puts it back, where later rewinds spare it', () => {
    const layer = [...holding(box, 'early'), ...holding(box, 'late', 5, unloading('late'))];
    const { root, run } = play(clip('root', 5, layer));
    run(() => root.gotoAndStop(5));
    const unloads = [4, 3, 2].map((frame) => run(() => root.gotoAndStop(frame)).length);
    expect(unloads).toEqual([1, 1, 0]);
    root.children.find((child) => child._name === 'early').swapDepths(0);
    expect(root.getInstanceAtDepth(-16383)).toBeUndefined();
  });

  test('an evicted clip is gone at once: onClipEvent(unload) runs, and onUnload does not', () => {
    const { movie, root, run } = play(clip('root', 1, holding(box, 'a', 1, unloading('a'))), {}, [
      box,
    ]);
    root.clip('a').onUnload = () => movie.trace('assigned');
    expect(run(() => root.attachMovie('box', 'b', -16383))).toEqual(['a unloads']);
    expect(listed(root)).toEqual(['b@-16383']);
  });

  test('an assigned handler runs on after it removes its clip', () => {
    const { movie, root, tick } = play(box, {}, [box]);
    const a = root.attachMovie('box', 'a', 0);
    a.onEnterFrame = () => {
      a.removeMovieClip();
      movie.trace('after');
    };
    expect(tick()).toEqual(['after']);
  });
});

describe('the pointer', () => {
  const lit = [shape(rect(0, 0, 10, 10), '#ffff00')];
  const button = { kind: 'button', name: 'button', up: SQUARE, over: lit, down: lit, hit: SQUARE };
  const saying = (name, ...events) => ({
    on: Object.fromEntries(events.map((event) => [event, `say ${name} ${event}`])),
  });

  test('a drag tells the pressed button first, and other buttons without lighting them', () => {
    const drags = (name, x) =>
      holding(button, name, 1, { x, ...saying(name, 'dragOver', 'dragOut') });
    const { movie, root, take } = play(clip('root', 1, drags('a', 0), drags('b', 20)));
    movie.pointer.moveTo([5, 5]);
    movie.pointer.down();
    movie.pointer.moveTo([25, 5]);
    movie.pointer.moveTo([5, 5]);
    expect(take()).toEqual(['a dragOut', 'b dragOver', 'a dragOver', 'b dragOut']);
    expect(root.child('b').art).toBe(SQUARE);
  });

  test('a resting pointer stays with a button that slides away, until it moves', () => {
    const { movie, root, run, take } = play(
      clip('root', 1, holding(button, 'a', 1, saying('a', 'rollOut'))),
    );
    movie.pointer.moveTo([5, 5]);
    expect(run(() => (root.child('a')._x = 50))).toEqual([]);
    movie.pointer.moveTo([6, 5]);
    expect(take()).toEqual(['a rollOut']);
  });

  test('a button that the timeline replaces with its like keeps the press', () => {
    const on = saying('it', 'rollOver', 'release');
    const { movie, take, tick } = play(
      clip('root', 2, [...holding(button, 'a', 1, on), ...holding(button, 'b', 2, on)]),
    );
    movie.pointer.moveTo([5, 5]);
    movie.pointer.down();
    expect(tick()).toEqual([]);
    movie.pointer.up();
    expect(take()).toEqual(['it release']);
  });

  test('a release counts as inside when it is on the pressed button’s like, and rolls over once', () => {
    const holder = clip('holder', 1, holding(button, 'it', 1, saying('it', 'rollOver')));
    const { movie, root, take } = play(
      clip('root', 1, holding(holder, 'top'), holding(holder, 'low')),
    );
    movie.pointer.moveTo([5, 5]);
    movie.pointer.down();
    root.clip('top')._x = 50;
    root.clip('top').child('it').enabled = false;
    take();
    movie.pointer.up();
    expect(take()).toEqual(['it rollOver']);
  });

  test('a button that is enabled under the pointer gets rollOver', () => {
    const { movie, root, run } = play(
      clip('root', 1, holding(button, 'a', 1, saying('a', 'rollOver'))),
    );
    root.child('a').enabled = false;
    movie.pointer.moveTo([5, 5]);
    expect(run(() => (root.child('a').enabled = true))).toEqual(['a rollOver']);
  });

  test('a hidden clip gets no rollOut, and a hidden child is no part of its parent’s hit area', () => {
    const holder = clip('holder', 1, holding(box, 'art'));
    const { movie, root, run, take } = play(
      clip('root', 1, holding(holder, 'a', 1, saying('a', 'rollOut', 'press'))),
    );
    movie.pointer.moveTo([5, 5]);
    expect(run(() => (root.clip('a')._visible = false))).toEqual([]);
    root.clip('a').set({ _visible: true });
    root.clip('a').clip('art')._visible = false;
    movie.pointer.click([5, 5]);
    expect(take()).toEqual([]);
  });
});

test.each([
  [0, true],
  [5, false],
])('art that moves %i px outlives a rewind: %p', (x, survives) => {
  const symbol = { kind: 'graphic', name: 'art', art: SQUARE };
  const keyframes = [
    { frame: 1, place: [{ symbol }] },
    { frame: 2, place: [{ symbol, x }] },
  ];
  const { root, tick } = play(clip('root', 2, keyframes));
  const [art] = root.children;
  tick(2);
  expect(root.children[0] === art).toBe(survives);
});

test('a button that its own on() script removes does not run its assigned handler', () => {
  const symbol = { kind: 'button', name: 'button', up: [], over: [], down: [], hit: SQUARE };
  const keyframes = [...holding(symbol, 'a', 1, { on: { press: 'leave' } }), { frame: 2 }];
  const leave = (self) => self.gotoAndStop(2);
  const { movie, root, take } = play(clip('root', 2, keyframes), { leave });
  root.child('a').onPress = () => movie.trace('assigned');
  movie.pointer.click([5, 5]);
  expect([root._currentframe, take()]).toEqual([2, []]);
});

test('a pressed button’s replacement, if it is hidden, gets no releaseOutside', () => {
  const symbol = { kind: 'button', name: 'button', up: [], over: [], down: [], hit: SQUARE };
  const placed = holding(symbol, 'a', 1, { on: { releaseOutside: 'say outside' } });
  const { movie, root, run, take } = play(clip('root', 2, [...placed, { frame: 2 }]));
  movie.pointer.moveTo([5, 5]);
  movie.pointer.down();
  run(() => {
    [2, 1].forEach((frame) => root.gotoAndStop(frame));
    root.child('a')._visible = false;
  });
  movie.pointer.up();
  expect(take()).toEqual([]);
});
