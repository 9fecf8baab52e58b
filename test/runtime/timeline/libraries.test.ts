import { empty, fill } from '../../../src/runtime/features/loading/clips';
import { Library } from '../../../src/runtime/timeline/library';
import { clip, holding, play } from './movies';

test('a clip into which another library is loaded has its scripts, exports and version', () => {
  const [ours, theirs] = [clip('part', 1), clip('part', 2)];
  const slot = holding(clip('slot', 1), 'slot', 1, { onClipEvent: { enterFrame: 'both' } });
  const { root, movie, run, tick } = play(
    clip('main', 1, [{ frame: 1, initScripts: ['init'] }], slot),
    { init: () => {}, both: (self) => self.movie.trace('outer') },
    [ours],
  );
  const library = new Library({
    ...movie.definition,
    swfVersion: 7,
    root: clip('second', 1, [{ frame: 1, script: 'both', initScripts: ['init'] }]),
    exports: [theirs],
    scripts: { init: () => movie.trace('init'), both: () => movie.trace('inner') },
  });
  const loaded = root.clip('SLOT')!;
  run(() => empty(loaded, () => fill(loaded, library)));

  expect(tick(2)).toEqual(['init', 'inner', 'outer']);
  expect(loaded.attachMovie('part', 'a', 1)!.symbol).toBe(theirs);
  expect(root.attachMovie('part', 'a', 1)!.symbol).toBe(ours);
  expect([loaded.clip('A'), root.clip('A')?._name]).toEqual([undefined, 'a']);
});
