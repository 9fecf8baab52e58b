import { SQUARE, clip, holding, logger, play } from './movies';

const box = clip('box', 1);
const listed = (root) => root.children.map((child) => `${child._name}@${child.getDepth()}`);

test('30. timeline depths start at -16383, beneath script depths, and the next free is never negative', () => {
  const { root } = play(clip('root', 1, holding(box, 'top'), holding(box, 'low')), {}, [box]);
  expect(root.getNextHighestDepth()).toBe(0);
  root.attachMovie('box', 'made', 4);
  expect(listed(root)).toEqual(['low@-16383', 'top@-16382', 'made@4']);
  expect(root.getNextHighestDepth()).toBe(5);
});

test('31. a script evicts a depth’s occupant, the timeline does not, and swapDepths exchanges', () => {
  const { root, tick } = play(clip('root', 2, holding(box, 'placed', 2)), {}, [box]);
  root.attachMovie('box', 'first', -16383);
  root.attachMovie('box', 'second', -16383);
  tick();
  expect(listed(root)).toEqual(['second@-16383']);
  root.attachMovie('box', 'third', 1).swapDepths(-16383);
  expect(listed(root)).toEqual(['third@-16383', 'second@1']);
});

test('32. a rewind spares depth 0 and up, so a child swapped upward gains a twin', () => {
  const { root, tick } = play(clip('root', 2, holding(box, 'a')), {}, [box]);
  root.attachMovie('box', 'below', -5);
  root.attachMovie('box', 'above', 0);
  root.clip('a').swapDepths(9);
  tick(2);
  expect(listed(root)).toEqual(['a@-16383', 'above@0', 'a@9']);
});

test('33. attachMovie gives a usable clip at once, and queues its script behind the caller', () => {
  const { movie, root, run } = play(box, {}, [logger(2)]);
  const notes = run(() => {
    const a = root.attachMovie('logger', 'a', 1, { _x: 4, size: 9 });
    movie.trace([a._currentframe, a._x, a.vars.size]);
  });
  expect(notes).toEqual(['1,4,9', 'a1']);
  expect(root.attachMovie('unknown', 'b', 1)).toBeUndefined();
  expect(root.attachMovie('logger', 'b', -16385)).toBeUndefined();
  expect(root.attachMovie('logger', 'b', 2130690045)).toBeUndefined();
  expect(listed(root)).toEqual(['a@1']);
});

test('34. a duplicate starts on frame 1 with the pose, drawing and clip events, and nothing else', () => {
  const placed = holding(clip('a', 3), 'a', 1, { x: 6, onClipEvent: { enterFrame: 'say event' } });
  const { movie, root, tick } = play(clip('root', 1, placed), {}, [box]);
  tick();
  const a = root.clip('a');
  a.set({ _alpha: 50, _visible: false, size: 9, onEnterFrame: () => movie.trace('assigned') });
  a.draw(...SQUARE);
  a.attachMovie('box', 'made', 0);
  const copy = a.duplicateMovieClip('copy', 1);
  expect([copy._currentframe, copy._x, copy._alpha, copy.art]).toEqual([1, 6, 50, SQUARE]);
  expect([copy._visible, copy.vars, copy.children]).toEqual([true, {}, []]);
  expect(tick()).toEqual(['event', 'event', 'assigned']);
  expect(root.duplicateMovieClip('root2', 2)).toBeUndefined();
});

test('35. removeMovieClip works from depth 0 up, and an unload handler keeps the name for a tick', () => {
  const { root, tick } = play(clip('root', 1, holding(box, 'placed')), {}, [box]);
  root.attachMovie('box', 'plain', 0);
  root.attachMovie('box', 'lingering', 1, { onUnload: () => {} });
  const names = ['placed', 'plain', 'lingering'];
  for (const name of names) root.clip(name).removeMovieClip();
  expect(names.filter((name) => root.clip(name))).toEqual(['placed', 'lingering']);
  tick();
  expect(names.filter((name) => root.clip(name))).toEqual(['placed']);
});

test('35. a script ends at the call that removes its own clip', () => {
  const leave = (self) => {
    self.movie.trace('before');
    self.removeMovieClip();
    self.movie.trace('after');
  };
  const { root, run } = play(box, { leave }, [clip('brief', 1, [{ frame: 1, script: 'leave' }])]);
  expect(run(() => root.attachMovie('brief', 'a', 0))).toEqual(['before']);
});

test('36. of siblings with one name the lowest answers, and a missing child is undefined', () => {
  const { root } = play(box, {}, [box]);
  for (const depth of [5, 2, 8]) root.attachMovie('box', 'twin', depth);
  expect(root.clip('twin').getDepth()).toBe(2);
  expect(root.clip('nobody')).toBeUndefined();
});

test.each([
  [6, true],
  [7, false],
])('in SWF %i, "GUI" finding "gui" is %p', (swfVersion, found) => {
  const { root } = play(clip('root', 1, holding(box, 'gui')), {}, [], { swfVersion });
  expect(root.clip('GUI') !== undefined).toBe(found);
});
