import { beetleMovie } from '../../../stage/beetle/movie';
import { shape } from '../../../src/runtime/symbols/art';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/symbols/paths';
import { validateStage } from '../../../src/runtime/symbols/validate';
import { clip, holding, play } from '../timeline/movies';

const box = clip('box', 1);

test.each([
  [[{ frame: 4 }], 'frame 4: the symbol has frames 1 to 3'],
  [[{ frame: 0 }], 'frame 0: the symbol has frames 1 to 3'],
  [[{ frame: 2 }, { frame: 2 }], 'frame 2: keyframes must rise'],
  [[{ frame: 2, script: 'lost' }], 'frame 2: no script is named "lost"'],
  [holding(box, 'a', 2, { on: { press: 'lost' } }), 'frame 2: no script is named "lost"'],
  [holding(undefined, 'a', 2), 'frame 2: not a symbol'],
  [holding(box, 'a', 2, { x: NaN }), 'frame 2: x is not a number'],
  [[{ ...holding(box, 'a')[0], tween: 'linear' }], 'frame 1: a tween needs the same instances'],
  [[{ ...holding(box, 'a')[0], tween: 'wobble' }], 'frame 1: no ease is named "wobble"'],
  [[{ frame: 3, draw: [shape(rect(0, 0, 1, 1), 'red')] }], 'frame 3: "red" is not #rrggbb'],
  [[{ frame: 3, draw: [shape(rect(0, 0, NaN, 1))] }], 'frame 3: a path has a point that is not'],
])('a malformed symbol is refused by name, layer and frame (%#)', (keyframes, fault) => {
  const root = clip('root', 1, holding(clip('bad', 3, [], keyframes), 'bad'));
  expect(() => play(root)).toThrow(`Symbol "bad", layer "layer 2", ${fault}`);
});

test('a symbol cannot contain itself', () => {
  const root = clip('mirror', 1, []);
  root.layers[0].keyframes.push(...holding(root, 'inner'));
  expect(
    () => new Movie({ width: 1, height: 1, frameRate: 1, background: '#ffffff', root }),
  ).toThrow('frame 1: "mirror" would contain itself');
});

test('the beetle movie is sound, as its page takes on trust', () => {
  const warnings: string[] = [];
  new Movie(beetleMovie, { listeners: { warning: (warning) => warnings.push(warning) } });
  expect(warnings).toEqual([]);
});

test('two layers may share a depth, but a warning names the frame on which both use it', () => {
  const symbol = box;
  const warningsFor = (low: object[]) => {
    const layers = [
      { name: 'high', depth: 2, keyframes: [{ frame: 3, place: [{ symbol }] }] },
      { name: 'low', depth: 1, keyframes: low },
    ];
    const root = { kind: 'clip', name: 'main', frames: 4, layers };
    return validateStage({ width: 1, height: 1, frameRate: 1, background: '#ffffff', root }, []);
  };
  const pair = { frame: 1, place: [{ symbol }, { symbol }] };
  expect(warningsFor([pair, { frame: 3 }])).toEqual([]);
  expect(warningsFor([pair, { frame: 4 }])).toEqual([
    expect.stringMatching(/^Symbol "main": layers "low" and "high" both have depth 2 on frame 3\./),
  ]);
});
