import { stageCorners } from '../../../src/workshop/inspector/corners';
import { previewMovie } from '../../../src/workshop/inspector/preview';
import { showValue } from '../../../src/workshop/inspector/show-value';
import { ROOT_KEY, treeRows } from '../../../src/workshop/inspector/tree-rows';
import { shape, text } from '../../../src/runtime/symbols/art';
import { boundsOf } from '../../../src/runtime/symbols/geometry';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/symbols/paths';
import { type ClipSymbol, stillClip } from '../../../src/runtime/symbols/symbol';
import type { MovieDefinition } from '../../../src/runtime/timeline/library';

const square = [shape(rect(0, 0, 10, 10), '#000000')];
const dot = stillClip('dot', { draw: square });
const flight: ClipSymbol = {
  kind: 'clip',
  name: 'flight',
  frames: 6,
  layers: [
    {
      name: 'dot',
      keyframes: [
        { frame: 1, place: [{ symbol: dot }], tween: 'linear', script: 'halt' },
        { frame: 6, place: [{ symbol: dot, x: 900, y: -400 }] },
      ],
    },
  ],
};
const definition: MovieDefinition = {
  width: 100,
  height: 100,
  frameRate: 24,
  background: '#ffffff',
  root: stillClip('main', { place: [{ symbol: flight, name: 'bird' }] }),
  exports: [dot],
  scripts: { halt: (clip) => clip.stop() },
};

describe('the display tree', () => {
  const rowsOf = (movie: Movie, ...open: string[]) =>
    treeRows(movie.root, new Set([ROOT_KEY, ...open]));

  test('lists names and depths, highest first', () => {
    const movie = new Movie(definition);
    movie.run(() => movie.root.attachMovie('dot', 'extra', 7, { _visible: 0 }));
    expect(rowsOf(movie).map(({ name, detail, depth }) => [name, detail, depth])).toEqual([
      ['_root', 'main', ''],
      ['extra', 'dot, hidden', '7'],
      ['bird', 'flight, frame 1/6', '-16383'],
    ]);
  });

  test('folds a long run of one symbol into a row that opens', () => {
    const movie = new Movie(definition);
    movie.run(() => {
      for (let depth = 0; depth < 50; depth++) movie.root.attachMovie('dot', `d${depth}`, depth);
    });
    const [, run] = rowsOf(movie);
    expect(run).toMatchObject({ name: 'd0 … d49', detail: '50 × dot', isOpen: false });
    expect(rowsOf(movie, run.key)).toHaveLength(rowsOf(movie).length + 50);
  });
});

describe('a library preview', () => {
  test('plays past the scripts, and keeps every frame in sight', () => {
    const movie = previewMovie(definition, flight);
    const lefts = new Set<number>();
    for (let frame = 1; frame <= 6; frame++, movie.tick()) {
      const { left, top, right, bottom } = boundsOf(stageCorners(movie.root));
      expect(Math.min(left, top)).toBeGreaterThan(0);
      expect(right).toBeLessThan(movie.definition.width);
      expect(bottom).toBeLessThan(movie.definition.height);
      lefts.add(left);
    }
    expect(lefts.size).toBe(6);
  });

  test('holds nested clips on frame 1', () => {
    expect(previewMovie(definition, definition.root).isIdle).toBe(true);
  });

  test('shows the hit area of an invisible button', () => {
    const button = {
      kind: 'button',
      name: 'spot',
      up: [],
      over: [],
      down: [],
      hit: square,
    } as const;
    const [shown] = previewMovie(definition, button).root.children;
    expect(shown.art).toMatchObject([{ path: square[0].path }]);
  });

  test.each([
    ['nothing', []],
    ['only text', [text('Hello', [500, 500], { size: 12, color: '#000000' })]],
  ])('centres a symbol that draws %s', (_, draw) => {
    const { root, definition: stage } = previewMovie(definition, stillClip('odd', { draw }));
    const corners = [...stageCorners(root), root.children[0].localToGlobal([0, 0])];
    expect(corners[0][0]).toBeGreaterThan(0);
    expect(corners[0][0]).toBeLessThanOrEqual(stage.width / 2);
  });
});

describe('a watched value', () => {
  const loop: Record<string, unknown> = {};
  loop.self = loop;

  test.each([
    [undefined, 'undefined'],
    ['7', '"7"'],
    [
      [
        [0, 1],
        [1, 0],
      ],
      '[[0,1],\n [1,0]]',
    ],
    [new Movie(definition).root.clip('bird'), '_root.bird'],
    [loop, '{self: {self: {…}}}'],
    [Array(1000).fill(1), `[${'1, '.repeat(40)}… 960 more]`],
  ])('reads as text (%#)', (value, words) => {
    expect(showValue(value)).toBe(words);
  });
});
