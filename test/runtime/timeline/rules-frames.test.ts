import { SQUARE, clip, holding, logger, play } from './movies';

test('1. frames count from 1, and a clip is playing as soon as it exists', () => {
  const { root, take } = play(logger(3));
  expect([root._currentframe, root.isPlaying, take()]).toEqual([1, true, ['root1']]);
});

test('2. a tick is one frame, and after the last frame the first runs again', () => {
  expect(play(logger(2)).tick(4)).toEqual(['root2', 'root1', 'root2', 'root1']);
});

test('3. a one-frame clip runs its script once, even if that calls play()', () => {
  const again = jest.fn((self) => self.play());
  play(clip('still', 1, [{ frame: 1, script: 'again' }]), { again }).tick(5);
  expect(again).toHaveBeenCalledTimes(1);
});

test('4. stop() and play() only set a flag, and the children of a stopped clip play on', () => {
  const { root, run, tick } = play(logger(3, holding(logger(3), 'a')));
  expect(run(() => root.stop())).toEqual([]);
  expect(tick(2)).toEqual(['a2', 'a3']);
  expect(run(() => root.play())).toEqual([]);
  expect(root._currentframe).toBe(1);
  expect(tick()).toEqual(['a1', 'root2']);
});

test('5. every playhead moves and every child is placed before any script runs', () => {
  const early = clip('early', 2, [{ frame: 2, script: 'look' }]);
  const look = ({ movie, _root }) => movie.trace([_root._currentframe, _root.clip('late')?._name]);
  const root = clip('root', 2, holding(early, 'early'), holding(clip('late', 1), 'late', 2));
  expect(play(root, { look }).tick()).toEqual(['2,late']);
});

test('6. clips are visited newest first, whatever their depth and nesting', () => {
  const root = logger(3, holding(logger(3), 'top'), holding(logger(3), 'under', 2));
  const { tick } = play(root);
  tick();
  expect(tick()).toEqual(['under2', 'top3', 'root3']);
});

test('7. a new child runs after the frame that placed it, and before its own children', () => {
  const outer = logger(2, holding(logger(2), 'inner'));
  const root = logger(2, holding(logger(2), 'second', 2), holding(outer, 'first', 2));
  expect(play(root).tick()).toEqual(['root2', 'first1', 'inner1', 'second1']);
});

test('8. load comes first, then enterFrame on every tick, stopped or not, and never on a goto', () => {
  const onClipEvent = { load: 'say load', enterFrame: 'say enter' };
  const { root, take, tick, run } = play(
    clip('root', 1, holding(clip('a', 3), 'a', 1, { onClipEvent })),
  );
  expect(take()).toEqual(['load']);
  expect(run(() => root.clip('a').gotoAndStop(2))).toEqual([]);
  expect(tick(2)).toEqual(['enter', 'enter']);
});

test('9. onClipEvent, then onEnterFrame as it is by then, then the new frame’s script', () => {
  const assign = (self) => {
    self.movie.trace(`event on ${self._currentframe}`);
    self.onEnterFrame = () => self.movie.trace('method');
  };
  const root = clip(
    'root',
    1,
    holding(logger(2), 'a', 1, { onClipEvent: { enterFrame: 'assign' } }),
  );
  expect(play(root, { assign }).tick()).toEqual(['event on 2', 'method', 'a2']);
});

test('10. removing a clip cancels its queued scripts, but unload runs, child first', () => {
  const unload = (name) => ({ onClipEvent: { unload: `say ${name} unloads` } });
  const outer = logger(3, holding(logger(3), 'inner', 1, unload('inner')));
  const root = clip('root', 2, [...holding(outer, 'outer', 1, unload('outer')), { frame: 2 }]);
  expect(play(root).tick()).toEqual(['inner unloads', 'outer unloads']);
});

test('a blank keyframe shows nothing until the next keyframe', () => {
  const blink = clip('blink', 4, [
    { frame: 1, draw: SQUARE },
    { frame: 2 },
    { frame: 4, draw: SQUARE },
  ]);
  const { root, tick } = play(blink);
  const counts = [0, 1, 1, 1].map((ticks) => tick(ticks) && root.children.length);
  expect(counts).toEqual([1, 0, 0, 1]);
});

test.each([
  ['linear', [0, 25, 50, 75, 100]],
  ['quadIn', [0, 6.25, 25, 56.25, 100]],
])('a %s motion tween moves one instance through every frame', (tween, expected) => {
  const symbol = clip('a', 1);
  const [from, to] = [holding(symbol, 'a'), holding(symbol, 'a', 5, { x: 100 })];
  const { root, tick } = play(clip('root', 5, [{ ...from[0], tween }, ...to]));
  const a = root.clip('a');
  expect([0, 1, 1, 1, 1].map((ticks) => tick(ticks) && a._x)).toEqual(expected);
});

test('a movie is idle only when no playhead can move and no enterFrame is handled', () => {
  const { movie, root } = play(logger(2));
  expect(movie.isIdle).toBe(false);
  root.stop();
  expect(movie.isIdle).toBe(true);
  root.onEnterFrame = () => {};
  expect(movie.isIdle).toBe(false);
});
