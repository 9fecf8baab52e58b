// What conform's random movies found, each at its smallest.
import { keys, masks, setMask, startDrag } from '../../../src/runtime/features';
import { shape } from '../../../src/runtime/symbols/art';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/symbols/paths';
import { stillClip } from '../../../src/runtime/symbols/symbol';

const box = stillClip('box', { draw: [shape(rect(0, 0, 20, 20), '#000000')] });

function movieOf(...place) {
  const ran: string[] = [];
  const root = stillClip('main', { place: place.map((one) => ({ symbol: box, ...one })) });
  const movie = new Movie({
    ...{ width: 100, height: 100, frameRate: 12, background: '#ffffff', root },
    features: [keys, masks],
    scripts: { note: (clip) => ran.push(clip._name) },
  });
  return { movie, ran, clip: (name: string) => movie.root.clip(name)! };
}

test('a clip that serves as a mask still takes the pointer', () => {
  const { movie, ran, clip } = movieOf({ name: 'a' }, { name: 'light', on: { press: 'note' } });
  setMask(clip('a'), clip('light'));
  movie.pointer.click([5, 5]);
  expect(ran).toEqual(['light']);
});

test('a layer’s mask that trades depths is a mask no more, and takes the pointer', () => {
  const layer = (name, more = {}) => ({
    name,
    keyframes: [{ frame: 1, place: [{ symbol: box, name, on: { press: 'note' } }] }],
    ...more,
  });
  const { movie: plain, ran } = movieOf();
  const root = { ...box, name: 'main', layers: [layer('mask', { masks: 1 }), layer('masked')] };
  const movie = new Movie({ ...plain.definition, root });
  movie.pointer.click([5, 5]);
  movie.root.clip('masked')!.swapDepths(movie.root.clip('mask'));
  movie.pointer.click([5, 5]);
  expect(ran).toEqual(['masked', 'mask']);
});

test('a hidden clip does not hear its keyPress', () => {
  const { movie, ran, clip } = movieOf({ name: 'a', on: { 'keyPress a': 'note' } });
  movie.use(keys).down(65, 97);
  clip('a')._visible = false;
  movie.use(keys).down(65, 97);
  expect(ran).toEqual(['a']);
});

test('a drag goes on from where a script put the clip, and what it passes hears nothing', () => {
  const { movie, ran, clip } = movieOf(
    { name: 'a' },
    { name: 'b', x: 50, on: { dragOver: 'note' } },
  );
  movie.pointer.moveTo([5, 5]);
  movie.pointer.down();
  startDrag(clip('a'));
  clip('a')._x = 30;
  movie.pointer.moveTo([55, 5]);
  expect([clip('a')._x, ran]).toEqual([80, []]);
});

test('a point on the stage is a whole twip, and an empty clip is on frame 0', () => {
  const { movie, clip } = movieOf({ name: 'a', rotation: 30 });
  expect(clip('a').localToGlobal([10, 0])).toEqual([8.65, 5]);
  expect(movie.root.createEmptyMovieClip('b', 1)!._currentframe).toBe(0);
});

test('a button poses its clip anew at each change of state, although a script has moved it', () => {
  const hit = [shape(rect(0, 0, 20, 20), '#000000')];
  const place = [{ symbol: box, frames: ['up', 'over'] }];
  const symbol = { kind: 'button', name: 'b', up: [], over: [], down: [], hit, place };
  const { movie } = movieOf({ symbol, name: 'b' });
  const inner = movie.root.child('b')!.children[0]!;
  inner._x = 7;
  movie.pointer.moveTo([5, 5]);
  expect(inner._x).toBe(0);
});

test('nextFrame takes an empty clip to frame 1', () => {
  const empty = movieOf().movie.root.createEmptyMovieClip('empty', 1)!;
  empty.nextFrame();
  expect(empty._currentframe).toBe(1);
});
