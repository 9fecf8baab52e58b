import { clip, holding, logger, play } from './movies';

test('11. the jump is immediate: the next line sees the destination’s children', () => {
  const jump = (self) => {
    self.gotoAndStop(3);
    self.movie.trace([self._currentframe, self.clip('a')._x]);
  };
  const root = clip(
    'root',
    3,
    [{ frame: 1, script: 'jump' }],
    holding(clip('a', 1), 'a', 3, { x: 7 }),
  );
  expect(play(root, { jump }).take()).toEqual(['3,7']);
});

test('12. the destination’s script runs after the caller ends, in the same tick', () => {
  const jump = (self) => {
    self.gotoAndStop(2);
    self.movie.trace('caller ends');
  };
  const root = clip('root', 2, [
    { frame: 1, script: 'jump' },
    { frame: 2, script: 'log' },
  ]);
  expect(play(root, { jump }).take()).toEqual(['caller ends', 'root2']);
});

test('13. two gotos queue both scripts, and both run with the playhead at the last', () => {
  const where = (self) => self.movie.trace(`at ${self._currentframe}`);
  const { root, run } = play(logger(3, [{ frame: 2, script: 'where' }]), { where });
  expect(run(() => [2, 3].forEach((frame) => root.gotoAndStop(frame)))).toEqual([
    'root2',
    'at 3',
    'root3',
  ]);
});

test('14. skipped frames run no scripts, and a child that lives only there is never made', () => {
  const { root, run } = play(logger(4, [...holding(logger(1), 'brief', 2), { frame: 4 }]));
  expect(run(() => root.gotoAndStop(4))).toEqual(['root4']);
});

test('15. the play flag is set at the call, so the destination’s stop() wins', () => {
  const { root, run, tick } = play(logger(4, [{ frame: 2, script: 'stop' }]));
  run(() => root.gotoAndPlay(2));
  expect(tick(2)).toEqual([]);
  expect(run(() => root.gotoAndPlay(3))).toEqual(['root3']);
  expect(tick()).toEqual(['root4']);
});

test('16. a goto to the current frame only sets the play flag', () => {
  const { root, run } = play(logger(2, holding(logger(1), 'a')));
  expect(run(() => root.gotoAndStop(1))).toEqual([]);
  expect(root.isPlaying).toBe(false);
});

test('17. past the end is the last frame, without its script', () => {
  const { root, run } = play(logger(3));
  expect(run(() => root.gotoAndStop(99))).toEqual([]);
  expect(root._currentframe).toBe(3);
});

test.each([0, -1, NaN, 2.5])('18. a goto to %p is ignored, play flag and all', (frame) => {
  const { root, run } = play(logger(3));
  expect(run(() => root.gotoAndStop(frame))).toEqual([]);
  expect([root._currentframe, root.isPlaying]).toEqual([1, true]);
});

test('19. labels ignore case, the first wins, an unknown one is ignored, and "4" is frame 4', () => {
  const { root, run } = play(
    logger(4, [
      { frame: 2, label: 'Go' },
      { frame: 3, label: 'go' },
    ]),
  );
  expect(run(() => root.gotoAndStop('GO'))).toEqual(['root2']);
  expect(run(() => root.gotoAndPlay('nowhere'))).toEqual([]);
  expect(root.isPlaying).toBe(false);
  expect(run(() => root.gotoAndStop('4'))).toEqual(['root4']);
});

test('20. nextFrame and prevFrame step and stop, and do nothing at either end', () => {
  const { root, run } = play(logger(2));
  expect([run(() => root.prevFrame()), root.isPlaying]).toEqual([[], true]);
  expect([run(() => root.nextFrame()), root.isPlaying]).toEqual([['root2'], false]);
  expect(run(() => root.nextFrame())).toEqual([]);
  expect(run(() => root.prevFrame())).toEqual(['root1']);
});

test('21. a child keeps its identity across gotos within its placement', () => {
  const { root, run, tick } = play(clip('root', 4, holding(logger(9), 'a', 2)));
  tick(3);
  const a = root.clip('a');
  expect(run(() => root.gotoAndStop(2))).toEqual([]);
  expect(root.clip('a')).toBe(a);
  expect(a._currentframe).toBe(3);
});

test('22. beyond its placement it is a new instance, even of the same symbol at the same depth', () => {
  const a = logger(1);
  const { root, run } = play(
    clip('root', 4, [...holding(a, 'a', 2), { frame: 3 }, ...holding(a, 'a', 4)]),
  );
  expect(run(() => root.gotoAndStop(2))).toEqual(['a1']);
  expect(run(() => root.gotoAndStop(4))).toEqual(['a1']);
  expect(run(() => root.gotoAndStop(2))).toEqual(['a1']);
  run(() => root.gotoAndStop(1));
  expect(root.clip('a')).toBeUndefined();
});

test('23. after a goto: children of skipped frames, the destination, then its own children', () => {
  const born = (name, frame) => holding(logger(5), name, frame);
  const { root, run } = play(logger(4, born('old', 2), born('young', 3), born('here', 4)));
  expect(run(() => root.gotoAndStop(4))).toEqual(['old1', 'young1', 'root4', 'here1']);
});

test('24. runaway gotos end in an error that names the clip and the frames', () => {
  const keyframes = [
    { frame: 2, script: 'on' },
    { frame: 3, script: 'back' },
  ];
  const scripts = { on: (self) => self.gotoAndStop(3), back: (self) => self.gotoAndStop(2) };
  const { tick } = play(clip('root', 1, holding(clip('loop', 3, keyframes), 'a')), scripts);
  expect(tick).toThrow(/_root\.a \(symbol "loop"\), frames 2, 3$/);
});
